#include "server/drafts/answers.hpp"
#include "server/drafts/json.hpp"
#include "server/lessons/lesson_format.hpp"
#include "server/scenes/files/format.hpp"
#include "server/scenes/files/formula_text.hpp"
#include "server/scenes/files/units.hpp"
#include "server/scenes/paint.hpp"

namespace physroom::drafts {
namespace {

using toml_reading::KeyFormat;
using toml_reading::TableFormat;

toml::table describe_key(const KeyFormat& key) {
  constexpr auto types = std::to_array<std::string_view>(
      {"number",    "live_number", "formula",   "condition",    "vector", "position", "positions", "place",
       "point",     "path",        "part",      "body",         "track",  "pair",     "flag",      "word",
       "word_list", "text",        "text_list", "paragraphs",   "colour", "seat",     "settings",  "unit",
       "whole",     "typed",       "range",     "named_values", "nested"});
  static_assert(types.size() == static_cast<std::size_t>(KeyFormat::Type::nested) + 1);
  toml::table table{{"name", key.name},
                    {"type", types.at(static_cast<std::size_t>(key.type))},
                    {"meaning", key.meaning},
                    {"unit", key.unit},
                    {"isPositive", key.bound == KeyFormat::Bound::above_zero},
                    {"isUnsigned", key.bound != KeyFormat::Bound::none},
                    {"isShare", key.bound == KeyFormat::Bound::zero_to_one},
                    {"isRequired", key.is_required},
                    {"isRare", key.is_rare},
                    {"isCosmetic", key.is_cosmetic},
                    {"words", list_of(key.words)}};
  if (key.usual) table.insert("usual", *key.usual);
  return table;
}

toml::table describe_table(const TableFormat& format) {
  return toml::table{
      {"name", format.name}, {"meaning", format.meaning}, {"keys", list_of(format.keys, describe_key)}};
}

toml::table describe_part(const scene_files::PartFormat& format) {
  auto table = describe_table(format);
  table.insert("isBody", scene_files::is_body(format.type));
  table.insert("properties", list_of(format.properties, [](const auto& each) {
                 return toml::table{{"name", each.name}, {"unit", each.unit}};
               }));
  return table;
}

}  // namespace

std::string describe_formats() {
  using namespace scene_files;
  using namespace lessons;
  toml::table all{{"parts", list_of(part_formats(), describe_part)},
                  {"relations", list_of(relation_formats(), describe_table)},
                  {"functions", list_of(function_names())}};
  for (const auto* each : {&top_format(), &setting_format(), &readout_format(), &preset_format(),
                           &lesson_format(), &setup_format(), &step_format(), &question_format()})
    all.insert(each->name, describe_table(*each));
  toml::table units;
  for (const auto& each : known_units()) units.insert(each.symbol, each.factor);
  all.insert("units", std::move(units));
  all.insert("seatColours", list_of(scenes::paint::seats,
                                    [](const auto& each) { return fmt::format("#{:06x}", each.rgb); }));
  return json_of(all);
}

}  // namespace physroom::drafts
