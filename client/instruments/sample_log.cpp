#include "client/instruments/sample_log.hpp"

#include <algorithm>
#include <cmath>

#include "client/session/viewer_constants.hpp"

namespace physroom::instruments {

void SampleLog::add(const session::Timeline::Entry& entry) {
  constexpr double longest_gap_s = to_seconds(session::longest_sample_gap);
  const auto& snapshot = entry.snapshot;
  const bool is_same_scene =
      description_ == entry.description || (description_ && *description_ == *entry.description);
  // One that comes again takes back those that followed it.
  while (entry.server_s <= server_s_ && samples_.size() > 1 && newest_s() > snapshot.time_s &&
         server_s_ - entry.server_s < to_seconds(session::longest_filled_rest))
    samples_.pop_back();
  if (!is_same_scene || snapshot.run != run_ || snapshot.time_s < newest_s()) clear();
  description_ = entry.description;
  run_ = snapshot.run;

  Sample sample{snapshot.time_s,
                {},
                snapshot.jumps,
                std::abs(entry.server_s - std::exchange(server_s_, entry.server_s)) < longest_gap_s};
  for (const auto& reading : protocol::readings_of(snapshot)) sample.values.push_back(reading.value_or(NAN));
  if (samples_.empty() || snapshot.time_s > newest_s()) {
    samples_.push_back(std::move(sample));
    if (samples_.size() > session::max_graph_samples) samples_.pop_front();
    return;
  }
  // A value that changes while time stands still was dragged or set, so no line joins it to the last.
  auto& last = samples_.back();
  const auto is_same = [](double first, double second) {
    return first == second || (std::isnan(first) && std::isnan(second));
  };
  sample.follows_on = last.follows_on && std::ranges::equal(sample.values, last.values, is_same);
  last = std::move(sample);
}

std::deque<SampleLog::Sample>::const_iterator SampleLog::first_within(double span_s) const {
  return std::ranges::lower_bound(samples_, newest_s() - span_s, {}, &Sample::time_s);
}

std::vector<SampleLog::Line> SampleLog::trace(Variable x, Variable y, double span_s) const {
  const auto value = [](const Sample& sample, Variable which) {
    return which == protocol::no_index ? sample.time_s : sample.values[which];
  };
  const auto jumped = [this](const Sample& from, const Sample& to, Variable which) {
    const auto counter = which == protocol::no_index ? which : description_->channels[which].jump;
    return counter != protocol::no_index && from.jumps[counter] != to.jumps[counter];
  };
  std::vector<Line> lines;
  const Sample* before = nullptr;
  for (auto sample = first_within(span_s); sample != samples_.end(); ++sample) {
    const glm::dvec2 point(value(*sample, x), value(*sample, y));
    if (std::isnan(point.x) || std::isnan(point.y)) {
      before = nullptr;
      continue;
    }
    if (before == nullptr || !sample->follows_on || jumped(*before, *sample, x) ||
        jumped(*before, *sample, y))
      lines.emplace_back();
    lines.back().push_back(point);
    before = &*sample;
  }
  return lines;
}

std::string SampleLog::csv(double span_s, CsvStyle style) const {
  if (!description_) return {};
  Csv csv(style);
  protocol::add_readout_header(csv, *description_);
  protocol::Readings readings;
  for (auto sample = first_within(span_s); sample != samples_.end(); ++sample) {
    readings.clear();
    for (const double value : sample->values)
      readings.push_back(std::isnan(value) ? std::nullopt : std::optional(value));
    protocol::add_readout_row(csv, *description_, sample->time_s, readings);
  }
  return csv.str();
}

}  // namespace physroom::instruments
