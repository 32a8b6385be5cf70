#include "server/scenes/files/setting_reader.hpp"

#include "common/name_lookup.hpp"
#include "common/number.hpp"
#include "protocol/settings.hpp"
#include "server/scenes/files/system_builder.hpp"
#include "server/scenes/files/units.hpp"
#include "server/toml/entries.hpp"

namespace physroom::scene_files {
namespace {

using namespace toml_reading;

/// It is in the setting's unit, which it may repeat. In a formula a unit would turn the number into SI.
double read_setting_number(const toml::node& node, std::string_view what, const std::string& unit,
                           SceneFile& file) {
  if (const auto text = node.value<std::string>()) {
    const auto number = parse_number(*text, unit);
    if (number) return *number;
    if (std::ranges::any_of(tokens_of(*text), [](const Token& token) { return is_unit(token.text); }))
      refuse(node.source(), number.error().english);
  }
  const double number = read_formula(node, what, Scope::constant, file).value({});
  if (!std::isfinite(number)) refuse(node.source(), fmt::format("{} is not a finite number", what));
  return number;
}

void read_marks(const toml::node& table, protocol::Setting& setting, SceneFile& file) {
  const auto name_of = [&](std::string_view typed) -> Result<std::string> {
    if (setting.marks.size() == max_marks) return fail("a setting has at most {} named values", max_marks);
    if (trim(typed).empty() || parse_number(typed, setting.unit) || look_up("mark", typed, setting.marks))
      return fail("{} cannot name a value: use a word that names no other", quote(typed));
    return clean_name(typed, "name of a value", protocol::max_name_characters);
  };
  for_each_entry(table, "{ Moon = 1.62, Earth = 9.81 }", name_of,
                 [&](const std::string& name, const toml::node& value) {
                   setting.marks.push_back({name, read_setting_number(value, name, setting.unit, file)});
                 });
}

void read_range(const Entries& entries, protocol::Setting& setting, SceneFile& file) {
  const double far = setting.initial != 0 ? 10 * setting.initial : 10;
  std::tie(setting.min, setting.max) = std::pair(std::min(far, 0.0), std::max(far, 0.0));
  const auto* range = entries["range"];
  if (range == nullptr) return;
  const auto* ends = range->as_array();
  if (ends == nullptr || ends->size() != 2) refuse(range->source(), "range must be [lowest, highest]");
  setting.min = read_setting_number((*ends)[0], "the lowest", setting.unit, file);
  setting.max = read_setting_number((*ends)[1], "the highest", setting.unit, file);
  if (setting.initial < setting.min || setting.initial > setting.max)
    refuse(range->source(), fmt::format("the value {} is not in the range from {} to {}", setting.initial,
                                        setting.min, setting.max));
}

void read_choices(const Entries& entries, const toml::node& choices, protocol::Setting& setting,
                  SceneFile& file) {
  if (entries["range"] != nullptr || entries["marks"] != nullptr)
    refuse(choices.source(), "a setting with `choices` takes only those, so it has no `range` or `marks`");
  read_marks(choices, setting, file);
  const auto& value = *entries["value"];
  setting.kind = protocol::SettingKind::choice;
  setting.initial =
      setting.marks[checked(look_up("choice", as_typed(value), setting.marks), value.source())].value;
  const auto [lowest, highest] = std::ranges::minmax(setting.marks, {}, &protocol::Mark::value);
  std::tie(setting.min, setting.max) = std::pair(lowest.value, highest.value);
}

}  // namespace

SettingEntry read_setting(const std::string& name, const toml::node& node, SceneFile& file) {
  if (name == "t" || name == "pi")
    refuse(node.source(), fmt::format("{} has a meaning of its own in a formula: choose another name", name));
  const auto example = fmt::format(R"({} = {{ value = 0.5, unit = "kg", range = [0.1, 1] }})", name);
  const Entries entries(node, example, setting_format().keys);
  if (entries["value"] == nullptr) refuse(node.source(), fmt::format("the setting {} needs `value`", name));
  SettingEntry entry{{.name = name,
                      .label = entries.words("label", name),
                      .unit = entries.words("unit", ""),
                      .group = entries.words("group", ""),
                      .help = entries.words("help", "", longest_help)},
                     unit_factor(entries)};
  auto& setting = entry.setting;
  if (const auto* choices = entries["choices"]) {
    read_choices(entries, *choices, setting, file);
  } else {
    setting.initial = read_setting_number(*entries["value"], "value", setting.unit, file);
    read_range(entries, setting, file);
    if (const auto* marks = entries["marks"]) read_marks(*marks, setting, file);
  }
  if (const auto* flag = entries["logarithmic"]) setting.logarithmic = read_flag(*flag, "logarithmic");
  if (const auto* flag = entries["live"]) entry.live = read_flag(*flag, "live");
  if (const auto* seat = entries["seat"]) entry.seat = read_seat(*seat);
  return entry;
}

PresetEntry read_preset(const std::string& name, const toml::node& node, const SceneFile& file) {
  const Entries entries(node, R"("Heavy" = { set = { mass = 5 }, help = "..." })", preset_format().keys);
  if (entries["set"] == nullptr) refuse(node.source(), fmt::format("the preset {} needs `set`", quote(name)));
  PresetEntry entry{{name, entries.words("help", "", longest_help)}};
  auto values = file.defaults();
  for_each_entry(
      *entries["set"], "set = { mass = 5 }", [&](auto typed) { return find_setting(typed, file); },
      [&](std::size_t index, const toml::node& value) {
        const auto& setting = file.settings[index].setting;
        entry.values.push_back({setting.name, as_typed(value)});
        values[index] = checked(protocol::parse_value(setting, entry.values.back().value), value.source());
      });
  try {
    build(file, values);
  } catch (const Mistake& mistake) {
    refuse(node.source(), fmt::format("with the preset {}, {}", quote(name), mistake.cause));
  }
  return entry;
}

}  // namespace physroom::scene_files
