#include "common/csv.hpp"

#include <fmt/core.h>

namespace physroom {

std::string csv_header(std::span<const std::string> readouts) {
  std::string line = "time_s";
  for (const auto& name : readouts) line += ',' + name;
  return line + '\n';
}

std::string csv_row(double time_s, std::span<const std::optional<double>> readouts) {
  std::string line = fmt::format("{}", time_s);
  for (const auto& value : readouts) {
    line += ',';
    if (value) line += fmt::format("{}", *value + 0.0);  // adding 0 turns -0 into 0
  }
  return line + '\n';
}

}  // namespace physroom
