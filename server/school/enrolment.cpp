#include "server/school/enrolment.hpp"

#include <spdlog/spdlog.h>

#include "common/text.hpp"
#include "protocol/room_name.hpp"
#include "server/auth/secrets.hpp"

namespace physroom::server {
namespace {

using protocol::Hello;
using protocol::Role;

bool is_student(const Hello& hello, const Admission& admission) {
  return admission.teacher == TeacherId{} && hello.role != Role::commander;
}

/// Someone who only watches need not say who they are.
bool is_asked_for_name(const Hello& hello, const Admission& admission) {
  return is_student(hello, admission) &&
         admission.school_class->students.find(admission.student) == nullptr &&
         (hello.role == Role::student || !trim(hello.name).empty());
}

Verdict<> check_viewer_count(const ServerPools& pools, bool is_teacher) {
  if (pools.viewers < pools.max_viewers + (is_teacher ? protocol::teachers_reserve : 0)) return {};
  return deny(
      Reason::over_limit,
      pools.max_viewers == protocol::max_viewers
          ? say("server-full", "the server is full: it holds {most} viewers", {{"most", pools.max_viewers}})
          : say("out-of-files", "the server is full: its limit on open files lets it hold {most} viewers",
                {{"most", pools.max_viewers}}));
}

/// The student that they are, or null for one who is new.
Verdict<const store::Student*> identify(const Hello& hello, const Admission& admission) {
  const auto& students = admission.school_class->students;
  if (!is_student(hello, admission)) return nullptr;
  if (!is_asked_for_name(hello, admission)) return students.find(admission.student);
  const auto* listed = students.listed_as(hello.name);
  if (listed == nullptr || !listed->has_joined) return listed;
  return deny(
      Reason::not_allowed,
      say("name-taken", "{name} has joined before: give your personal code, which your teacher can look up",
          {{"name", Insert::quoted(listed->name)}}));
}

Verdict<Place> find_place(const Hello& hello, const Admission& admission, const std::string& room_name,
                          const store::Student* student, Instant now) {
  auto& school_class = *admission.school_class;
  auto& rooms = school_class.registry().rooms();
  const bool is_teacher = admission.teacher != TeacherId{};
  const bool has_own_room = !is_teacher && school_class.state.is_individual();
  if (has_own_room && hello.role == Role::commander)
    return deny(Reason::not_allowed,
                "each student of this class has their own apparatus, which only a teacher may command");
  const auto id = student != nullptr ? student->id : school_class.students.next_id();
  const auto last_room = student != nullptr ? student->room : "";
  const bool is_unseated = hello.role != Role::student || (is_teacher && hello.seat == 0);
  const char* usual_room = school_class.state.is_individual() ? teachers_own_room : "1";
  auto place = is_unseated  ? Place{has_own_room        ? own_room_of(id)
                                    : room_name.empty() ? usual_room
                                                        : room_name}
               : is_teacher ? find_seat(rooms, room_name, hello.seat, protocol::seats_per_room)
                            : place_student(rooms, {room_name, hello.seat}, school_class.record().group_size,
                                            last_room, id);
  if (!place || school_class.registry().find_room(place->room) != nullptr) return place;
  const bool student_names_it = !room_name.empty() && !is_teacher && !has_own_room;
  return (student_names_it ? check_new_room(rooms, digest(hello.token), now)
                           : make_way_for_room(rooms, is_teacher))
      .map([&] { return *place; });
}

/// What they typed holds, unless the teacher has named them, or they typed nothing or a personal code.
const store::Student& note_join(StudentRegister& students, const store::Student* known, const Hello& hello,
                                const std::string& typed_name, const Place& place) {
  auto& student = known != nullptr ? students.edit(known->id) : students.add({});
  const bool keeps_name = student.is_listed || student.is_named_by_teacher || typed_name.empty() ||
                          (!student.name.empty() && !trim(hello.personal_code).empty());
  if (!keeps_name) student.name = typed_name;
  student.has_joined = true;
  const bool was_placed = protocol::room_key(hello.room).empty() ||
                          protocol::room_key(place.room) == protocol::room_key(student.room);
  if (place.seat != 0) student.room = was_placed ? place.room : "";
  return student;
}

}  // namespace

Verdict<> check_door(const Admission& admission) {
  auto& school_class = *admission.school_class;
  if (!school_class.record().is_door_closed || admission.is_by_token || admission.is_back ||
      admission.teacher != TeacherId{} ||
      (school_class.is_awake() && school_class.registry().participant_of(admission.student) != nullptr))
    return {};
  return deny(Reason::not_allowed, say("door-closed", "the teacher has closed the door to newcomers"));
}

bool must_choose_name(const Hello& hello, const Admission& admission) {
  const auto& students = admission.school_class->students;
  return is_asked_for_name(hello, admission) && !students.listed_names().empty() &&
         students.listed_as(hello.name) == nullptr;
}

void admit_token(SchoolClass& school_class, const std::string& token_digest, StudentId student) {
  school_class.tokens.put({token_digest, student});
  school_class.tokens.trim(
      [&](const std::string& each) { return school_class.registry().holder_of(each) != nullptr; });
}

Verdict<Participant*> enrol(const Hello& hello, const Admission& admission, ByteView token,
                            const ServerPools& pools, Instant now) {
  auto& school_class = *admission.school_class;
  auto& registry = school_class.registry();
  const bool is_teacher = admission.teacher != TeacherId{};
  const auto typed_name = clean_name(hello.name, "name", protocol::max_name_characters);
  if (!typed_name) return bad_value(typed_name.error());
  const auto room_name = protocol::clean_room_name(hello.room);
  if (!room_name) return bad_value(room_name.error());
  const auto scene = hello.scene.empty() ? std::string() : school_class.library().resolve(hello.scene);
  if (!scene) return bad_value(scene.error());
  const auto known =
      check_viewer_count(pools, is_teacher).and_then([&] { return identify(hello, admission); });
  if (!known) return tl::unexpected(known.error());
  if (is_student(hello, admission) && *known == nullptr) {
    const auto way =
        school_class.students.make_way([&](StudentId id) { return registry.participant_of(id) != nullptr; });
    if (!way) return tl::unexpected(way.error());
  }
  const auto place = find_place(hello, admission, *room_name, *known, now);
  if (!place) return tl::unexpected(place.error());

  Participant::Identity identity{
      .token_digest = digest(token), .name = *typed_name, .role = hello.role, .teacher = admission.teacher};
  const bool is_first_join = *known == nullptr || !(*known)->has_joined;
  if (is_student(hello, admission)) {
    const auto& student = note_join(school_class.students, *known, hello, *typed_name, *place);
    identity.student = student.id;
    identity.personal_code = student.personal_code;
    identity.name = student.name.empty() ? "" : registry.distinct_name(student.name);
  }
  if (identity.name.empty()) {
    identity.name = is_teacher         ? "Teacher"
                    : place->seat != 0 ? fmt::format("Student {}", place->seat)
                                       : fmt::format("Guest {}", pools.last_viewer + 1);
  }
  // The rooms that they made under their older token still count as theirs.
  const auto older_digest = digest(hello.token);
  for (auto& [key, room] : registry.rooms()) {
    if (room.maker() == older_digest) room.set_maker(identity.token_digest);
  }
  auto& room = registry.find_or_make_room(place->room,
                                          room_name->empty() || is_teacher ? "" : identity.token_digest, now);
  auto& participant =
      registry.add(std::move(identity), scene->empty() ? room.first_scene() : *scene, room, place->seat, now);
  participant.unconfirmed = older_digest;
  participant.is_first_join = is_first_join;
  if (participant.is_student())
    admit_token(school_class, participant.token_digest(), participant.student_id());
  spdlog::info("{} joined room {} {}, in the class {}", quote(participant.name()), quote(room.name()),
               place->seat == 0 ? "with no seat" : fmt::format("in seat {}", place->seat),
               quote(school_class.state.name()));
  return &participant;
}

}  // namespace physroom::server
