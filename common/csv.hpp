#pragma once

#include <optional>
#include <span>
#include <string>

namespace physroom {

/// The header of a time series. Readout names are ASCII words, so none needs quoting.
std::string csv_header(std::span<const std::string> readouts);

/// One row at full precision, whatever the locale. A readout with no value is an empty cell.
std::string csv_row(double time_s, std::span<const std::optional<double>> readouts);

}  // namespace physroom
