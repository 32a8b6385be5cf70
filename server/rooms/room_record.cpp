#include "server/rooms/room_record.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "common/lookup.hpp"
#include "common/text.hpp"
#include "protocol/settings.hpp"

namespace physroom::rooms {
namespace {

using scenes::Access;

std::string name_of(std::size_t scene) { return std::string(scenes::catalogue()[scene].name); }

void apply_settings(const store::Room& record, const std::string& scene, scenes::SceneRun& run) {
  const auto& declared = run.settings().declared();
  auto access = run.settings().terms().access;
  scenes::Assignments values;
  for (const auto& saved : record.settings) {
    const auto index = look_up("setting", saved.name, declared);
    if (saved.scene != scene || !index) continue;
    access[*index] = static_cast<Access>(std::clamp(saved.access, 0, static_cast<int>(Access::hidden)));
    values.push_back({saved.name, protocol::format_value(declared[*index], saved.value)});
  }
  run.set_access(std::move(access));
  if (const auto done = run.set(values); !done)
    spdlog::warn("room {} is back at the lesson's values in {}: {}", quote(record.name), scene, done.error());
}

}  // namespace

std::size_t scene_named(const std::string& name) {
  return look_up("scene", name, scenes::catalogue()).value_or(0);
}

store::Room record_of(const Room& room) {
  store::Room record{room.name(), room.maker(), name_of(room.first_scene()), room.is_frozen()};
  for (const auto* viewer : room.members()) {
    // A teacher comes back with the key, which may have been changed meanwhile.
    if (viewer->seat != 0 && !viewer->teacher)
      record.seats.push_back({viewer->seat, viewer->token_digest, viewer->name, name_of(viewer->scene)});
  }
  for (const auto* station : room.stations()) {
    const auto& settings = station->run().settings();
    const auto lesson = station->lesson_terms();
    for (std::size_t i = 0; i < settings.values().size(); ++i) {
      const auto access = settings.terms().access[i];
      if (settings.values()[i] == lesson.values[i] && access == lesson.access[i]) continue;
      record.settings.push_back({station->run().description().scene, settings.declared()[i].name,
                                 settings.values()[i], static_cast<int>(access)});
    }
  }
  return record;
}

void apply(const store::Room& record, Room& room) {
  room.send_to(scene_named(record.scene));
  room.set_frozen(record.frozen);
  for (std::size_t scene = 0; scene < scenes::catalogue().size(); ++scene) {
    if (std::ranges::count(record.settings, name_of(scene), &store::Setting::scene) > 0)
      apply_settings(record, name_of(scene), room.station(scene).run());
  }
}

}  // namespace physroom::rooms
