#include "server/sim/listing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "protocol/settings.hpp"
#include "server/scenes/scene_run.hpp"

namespace physroom::sim {
namespace {

using Row = std::vector<std::string>;

/// The first row is the header. A table with nothing under it is left out.
std::string table(std::vector<Row> rows) {
  if (rows.size() < 2) return {};
  const auto columns = [](const std::string& cell) {
    return static_cast<std::size_t>(
        std::ranges::count_if(cell, [](char byte) { return (byte & 0xC0) != 0x80; }));
  };
  std::vector<std::size_t> widths(rows[0].size());
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], columns(row[i]));
  }
  Row rule;
  for (const auto width : widths) rule.emplace_back(width, '-');
  rows.insert(rows.begin() + 1, rule);

  std::string text = "\n";
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) text += fmt::format("| {:{}} ", row[i], widths[i]);
    text += "|\n";
  }
  return text;
}

std::string meaning_of(const protocol::Setting& setting) {
  if (!protocol::is_numeric(setting) || setting.marks.empty()) return setting.help;
  Row names;
  for (const auto& mark : setting.marks) names.push_back(mark.name);
  return fmt::format("{} By name: {}.", setting.help, fmt::join(names, ", "));
}

}  // namespace

std::string list_scenes(const scenes::SceneLibrary& library) {
  std::string text;
  for (const auto& scene : library) {
    text += fmt::format("{:19} {}\n", scene.name, scenes::SceneRun(scene).description().summary);
  }
  return text;
}

std::string list_scene(const protocol::Description& scene) {
  std::vector<Row> settings{{"Setting", "Default", "Range", "Can be hidden", "Meaning"}};
  for (const auto& setting : scene.settings) {
    settings.push_back({setting.name, protocol::format_value(setting, setting.initial),
                        protocol::say_allowed(setting).english, setting.in_picture ? "no" : "yes",
                        meaning_of(setting)});
  }
  std::vector<Row> readouts{{"Readout", "Unit", "Meaning"}};
  for (const auto& channel : scene.channels) {
    if (channel.name.empty()) continue;
    readouts.push_back({channel.name, channel.unit,
                        channel.group.empty() ? channel.label : channel.group + ": " + channel.label});
  }
  std::vector<Row> keys{{"Key", "Does", "Belongs to"}};
  for (const auto& key : scene.keys) {
    keys.push_back(
        {{key_names[key.key]}, key.label, key.seat == 0 ? "all" : fmt::format("seat {}", key.seat)});
  }
  std::vector<Row> presets{{"Preset", "Shows"}};
  for (const auto& preset : scene.presets) presets.push_back({preset.name, preset.help});

  return scene.summary + "\n" + table(settings) + table(readouts) + table(keys) + table(presets);
}

}  // namespace physroom::sim
