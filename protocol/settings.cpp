#include "protocol/settings.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "common/name_lookup.hpp"
#include "common/number.hpp"
#include "common/scene_keys.hpp"
#include "common/text.hpp"

namespace physroom::protocol {
namespace {

std::optional<double> mark_named(const Setting& setting, std::string_view text) {
  if (const auto index = look_up("mark", text, setting.marks)) return setting.marks[*index].value;
  if (setting.kind != SettingKind::toggle) return std::nullopt;
  const auto name = fold(text);
  if (name == "on" || name == "yes" || name == "1") return 1;
  if (name == "off" || name == "no" || name == "0") return 0;
  return std::nullopt;
}

const Mark* mark_at(const Setting& setting, double value) {
  const auto mark = std::ranges::find(setting.marks, value, &Mark::value);
  return mark == setting.marks.end() ? nullptr : &*mark;
}

Result<double> parse_in_range(const Setting& setting, std::string_view text) {
  if (const auto marked = mark_named(setting, text)) return *marked;
  if (!is_numeric(setting))
    return fail(say("not-a-choice", "{typed} is not a choice", {{"typed", Insert::quoted(trim(text))}}));

  auto value = parse_number(text, setting.unit);
  if (!value || mark_at(setting, *value) != nullptr) return value;

  const auto shown = say_value(setting, *value);
  if (*value < setting.min) return fail(say("too-small", "{value} is too small", {{"value", shown}}));
  if (*value > setting.max) return fail(say("too-large", "{value} is too large", {{"value", shown}}));
  if (setting.kind == SettingKind::whole && *value != std::floor(*value)) {
    return fail(say("not-whole", "{value} is not a whole number", {{"value", shown}}));
  }
  return value;
}

}  // namespace

Result<int> parse_tick_rate(std::string_view text) {
  return parse_whole_number_in(text, min_tick_rate_hz, max_tick_rate_hz);
}

Result<Key> find_key(const Description& scene, int key) {
  const auto found = std::ranges::find(scene.keys, key, &Key::key);
  if (found == scene.keys.end()) return fail("the scene {} does not use key {}", scene.scene, key_names[key]);
  return *found;
}

Result<Assignment> parse_assignment(std::string_view text) {
  const auto equals = text.find('=');
  if (equals == std::string_view::npos || !is_text(text)) {
    return fail("{} is not NAME=VALUE, such as gravity=1.62", quote(text));
  }
  return Assignment{std::string(text.substr(0, equals)), std::string(text.substr(equals + 1))};
}

Result<double> parse_value(const Setting& setting, std::string_view text) {
  return parse_in_range(setting, text).map_error([&](const Message& why) {
    return say("bad-setting", "{setting} {why}: use {allowed}",
               {{"setting", say_name(setting)}, {"why", why}, {"allowed", say_allowed(setting)}});
  });
}

std::string column_name(std::string_view name, std::string_view unit) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 4> spellings{
      {{"²", "2"}, {"³", "3"}, {"°", "deg"}, {"%", "percent"}}};
  std::string column(name);
  if (unit.starts_with("1/")) unit.remove_prefix(1);
  if (unit.starts_with('/')) column += "_per";
  bool starts_word = true;
  for (const auto& [kind, text] : tokens_of(unit)) {
    const auto spelling = std::ranges::find(spellings, text, &decltype(spellings)::value_type::first);
    const auto letters = spelling != spellings.end() ? spelling->second : kind <= Token::digits ? text : "";
    if (!letters.empty() && starts_word) column += '_';
    if (text != "^") starts_word = letters.empty();
    column += letters;
  }
  return column;
}

std::string name_in_column(std::string_view column, std::string_view unit) {
  const auto ending = column_name({}, unit);
  if (column.size() > ending.size() && column.ends_with(ending)) column.remove_suffix(ending.size());
  return std::string(column);
}

bool is_numeric(const Setting& setting) {
  return setting.kind != SettingKind::choice && setting.kind != SettingKind::toggle;
}

Insert say_name(const Setting& setting) { return Insert::term(setting.label, setting.name); }

Message say_value(const Setting& setting, double value) {
  const auto* mark = mark_at(setting, value);
  if (mark != nullptr && !is_numeric(setting))
    return say("choice", "{choice}", {{"choice", Insert::term(mark->name)}});
  return say("quantity", "{number}{unit}", {{"number", value}, {"unit", add_unit({}, setting.unit)}});
}

Message say_allowed(const Setting& setting) {
  std::vector<Insert> choices;
  for (const auto& mark : setting.marks) {
    if (!is_numeric(setting)) {
      choices.push_back(Insert::term(mark.name));
    } else if (mark.value < setting.min || mark.value > setting.max) {
      choices.emplace_back(mark.value);
    }
  }
  if (is_numeric(setting))
    choices.emplace_back(say("range", "{least} to {most}",
                             {{"least", setting.min}, {"most", say_value(setting, setting.max)}}));
  return say("one-of", "{choices}",
             {{"choices", Insert::list(choices, is_numeric(setting) ? ", or " : " or ")}});
}

}  // namespace physroom::protocol
