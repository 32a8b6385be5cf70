#include "server/scenes/files/format.hpp"

#include <array>

namespace physroom::scene_files {
namespace {

using toml_reading::joined;
using toml_reading::Keys;
using Key = KeyFormat;
using Type = KeyFormat::Type;
using Bound = KeyFormat::Bound;
using Properties = std::vector<PropertyFormat>;

constexpr auto sides = std::to_array<std::string_view>({"left", "right", "above", "below"});
constexpr auto colour_names =
    std::to_array<std::string_view>({"red", "green", "blue", "yellow", "orange", "coral", "teal", "gold",
                                     "violet", "brown", "grey", "white"});

Key number(std::string_view name, std::string_view unit, std::string_view meaning,
           Bound bound = Bound::none) {
  return Key{name, Type::number, meaning}.in(unit).within(bound);
}

Key position(std::string_view name, std::string_view meaning) {
  return Key{name, Type::position, meaning}.in("m");
}

Key colour() {
  return Key{"colour", Type::colour, R"(It may also be written as `"#FF8800"`.)"}
      .of(colour_names)
      .cosmetic()
      .rare();
}

Key handle() {
  return Key{"handle", Type::settings,
             "The setting, or the list of two, that dragging it changes, or `false`"}
      .cosmetic()
      .rare();
}

Keys keys_of_every_body() {
  return {Key{"seat", Type::seat, "The [seat](#several-players) whose body it is"}.rare(),
          colour(),
          Key{"label", Type::text, "A caption under it"}.cosmetic().rare(),
          number("trail", "s",
                 "How much of its path is drawn. Planets, satellites and launched balls have a trail unless "
                 "this is 0.",
                 Bound::at_least_zero)
              .cosmetic()
              .rare(),
          Key{"diagram", Type::flag, "Whether it has arrows. All do but pulleys."}.cosmetic().rare(),
          handle()};
}

Keys keys_of_turning_body() {
  return {Key{"velocity", Type::vector, "At the start"}.in("m/s").usually(0),
          number("spin", "rad/s", "At the start, anticlockwise").usually(0).rare(),
          number("inertia", "kg·m²", "About its centre. By default it follows from its shape.",
                 Bound::at_least_zero)
              .rare()};
}

std::vector<PartFormat> body_formats() {
  using enum Property;
  static constexpr auto ball_looks = std::to_array<std::string_view>(
      {"ball", "weight", "puck", "disc", "hoop", "planet", "star", "satellite"});
  static constexpr auto cart_looks = std::to_array<std::string_view>({"cart", "block"});
  const Properties of_body{{"x", x, "m"},           {"y", y, "m"},
                           {"vx", vx, "m/s"},       {"vy", vy, "m/s"},
                           {"ax", ax, "m/s²"},      {"ay", ay, "m/s²"},
                           {"speed", speed, "m/s"}, {"px", px, "kg·m/s"},
                           {"py", py, "kg·m/s"},    {"kinetic", kinetic, "J"},
                           {"mass", mass, "kg"}};
  const auto of_turning = joined({of_body, {{"angle", angle, "rad"}, {"spin", spin, "rad/s"}}});
  const Properties along_track{
      {"s", s, "m"}, {"v", v, "m/s"}, {"a", a, "m/s²"}, {"normal", normal, "N"}, {"friction", friction, "N"}};
  const auto heavy = number("mass", "kg", "", Bound::above_zero).usually(1);
  const auto centre = position("at", "Its centre").required();
  const auto radius = number("radius", "m", "", Bound::above_zero).usually(0.05);
  const auto look = Key{"look", Type::word, "It changes no physics."}.cosmetic();
  return {
      {{"ball", "A solid sphere, of inertia 2/5 m r². Use it for a weight, a puck or a planet too.",
        joined(
            {{heavy, centre, radius}, keys_of_turning_body(), {look.of(ball_looks)}, keys_of_every_body()})},
       PartType::ball,
       of_turning},
      {{"cart", "Its centre stays on its track's line, and it does not tip.",
        joined({{heavy, Key{"on", Type::track, "Its track"}.required(),
                 number("at", "m", "The distance along the track. By default it is at the start."),
                 number("speed", "m/s", "Along the track, at the start").usually(0),
                 number("length", "m", "", Bound::above_zero).usually(0.1), look.of(cart_looks)},
                keys_of_every_body()})},
       PartType::cart,
       joined({along_track, of_body})},
      {{"beam", "A uniform bar, of inertia m L² / 12. Its `angle` is the direction from `from` to `to`.",
        joined({{heavy, position("from", "One end").required(), position("to", "The other end").required(),
                 number("radius", "m", "Half its thickness", Bound::above_zero).usually(0.01).rare()},
                keys_of_turning_body(),
                keys_of_every_body()})},
       PartType::beam,
       of_turning},
      {{"wheel", "A disc, of inertia m r² / 2. It touches nothing but its rope.",
        joined({{number("mass", "kg", "At 0 it is an ideal pulley.", Bound::at_least_zero).usually(0), centre,
                 radius, Key{"pinned", Type::flag, "Its centre stays where it is."}.usually(1)},
                keys_of_turning_body(),
                keys_of_every_body()})},
       PartType::wheel,
       of_turning}};
}

std::vector<PartFormat> outline_formats() {
  const Keys material{
      number("friction", "", "The coefficient while it slides", Bound::at_least_zero).usually(0),
      number("static_friction", "", "The coefficient while it holds. By default it is `friction`.",
             Bound::at_least_zero),
      number("restitution", "", "At an impact", Bound::zero_to_one).usually(0)};
  const Keys material_of_pair{
      number("friction", "", "By default, what the pair has without this contact", Bound::at_least_zero),
      number("static_friction", "", "By default it is this contact's `friction`, or else what the pair has.",
             Bound::at_least_zero),
      number("restitution", "", "By default, the surface's or the track's. Between bodies it is the scene's.",
             Bound::zero_to_one)};
  const Keys circle{position("centre", "Of a circle"),
                    number("radius", "m", "Of a circle", Bound::above_zero)};
  const auto through = [](std::string_view meaning) {
    return Key{"through", Type::positions, meaning}.in("m");
  };
  return {
      {{"track",
        "What carts run on. It has a stop at each end. On a circle, `s` runs anticlockwise from the bottom, "
        "and counts whole laps.",
        joined({{position("from", "The start of a straight one"), position("to", "The end of a straight one"),
                 through("The points of a smooth curve, which is a natural cubic spline")},
                circle,
                material,
                {colour()}})},
       PartType::track},
      {{"surface", "A thin fixed wall, which balls meet from either side",
        joined({{through("Its corners")}, circle, material, {colour()}})},
       PartType::surface},
      {{"contact", "Gives a pair of parts other coefficients. It changes only those that it gives.",
        joined({{Key{"between", Type::pair, "The two parts"}.required()},
                material_of_pair,
                {Key{"sticks", Type::flag, "They are one rigid body once they touch."}.usually(0)}})},
       PartType::contact}};
}

std::vector<PartFormat> link_formats() {
  using enum Property;
  static constexpr auto ways = std::to_array<std::string_view>({"push", "pull"});
  const Keys ends{Key{"from", Type::point, "One end"}.in("m").required(),
                  Key{"to", Type::point, "The other end"}.in("m").required()};
  return {
      {{"pin",
        "A hinge. Two bodies that are pinned together do not collide.",
        {Key{"body", Type::body, "What it holds"}.required(), position("at", "By default, the body's centre"),
         Key{"to", Type::body, "Another body. By default it is fixed."}}},
       PartType::pin},
      {{"rod", "It is light and rigid. Its `tension` is negative while it pushes.",
        joined({ends, {colour()}})},
       PartType::rod,
       {{"tension", rod_tension, "N"}}},
      {{"rope",
        "It is light, does not stretch, and does not slip on a wheel. `tension` is at its first end, and "
        "`tension_end` at its last.",
        {Key{"path", Type::path, "A point, any wheels, and a point"}.in("m").required(),
         number("length", "m", "By default, as it is laid out. Any spare length starts in its last span.",
                Bound::above_zero),
         Key{"side", Type::word, "Where it touches each wheel that the rules below leave open."}
             .of(sides)
             .rare(),
         colour()}},
       PartType::rope,
       {{"tension", rope_tension, "N"}, {"tension_end", rope_tension_end, "N"}}},
      {{"spring", "It is light, and obeys Hooke's law.",
        joined({{number("stiffness", "N/m", "", Bound::at_least_zero).required(),
                 number("length", "m", "When it is relaxed. By default, as it is laid out.",
                        Bound::at_least_zero),
                 number("damping", "N s/m", "", Bound::at_least_zero).usually(0),
                 Key{"only", Type::word, "It then acts one way, and so does its damping."}.of(ways)},
                ends,
                {colour()}})},
       PartType::spring,
       {{"stretch", stretch, "m"}, {"tension", spring_tension, "N"}}}};
}

std::vector<PartFormat> force_formats() {
  using enum Property;
  const Keys keyed{number("key", "",
                          "From 1 to 5, for `a s d f g`. A force then acts while that is held, and a "
                          "launcher fires at each press."),
                   Key{"seat", Type::seat,
                       "The [seat](#several-players) whose key it is. By default it has the key's number."}
                       .rare(),
                   Key{"label", Type::text, "The words on the key's button"}.cosmetic().rare()};
  const auto changing = [](std::string_view name, std::string_view unit, std::string_view meaning) {
    return Key{name, Type::live_number, meaning}.in(unit).usually(0);
  };
  return {{{"drag",
            "A force of −(linear + quadratic × speed) × velocity",
            {number("linear", "N s/m", "", Bound::at_least_zero).usually(0),
             number("quadratic", "kg/m", "", Bound::at_least_zero).usually(0),
             Key{"on", Type::body, "What it slows"}.required()}},
           PartType::drag},
          {{"force", "A push, which may depend on the time and the motion",
            joined({{changing("fx", "N", "To the right"), changing("fy", "N", "Upward"),
                     changing("torque", "N m", "Anticlockwise").rare(),
                     Key{"on", Type::point, "Where it acts"}.in("m").required()},
                    keyed})},
           PartType::force},
          {{"launcher", "It fires a ball from where that starts.",
            joined({{number("speed", "m/s", "At the muzzle", Bound::at_least_zero).required(),
                     number("angle", "rad", "Above the level").usually(0),
                     Key{"body", Type::body, "Its ball"}.required()},
                    keyed,
                    {handle()}})},
           PartType::launcher},
          {{"gate",
            "A [light gate](#light-gates)",
            {Key{"at", Type::place, "For carts, the distance along the track. For balls, `[x, y]`."}
                 .in("m")
                 .required(),
             Key{"on", Type::track, "The track whose carts break it"}}},
           PartType::gate,
           {{"time", gate_time, "s"},
            {"duration", gate_duration, "s"},
            {"speed", gate_speed, "m/s"},
            {"blocked", gate_blocked, ""}}}};
}

Keys words_of(std::string_view label) {
  return {Key{"label", Type::text, label}.cosmetic(),
          Key{"group", Type::text, "The heading that it is under"}.cosmetic().rare()};
}

}  // namespace

const std::vector<PartFormat>& part_formats() {
  static const auto formats = joined({body_formats(), outline_formats(), link_formats(), force_formats()});
  return formats;
}

const std::vector<TableFormat>& relation_formats() {
  static constexpr auto ends = std::to_array<std::string_view>({"to", "from"});
  static const std::vector<TableFormat> formats{
      {"length",
       "So far from the point before it: a `from`, or the last corner of a `through`",
       {number("length", "m", "From that point").required(),
        number("angle", "rad", "Above the level").usually(0)}},
      {"under",
       "It hangs under a body, from a wheel's rim, or from the first end of a rod, a rope or a spring.",
       {Key{"under", Type::part, "What it hangs from"}.required(),
        number("length", "m", "From there").required(),
        number("angle", "rad", "From straight down, to the right").usually(0),
        Key{"side", Type::word, "Of a wheel's rim."}.of(std::span(sides).first(2))}},
      {"rests_on",
       "A ball lies on the upper side of a beam, or of a surface that has corners.",
       {Key{"rests_on", Type::part, "What it lies on"}.required(),
        number("along", "m", "The distance from its start").required()}},
      {"end_of",
       "A wheel is just beyond the end of a straight track, so that a cart's rope runs along the track.",
       {Key{"end_of", Type::track, "The track"}.required(),
        Key{"end", Type::word, "By default, the `to` end."}.of(ends)}}};
  return formats;
}

const TableFormat& top_format() {
  static const TableFormat format{
      "scene",
      "",
      {Key{"title", Type::text, "By default, the file's name"}.cosmetic(),
       Key{"summary", Type::text, "A sentence for the students"}.cosmetic(),
       number("gravity", "m/s²", "It pulls toward −y. Use 0 for a table seen from above.").usually(9.81),
       Key{"stop_when", Type::condition, "A condition that finishes the run"},
       number("restitution", "",
              "When two bodies meet. They have no friction, unless a `contact` gives them some.")
           .usually(1),
       number("attraction", "N m²/kg²", "Newton's G, between every two bodies").usually(0).rare(),
       number(
           "playback", "s",
           R"(The scene's time in a real second, such as `"30 day"` for a planet. A tick is this over the tick rate, and all times are the scene's.)")
           .usually(1)
           .rare(),
       Key{"topic", Type::text, "Its heading in the page's menu of scenes, of up to 32 characters"}
           .cosmetic()
           .rare(),
       Key{"view", Type::positions,
           "Two corners, `[[left, bottom], [right, top]]`, if the view is to stay there"}
           .in("m")
           .cosmetic()
           .rare(),
       {"settings", Type::nested},
       {"parts", Type::nested},
       {"readouts", Type::nested},
       {"presets", Type::nested},
       Key{"translations", Type::nested}.cosmetic()}};
  return format;
}

const TableFormat& setting_format() {
  static const TableFormat format{
      "setting", "",
      joined({{Key{"value", Type::typed, "What it starts at"}.required(),
               Key{"unit", Type::unit, "The value, the range and whatever people type are in it."},
               Key{"range", Type::range,
                   "`[lowest, highest]`. By default it runs from 0 to ten times the value."},
               Key{"seat", Type::seat, "The [seat](#several-players) whose setting it is"}},
              words_of("What students call it"),
              {Key{"help", Type::text, "What they are told of it"}.cosmetic().rare(),
               Key{"logarithmic", Type::flag, "Its slider has more room for small values."}
                   .usually(0)
                   .cosmetic()
                   .rare(),
               Key{"live", Type::flag,
                   "A run goes on when it changes. Otherwise the run starts over, as it always does if a "
                   "size, a starting place or a starting speed changes."}
                   .rare(),
               Key{"marks", Type::named_values,
                   "Values with names, such as `{ Moon = 1.62, Earth = 9.81 }`, which become buttons"}
                   .rare(),
               Key{"choices", Type::named_values,
                   "The same, where no other value is allowed. `value` is then one of the names, in quotes."}
                   .rare()}})};
  return format;
}

const TableFormat& readout_format() {
  static constexpr auto keeps = std::to_array<std::string_view>({"latest", "first"});
  static const TableFormat format{
      "readout", "",
      joined(
          {{Key{"value", Type::formula, "What it shows, at every moment"},
            Key{"when", Type::condition,
                "It then holds its value from the last moment that this turned true, just after any impact "
                "then. It is empty until there is one, and being true at the start is not one."},
            Key{"keep", Type::word, "Which of those moments it holds."}.of(keeps).rare(),
            Key{"period_of", Type::formula,
                "In place of `value`: the time between this formula's last two rises from below 0 to above"},
            Key{"unit", Type::unit, "Its column is its name and its unit, such as `a_m_s2`."}},
           words_of("What students call it"),
           {Key{"card", Type::flag, "It is shown under the picture."}.usually(0).cosmetic(),
            Key{"seat", Type::seat, "The [seat](#several-players) whose readout it is"}.rare()}})};
  return format;
}

const TableFormat& preset_format() {
  static const TableFormat format{"preset",
                                  "",
                                  {Key{"set", Type::named_values, "The settings that it changes"}.required(),
                                   Key{"help", Type::text, "What it shows"}.cosmetic()}};
  return format;
}

std::span<const std::string_view> side_words() { return sides; }

std::vector<scenes::paint::Named> named_colours() {
  using namespace scenes::paint;
  constexpr std::array<std::uint32_t, colour_names.size()> shades{
      seats[0].rgb, seats[1].rgb, seats[2].rgb, seats[3].rgb, seats[4].rgb, coral,
      teal,         gold,         violet,       wood,         steel,        0xFFFFFF};
  std::vector<Named> all{{"gray", steel}};
  for (std::size_t i = 0; i < shades.size(); ++i)
    all.push_back({colour_names[i].data(), shades[i]});  // NOLINT(*-stringview-data-usage): each is a literal
  return all;
}

}  // namespace physroom::scene_files
