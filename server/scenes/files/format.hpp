#pragma once

// The kinds of part that a scene file can have, with their keys and their properties. docs/scene-files.md
// explains them.

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace physroom::scene_files {

enum class PartType : std::uint8_t {
  ball,
  cart,
  beam,
  wheel,
  track,
  surface,
  contact,
  pin,
  rod,
  rope,
  spring,
  drag,
  force,
  launcher,
  gate
};

constexpr bool is_body(PartType type) { return type <= PartType::wheel; }

enum class Property : std::uint8_t {
  // These follow from the places and the velocities.
  x,
  y,
  vx,
  vy,
  speed,
  px,
  py,
  kinetic,
  mass,
  angle,
  spin,
  s,
  v,
  stretch,
  spring_tension,
  // These depend on the forces, so no force can depend on them.
  ax,
  ay,
  a,
  normal,
  friction,
  rod_tension,
  rope_tension,
  rope_tension_end,
  // A light gate remembers these.
  gate_blocked,
  gate_time,
  gate_duration,
  gate_speed
};

constexpr bool depends_on_forces(Property property) { return property >= Property::ax; }

struct PropertyFormat {
  std::string_view name;
  Property property;
};

struct KeyFormat {
  enum class Type : std::uint8_t {
    number,
    /// A number that may change as the scene runs.
    live_number,
    /// [x, y], and a list of those.
    vector,
    vectors,
    /// A number, or [x, y].
    place,
    /// A body's name, [x, y] or { on, at }, and a list of those.
    point,
    path,
    /// The name of a body, of a track, or of two parts.
    body,
    track,
    pair,
    flag,
    /// One of `words`.
    word,
    text,
    colour,
    /// A seat's number, or 0 for none.
    seat,
    /// The names of one or two settings, or false for none.
    settings,
  };
  enum class Bound : std::uint8_t { none, above_zero, at_least_zero, zero_to_one };

  std::string_view name;
  Type type = Type::number;
  Bound bound = Bound::none;
  bool is_required = false;
  std::span<const std::string_view> words;
};

struct PartFormat {
  std::string_view name;
  PartType type;
  std::vector<KeyFormat> keys;
  std::vector<PropertyFormat> properties;
};

const std::vector<PartFormat>& part_formats();

/// Where a rope touches a wheel.
std::span<const std::string_view> side_words();

// The limits on one file.
constexpr std::size_t max_parts = 300;
constexpr std::size_t max_bodies = 100;
/// In all of its lists of points together.
constexpr std::size_t max_points = 600;
constexpr std::size_t max_gates = 20;
/// Of things that could touch, each of which every room's run keeps a record of.
constexpr std::size_t max_contacts = 10000;
constexpr std::size_t max_settings = 40;
constexpr std::size_t max_readouts = 60;
constexpr std::size_t max_presets = 12;
/// Of one setting.
constexpr std::size_t max_marks = 8;

}  // namespace physroom::scene_files
