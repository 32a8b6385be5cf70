#pragma once

#include <chrono>
#include <cstdint>

namespace physroom {

using namespace std::chrono_literals;

using Clock = std::chrono::steady_clock;
using Instant = Clock::time_point;
using Duration = Clock::duration;

constexpr double to_seconds(Duration duration) { return std::chrono::duration<double>(duration).count(); }

constexpr Duration from_seconds(double seconds) {
  return std::chrono::round<Duration>(std::chrono::duration<double>(seconds));
}

/// Tick n falls n / tick rate seconds after the server's start, whatever its scenes are doing.
enum class Tick : std::uint64_t {};

constexpr std::uint64_t number_of(Tick tick) { return static_cast<std::uint64_t>(tick); }

constexpr int default_tick_rate_hz = 60;

}  // namespace physroom
