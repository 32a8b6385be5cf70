#pragma once

// The tables that a scene file can have, with their keys, and the properties of its parts.

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "server/scenes/paint.hpp"
#include "server/toml/key_format.hpp"

namespace physroom::scene_files {

using toml_reading::KeyFormat;
using toml_reading::TableFormat;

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
  std::string_view unit;
};

struct PartFormat : TableFormat {
  PartType type{};
  std::vector<PropertyFormat> properties;
};

const std::vector<PartFormat>& part_formats();
/// The ways to give a place by where another is. Each is named for its first key.
const std::vector<TableFormat>& relation_formats();
const TableFormat& top_format();
const TableFormat& setting_format();
const TableFormat& readout_format();
const TableFormat& preset_format();

std::vector<scenes::paint::Named> named_colours();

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
