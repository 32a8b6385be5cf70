#include "server/lessons/setup_reader.hpp"

#include "common/name_lookup.hpp"
#include "common/number.hpp"
#include "protocol/columns.hpp"
#include "protocol/settings.hpp"
#include "server/lessons/quantity.hpp"
#include "server/scenes/files/formula_text.hpp"
#include "server/scenes/files/names.hpp"
#include "server/scenes/headings.hpp"

namespace physroom::lessons {
namespace {

using scenes::Access;
using scenes::ReadoutPolicy;
using namespace toml_reading;

scenes::Sensor read_sensor(const toml::node& table, const std::string& unit) {
  const Entries entries(table, "gate_time = { noise = 0.004, resolution = 0.001 }", {"noise", "resolution"});
  scenes::Sensor sensor;
  if (const auto* node = entries["noise"]) {
    const auto noise = checked(parse_margin(as_typed(*node), unit), node->source());
    sensor = {noise.size, noise.is_relative};
  }
  if (const auto* node = entries["resolution"]) {
    const auto resolution = checked(parse_margin(as_typed(*node), unit), node->source());
    if (resolution.is_relative && unit != "%")
      refuse(node->source(), "a resolution is an amount, and not a share");
    sensor.resolution = resolution.size * (resolution.is_relative ? 100 : 1);
  }
  if (entries["noise"] == nullptr && entries["resolution"] == nullptr)
    refuse(table.source(), "a sensor needs its noise, its resolution or both");
  return sensor;
}

void guard_what_restates(const protocol::Channel& readout, ReadoutPolicy::Arrows level,
                         ReadoutPolicy& policy) {
  using scene_files::Dimension;
  const auto dimension = scene_files::parse_unit(readout.unit).value_or(scene_files::Unit()).dimension;
  const auto raise = [level](ReadoutPolicy::Arrows& arrows) { arrows = std::max(arrows, level); };
  const bool is_force = dimension == Dimension{1, 1, -2, 0};
  if (dimension == Dimension{1, 0, -1, 0} || dimension == Dimension{0, 0, -1, 1}) raise(policy.velocities);
  if (is_force) raise(policy.forces);
  if (is_force || dimension == Dimension{1, 0, -2, 0}) raise(policy.net_forces);
  if (dimension == Dimension{0, 0, 1, 0}) policy.guards_time = true;
}

/// The page works these out, and knows less than a scene file does.
void check_calculation(const toml::node& node, const std::vector<protocol::Heading>& columns) {
  const auto text = text_of(node, "a formula");
  const auto resolve = [&](std::string_view name) {
    return look_up("column", name, columns).map([](std::size_t index) { return static_cast<int>(index); });
  };
  scene_files::compile(text, node, resolve);
  if (const auto parts = scene_files::translate(text, resolve).value(); parts.compares || parts.has_unit)
    refuse(node.source(),
           "a calculated column has no comparisons, and its numbers are in SI, with no unit after them");
}

}  // namespace

SetupReader::SetupReader(const scenes::SceneDefinition& scene)
    : scene_(scene),
      run_(scene),
      setup_{.settings = run_.settings().defaults(), .table = {.scene = scene.name}} {}

void SetupReader::read(const Entries& entries) {
  const auto find_setting = [this](auto name) { return look_up("setting", name, settings()); };
  just_set_.clear();
  if (const auto* table = entries["set"]) read_values(*table);
  if (const auto* table = entries["random"]) {
    for_each_entry(*table, "random = { mass = { from = 0.4, to = 1.2, step = 0.01 } }", find_setting,
                   [this](std::size_t setting, const toml::node& range) { read_unknown(setting, range); });
  }
  if (const auto* table = entries["random"] != nullptr ? entries["random"] : entries["set"])
    check_unknowns(*table);
  setup_.settings.values = run_.settings().values();
  read_access(entries);
  if (const auto* table = entries["seats"]) {
    for_each_entry(*table, "seats = { mass1 = 1, mass2 = 2 }", find_setting,
                   [this](std::size_t setting, const toml::node& seat) {
                     setup_.settings.seats[setting] = scene_files::read_seat(seat);
                   });
  }
  read_readouts(entries);
  read_table(entries);
}

std::size_t SetupReader::setting_named(const toml::node& name) const {
  return checked(look_up("setting", text_of(name, "a setting's name"), settings()), name.source());
}

Result<std::size_t> SetupReader::readout_named(std::string_view name) const {
  const auto& channels = run_.description().channels;
  auto readouts = scenes::headings_of(run_);
  std::erase_if(readouts, [&](const protocol::Heading& each) {
    return std::ranges::count(channels, each.column, &protocol::Channel::name) == 0;
  });
  return protocol::find_column("readout", name, readouts).map([&](const protocol::Heading& found) {
    return static_cast<std::size_t>(std::ranges::find(channels, found.column, &protocol::Channel::name) -
                                    channels.begin());
  });
}

std::vector<protocol::Heading> SetupReader::visible_columns() const {
  auto columns = scenes::headings_of(run_);
  std::erase_if(columns, [this](const protocol::Heading& each) {
    if (!each.is_setting)
      return setup_.readouts && !each.is_own && each.column != "time_s" &&
             setup_.readouts->hides(each.column);
    const auto setting = look_up("setting", each.name, settings());
    return setting && setup_.settings.access[*setting] == Access::hidden;
  });
  protocol::add_hand_columns(columns, setup_.table.added);
  return columns;
}

protocol::Heading SetupReader::visible_column(const toml::node& name) const {
  return checked(protocol::find_column("column that students see called", text_of(name, "a column's name"),
                                       visible_columns()),
                 name.source());
}

void SetupReader::read_values(const toml::node& table) {
  scenes::Assignments all;
  for_each_entry(
      table, "set = { gravity = 1.62 }", [this](auto name) { return look_up("setting", name, settings()); },
      [&](std::size_t setting, const toml::node& value) {
        all.push_back({settings()[setting].name, as_typed(value)});
        checked(run_.settings().with({&all.back(), 1}, run_.settings().values()), value.source());
        just_set_.insert(setting);
        std::erase_if(setup_.unknowns, [&](const Unknown& each) { return each.setting == setting; });
      });
  checked(run_.set(all), table.source());
}

void SetupReader::read_unknown(std::size_t setting, const toml::node& range) {
  const auto& declared = settings()[setting];
  const Entries entries(range, "{ from = 0.4, to = 1.2, step = 0.01 }", {"from", "to", "step"});
  checked(run_.settings().check_hiding(setting), range.source());
  if (!protocol::is_numeric(declared))
    refuse(range.source(), fmt::format("{} is no number, so it cannot be drawn", declared.name));
  if (!ever_drawn_.insert(setting).second)
    refuse(range.source(), fmt::format("{} is drawn already, earlier in the lesson", declared.name));
  const auto end = [&](std::string_view key) {
    const auto& node = entries.required(key);
    return checked(protocol::parse_value(declared, as_typed(node)), node.source());
  };
  Unknown unknown{declared.name, setting, end("from"), end("to")};
  if (unknown.from > unknown.to) refuse(range.source(), "from must not be above to");
  if (unknown.from < declared.min || unknown.to > declared.max)
    refuse(range.source(),
           fmt::format("{} is drawn from within {} to {}", declared.name, declared.min, declared.max));

  const bool is_whole = declared.kind == protocol::SettingKind::whole;
  const auto* step = entries["step"];
  unknown.step = step != nullptr ? checked(parse_number(as_typed(*step), declared.unit), step->source())
                 : is_whole || unknown.to == unknown.from
                     ? 1
                     : std::pow(10, std::floor(std::log10((unknown.to - unknown.from) / 50)));
  if (!(unknown.step > 0) || (is_whole && unknown.step != std::floor(unknown.step)))
    refuse(range.source(), is_whole ? "the step must be a whole number above 0" : "the step must be above 0");
  if (unknown.count() > Unknown::most_values)
    refuse(range.source(), fmt::format("that gives over {} values: use a larger step", Unknown::most_values));
  setup_.unknowns.push_back(std::move(unknown));
  setup_.settings.access[setting] = Access::hidden;
}

// The scene must take each unknown at either end while all the others are at either end.
void SetupReader::check_unknowns(const toml::node& where) {
  for (const auto& odd_one : setup_.unknowns) {
    for (const auto& [own_end, others_end] : {std::pair(&Unknown::from, &Unknown::from),
                                              {&Unknown::from, &Unknown::to},
                                              {&Unknown::to, &Unknown::from},
                                              {&Unknown::to, &Unknown::to}}) {
      scenes::Assignments values;
      for (const auto& each : setup_.unknowns)
        values.push_back({each.name, with_unit(each.*(&each == &odd_one ? own_end : others_end), "")});
      checked(run_.try_out(values), where.source());
    }
  }
}

void SetupReader::read_access(const Entries& entries) {
  auto& access = setup_.settings.access;
  const auto for_each_setting = [&](std::string_view key, const auto& use) {
    for_each_item(entries[key], R"(settings, such as ["gravity"])",
                  [&](const toml::node& name) { use(setting_named(name), name); });
  };
  for_each_setting("unlocked", [&](std::size_t setting, const toml::node& name) {
    const bool is_drawn = std::ranges::count(setup_.unknowns, setting, &Unknown::setting) > 0;
    if (is_drawn || (access[setting] == Access::hidden && !just_set_.contains(setting)))
      refuse(name.source(),
             fmt::format("unlocking {} would show its hidden value: set it to another in this step",
                         settings()[setting].name));
    access[setting] = Access::open;
  });
  for_each_setting("locked", [&](std::size_t setting, const toml::node& /*name*/) {
    access[setting] = std::max(access[setting], Access::locked);
  });
  for_each_setting("hidden", [&](std::size_t setting, const toml::node& name) {
    checked(run_.settings().check_hiding(setting), name.source());
    access[setting] = Access::hidden;
  });
}

// A lesson that offers students a readout which they can never read has a mistake in it.
void SetupReader::check_not_withheld(std::size_t readout, const toml::node& where) {
  const auto before = run_.settings().policy().access;
  run_.set_access(setup_.settings.access);
  const auto withheld = run_.model().redacted_channels();
  run_.set_access(before);
  if (std::ranges::count(withheld, static_cast<protocol::Index>(readout)) > 0)
    refuse(where.source(), fmt::format("students cannot read {}, as it would give a hidden setting away: "
                                       "have them measure a place or a time",
                                       run_.description().channels[readout].name));
}

void SetupReader::read_readouts(const Entries& entries) {
  const auto channels = run_.description().channels;
  auto policy = setup_.readouts ? ReadoutPolicy{setup_.readouts->listed, setup_.readouts->lists_shown,
                                                setup_.readouts->sensors}
                                : ReadoutPolicy();
  const auto for_each_readout = [&](std::string_view key, const auto& use) {
    for_each_item(entries[key], R"(readouts, such as ["period"])", [&](const toml::node& name) {
      const auto index = checked(readout_named(text_of(name, "a readout's name")), name.source());
      if (key == "readouts") check_not_withheld(index, name);
      use(channels[index].name);
    });
  };
  if (entries["readouts"] != nullptr) policy = {.lists_shown = true, .sensors = std::move(policy.sensors)};
  for_each_readout("readouts", [&](const std::string& name) { policy.listed.insert(name); });
  for_each_readout("hidden_readouts", [&](const std::string& name) {
    policy.lists_shown ? (void)policy.listed.erase(name) : (void)policy.listed.insert(name);
  });
  if (const auto* table = entries["sensors"]) {
    for_each_entry(
        *table, "sensors = { period = { noise = 0.004, resolution = 0.001 } }",
        [this](auto name) { return readout_named(name); },
        [&](std::size_t index, const toml::node& sensor) {
          check_not_withheld(index, sensor);
          policy.sensors[channels[index].name] = read_sensor(sensor, channels[index].unit);
        });
  }
  for (const auto& each : channels) {
    if (policy.hides(each.name)) guard_what_restates(each, ReadoutPolicy::Arrows::hidden, policy);
    if (policy.sensors.contains(each.name))
      guard_what_restates(each, ReadoutPolicy::Arrows::without_numbers, policy);
  }
  if (policy != (setup_.readouts ? *setup_.readouts : ReadoutPolicy()))
    setup_.readouts = std::make_shared<ReadoutPolicy>(std::move(policy));
}

void SetupReader::read_table(const Entries& entries) {
  constexpr std::size_t most_added = 2 * protocol::max_typed_cells;
  auto& table = setup_.table;
  const auto new_name = [&](std::string_view name) {
    return scene_files::check_name(name).and_then([&](const std::string& sound) -> Result<std::string> {
      if (look_up("column", sound, visible_columns()))
        return fail("the table has a column {} already", quote(sound));
      if (table.added.size() == most_added) return fail("a table has at most {} added columns", most_added);
      return sound;
    });
  };
  if (const auto* typed = entries["typed"]) {
    for_each_entry(*typed, R"(typed = { swings = "", stretch = "cm" })", new_name,
                   [&](const std::string& name, const toml::node& node) {
                     const std::string unit(trim(text_of(node, "a unit")));
                     checked(scene_files::parse_unit(unit), node.source());
                     if (std::cmp_equal(std::ranges::count(table.added, "", &protocol::AddedColumn::formula),
                                        protocol::max_typed_cells))
                       refuse(node.source(),
                              fmt::format("a table has at most {} typed columns", protocol::max_typed_cells));
                     table.added.push_back({name, unit});
                   });
  }
  if (const auto* calculated = entries["calculated"]) {
    for_each_entry(*calculated, R"(calculated = { square = "period^2" })", new_name,
                   [&](const std::string& name, const toml::node& node) {
                     check_calculation(node, visible_columns());
                     table.added.push_back({name, {}, std::string(trim(text_of(node, "a formula")))});
                   });
  }
  if (entries["columns"] != nullptr) table.shown.clear();
  for_each_item(entries["columns"], R"(columns, such as ["length", "period"])", [&](const toml::node& name) {
    const auto column = visible_column(name).column;
    if (std::ranges::count(table.shown, column) == 0) table.shown.push_back(column);
  });
}

}  // namespace physroom::lessons
