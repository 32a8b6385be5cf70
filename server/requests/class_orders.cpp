#include "server/requests/class_orders.hpp"

#include <algorithm>

#include "common/text.hpp"

namespace physroom::server {
namespace {

void send_teacher(Participant& teacher, SchoolClass& to, const OrderContext& context) {
  auto& from = context.school.class_of(teacher);
  if (&from == &to) return;
  context.school.wake(to, context.now);
  to.registry().take_over(teacher, from.registry(), context.now);
}

/// Reads the class's lesson again, from this teacher's shelf. Says whether it could go on.
bool carry_lesson_over(SchoolClass& school_class, TeacherId shelf, const OrderContext& context) {
  const auto& library = context.school.teachers.shelf_of(shelf).library();
  const auto file = school_class.record().lesson;
  auto lesson = file.text.empty() ? lessons::Lesson() : lessons::parse(file, library);
  if (lesson) {
    school_class.continue_lesson(*std::move(lesson), shelf, library);
    return true;
  }
  context.school.wake(school_class, context.now);
  school_class.start_lesson({}, shelf, library, context.now);
  return false;
}

Message and_then_lesson(const Message& done, bool goes_on) {
  if (goes_on) return done;
  return say("two-things", "{first}; {second}",
             {{"first", done},
              {"second", say("lesson-ended", "its lesson has ended, as the shelf lacks one of its scenes")}});
}

/// A visitor of an order's action, once its class has been found.
struct ClassAction {
  using Done = Verdict<orders::Outcome>;

  Done operator()(const orders::AddClass& order) const {
    return orders::check_new_name(order.name, "class's name")
        .and_then([&](const std::string& name) { return school.add_class(name, teacher); })
        .map([&](const SchoolClass* added) {
          return orders::Outcome(
              say("added-class", "added the class {name}", {{"name", Insert::quoted(added->state.name())}}),
              protocol::Issued{static_cast<std::uint32_t>(added->id()), added->state.name(),
                               added->record().code});
        });
  }

  Done operator()(const orders::EnterClass& /*order*/) const {
    send_teacher(context.teacher, subject, context);
    return orders::Outcome();
  }

  Done operator()(const orders::NewCode& /*order*/) const {
    if (subject.record().is_archived) return bad_value(is_archived());
    if (school.code_of(subject).empty())
      return bad_value(say("no-code", "this server is open, and has no code: close the door instead"));
    return told_code(school.change_code(subject));
  }

  Done operator()(const orders::SetDoor& order) const {
    subject.state.edit().is_door_closed = order.closed;
    return order.closed ? say("closed-door", "the door is closed to newcomers")
                        : say("opened-door", "the door is open");
  }

  Done operator()(const orders::NewClass& order) const {
    if (subject.record().is_archived) return bad_value(is_archived());
    const auto old = subject.record();
    const auto added =
        orders::check_new_name(order.name, "class's name").and_then([&](const std::string& name) {
          return school.add_class(name, old.owner);
        });
    if (!added) return tl::unexpected(added.error());
    auto& successor = **added;
    successor.state.edit().shared_with = old.shared_with;
    successor.state.edit().chosen_group_size = old.chosen_group_size;
    school.wake(successor, context.now);
    successor.start_lesson(subject.state.lesson(), old.shelf, subject.library(), context.now);
    successor.set_group_size(old.group_size, context.now);
    for (const auto& each : school.teachers.list()) {
      if (subject.is_taught_by(each.id) && &school.home_of(each.id) == &subject)
        school.teachers.set_current_class(each.id, successor.id());
    }
    archive();
    subject.set_code({});  // so that --code can give it out again
    for (auto* each : subject.everyone()) send_teacher(*each, successor, context);
    const auto started =
        say("started-class", "started the class {name}", {{"name", Insert::quoted(successor.state.name())}});
    const auto code = school.code_of(successor);
    return code.empty()
               ? started
               : say("two-things", "{first}; {second}", {{"first", started}, {"second", told_code(code)}});
  }

  Done operator()(const orders::RenameClass& order) const {
    const auto given = orders::check_new_name(order.name, "class's name");
    const auto free = given.and_then(
        [&](const std::string& each) { return school.check_name(each, subject.record().owner, &subject); });
    if (!free) return tl::unexpected(free.error());
    auto done =
        say("renamed", "renamed {old} to {name}", {{"old", name()}, {"name", Insert::quoted(*given)}});
    subject.state.edit().name = *given;
    subject.renew_tables();
    return done;
  }

  Done operator()(const orders::SetArchived& order) const {
    if (order.archived) {
      return check_is_not_default().map([&] {
        archive();
        return orders::Outcome(say("archived-class", "archived the class {name}", {{"name", name()}}));
      });
    }
    subject.state.edit().is_archived = false;
    if (subject.record().code.empty()) school.change_code(subject);
    return and_then_lesson(say("reopened-class", "reopened the class {name}", {{"name", name()}}),
                           carry_lesson_over(subject, subject.record().shelf, context));
  }

  Done operator()(const orders::DeleteClass& /*order*/) const {
    return check_is_not_default().map([&] {
      auto done = say("deleted-class", "deleted the class {name}, with all its rows", {{"name", name()}});
      archive();
      for (auto* each : subject.everyone()) send_teacher(*each, school.home_of(each->teacher_id()), context);
      school.erase(subject);
      return orders::Outcome(std::move(done));
    });
  }

