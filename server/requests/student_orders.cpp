#include "server/requests/student_orders.hpp"

#include <fmt/format.h>

#include "common/text.hpp"
#include "protocol/room_name.hpp"
#include "server/requests/class_list.hpp"
#include "server/school/authenticator.hpp"
#include "server/students/class_list_text.hpp"

namespace physroom::server {
namespace {

/// A visitor of the order.
struct StudentAction {
  using Done = Verdict<orders::Outcome>;
  using Kind = store::RowEdit::Kind;

  Done operator()(const orders::Move& order) const {
    const auto subject = find_subject(order.subject, context.teacher, registry);
    if (!subject) return tl::unexpected(subject.error());
    auto& moved = **subject;
    return orders::check_new_name(order.room, "room's name")
        .and_then([&](const std::string& name) {
          return registry.move(moved, protocol::clean_room_name(name).value(), context.now);
        })
        .map([&] {
          const Message seat =
              moved.seat() == 0 ? Message() : say("in-seat", ", seat {seat}", {{"seat", moved.seat()}});
          return orders::Outcome(
              say("moved", "moved {name} to room {room}{seat}",
                  {{"name", Insert::quoted(moved.name())}, {"room", moved.room().name()}, {"seat", seat}}));
        });
  }

  // It may be about a teacher, who is in no register, or about a student who is away.
  Done operator()(const orders::Rename& order) const {
    const auto present = find_subject(order.subject, context.teacher, registry);
    const auto found = present ? (*present)->student_id() : find_student(order.subject);
    if (!found) return tl::unexpected(order.subject.student == StudentId{} ? present.error() : found.error());
    const auto given = orders::check_new_name(order.name, "name");
    if (!given) return tl::unexpected(given.error());
    const auto* student = students.find(*found);
    if (const auto* other = students.listed_as(*given);
        other != nullptr && student != nullptr && other != student)
      return bad_value(say("name-listed",
                           "{name} is on the class list already: merge the two, or choose another name",
                           {{"name", Insert::quoted(*given)}}));
    const auto name = registry.distinct_name(*given, present.value_or(nullptr));
    auto done = say("renamed", "renamed {old} to {name}",
                    {{"old", Insert::quoted(present ? (*present)->name() : student->name)},
                     {"name", Insert::quoted(name)}});
    if (present) (*present)->rename(name);
    if (student == nullptr) return done;
    auto& renamed = students.edit(*found);
    renamed.name = *given;
    renamed.is_named_by_teacher = true;
    edit_rows({Kind::relabel, school_class.id(), *found, *found, name});
    return done;
  }

  // Their personal code would let them back in, so it is changed.
  Done operator()(const orders::Kick& order) const {
    const auto subject = find_subject(order.subject, context.teacher, registry);
    if (!subject) return tl::unexpected(subject.error());
    auto& kicked = **subject;
    if (kicked.is_teacher()) return bad_value(say("cannot-kick-teacher", "a teacher cannot be kicked"));
    auto done = say("kicked", "kicked {name}", {{"name", Insert::quoted(kicked.name())}});
    if (kicked.is_student()) void_credentials(kicked.student_id());
    school_class.tokens.put({.token_digest = kicked.token_digest(), .status = TokenStatus::kicked});
    context.expel(kicked, kicked_text());
    return done;
  }

  Done operator()(const orders::Merge& order) const {
    const auto gone_id = find_student(order.subject);
    const auto kept_id = gone_id.and_then([&](StudentId) { return find_student(order.kept); });
    if (!kept_id) return tl::unexpected(kept_id.error());
    if (*gone_id == *kept_id) return bad_value(say("merge-same", "choose two different students"));
    const auto gone = *students.find(*gone_id);
    auto& kept = students.edit(*kept_id);
    if (kept.name.empty())
      kept.name =
          gone.name.empty() ? fmt::format("Student {}", static_cast<std::uint32_t>(kept.id)) : gone.name;
    kept.is_listed = kept.is_listed || (gone.is_listed && students.listed_as(kept.name) == nullptr);
    kept.is_named_by_teacher = true;
    kept.has_joined = kept.has_joined || gone.has_joined;
    kept.has_recorded = kept.has_recorded || gone.has_recorded;
    school_class.tokens.change_each(
        [&](store::TokenRecord& token) { return std::exchange(token.student, kept.id) == gone.id; });
    students.erase(gone.id);
    if (auto* twin = registry.participant_of(gone.id)) hand_over(*twin, kept);
    for (const auto id : {gone.id, kept.id})
      edit_rows({Kind::relabel, school_class.id(), id, kept.id, kept.name});
    return say("merged", "merged {gone} into {kept}",
               {{"gone", Insert::quoted(gone.name)}, {"kept", Insert::quoted(kept.name)}});
  }

  Done operator()(const orders::DeleteStudent& order) const {
    return find_student(order.subject).map([&](StudentId id) {
      school_class.tokens.erase_those_of(id);
      students.erase(id);
      if (auto* present = registry.participant_of(id)) context.expel(*present, kicked_text());
      edit_rows({Kind::erase_student, school_class.id(), id});
      return orders::Outcome(say("deleted-student", "deleted student {id}, with all their rows and answers",
                                 {{"id", static_cast<std::uint32_t>(id)}}));
    });
  }

