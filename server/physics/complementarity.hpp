#pragma once

#include <span>
#include <vector>

namespace physroom::physics {

class Matrix {
 public:
  explicit Matrix(std::size_t size) : size_(size), cells_(size * size) {}
  double& operator()(std::size_t row, std::size_t column) { return cells_[row * size_ + column]; }
  double operator()(std::size_t row, std::size_t column) const { return cells_[row * size_ + column]; }

 private:
  std::size_t size_;
  std::vector<double> cells_;
};

/// Finds x ≥ 0 with A x + b ≥ 0, where in each row one of the two is 0. A is symmetric and positive
/// semi-definite. It is a direct method: sweeping row by row would crawl along a chain of unequal masses.
std::vector<double> solve_complementarity(const Matrix& a, std::span<const double> b);

}  // namespace physroom::physics