  // A colleague's shelf goes with them, or they could still change the class's scenes.
  Done operator()(const orders::SetShared& order) const {
    const auto colleague = school.teachers.named(order.teacher);
    if (!colleague) return tl::unexpected(colleague.error());
    const auto colleagues_name = Insert::quoted(school.teachers.name_of(*colleague));
    if (subject.is_managed_by(*colleague))
      return bad_value(
          say("always-shared", "{teacher} can always enter this class", {{"teacher", colleagues_name}}));
    auto& shared_with = subject.state.edit().shared_with;
    std::erase(shared_with, *colleague);
    if (order.shared) {
      shared_with.push_back(*colleague);
      return say("shared-class", "shared {name} with {teacher}",
                 {{"name", name()}, {"teacher", colleagues_name}});
    }
    for (auto* each : subject.everyone()) {
      if (each->teacher_id() == *colleague) send_teacher(*each, school.home_of(*colleague), context);
    }
    return and_then_lesson(
        say("unshared-class", "{name} is no longer shared with {teacher}",
            {{"name", name()}, {"teacher", colleagues_name}}),
        subject.record().shelf != *colleague || carry_lesson_over(subject, subject.record().owner, context));
  }

  void archive() const {
    for (auto* each : subject.everyone()) {
      if (!each->is_teacher()) context.expel(*each, say("class-over", "the class is over"));
    }
    subject.archive();
  }

  /// If another class took its place, the server's flags could open that to all, or replace its lesson.
  Verdict<> check_is_not_default() const {
    if (&subject != &school.default_class()) return {};
    return bad_value(
        say("last-class", "the server needs this class: rename it, or first start a new class in its place"));
  }

  Insert name() const { return Insert::quoted(subject.state.name()); }
  static Message told_code(const std::string& code) {
    return say("new-code", "the join code is now {code}", {{"code", code}});
  }
  static Message is_archived() { return say("class-is-archived", "this class is archived: reopen it first"); }

  SchoolClass& subject;
  const OrderContext& context;
  School& school = context.school;
  TeacherId teacher = context.teacher.teacher_id();
};

template <class... Actions>
bool is_one_of(const orders::ToClass& order) {
  return (std::holds_alternative<Actions>(order.action) || ...);
}

void sign_out(TeacherId teacher, const Message& why, const OrderContext& context) {
  for (const auto* each : context.school.awake()) {
    for (auto* participant : each->everyone()) {
      if (participant->teacher_id() == teacher) context.expel(*participant, why);
    }
  }
}

/// They become the administrator's, under another name where the administrator has that one.
void take_classes_from(TeacherId teacher, School& school) {
  for (auto* each : school.taught_by(teacher)) {
    auto& record = each->state.edit();
    std::erase(record.shared_with, teacher);
    if (record.owner != teacher) continue;
    const auto stem = record.name;
    for (int number = 2; !school.check_name(record.name, TeacherId::administrator); ++number)
      record.name = with_number(stem, number, protocol::max_name_characters);
    record.owner = TeacherId::administrator;
  }
}

}  // namespace

Verdict<orders::Outcome> apply_to_class(const orders::ToClass& order, const OrderContext& context) {
  using namespace orders;
  const auto teacher = context.teacher.teacher_id();
  const auto found = order.id == ClassId{} ? &context.school.class_of(context.teacher)
                                           : context.school.find_for(teacher, order.id);
  if (!found) return tl::unexpected(found.error());
  if ((*found)->state.is_lobby() && !is_one_of<AddClass, NewClass>(order)) return bad_value(no_class_yet());
  if (!(*found)->is_managed_by(teacher) && !is_one_of<AddClass, EnterClass, NewCode, SetDoor>(order)) {
    return deny(Reason::not_allowed,
                say("owner-only", "only {owner} can do that, whose class this is",
                    {{"owner", context.school.teachers.name_of((*found)->record().owner)}}));
  }
  return std::visit(ClassAction{**found, context}, order.action);
}

Verdict<orders::Outcome> apply_to_teachers(const orders::ToTeachers& order, const OrderContext& context) {
  using Action = orders::ToTeachers::Verb;
  auto& teachers = context.school.teachers;
  if (order.verb == Action::add) {
    return orders::check_new_name(order.name, "name")
        .and_then([&](const std::string& name) { return teachers.add(name); })
        .map([](const protocol::Issued& added) {
          return orders::Outcome(
              say("added-teacher", "added the teacher {name}", {{"name", Insert::quoted(added.name)}}),
              added);
        });
  }
  const auto teacher = teachers.named(order.name);
  if (!teacher) return tl::unexpected(teacher.error());
  if (*teacher == TeacherId::administrator)
    return bad_value(
        "the administrator has the server's own key: change that with --teacher-key, or in the file "
        "teacher-key");
  const auto name = Insert::quoted(teachers.name_of(*teacher));
  sign_out(*teacher, say("key-void", "your key no longer works: ask the server's administrator"), context);
  if (order.verb == Action::renew_key)
    return orders::Outcome(say("new-teacher-key", "{name} has a new key", {{"name", name}}),
                           teachers.renew_key(*teacher));
  take_classes_from(*teacher, context.school);
  teachers.remove(*teacher);
  return say("removed-teacher", "removed {name}, whose classes are now yours", {{"name", name}});
}

}  // namespace physroom::server
