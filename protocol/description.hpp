#pragma once

// The plain form of schema/description.fbs, which documents each field.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace physroom::protocol {

using Index = std::int16_t;
constexpr Index no_index = -1;
using Colour = std::optional<std::uint32_t>;

struct Quantity {
  float constant = 0;
  float scale = 0;
  Index channel = no_index;

  constexpr Quantity() = default;
  // Implicit, so that a scene can write a number wherever a quantity goes.
  constexpr Quantity(double value) : constant(static_cast<float>(value)) {}
  static constexpr Quantity of(Index channel, double scale = 1, double constant = 0) {
    Quantity quantity(constant);
    quantity.scale = static_cast<float>(scale);
    quantity.channel = channel;
    return quantity;
  }
  bool operator==(const Quantity&) const = default;
};

constexpr Quantity operator*(Quantity quantity, double factor) {
  return Quantity::of(quantity.channel, quantity.scale * factor, quantity.constant * factor);
}

constexpr Quantity operator+(Quantity quantity, double more) {
  return Quantity::of(quantity.channel, quantity.scale, quantity.constant + more);
}

struct Point {
  Quantity x;
  Quantity y;
  Quantity z;
  bool operator==(const Point&) const = default;
};

struct Anchor {
  Index body = no_index;
  Point offset;
  bool operator==(const Anchor&) const = default;
};

struct Channel {
  std::string name;
  std::string label;
  std::string unit;
  std::string group;
  Index rate = no_index;
  bool stepped = false;
  std::optional<Quantity> lowest;
  std::optional<Quantity> highest;
  Index jump = no_index;
  bool whole = false;
  bool bar = false;
  bool operator==(const Channel&) const = default;
};

enum class Shape : std::uint8_t { joint, sphere, rod, disc, plane, cone, particles, box };

struct Body {
  Shape shape = Shape::joint;
  Anchor at;
  Point axis;
  Quantity angle_deg;
  bool turns_with_parent = false;
  Point size;
  Colour colour;
  Colour back_colour;
  std::optional<Quantity> intensity;
  float grid_m = 0;
  bool guide = false;
  std::uint32_t count = 0;
  std::optional<Quantity> particle_m;
  Index measured_at = no_index;
  bool operator==(const Body&) const = default;
};

struct Spring {
  Anchor from;
  Anchor to;
  Quantity radius;
  std::uint16_t turns = 0;
  Colour colour;
  bool operator==(const Spring&) const = default;
};

struct Line {
  std::vector<Anchor> through;
  Quantity radius;
  Quantity sag;
  Colour colour;
  bool operator==(const Line&) const = default;
};

struct Label {
  Anchor at;
  std::string text;
  Colour colour;
  std::int8_t key = -1;
  std::string setting;
  std::uint8_t seat = 0;
  std::optional<Anchor> marker_at;
  Index marker_channel = no_index;
  std::string marker_action;
  Index channel = no_index;
  bool operator==(const Label&) const = default;
};

enum class ArrowKind : std::uint8_t { always, velocity, force, net };

struct Arrow {
  ArrowKind kind = ArrowKind::always;
  Anchor from;
  Point vector;
  Quantity metres_per_unit;
  float longest_m = 0;
  std::string unit;
  Colour colour;
  std::string label;
  bool turns_with_body = false;
  std::vector<std::string> times;
  Index axes = no_index;
  bool operator==(const Arrow&) const = default;
};

struct Trail {
  Anchor of;
  float seconds = 0;
  Colour colour;
  Index jump = no_index;
  bool operator==(const Trail&) const = default;
};

struct Handle {
  std::string label;
  Anchor from;
  std::optional<Anchor> to;
  Quantity radius;
  Index channel = no_index;
  std::uint8_t seat = 0;
  bool operator==(const Handle&) const = default;
};

struct View {
  Point eye;
  Point target;
  Quantity half_width;
  Quantity half_height;
  bool flat = false;
  bool operator==(const View&) const = default;
};

struct Mark {
  std::string name;
  double value = 0;
  bool operator==(const Mark&) const = default;
};

enum class SettingKind : std::uint8_t { number, whole, choice, toggle };

struct Setting {
  std::string name;
  std::string label;
  std::string unit;
  std::string group;
  std::string help;
  SettingKind kind = SettingKind::number;
  double min = 0;
  double max = 0;
  double initial = 0;
  bool logarithmic = false;
  std::vector<Mark> marks;
  bool in_picture = false;
  bool hidden = false;
  std::uint8_t seat = 0;
  bool operator==(const Setting&) const = default;
};

struct Preset {
  std::string name;
  std::string help;
  bool operator==(const Preset&) const = default;
};

struct Key {
  std::uint8_t key = 0;
  std::string label;
  std::uint8_t seat = 0;
  bool operator==(const Key&) const = default;
};

struct Action {
  std::string name;
  std::string label;
  std::uint8_t seat = 0;
  bool operator==(const Action&) const = default;
};

struct Description {
  std::uint32_t id = 0;
  std::string scene;
  std::string title;
  std::string summary;
  View view;
  std::vector<Channel> channels;
  std::vector<Body> bodies;
  std::vector<Spring> springs;
  std::vector<Label> labels;
  std::vector<Arrow> arrows;
  std::vector<Trail> trails;
  std::vector<Handle> handles;
  std::vector<Setting> settings;
  std::vector<Preset> presets;
  std::vector<Key> keys;
  std::vector<Action> actions;
  std::vector<Line> lines;
  float playback = 1;
  bool operator==(const Description&) const = default;
};

}  // namespace physroom::protocol
