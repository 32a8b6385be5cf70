#include "server/snapshots/row_schema.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "protocol/settings.hpp"
#include "server/scenes/headings.hpp"

namespace physroom::server {

// The most useful columns come first: the student's own, then the measurements that hold their value, then
// the settings, and last the readouts that change all the time.
RowSchema::RowSchema(const scenes::SceneRun& run, const scenes::ReadoutPolicy& policy)
    : description_(run.description().id),
      number_count_(run.description().channels.size() + run.settings().values().size()),
      is_time_secret_(policy.guards_time) {
  const auto& scene = run.description();
  const auto redacted = run.model().redacted_channels();
  std::map<std::string, Column> by_source;
  std::vector<Column> shared;
  const auto add_readouts = [&](bool stepped) {
    for (std::size_t i = 0; i < scene.channels.size(); ++i) {
      const auto& channel = scene.channels[i];
      if (channel.name.empty() || channel.stepped != stepped) continue;
      shared.push_back(
          {channel.name, i,
           policy.hides(channel.name) || std::ranges::count(redacted, static_cast<protocol::Index>(i)) > 0});
      by_source[channel.name] = shared.back();
    }
  };
  add_readouts(true);
  for (const auto& setting : scene.settings) {
    shared.push_back({scenes::column_for(setting, scene),
                      scene.channels.size() + run.settings().index_of(setting.name), setting.hidden,
                      protocol::is_numeric(setting) ? std::vector<protocol::Mark>() : setting.marks});
    by_source[setting.name] = shared.back();
  }
  add_readouts(false);

  for (const auto& [seat, name, source, offset, label] : run.model().own_columns) {
    auto& own = columns_.emplace_back(by_source.at(source));
    own.name = name;
    own.seat = seat;
    own.offset = offset;
  }
  columns_.insert(columns_.end(), shared.begin(), shared.end());
}

void RowSchema::add_numbers(const scenes::SceneRun& run, std::vector<double>& numbers) {
  const auto& snapshot = run.snapshot();
  auto value = snapshot.values.begin();
  auto blank = snapshot.blank.begin();
  for (std::size_t i = 0; i < run.description().channels.size(); ++i) {
    const bool is_blank = blank != snapshot.blank.end() && *blank == i;
    numbers.push_back(is_blank ? std::numeric_limits<double>::quiet_NaN() : *value++);
    if (is_blank) ++blank;
  }
  numbers.insert(numbers.end(), run.settings().values().begin(), run.settings().values().end());
}

std::vector<store::Cell> RowSchema::cells(std::span<const double> numbers, double time_s, int seat) const {
  std::vector<store::Cell> cells;
  for (const auto& column : columns_) {
    if (!column.is_for(seat)) continue;
    const double number = numbers[column.index] + column.offset;
    const auto value = std::isnan(number) ? std::nullopt : std::optional(number);
    const auto choice = std::ranges::find(column.choices, value, &protocol::Mark::value);
    cells.push_back(choice == column.choices.end()
                        ? store::Cell{column.name, value, {}, column.secret}
                        : store::Cell{column.name, {}, choice->name, column.secret});
  }
  cells.push_back({"time_s", time_s, {}, is_time_secret_});
  return cells;
}

bool RowSchema::is_secret(std::string_view column, int seat) const {
  return std::ranges::any_of(
      columns_, [&](const Column& each) { return each.secret && each.is_for(seat) && each.name == column; });
}

}  // namespace physroom::server
