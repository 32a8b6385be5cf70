#pragma once

#include <span>
#include <vector>

namespace physroom::mechanics {

/// A square matrix whose numbers are all near its diagonal. Solving it takes its size times the square of
/// that distance, so a chain costs in proportion to its length.
class BandMatrix {
 public:
  /// Makes it all 0. `reach` is the furthest from the diagonal that a number will be put.
  void reset(std::size_t size, std::size_t reach);
  double& operator()(std::size_t row, std::size_t column) {
    return cells_[row * 3 * reach_ + reach_ + column];
  }

  /// Turns the right-hand side into the solution, by Gaussian elimination with partial pivoting. The matrix
  /// is used up.
  void solve(std::span<double> values);

 private:
  std::size_t size_ = 0;
  std::size_t reach_ = 0;
  /// A row that is swapped upward may then reach twice as far to the right, so each has room for that.
  std::vector<double> cells_;
  /// For each row, the column after the last that may not be 0.
  std::vector<std::size_t> ends_;
};

}  // namespace physroom::mechanics
