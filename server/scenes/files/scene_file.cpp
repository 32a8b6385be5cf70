#include "server/scenes/files/scene_file.hpp"

#include "common/name_lookup.hpp"
#include "protocol/settings.hpp"
#include "server/scenes/files/dependencies.hpp"
#include "server/scenes/files/part_reader.hpp"
#include "server/scenes/files/scene_reader.hpp"
#include "server/scenes/files/setting_reader.hpp"
#include "server/scenes/files/system_builder.hpp"
#include "server/scenes/paint.hpp"
#include "server/toml/entries.hpp"
#include "server/toml/translations.hpp"

namespace physroom::scene_files {
namespace {

using namespace toml_reading;

bool is_top_number(std::string_view name) {
  return std::ranges::any_of(top_format().keys, [&](const KeyFormat& key) {
    return key.name == name && key.type == KeyFormat::Type::number;
  });
}

std::string group_of(std::uint8_t seat) {
  return seat == 0 ? "Experiment" : scenes::paint::seats[seat - 1].name;
}

void read_readout_rule(const Entries& entries, const toml::node& node, ReadoutEntry& readout,
                       SceneFile& file) {
  using Kind = ReadoutEntry::Kind;
  const auto formula = [&](std::string_view key) {
    return read_formula(*entries[key], key, Scope::readout, file);
  };
  const auto has = [&](std::string_view key) { return entries[key] != nullptr; };
  if (has("value") == has("period_of") || (has("when") && !has("value")) || (has("keep") && !has("when")))
    refuse(node.source(), "a readout has `period_of`, or else `value`, and perhaps `when` and `keep`");
  readout.value = formula(has("value") ? "value" : "period_of");
  if (const auto* swinging = entries["period_of"]) {
    readout.kind = Kind::period;
    readout.condition =
        compile(fmt::format("({}) > 0", text_of(*swinging, "period_of")), *swinging, Scope::readout, file);
    readout.below =
        compile(fmt::format("({}) < 0", text_of(*swinging, "period_of")), *swinging, Scope::readout, file);
  } else if (has("when")) {
    const auto keeps = readout_format()["keep"].words;
    readout.condition = read_condition(*entries["when"], "when", file);
    readout.kind =
        checked(look_up_name("\"keep\" called", entries.words("keep", "latest"), keeps), node.source()) == 0
            ? Kind::latest
            : Kind::first;
  }
}

ReadoutEntry read_readout(const std::string& name, const toml::node& node, SceneFile& file) {
  if (name == "stop_when" || (node.is_number() && is_top_number(name)))
    refuse(node.source(), fmt::format("{} belongs at the top of the file, before the first [heading]", name));
  ReadoutEntry readout{.name = name, .channel = {.label = name}};
  if (node.is_table()) {
    const Entries entries(node, {}, readout_format().keys);
    readout.channel = {.label = entries.words("label", name),
                       .unit = entries.words("unit", ""),
                       .group = entries.words("group", "")};
    readout.factor = unit_factor(entries);
    if (const auto* seat = entries["seat"]) readout.seat = read_seat(*seat);
    if (const auto* card = entries["card"]) readout.has_card = read_flag(*card, "card");
    read_readout_rule(entries, node, readout, file);
  } else {
    readout.value = read_formula(node, name, Scope::readout, file);
  }
  const auto is_of_gate = [&](int input) { return file.symbols[input].property >= Property::gate_blocked; };
  const auto changes_smoothly = [&](int input) {
    return file.symbols[input].kind == Symbol::Kind::time ||
           (file.symbols[input].kind == Symbol::Kind::property && !is_of_gate(input));
  };
  readout.channel.stepped = readout.kind != ReadoutEntry::Kind::always ||
                            std::ranges::none_of(readout.value.inputs(), changes_smoothly);
  if (readout.channel.group.empty()) readout.channel.group = group_of(readout.seat);
  const auto column = readout.channel.name = protocol::column_name(name, readout.channel.unit);
  constexpr auto own_columns = std::to_array<std::string_view>(
      {"time_s", "student_id", "kinetic_J", "potential_J", "energy_J", "heat_J", "work_J"});
  if (std::ranges::count(own_columns, column) > 0 ||
      std::ranges::any_of(file.readouts, [&](const auto& other) { return other.channel.name == column; }))
    refuse(node.source(),
           fmt::format("the scene has a column {} already: give this readout another name", column));
  return readout;
}

/// Fills in what follows from how the parts use each setting.
void complete_settings(SceneFile& file) {
  const auto shaping = shaping_settings(file);
  const auto starting = shaping | starting_speeds(file);
  const auto drawn = shaping | aiming_settings(file);
  for (std::size_t i = 0; i < file.settings.size(); ++i) {
    auto& [setting, factor, seat, live] = file.settings[i];
    setting.seat = seat.value_or(seat_from_use(i, file));
    setting.in_picture = drawn[i];
    if (setting.group.empty()) setting.group = group_of(setting.seat);
    file.live[i] = live.value_or(setting.seat != 0) && !starting[i];
  }
}

template <class Check, class Add>
void for_each_named(const Entries& entries, std::string_view key, std::size_t most, const Check& check,
                    const Add& add) {
  const auto* table = entries[key];
  if (table != nullptr && table->is_table() && table->as_table()->size() > most)
    refuse(table->source(), fmt::format("a scene has at most {} {}", most, key));
  if (table != nullptr) for_each_entry(*table, fmt::format("[{}]", key), check, add);
}

}  // namespace

void read_apparatus(const toml::table& root, SceneFile& file) {
  const Entries entries(root, {}, top_format().keys);
  for_each_named(entries, "settings", max_settings, check_name,
                 [&](const std::string& name, const toml::node& node) {
                   file.settings.push_back(read_setting(name, node, file));
                 });
  if (const auto* parts = entries["parts"]) read_parts(*parts, file);
  if (const auto* node = entries["gravity"]; node != nullptr && node->value_or(0.0) < 0)
    refuse(node->source(), "gravity pulls down already: leave out the minus sign");
  for (const auto& key : top_format().keys) {
    const auto* node = entries[key.name];
    if (node == nullptr || key.type != KeyFormat::Type::number) continue;
    const auto scope = key.name == "gravity" ? Scope::top : Scope::part;
    file.top.fields[key.name] = {.line = node->source().begin.line,
                                 .number = read_formula(*node, key.name, scope, file),
                                 .column = node->source().begin.column};
  }
  if (const auto* node = entries["view"]) file.top.fields["view"] = read_view(*node, file);
}

void read_scene(const toml::table& root, SceneFile& file) {
  const Entries entries(root, {}, top_format().keys);
  file.title = entries.words("title", TextFile{file.name}.stem());
  file.summary = entries.words("summary", file.title, longest_help);
  file.topic = entries.words("topic", "", protocol::max_name_characters);
  if (const auto* table = entries["translations"]) file.translations = read_translations(*table);
  read_apparatus(root, file);
  if (std::ranges::none_of(file.parts, [](const PartEntry& part) { return is_body(part.format->type); }))
    throw Mistake{1,
                  R"(the scene has no body: under [parts], begin with ball = { is = "ball", at = [0, 1] })"};
  if (const auto* node = entries["stop_when"]) file.stop_when = read_condition(*node, "stop_when", file);
  for_each_named(entries, "readouts", max_readouts, check_name,
                 [&](const std::string& name, const toml::node& node) {
                   file.readouts.push_back(read_readout(name, node, file));
                 });
  complete_settings(file);
  build(file, file.defaults());
  const auto check_preset_name = [](std::string_view typed) {
    return trim(typed).empty() ? fail("a preset needs a name")
                               : clean_name(typed, "preset's name", protocol::max_name_characters);
  };
  for_each_named(entries, "presets", max_presets, check_preset_name,
                 [&](const std::string& name, const toml::node& node) {
                   file.presets.push_back(read_preset(name, node, file));
                 });
}

std::vector<double> SceneFile::defaults() const {
  std::vector<double> values;
  values.reserve(settings.size());
  for (const auto& each : settings) values.push_back(each.setting.initial);
  return values;
}

Result<std::shared_ptr<const SceneFile>> parse(const TextFile& text) {
  if (text.text.size() > protocol::max_scene_bytes)
    return fail("{}: a scene holds at most {} bytes", text.name, protocol::max_scene_bytes);
  const auto file = std::make_shared<SceneFile>(SceneFile{.name = text.name});
  const auto read = [&](const toml::table& root) { read_scene(root, *file); };
  return read_toml(text.name, text.text, read).map([&] { return std::shared_ptr<const SceneFile>(file); });
}

}  // namespace physroom::scene_files
