#pragma once

#include "tests/support/classroom.hpp"

namespace physroom::test {

/// What became of a class that tapped and held its keys in the `balls` scene.
struct LessonRecord {
  std::size_t frames = 0;
  std::size_t frames_between_snapshots = 0;
  std::size_t frames_gone_back = 0;
  double mean_delay_s = 0;
  std::size_t presses = 0;
  /// Presses that lifted the ball, as a watcher on a perfect link saw.
  std::size_t lifts = 0;
  /// The longest that a ball was still lifted after its key was let go.
  Duration longest_overrun{};
  /// Frames in which a student was not joined, or not in their own seat.
  std::size_t frames_away = 0;
};

/// Each student presses once in each `period`: by turns a tap shorter than a tick, and a hold of 0.4 s.
LessonRecord run_lesson(int students, const Link& link, Duration period, Duration length,
                        bool deltas = false);

constexpr Link poor_wifi{.delay = 100ms, .jitter = 20ms, .loss = 0.05};
constexpr Link dreadful_wifi{.delay = 1s, .jitter = 20ms, .loss = 0.25, .duplicates = 0.25};

}  // namespace physroom::test
