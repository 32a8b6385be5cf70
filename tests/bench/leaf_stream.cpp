// Measures what the leaves cost a viewer and how truly they are drawn, on simulated links. Exits with 1 if a
// target is missed.

#include "tests/bench/bench.hpp"
#include "tests/support/leaf_error_meter.hpp"

namespace physroom::test::leaf_stream_bench {
namespace {

struct Figures {
  double kbit_s;
  LeafErrorMeter::Score score;
};

Figures measure(std::string_view what, const Assignments& settings, const Link& link,
                session::Transport transport = session::Transport::automatic,
                std::uint16_t revision = protocol::current_revision) {
  constexpr Duration length = 120s;
  Classroom classroom;
  auto& student = watch_wind(classroom, settings, link, transport, revision);
  LeafErrorMeter meter(classroom, student, settings);
  classroom.run_for(10s);
  meter.score = {};
  student.wire_bytes = student.snapshots = 0;
  classroom.run_for(length);
  const auto& score = meter.score;
  const double kbit_s = static_cast<double>(student.wire_bytes) * 8e-3 / to_seconds(length);
  fmt::print("{:28} {:6.0f} {:11.1f} {:7.0f} {:6.2f} {:8.1f} {:7.1f} {:9.4f} {:9.0f}\n", what, kbit_s,
             static_cast<double>(student.snapshots) / to_seconds(length), score.mean_drawn(),
             100 * score.rms_error_m(), 100 * score.worst_error_m, 100 * score.worst_jump_m,
             100.0 * static_cast<double>(score.ghosts) / static_cast<double>(score.drawn),
             1000 * score.furthest_behind_s);
  return {kbit_s, score};
}

}  // namespace

bool measure_all() {
  fmt::print("{:28} kbit/s snapshots/s   drawn RMS cm worst cm jump cm  ghosts % behind ms\n", "");
  const auto usual = measure("the defaults", {}, {});
  measure("over TCP", {}, {}, session::Transport::tcp);
  measure("5% loss", {}, {.loss = 0.05});
  measure("5% loss, 100 +-20 ms", {}, {.delay = 100ms, .jitter = 20ms, .loss = 0.05});
  measure("a 400 kbit/s link", {}, {.bits_per_s = 400e3});
  measure("the same, with no queue", {}, {.bits_per_s = 400e3, .longest_queue = 20ms});
  measure("20,000 leaves", {{"count", "20000"}}, {});
  measure("the same, on 2 Mbit/s", {{"count", "20000"}}, {.bits_per_s = 2e6});
  measure("squalls", {{"speed", "7"}, {"gustiness", "7"}, {"turbulence", "0.5"}}, {});
  const auto gale = measure("40 m/s", {{"speed", "40"}}, {});
  measure("40 m/s across the box", {{"speed", "40"}, {"direction_x", "0"}, {"direction_z", "1"}}, {});
  const auto sampled = measure("as samples", {}, {}, session::Transport::automatic, 0);
  const auto lossy = measure("the same, with 5% loss", {}, {.loss = 0.05}, session::Transport::automatic, 0);
  measure("the same at 40 m/s, no loss", {{"speed", "40"}}, {}, session::Transport::automatic, 0);
  return usual.kbit_s <= 400 && usual.score.rms_error_m() <= 0.01 && usual.score.furthest_behind_s <= 0.2 &&
         gale.score.mean_drawn() == 1999 && sampled.kbit_s <= 600 && sampled.score.rms_error_m() <= 0.02 &&
         sampled.score.ghosts + sampled.score.ending == 0 && sampled.score.furthest_behind_s <= 0.4 &&
         lossy.score.worst_jump_m < 0.1;
}

}  // namespace physroom::test::leaf_stream_bench
