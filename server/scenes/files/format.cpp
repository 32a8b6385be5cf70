#include "server/scenes/files/format.hpp"

#include <array>

namespace physroom::scene_files {
namespace {

using enum KeyFormat::Type;
using enum KeyFormat::Bound;

constexpr bool required = true;
constexpr auto sides = std::to_array<std::string_view>({"left", "right", "above", "below"});
constexpr auto ways = std::to_array<std::string_view>({"push", "pull"});
constexpr auto ball_looks = std::to_array<std::string_view>(
    {"ball", "weight", "puck", "disc", "hoop", "planet", "star", "satellite"});
constexpr auto cart_looks = std::to_array<std::string_view>({"cart", "block"});

template <class T>
std::vector<T> operator+(std::vector<T> first, const std::vector<T>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

using Keys = std::vector<KeyFormat>;
using Properties = std::vector<PropertyFormat>;
using enum Property;

std::vector<PartFormat> body_formats(const Keys& painted) {
  const Properties of_body{{"x", x},      {"y", y},         {"vx", vx}, {"vy", vy}, {"ax", ax},
                           {"ay", ay},    {"speed", speed}, {"px", px}, {"py", py}, {"kinetic", kinetic},
                           {"mass", mass}};
  const auto of_turning = of_body + Properties{{"angle", angle}, {"spin", spin}};
  const Keys drawn = painted + Keys{{"label", text},
                                    {"seat", seat},
                                    {"trail", number, at_least_zero},
                                    {"diagram", flag},
                                    {"handle", settings}};
  const Keys heavy = Keys{{"mass", number, above_zero}} + drawn;
  const Keys turning{
      {"radius", number, above_zero}, {"velocity", vector}, {"spin"}, {"inertia", number, at_least_zero}};
  return {
      {"ball", PartType::ball,
       Keys{{"at", vector, none, required}, {.name = "look", .type = word, .words = ball_looks}} + heavy +
           turning,
       of_turning},
      {"cart", PartType::cart,
       Keys{{"on", track, none, required},
            {"at"},
            {"speed"},
            {"length", number, above_zero},
            {.name = "look", .type = word, .words = cart_looks}} +
           heavy,
       of_body + Properties{{"s", s}, {"v", v}, {"a", a}, {"normal", normal}, {"friction", friction}}},
      {"beam", PartType::beam,
       Keys{{"from", vector, none, required}, {"to", vector, none, required}} + heavy + turning, of_turning},
      {"wheel", PartType::wheel,
       Keys{{"at", vector, none, required}, {"pinned", flag}, {"mass", number, at_least_zero}} + turning +
           drawn,
       of_turning},
  };
}

std::vector<PartFormat> other_formats(const Keys& painted) {
  const Keys keyed{{"key"}, {"seat", seat}, {"label", text}};
  const Keys material{{"friction", number, at_least_zero},
                      {"static_friction", number, at_least_zero},
                      {"restitution", number, zero_to_one}};
  const Keys outline{{"through", vectors}, {"centre", vector}, {"radius", number, above_zero}};
  const Keys ends{{"from", point, none, required}, {"to", point, none, required}};
  return {
      {"track", PartType::track, Keys{{"from", vector}, {"to", vector}} + outline + material + painted},
      {"surface", PartType::surface, outline + material + painted},
      {"contact", PartType::contact, Keys{{"between", pair, none, required}, {"sticks", flag}} + material},
      {"pin", PartType::pin, {{"body", body, none, required}, {"at", vector}, {"to", body}}},
      {"rod", PartType::rod, ends + painted, {{"tension", rod_tension}}},
      {"rope",
       PartType::rope,
       painted + Keys{{"path", path, none, required},
                      {"length", number, above_zero},
                      {.name = "side", .type = word, .words = sides}},
       {{"tension", rope_tension}, {"tension_end", rope_tension_end}}},
      {"spring",
       PartType::spring,
       ends + painted +
           Keys{{"stiffness", number, at_least_zero, required},
                {"length", number, at_least_zero},
                {"damping", number, at_least_zero},
                {.name = "only", .type = word, .words = ways}},
       {{"stretch", stretch}, {"tension", spring_tension}}},
      {"drag",
       PartType::drag,
       {{"on", body, none, required},
        {"linear", number, at_least_zero},
        {"quadratic", number, at_least_zero}}},
      {"force", PartType::force,
       Keys{
           {"on", point, none, required}, {"fx", live_number}, {"fy", live_number}, {"torque", live_number}} +
           keyed},
      {"launcher", PartType::launcher,
       Keys{{"body", body, none, required},
            {"speed", number, at_least_zero, required},
            {"angle"},
            {"handle", settings}} +
           keyed},
      {"gate",
       PartType::gate,
       {{"at", place, none, required}, {"on", track}},
       {{"blocked", gate_blocked}, {"time", gate_time}, {"duration", gate_duration}, {"speed", gate_speed}}},
  };
}

}  // namespace

const std::vector<PartFormat>& part_formats() {
  static const Keys painted{{"colour", colour}};
  static const auto formats = body_formats(painted) + other_formats(painted);
  return formats;
}

std::span<const std::string_view> side_words() { return sides; }

}  // namespace physroom::scene_files
