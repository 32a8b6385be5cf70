#include "server/sim/format_tables.hpp"

#include <algorithm>
#include <sstream>

#include "common/name_lookup.hpp"
#include "server/lessons/lesson_format.hpp"
#include "server/scenes/files/format.hpp"

namespace physroom::sim {
namespace {

using scene_files::PartFormat;
using toml_reading::KeyFormat;
using toml_reading::TableFormat;

std::vector<PartFormat> all_formats() {
  using namespace scene_files;
  using namespace lessons;
  auto all = part_formats();
  for (const auto& each : relation_formats()) all.push_back({each});
  for (const auto& each : {top_format(), setting_format(), readout_format(), preset_format(), lesson_format(),
                           setup_format(), step_format(), question_format()})
    all.push_back({each});
  return all;
}

std::string default_of(const KeyFormat& key) {
  if (key.is_required) return "required";
  if (key.usual && key.type == KeyFormat::Type::flag) return *key.usual != 0 ? "true" : "false";
  return key.usual ? fmt::format("{}", *key.usual) : "";
}

/// What follows its name and its owners.
std::string cells_of(const KeyFormat& key, bool has_units) {
  const auto words = key.words.empty() ? "" : fmt::format("`{}`. ", fmt::join(key.words, "`, `"));
  return fmt::format("{} {} | {}{} |", has_units ? fmt::format(" {} |", key.unit) : "", default_of(key),
                     words, key.meaning);
}

std::string table_of_kinds(const std::vector<PartFormat>& formats) {
  const bool has_properties =
      std::ranges::any_of(formats, [](const auto& each) { return !each.properties.empty(); });
  std::string text =
      has_properties ? "| Kind | Meaning | Properties |\n|---|---|---|\n" : "| Kind | Meaning |\n|---|---|\n";
  for (const auto& format : formats) {
    std::vector<std::string_view> names;
    names.reserve(format.properties.size());
    for (const auto& each : format.properties) names.push_back(each.name);
    const auto listed = names.empty() ? "" : fmt::format("`{}`", fmt::join(names, " "));
    text += fmt::format("| `{}` | {} |{}\n", format.name, format.meaning,
                        has_properties ? " " + listed + " |" : "");
  }
  return text + "\n";
}

// A key that several kinds have, with one meaning, gets one row.
std::string table_of_keys(const std::vector<PartFormat>& formats) {
  const bool has_units = std::ranges::any_of(formats, [](const TableFormat& format) {
    return std::ranges::any_of(format.keys, [](const auto& key) { return !key.unit.empty(); });
  });
  std::vector<std::pair<std::pair<std::string_view, std::string>, std::vector<std::string_view>>> rows;
  for (const auto& format : formats) {
    for (const auto& key : format.keys) {
      if (key.type == KeyFormat::Type::nested && key.meaning.empty())
        continue;  // it has a section of its own
      const std::pair row(key.name, cells_of(key, has_units));
      const auto same = std::ranges::find_if(rows, [&](const auto& each) { return each.first == row; });
      (same != rows.end() ? *same : rows.emplace_back(row, 0)).second.push_back(format.name);
    }
  }
  const bool is_one = formats.size() == 1;
  auto text = fmt::format("| Key |{}{} Default | Meaning |\n|---|{}{}---|---|\n", is_one ? "" : " Of |",
                          has_units ? " Unit |" : "", is_one ? "" : "---|", has_units ? "---|" : "");
  for (const auto& [row, owners] : rows) {
    const auto of =
        owners.size() == formats.size() ? " all |" : fmt::format(" {} |", fmt::join(owners, ", "));
    text += fmt::format("| `{}` |{}{}\n", row.first, is_one ? "" : of, row.second);
  }
  return text;
}

}  // namespace

Result<std::string> list_keys(std::string_view kinds) {
  const auto all = all_formats();
  std::vector<PartFormat> formats;
  std::istringstream names{std::string(kinds)};
  for (std::string name; std::getline(names, name, ',');) {
    const auto found = look_up("kind of part or table", name, all);
    if (!found) return tl::unexpected(found.error());
    formats.push_back(all[*found]);
  }
  if (formats.empty()) return fail("name a kind of part or table, such as ball or question");
  return (formats[0].meaning.empty() ? "" : table_of_kinds(formats)) + table_of_keys(formats);
}

}  // namespace physroom::sim
