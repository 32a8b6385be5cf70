#include "server/scenes/headings.hpp"

#include <map>

#include "protocol/settings.hpp"

namespace physroom::scenes {

std::string column_for(const protocol::Setting& setting, const protocol::Description& scene) {
  const auto name = protocol::column_name(setting.name, setting.unit);
  return std::ranges::count(scene.channels, name, &protocol::Channel::name) > 0 ? "start_" + name : name;
}

std::vector<protocol::Heading> headings_of(const SceneRun& run) {
  const auto& scene = run.description();
  std::vector<protocol::Heading> headings{{"time_s", "Time", {}, "s"}};
  std::map<std::string, protocol::Heading> by_source;
  for (const auto& each : scene.channels) {
    if (!each.name.empty())
      headings.push_back(by_source[each.name] = {each.name, each.label, each.group, each.unit});
  }
  for (const auto& each : scene.settings)
    headings.push_back(
        by_source[each.name] = {column_for(each, scene), each.label, each.group, each.unit, true});
  for (const auto& own : run.model().own_columns) {
    if (std::ranges::count(headings, own.name, &protocol::Heading::column) > 0) continue;
    const auto& source = by_source.at(own.source);
    headings.push_back(
        {own.name, own.label.empty() ? source.label : own.label, {}, source.unit, source.is_setting, true});
  }
  for (auto& each : headings) each.name = protocol::name_in_column(each.column, each.unit);
  return headings;
}

}  // namespace physroom::scenes
