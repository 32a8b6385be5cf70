#include "server/scenes/files/dependencies.hpp"

#include <algorithm>
#include <set>

#include "protocol/limits.hpp"

namespace physroom::scene_files {
namespace {

SettingSet named_in(const Formula& formula, const SceneFile& file) {
  SettingSet settings;
  for (const int input : formula.inputs()) {
    const auto& symbol = file.symbols[input];
    if (symbol.kind == Symbol::Kind::setting) settings.set(symbol.index);
    if (symbol.kind == Symbol::Kind::gravity) settings |= settings_in(file.top, {"gravity"}, file);
  }
  return settings;
}

SettingSet named_in(const Field& field, const SceneFile& file) {
  auto settings = named_in(field.number, file);
  for (const auto& point : field.points) {
    if (point.at) settings |= named_in((*point.at)[0], file) | named_in((*point.at)[1], file);
  }
  return settings;
}

}  // namespace

SettingSet settings_in(const PartEntry& part, std::initializer_list<std::string_view> keys,
                       const SceneFile& file) {
  SettingSet settings;
  for (const auto key : keys) {
    if (const auto* field = part.find(key)) settings |= named_in(*field, file);
  }
  return settings;
}

SettingSet shaping_settings(const SceneFile& file) {
  auto settings = settings_in(file.top, {"playback", "view"}, file);
  for (const auto& part : file.parts) {
    const auto type = part.format->type;
    settings |= settings_in(
        part, {"at", "from", "to", "through", "centre", "radius", "path", "on", "key", "trail"}, file);
    if (type != PartType::spring) settings |= settings_in(part, {"length"}, file);
    if (type == PartType::launcher && part.find("key") == nullptr)
      settings |= settings_in(part, {"angle"}, file);
  }
  return settings;
}

SettingSet starting_speeds(const SceneFile& file) {
  SettingSet settings;
  for (const auto& part : file.parts) {
    if (part.find("key") == nullptr) settings |= settings_in(part, {"velocity", "speed", "spin"}, file);
  }
  return settings;
}

SettingSet aiming_settings(const SceneFile& file) {
  SettingSet settings;
  for (const auto& part : file.parts) settings |= settings_in(part, {"angle"}, file);
  return settings;
}

std::uint8_t seat_of(const PartEntry& part, const SceneFile& file) {
  if (const auto* seat = part.find("seat")) return static_cast<std::uint8_t>(seat->code);
  if (const auto* key = part.find("key"); key != nullptr && key->number.inputs().empty()) {
    const double number = key->number.value({});
    return number >= 1 && number <= protocol::seats_per_room ? static_cast<std::uint8_t>(number) : 0;
  }
  const auto type = part.format->type;
  if (type != PartType::force && type != PartType::launcher && type != PartType::drag) return 0;
  const auto body = part.find(type == PartType::launcher ? "body" : "on")->points[0].part;
  return body ? static_cast<std::uint8_t>(file.parts[*body].code("seat")) : 0;
}

// A link to a seat's body must often repeat where that body is, so links do not count against the seat.
std::uint8_t seat_from_use(std::size_t setting, const SceneFile& file) {
  std::set<std::uint8_t> seats;
  const auto uses = [&](const PartEntry& part) {
    return std::ranges::any_of(part.fields,
                               [&](const auto& field) { return named_in(field.second, file).test(setting); });
  };
  for (const auto& part : file.parts) {
    const auto type = part.format->type;
    if ((type < PartType::pin || type > PartType::spring) && uses(part)) seats.insert(seat_of(part, file));
  }
  return seats.size() == 1 && !uses(file.top) ? *seats.begin() : 0;
}

Restatements::Restatements(const SceneFile& file)
    : gravity(settings_in(file.top, {"gravity"}, file)),
      attraction(settings_in(file.top, {"attraction"}, file)),
      file_(file) {
  SettingSet springs;
  SettingSet losses;
  SettingSet roughness;
  bool is_disturbed = file.live.any();
  for (const auto& part : file.parts) {
    const auto type = part.format->type;
    masses |= settings_in(part, {"mass", "inertia"}, file);
    losses |= settings_in(part, {"damping", "linear", "quadratic"}, file);
    roughness |= settings_in(part, {"friction", "static_friction"}, file);
    if (is_body(type)) kinetic |= start_speed_of(part);
    if (type == PartType::spring) springs |= settings_in(part, {"stiffness", "length"}, file);
    if (type == PartType::force) work |= of_force_part(part);
    is_disturbed |= type == PartType::launcher;
  }
  kinetic |= masses;
  potential = masses | gravity | attraction | springs;
  reactions = kinetic | potential | losses | work;
  frictions = reactions | roughness;
  heat = kinetic | gravity | losses | roughness;
  // A launch, and a change of a live setting, count as work.
  if (is_disturbed) work |= kinetic | potential;
}

SettingSet Restatements::start_speed_of(const PartEntry& body) const {
  auto settings = settings_in(body, {"velocity", "speed", "spin"}, file_);
  for (const auto& part : file_.parts) {
    if (part.format->type == PartType::launcher &&
        &file_.parts[part.find("body")->points[0].part.value_or(0)] == &body)
      settings |= settings_in(part, {"speed"}, file_);
  }
  return settings;
}

SettingSet Restatements::of(Property property, const PartEntry& part) const {
  using enum Property;
  switch (property) {
    case x:
    case y:
    case angle:
    case s:
    case gate_blocked:
    case gate_time:
    case gate_duration:
    case gate_speed: return {};
    case vx:
    case vy:
    case speed:
    case spin:
    case v: return start_speed_of(part);
    case mass: return settings_in(part, {"mass"}, file_);
    case px:
    case py:
    case Property::kinetic: return settings_in(part, {"mass", "inertia"}, file_) | start_speed_of(part);
    case stretch: return settings_in(part, {"length"}, file_);
    case spring_tension: return settings_in(part, {"stiffness", "length", "damping"}, file_);
    case ax:
    case ay:
    case a: return gravity;
    case friction: return frictions;
    case normal:
    case rod_tension:
    case rope_tension:
    case rope_tension_end: break;
  }
  return reactions;
}

SettingSet Restatements::of(const Formula& formula) const {
  auto settings = named_in(formula, file_);
  for (const int input : formula.inputs()) {
    const auto& symbol = file_.symbols[input];
    if (symbol.kind == Symbol::Kind::property) settings |= of(symbol.property, file_.parts[symbol.index]);
  }
  return settings;
}

SettingSet Restatements::of_force_part(const PartEntry& part) const {
  SettingSet settings;
  for (const auto& [key, field] : part.fields) settings |= of(field.number);
  return settings;
}

// A period is a time, and so is the moment at which a condition turns true, unless the condition names the
// setting.
SettingSet Restatements::of(const ReadoutEntry& readout) const {
  auto settings = named_in(readout.condition, file_);
  if (readout.kind != ReadoutEntry::Kind::period) settings |= of(readout.value);
  return settings;
}

}  // namespace physroom::scene_files
