#include "server/requests/class_list.hpp"

#include <fmt/format.h>

#include "common/text.hpp"
#include "protocol/title_translations.hpp"

namespace physroom::server {
namespace {

/// A teacher's own physroom-ctl joins for a moment to give an order, and is not a member of the class.
bool is_listed(const Participant& participant) {
  return !participant.is_commander() || !participant.is_teacher();
}

protocol::Person person_for(const Participant& participant) {
  const auto* presence = participant.presence();
  const auto lag = presence != nullptr ? presence->throttle.lag() : Duration();
  const auto& room = participant.room();
  return {.viewer = participant.id(),
          .name = participant.name(),
          .room = room.name(),
          .seat = static_cast<std::uint8_t>(participant.seat()),
          .scene = participant.scene(),
          .teacher = participant.is_teacher(),
          .carrier = participant.carrier(),
          .lag_ms = static_cast<std::uint16_t>(std::min<Duration>(lag, 1min) / 1ms),
          .frozen = room.is_frozen(),
          .led = room.leader() != nullptr,
          .student_id = participant.student_id()};
}

std::vector<protocol::SettingSurvey> survey(const std::string& scene, RoomRegistry& registry) {
  auto& newcomers = registry.template_room().scene(scene);
  const auto& usual = newcomers.run().settings();
  // A room that has not opened the scene yet will have the lesson's settings.
  const auto unopened = newcomers.lesson_policy();
  std::vector<protocol::SettingSurvey> settings;
  for (const auto& setting : usual.declared()) settings.push_back({setting.name});
  for (const auto* room : registry.rooms_and_template()) {
    const auto instance = room->scenes().find(scene);
    const auto* own = instance != room->scenes().end() ? &instance->second.run().settings() : nullptr;
    const auto& values = own != nullptr ? own->values() : unopened.values;
    const auto& access = own != nullptr ? own->policy().access : unopened.access;
    for (std::size_t i = 0; i < std::min(settings.size(), values.size()); ++i) {
      auto& each = settings[i];
      ++(access[i] == scenes::Access::hidden   ? each.hidden
         : access[i] == scenes::Access::locked ? each.locked
                                               : each.open);
      each.differs = each.differs || values[i] != usual.values()[i];
    }
  }
  return settings;
}

/// The one that they are in is last.
std::vector<std::string> latest_class_names(const SchoolClass& current, TeacherId teacher, School& school) {
  constexpr std::ptrdiff_t most_classes = 50;
  std::vector<std::string> names;
  for (const auto* each : school.taught_by(teacher)) {
    if (each != &current) names.push_back(each->state.name());
  }
  if (!current.state.is_lobby()) names.push_back(current.state.name());
  return {names.end() - std::min(most_classes, std::ssize(names)), names.end()};
}

}  // namespace

protocol::ClassList list_class(const protocol::ListClass& request, const Participant& teacher, School& school,
                               const Hosting& hosting) {
  constexpr std::size_t most_people = 100;
  const auto after = request.after;
  const auto& school_class = school.class_of(teacher);
  auto& registry = school_class.registry();
  protocol::ClassList list{
      .after = after,
      .last = after,
      .code = school.code_of(school_class),
      .door_closed = school_class.record().is_door_closed,
      .classes = latest_class_names(school_class, teacher.teacher_id(), school),
      .links = hosting.links,
      .may_stop = hosting.stop != nullptr && teacher.teacher_id() == TeacherId::administrator,
      .reached = hosting.is_reached,
      .group_size = static_cast<std::uint8_t>(school_class.record().group_size),
      .archived = school_class.record().is_archived};
  protocol::TitleTranslations titles;
  for (const auto& [file, lesson, scenes] : school.teachers.shelf_of(teacher.teacher_id()).lessons())
    list.shelf.push_back({lesson.name, lesson.title, titles.take(lesson.translations, lesson.title)});
  if (after == 0 && !request.scene.empty()) {
    if (const auto scene = school_class.library().resolve(request.scene))
      list.settings = survey(*scene, registry);
  }
  for (const auto* participant : registry.everyone()) {
    const auto number = static_cast<std::uint64_t>(participant->id());
    if (number <= after || !is_listed(*participant)) continue;
    list.more = list.people.size() == most_people;
    if (list.more) break;
    list.last = number;
    list.people.push_back(person_for(*participant));
  }
  return list;
}

Verdict<Participant*> find_subject(const orders::Subject& subject, const Participant& teacher,
                                   RoomRegistry& registry) {
  constexpr std::size_t most_choices = 6;
  constexpr protocol::ViewerId nobody{};
  if (subject.number == nobody && subject.student != StudentId{}) {
    if (auto* present = registry.participant_of(subject.student)) return present;
    return bad_value(say("student-away", "that student is not in the class now"));
  }
  const auto name = fold(subject.name);
  const auto number = subject.number == nobody && name.empty() ? teacher.id() : subject.number;
  auto found = registry.everyone();
  std::erase_if(found, [&](const Participant* each) {
    return number != nobody ? each->id() != number : each->folded_name() != name || !is_listed(*each);
  });
  if (found.size() == 1) return found[0];
  if (number != nobody) {
    return deny(Reason::bad_value,
                say("nobody-numbered", "nobody has the number {number} now: see the roster",
                    {{"number", static_cast<std::uint32_t>(number)}}));
  }
  if (found.empty())
    return bad_value(fmt::format("nobody is called {}: see the roster", quote(subject.name)));
  std::vector<std::string> choices;
  for (const auto* each : std::span(found).first(std::min(found.size(), most_choices))) {
    choices.push_back(
        fmt::format("{} in room {}", static_cast<std::uint32_t>(each->id()), quote(each->room().name())));
  }
  return bad_value(fmt::format("{} are called {}: give a number, such as {}", found.size(),
                               quote(subject.name), fmt::join(choices, " or ")));
}

}  // namespace physroom::server
