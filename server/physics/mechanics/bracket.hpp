#pragma once

#include <algorithm>
#include <cmath>
#include <utility>

namespace physroom::mechanics {

/// Closes in on where a function goes below 0, by Chandrupatla's method: inverse quadratic interpolation
/// where the last three values allow it, and bisection where they do not. The caller works out each value,
/// and so can stop between any two.
class Bracket {
 public:
  struct Sample {
    double at = 0;
    double value = 0;
  };

  /// Only the second is below 0.
  Bracket(Sample before, Sample after, double precision)
      : newest_(before),
        other_(after),
        precision_(precision),
        share_(before.value / (before.value - after.value)) {}

  bool is_closed() const { return std::abs(other_.at - newest_.at) <= precision_ || trials_ >= 100; }
  double before() const { return (newest_.value < 0 ? other_ : newest_).at; }
  double after() const { return (newest_.value < 0 ? newest_ : other_).at; }

  double next() const {
    const double least = precision_ / 2 / std::abs(other_.at - newest_.at);
    return std::lerp(newest_.at, other_.at, std::isnan(share_) ? 0.5 : std::clamp(share_, least, 1 - least));
  }

  void add(Sample sample) {
    ++trials_;
    const auto dropped = (sample.value < 0) == (newest_.value < 0) ? newest_ : std::exchange(other_, newest_);
    newest_ = sample;
    const auto [a, fa] = newest_;
    const auto [b, fb] = other_;
    const auto [c, fc] = dropped;
    const double place = (a - b) / (c - b);
    const double height = (fa - fb) / (fc - fb);
    const bool is_smooth = height * height < place && (1 - height) * (1 - height) < 1 - place;
    share_ = is_smooth ? fa / (fb - fa) * fc / (fb - fc) + (c - a) / (b - a) * fa / (fc - fa) * fb / (fc - fb)
                       : 0.5;
  }

 private:
  Sample newest_;
  Sample other_;
  double precision_;
  /// Of the way from the newest to the other.
  double share_;
  int trials_ = 0;
};

}  // namespace physroom::mechanics
