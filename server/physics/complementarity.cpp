#include "server/physics/complementarity.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <tuple>

namespace physroom::physics {
namespace {

using Rows = std::vector<std::size_t>;

/// Solves A x = -b over the chosen rows, by Gaussian elimination.
std::vector<double> solve_rows(const Matrix& a, std::span<const double> b, const Rows& rows) {
  constexpr double slack = 1e-11;  // keeps it solvable when two rows say the same, as tip against tip does
  const std::size_t size = rows.size();
  Matrix m(size);
  std::vector<double> x(size);
  for (std::size_t i = 0; i < size; ++i) {
    for (std::size_t j = 0; j < size; ++j) m(i, j) = a(rows[i], rows[j]);
    m(i, i) *= 1 + slack;
    x[i] = -b[rows[i]];
  }
  for (std::size_t pivot = 0; pivot < size; ++pivot) {
    for (std::size_t i = pivot + 1; i < size; ++i) {
      if (m(i, pivot) == 0) continue;
      const double factor = m(i, pivot) / m(pivot, pivot);
      for (std::size_t j = pivot; j < size; ++j) m(i, j) -= factor * m(pivot, j);
      x[i] -= factor * x[pivot];
    }
  }
  for (std::size_t i = size; i-- > 0;) {
    for (std::size_t j = i + 1; j < size; ++j) x[i] -= m(i, j) * x[j];
    x[i] /= m(i, i);
  }
  return x;
}

std::optional<std::size_t> most_violated(const Matrix& a, std::span<const double> b,
                                         const std::vector<double>& x, const Rows& active) {
  constexpr double immovable = 1e-12;
  double worst = -1e-10;
  std::optional<std::size_t> found;
  for (std::size_t i = 0; i < b.size(); ++i) {
    if (x[i] > 0 || a(i, i) < immovable) continue;
    double value = b[i];
    for (const auto j : active) value += a(i, j) * x[j];
    if (value < worst) std::tie(worst, found) = std::pair(value, i);
  }
  return found;
}

/// Moves x toward the solution over the active rows, dropping each row that would have to pull.
void settle(const Matrix& a, std::span<const double> b, std::vector<double>& x, Rows& active) {
  while (!active.empty()) {
    const auto wanted = solve_rows(a, b, active);
    double share = 1;
    std::optional<std::size_t> dropped;
    for (std::size_t k = 0; k < active.size(); ++k) {
      const double now = x[active[k]];
      if (wanted[k] < 0 && now / (now - wanted[k]) <= share)
        std::tie(share, dropped) = std::pair(now / (now - wanted[k]), active[k]);
    }
    for (std::size_t k = 0; k < active.size(); ++k) x[active[k]] = std::lerp(x[active[k]], wanted[k], share);
    if (dropped) x[*dropped] = 0;
    std::erase_if(active, [&](std::size_t row) { return !(x[row] > 0); });
    if (!dropped) return;
  }
}

}  // namespace

// Lawson and Hanson's active set method. Each round lowers x·Ax / 2 + b·x, the energy that the pushes add.
std::vector<double> solve_complementarity(const Matrix& a, std::span<const double> b) {
  std::vector<double> x(b.size());
  Rows active;
  for (std::size_t round = 0; round < 3 * b.size(); ++round) {
    const auto row = most_violated(a, b, x, active);
    if (!row) break;
    active.push_back(*row);
    settle(a, b, x, active);
  }
  return x;
}

}  // namespace physroom::physics