  // Whoever has used the old code is signed out, since there is no telling which of them is the student.
  Done operator()(const orders::NewPersonalCode& order) const {
    return find_student(order.subject).map([&](StudentId id) {
      void_credentials(id);
      const auto student = *students.find(id);
      if (auto* present = registry.participant_of(id))
        context.expel(*present, say("personal-code-changed",
                                    "your personal code has been changed: ask your teacher for the new one"));
      return orders::Outcome(
          say("new-personal-code", "{name} has a new personal code",
              {{"name", Insert::quoted(student.name)}}),
          protocol::Issued{static_cast<std::uint32_t>(id), student.name, student.personal_code});
    });
  }

  // A student who has joined under a name of the list is that student.
  Done operator()(const orders::AddClassList& order) const {
    const auto names = parse_class_list(order.text);
    if (!names) return bad_value(names.error());
    std::map<std::string, const store::Student*> by_name;
    for (const auto& [id, student] : students.all()) {
      auto& known = by_name[fold(student.name)];
      if (known == nullptr || std::pair(student.is_listed, student.has_recorded) >
                                  std::pair(known->is_listed, known->has_recorded))
        known = &student;
    }
    auto added = *names;
    std::erase_if(added, [&](const std::string& name) {
      return by_name[fold(name)] != nullptr && by_name[fold(name)]->is_listed;
    });
    const auto total = students.listed_names().size() + added.size();
    if (total > protocol::max_listed_students) return deny(Reason::over_limit, class_list_too_long());
    for (const auto& name : added) {
      const auto* known = by_name[fold(name)];
      auto& student = known != nullptr ? students.edit(known->id) : students.add(name);
      student.is_listed = true;
    }
    return say("listed", "names on the class list: {total}, of which new: {added}",
               {{"total", total}, {"added", added.size()}});
  }

  Done operator()(const orders::DropClassList& /*order*/) const {
    for (auto next = students.all().begin(); next != students.all().end();) {
      const auto& student = (next++)->second;
      if (!student.is_listed) continue;
      students.edit(student.id).is_listed = false;
      if (!student.has_joined) students.erase(student.id);
    }
    return say("unlisted", "students now type their own names");
  }

  Done operator()(const orders::SetGroupSize& order) const {
    if (order.size < 1 || order.size > protocol::seats_per_room)
      return bad_value(fmt::format("a group has 1 to {} students", protocol::seats_per_room));
    const int size = school_class.state.edit().chosen_group_size = static_cast<int>(order.size);
    school_class.set_group_size(size, context.now);
    return size == 1 ? say("groups-of-one", "each student has their own apparatus")
                     : say("groups-of", "students are in groups of up to {size}", {{"size", size}});
  }

  Done operator()(const orders::Shuffle& /*order*/) const {
    school_class.shuffle(context.now);
    return say("shuffled", "shuffled the groups");
  }

  /// Among all of the class's students.
  Verdict<StudentId> find_student(const orders::Subject& subject) const {
    if (subject.number != protocol::ViewerId{}) {
      const auto present = find_subject(subject, context.teacher, registry);
      if (!present) return tl::unexpected(present.error());
      return (*present)->is_student() ? Verdict<StudentId>((*present)->student_id())
                                      : bad_value("that is not a student");
    }
    return students.resolve(subject.student, subject.name);
  }

  void void_credentials(StudentId id) const {
    students.renew_code(id);
    school_class.tokens.change_each([&](store::TokenRecord& token) {
      const bool is_theirs = token.student == id;
      token = {.token_digest = token.token_digest, .status = TokenStatus::kicked};
      return is_theirs;
    });
  }

  /// Of two who are here and have turned out to be one student, the one who is connected stays.
  void hand_over(Participant& twin, const store::Student& kept) const {
    const Denial replaced{Reason::replaced, say("replaced", "you joined again from somewhere else")};
    auto* other = registry.participant_of(kept.id);
    if (other != nullptr && other->presence() != nullptr)
      return expel(twin, replaced, context.connections, context.school, context.now);
    if (other != nullptr) {
      other->is_first_join = false;
      registry.remove(*other, context.now);
    }
    twin.is_first_join = false;
    twin.become(kept);
    twin.rename(registry.distinct_name(kept.name, &twin));
  }

  /// A table or a workbook that is read from now on waits behind the save.
  void edit_rows(store::RowEdit edit) const {
    if (edit.student != edit.new_student) school_class.workbook.unload();
    context.school.edit_rows(std::move(edit));
    school_class.renew_tables();
  }

  const OrderContext& context;
  SchoolClass& school_class = context.school.class_of(context.teacher);
  RoomRegistry& registry = school_class.registry();
  StudentRegister& students = school_class.students;
};

}  // namespace

Verdict<orders::Outcome> apply_to_students(const orders::ToStudents& order, const OrderContext& context) {
  return std::visit(StudentAction{context}, order);
}

}  // namespace physroom::server
