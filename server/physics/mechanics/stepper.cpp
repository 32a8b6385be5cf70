#include "server/physics/mechanics/stepper.hpp"

#include <numeric>

namespace physroom::mechanics {

using Method = RungeKutta::Method;

Stepper::Stepper(Dynamics& dynamics, Watcher& watcher)
    : dynamics_(dynamics),
      functions_(dynamics, watcher),
      next_time_(dynamics.tolerances.time() / 50),
      fifth_order_time_(next_time_) {}

void Stepper::try_step(const Moment& from, double time) {
  trial_time_ = time;
  trial_.state.numbers.resize(from.rates.size());
  integrator_.step(method_, from.state.numbers, from.rates, time, trial_.state.numbers,
                   [this, &from](double since) {
                     trial_.state.time = from.state.time + since;
                     dynamics_.evaluate(trial_);
                     return std::span<const double>(trial_.rates);
                   });
  functions_.measure(trial_, values_);
}

double Stepper::error_share() const {
  const auto& tolerances = dynamics_.tolerances;
  const std::size_t coordinates = trial_.state.coordinates();
  double largest = 0;
  for (std::size_t i = 0; i < 2 * coordinates; ++i) {
    const bool is_angular = i % 3 == 2;
    const double scale =
        i < coordinates ? (is_angular ? 1 : tolerances.length())
        : is_angular ? std::max(std::abs(trial_.state.numbers[i]), tolerances.speed() / tolerances.length())
                     : tolerances.speed();
    const double share = std::abs(integrator_.errors()[i]) / scale;
    if (std::isnan(share)) return INFINITY;
    largest = std::max(largest, share);
  }
  return largest / Tolerances::step_error;
}

bool Stepper::has_event() const {
  return std::ranges::any_of(values_, [](double value) { return value < 0; });
}

// The middle of the step is on the cubic through its ends, and each function is taken for the parabola
// through the three.
std::optional<double> Stepper::suspected_dip(const Moment& from) {
  const double time = time_;
  if (values_.empty()) return std::nullopt;
  middle_.state = from.state;
  middle_.state.time += time / 2;
  for (std::size_t i = 0; i < from.rates.size(); ++i)
    middle_.state.numbers[i] = std::midpoint(from.state.numbers[i], trial_.state.numbers[i]) +
                               time * (from.rates[i] - trial_.rates[i]) / 8;
  dynamics_.evaluate(middle_);
  functions_.measure(middle_, middle_values_);

  std::optional<double> first;
  for (std::size_t i = 0; i < values_.size(); ++i) {
    const double start = functions_.at_start()[i];
    const double bend = 2 * (start + values_[i]) - 4 * middle_values_[i];
    const double lowest_at = (start - values_[i] + bend) / (2 * bend);
    // The parabola is not exact, so one that comes near 0 is looked into too.
    const bool dips =
        bend > 0 && lowest_at > 0 && lowest_at < 1 && start < 1.01 * bend * lowest_at * lowest_at;
    if (dips && values_[i] >= 0) first = std::min(first.value_or(time), lowest_at * time);
  }
  return first;
}

// Whichever function seems to cross first is located. If another is then below 0 already, that one was first.
void Stepper::begin_locating() {
  const auto& at_start = functions_.at_start();
  double earliest = INFINITY;
  for (std::size_t i = 0; i < values_.size(); ++i) {
    const double share = at_start[i] / (at_start[i] - values_[i]);
    if (values_[i] < 0 && !(share >= earliest)) std::tie(crossing_, earliest) = std::pair(i, share);
  }
  time_ = trial_time_;
  bracket_ = Bracket({0, std::isnan(at_start[crossing_]) ? 1 : at_start[crossing_]},
                     {time_, values_[crossing_]}, 1e-13 * time_);
  stage_ = ++crossings_ <= values_.size() + 1 ? Stage::crossing : Stage::last;
}

void Stepper::narrow_crossing(const Moment& from) {
  try_step(from, bracket_.next());
  bracket_.add({trial_time_, std::isnan(values_[crossing_]) ? 1 : values_[crossing_]});
  time_ = bracket_.after();
  if (bracket_.is_closed())
    stage_ = values_.size() == 1 || bracket_.before() == 0 ? Stage::last : Stage::before_crossing;
}

double Stepper::shortest(const Moment& now) const {
  return 1e-14 * std::max(dynamics_.tolerances.time(), now.state.time);
}

// While the eighth order is in use, the step that the fifth is believed to allow creeps up, so that it is
// tried again.
Stepper::Ending Stepper::try_whole_step(Moment& now, double longest) {
  time_ = functions_.begin_step(now, std::min(next_time_, longest));
  method_ = time_ <= fifth_order_time_ ? Method::fifth_order : Method::eighth_order;
  try_step(now, time_);
  const double error = error_share();
  if (std::isinf(error) && time_ <= shortest(now)) return Ending::not_finite;
  const double wanted =
      time_ * std::clamp(0.9 * std::pow(error, -1.0 / RungeKutta::error_order(method_)), 0.1, 5.0);
  // A step that something else cut short says little of how long the next can be.
  const auto adjust = [&](double& allowed) {
    allowed = std::max(error <= 1 && wanted > time_ ? std::max(allowed, wanted) : wanted, shortest(now));
  };
  if (method_ == Method::fifth_order) {
    adjust(fifth_order_time_);
    next_time_ = std::max(next_time_, fifth_order_time_);
  } else {
    adjust(next_time_);
    fifth_order_time_ = std::min(1.03 * fifth_order_time_, next_time_);
  }
  if (error > 1 && time_ > shortest(now)) return Ending::plain;

  crossings_ = 0;
  if (const auto dip = suspected_dip(now)) {
    dip_time_ = *dip;
    stage_ = Stage::dip;
  } else if (has_event()) {
    begin_locating();
  } else {
    return finish(now);
  }
  return Ending::unfinished;
}

Stepper::Ending Stepper::step(Moment& now, double longest) {
  const auto retry = [&](double time) {
    if (time != trial_time_) try_step(now, time);
    return has_event();
  };
  if (time_ > longest) start_over();
  switch (stage_) {
    case Stage::whole: return try_whole_step(now, longest);
    case Stage::dip:
    case Stage::before_crossing:
      retry(stage_ == Stage::dip ? dip_time_ : bracket_.before()) ? begin_locating()
                                                                  : void(stage_ = Stage::last);
      break;
    case Stage::crossing: narrow_crossing(now); break;
    case Stage::last:
      if (!retry(time_) || crossings_ > 0) return finish(now);
      begin_locating();
      break;
  }
  return Ending::unfinished;
}

Stepper::Ending Stepper::finish(Moment& now) {
  const bool is_at_event = crossings_ > 0;
  start_over();
  // A force that switches on at the event has spoilt the shorter step, so it is approached in smaller ones.
  if (is_at_event && error_share() > 1 && time_ > 2 * shortest(now)) {
    next_time_ = 0.99 * time_;
    fifth_order_time_ = std::min(fifth_order_time_, next_time_);
    return Ending::plain;
  }
  functions_.end_step(now.state, trial_.state);
  std::swap(now, trial_);
  dynamics_.follow(now.state);
  if (!is_at_event) dynamics_.project(now);
  return is_at_event ? Ending::at_event : Ending::plain;
}

}  // namespace physroom::mechanics
