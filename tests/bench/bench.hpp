#pragma once

#include <spdlog/spdlog.h>

#include <ctime>

#include "common/time.hpp"

namespace physroom::test {

/// `measure` prints its figures, and says whether they all met their targets. This gives the exit status.
template <class Measure>
int run_benchmark(Measure measure) try {
  spdlog::set_level(spdlog::level::warn);
  return measure() ? 0 : 1;
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}

inline Duration thread_cpu_time() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return time.tv_sec * 1s + time.tv_nsec * 1ns;
}

}  // namespace physroom::test
