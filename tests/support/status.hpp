#pragma once

#include <nlohmann/json.hpp>
#include <numeric>

#include "tests/support/programs.hpp"

namespace physroom::test {

inline std::string joined(const Words& lines) {
  return std::accumulate(lines.begin(), lines.end(), std::string());
}

inline nlohmann::json json_of(const Outcome& outcome) {
  if (outcome.status != 0) throw std::runtime_error(outcome.errors);
  return nlohmann::json::parse(joined(outcome.lines));
}

inline nlohmann::json status_of(const std::string& address) {
  return json_of(run({"physroom-ctl", "status", address}));
}

}  // namespace physroom::test
