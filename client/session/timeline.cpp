#include "client/session/timeline.hpp"

#include <algorithm>
#include <cmath>

#include "client/session/viewer_constants.hpp"
#include "protocol/validation.hpp"

namespace physroom::session {
namespace {

// The cubic with these ends and these slopes. It is exact under a constant acceleration.
double hermite(double from, double from_slope, double to, double to_slope, double s) {
  const double rise = to - from;
  return from + s * (from_slope +
                     s * (3 * rise - 2 * from_slope - to_slope + s * (from_slope + to_slope - 2 * rise)));
}

// A cubic across an impact would dip through the floor.
void keep_in_bounds(Picture& picture) {
  for (std::size_t i = 0; i < picture.readings.size(); ++i) {
    const auto& channel = picture.description->channels[i];
    auto& reading = picture.readings[i];
    if (!reading) continue;
    if (channel.highest) reading = std::min(*reading, picture.value(*channel.highest).value_or(*reading));
    if (channel.lowest) reading = std::max(*reading, picture.value(*channel.lowest).value_or(*reading));
  }
}

}  // namespace

protocol::Readings blend(const protocol::Description& description, const protocol::Snapshot& from,
                         const protocol::Snapshot& to, double share) {
  // Rates are per second of scene time, so they need no correction for slow motion or skipped ticks.
  const double span_s = to.time_s - from.time_s;
  const auto later = protocol::readings_of(to);
  const auto earlier = protocol::readings_of(from);
  auto readings = earlier;
  for (std::size_t i = 0; i < readings.size(); ++i) {
    const auto& channel = description.channels[i];
    const bool jumped =
        channel.jump != protocol::no_index && from.jumps[channel.jump] != to.jumps[channel.jump];
    const auto start = earlier[i];
    const auto end = later[i];
    if (!start || !end || channel.stepped || jumped) continue;
    readings[i] = channel.rate != protocol::no_index && span_s > 0
                      ? hermite(*start, earlier[channel.rate].value_or(0) * span_s, *end,
                                later[channel.rate].value_or(0) * span_s, share)
                      : std::lerp(*start, *end, share);
    if (!std::isfinite(readings[i].value_or(0))) readings[i].reset();  // huge slopes overflow
  }
  return readings;
}

bool Timeline::add(protocol::Snapshot snapshot, std::shared_ptr<const protocol::Description> description,
                   Instant now, const Pacing& pacing) {
  const double server_s = seconds_of(snapshot.tick);
  if (snapshot.tick <= newest_tick_) {
    if (std::ranges::binary_search(entries_, server_s, {}, &Entry::server_s) ||
        server_s < entries_.back().server_s - to_seconds(kept_snapshot_time))
      return false;
    insert({std::move(snapshot), std::move(description), server_s});
    return true;
  }
  end_gap(snapshot, pacing);
  playout_.observe(server_s, now);
  newest_tick_ = snapshot.tick;
  quiet_s_ = to_seconds(pacing.quiet);
  if (pacing.rested_until == Tick{}) streamed_s_ = server_s;
  Entry entry{std::move(snapshot), std::move(description), server_s};
  rest_ = pacing.at_rest ? std::optional(entry) : std::nullopt;
  insert(std::move(entry));
  return true;
}

void Timeline::insert(Entry entry) {
  if (kept_samples_ > 0 && entry.server_s > logged_s_) unlogged_.emplace(entry.server_s, entry);
  if (unlogged_.size() > kept_samples_) unlogged_.erase(unlogged_.begin());
  const auto place = std::ranges::lower_bound(entries_, entry.server_s, {}, &Entry::server_s);
  entries_.insert(place, std::move(entry));
  while (entries_.size() > 2 &&
         entries_[1].server_s < entries_.back().server_s - to_seconds(kept_snapshot_time))
    entries_.pop_front();
}

// To the playout, a delta that was lost in a gap counts as one tick's that was lost. It then has the link's
// measure when motion begins.
void Timeline::end_gap(const protocol::Snapshot& next, const Pacing& pacing) {
  if (!newest_tick_ || quiet_s_ == 0) return;
  const double tick_s = 1.0 / tick_rate_hz_;
  const double gap_s = seconds_of(next.tick) - seconds_of(*newest_tick_);
  const bool has_rested = pacing.rested_until > *newest_tick_;
  const double unsent_s = has_rested ? seconds_of(pacing.rested_until) - seconds_of(*newest_tick_)
                          : gap_s > quiet_s_ / 2 || !rest_ ? gap_s - tick_s
                                                           : 0;
  playout_.pass_rest(std::max(unsent_s - tick_s * std::max(std::round(unsent_s / quiet_s_) - 1, 0.0), 0.0));
  if (!rest_) return;
  const auto until = has_rested ? pacing.rested_until : *newest_tick_;
  unfill_rest(until);
  fill_rest(until);
  // The scene's time stands still while the server is stalled.
  const auto& last = entries_.back().snapshot;
  if (last.run == next.run && last.description == next.description && last.time_s > next.time_s)
    unfill_rest(*newest_tick_);
}

void Timeline::fill_rest(Tick until) {
  if (!rest_) return;
  const auto most = std::min<std::uint64_t>(longest_filled_rest * tick_rate_hz_ / 1s, number_of(until));
  for (auto tick = std::max(number_of(entries_.back().snapshot.tick), number_of(until) - most);
       tick < number_of(until);) {
    auto entry = *rest_;
    entry.snapshot.tick = Tick{++tick};
    entry.server_s = seconds_of(Tick{tick});
    entry.snapshot.time_s +=
        entry.snapshot.rate * static_cast<double>(tick - number_of(entry.sent_tick)) / tick_rate_hz_;
    insert(std::move(entry));
  }
}

void Timeline::unfill_rest(Tick after) {
  const double after_s = seconds_of(after);
  while (!entries_.empty() && entries_.back().server_s > after_s) entries_.pop_back();
  if (entries_.empty() && rest_) entries_.push_back(*rest_);
  unlogged_.erase(unlogged_.upper_bound(after_s), unlogged_.end());
  if (logged_s_ <= after_s) return;
  logged_s_ = entries_.back().server_s;
  unlogged_.emplace(logged_s_, entries_.back());
}

bool Timeline::add(const protocol::Particles& batch,
                   const std::shared_ptr<const protocol::Description>& description) {
  return tracks_.add(batch, description, static_cast<double>(batch.tick) / tick_rate_hz_);
}

std::optional<Picture> Timeline::picture(Instant now) {
  if (entries_.empty()) return std::nullopt;
  const double ahead_s = rest_ ? 2 * quiet_s_ + to_seconds(rest_margin) : 0;
  const double drawn_s = playout_.drawn_s(now, ahead_s);
  if (rest_)
    fill_rest(Tick{
        static_cast<std::uint64_t>(std::clamp(drawn_s, 0.0, rest_->server_s + ahead_s) * tick_rate_hz_) + 1});
  auto picture = picture_at(drawn_s);
  if (protocol::particle_body(*picture.description) != nullptr) add_particles(picture, now);
  return picture;
}

// A cubic needs two samples ahead, and so does a straight path past one that was lost. A prediction needs
// only its steps, which come far more often.
void Timeline::add_particles(Picture& picture, Instant now) {
  const bool predicts = leaves_.has(*picture.description);
  const double lead_s = predicts ? 2.0 / protocol::leaf_message_rate_hz + to_seconds(leaf_margin)
                                 : 2.0 / protocol::particle_rate_hz + to_seconds(particle_margin);
  constexpr double furthest_behind_s = to_seconds(longest_particle_delay);
  particles_s_ = std::min(
      std::max({particles_s_, picture.server_s - lead_s, playout_.present_s(now) - furthest_behind_s}),
      picture.server_s);
  auto moment = picture_at(particles_s_);
  if (rest_)
    moment.server_s = std::min(moment.server_s, streamed_s_);  // samples do not age while none is sent
  picture.particles_server_s = particles_s_;
  if (moment.description == picture.description)
    picture.particles = predicts ? leaves_.at(moment) : tracks_.at(moment);
}

Picture Timeline::picture_at(double server_s) const {
  const auto next = std::ranges::upper_bound(entries_, server_s, {}, &Entry::server_s);
  const auto& from = next == entries_.begin() ? *next : *std::prev(next);
  Picture picture{
      .description = from.description,
      .readings = protocol::readings_of(from.snapshot),
      .server_s = server_s,
      .time_s = from.snapshot.time_s,
      .tick = from.sent_tick,
      .tick_time_s = from.sent_time_s,
      .later_ticks = static_cast<std::uint16_t>(number_of(from.snapshot.tick) - number_of(from.sent_tick)),
      .phase = from.snapshot.phase,
      .pace = from.snapshot.pace,
      .run = from.snapshot.run,
      .between_snapshots = next != entries_.begin() && next != entries_.end(),
      .events = from.snapshot.events,
      .jumps = from.snapshot.jumps};
  if (picture.between_snapshots && next->description == from.description &&
      next->snapshot.run == picture.run) {
    const double share = (server_s - from.server_s) / (next->server_s - from.server_s);
    picture.readings = blend(*from.description, from.snapshot, next->snapshot, share);
    picture.time_s = std::lerp(from.snapshot.time_s, next->snapshot.time_s, share);
    keep_in_bounds(picture);
    std::ranges::copy_if(next->snapshot.events, std::back_inserter(picture.events),
                         [&](const protocol::Event& event) {
                           return event.time_s > from.snapshot.time_s && event.time_s <= picture.time_s;
                         });
  }
  return picture;
}

std::vector<Timeline::Entry> Timeline::take_samples(double server_s) {
  std::vector<Entry> taken;
  while (!unlogged_.empty() && unlogged_.begin()->first <= server_s) {
    logged_s_ = unlogged_.begin()->first;
    taken.push_back(std::move(unlogged_.extract(unlogged_.begin()).mapped()));
  }
  return taken;
}

double Timeline::loss() const {
  if (entries_.empty()) return 0;
  const auto ticks = number_of(entries_.back().snapshot.tick) - number_of(entries_.front().snapshot.tick) + 1;
  return 1 - static_cast<double>(entries_.size()) / static_cast<double>(ticks);
}

}  // namespace physroom::session
