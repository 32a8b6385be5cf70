#pragma once

// Settings at the costliest corners of their ranges.

#include <fmt/core.h>

#include "protocol/to_server.hpp"

namespace physroom::test {

/// For `double_pendulum`: a heavy bob whipped about by a light one.
inline std::vector<protocol::Assignment> whirl() {
  return {{"mass1", "0.1"},  {"mass2", "20"},    {"length1", "0.1"},  {"length2", "10"}, {"angle1", "170"},
          {"angle2", "170"}, {"omega1", "1000"}, {"omega2", "-1000"}, {"gravity", "30"}};
}

/// For `wind_chime`: twelve thin rods thrown at each other, with no loss.
inline std::vector<protocol::Assignment> clatter() {
  std::vector<protocol::Assignment> values{{"count", "12"},   {"angle1", "0"},     {"damping", "0"},
                                           {"gravity", "30"}, {"radius", "0.005"}, {"restitution", "1"}};
  for (int number = 1; number <= 12; ++number) {
    const bool is_odd = number % 2 == 1;
    values.push_back({fmt::format("omega{}", number), is_odd ? "1000" : "-1000"});
    if (is_odd) values.push_back({fmt::format("length{}", number), "3"});
    if (is_odd) values.push_back({fmt::format("mass{}", number), "20"});
  }
  return values;
}

}  // namespace physroom::test
