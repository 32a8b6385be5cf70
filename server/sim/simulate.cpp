#include "server/sim/simulate.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "common/command_line.hpp"
#include "common/number.hpp"
#include "protocol/readouts.hpp"

namespace physroom::sim {
namespace {

/// Times this close are one moment that was rounded two ways.
double rounding_s_at(double playback) { return 1e-9 * playback; }

double row_time_s(const Script& script, double playback, std::uint64_t row) {
  const auto count = static_cast<double>(row);
  // 3 × 0.1 is printed as 0.3, and not as 0.30000000000000004.
  const double time_s = script.every_s ? parse_number(fmt::format("{:.15g}", count * *script.every_s)).value()
                                       : count * playback / script.tick_rate_hz;
  return time_s > script.duration_s - rounding_s_at(playback) ? script.duration_s : time_s;
}

}  // namespace

// A tick is cut short at a row or a key change that falls inside it, so both happen at the time asked for.
void simulate(scenes::SceneRun& run, const Script& script) {
  constexpr std::size_t batch_bytes = 16384;
  const double playback = run.playback();
  const double rounding_s = rounding_s_at(playback);
  bool has_ended = false;
  std::string output = protocol::readout_header(run.description());
  std::uint64_t next_tick = 1;
  std::uint64_t rows = 0;
  double next_row_s = 0;
  double now_s = 0;
  KeySet down;
  while (true) {
    const KeySet was_down = std::exchange(down, held_at(script.holds, now_s + rounding_s));
    run.set_keys({.down = down, .pressed = down & ~was_down});
    if (rows == 0 || down != was_down) run.finish_moment();
    const auto ending = run.ending();
    if (run.phase() == protocol::Phase::failed) {
      print_now(output);
      throw std::runtime_error(
          ending ? fmt::format("the scene stopped at {} s, as {}", run.snapshot().time_s, ending->why)
                 : fmt::format("the scene's state stopped being finite at {} s", now_s));
    }
    if (ending && !std::exchange(has_ended, true) && !ending->why.empty())
      spdlog::info("the run finished at {} s, as {}", run.snapshot().time_s, ending->why);
    if (next_row_s <= now_s + rounding_s) {
      auto row = run.snapshot();
      row.time_s = next_row_s;
      output += protocol::readout_row(run.description(), row);
      if (next_row_s == script.duration_s) break;
      if (output.size() > batch_bytes) print_now(std::exchange(output, {}));
      next_row_s = row_time_s(script, playback, ++rows);
    }
    const double tick_s = static_cast<double>(next_tick) * playback / script.tick_rate_hz;
    const double until_s = std::min({tick_s, next_row_s, next_change_s(script.holds, now_s + rounding_s)});
    if (tick_s <= until_s + rounding_s) ++next_tick;
    run.advance(until_s - now_s);
    now_s = until_s;
  }
  print_now(output);
}

}  // namespace physroom::sim
