#include "server/physics/mechanics/band_matrix.hpp"

#include <algorithm>
#include <cmath>

namespace physroom::mechanics {

void BandMatrix::reset(std::size_t size, std::size_t reach) {
  size_ = size;
  reach_ = reach;
  cells_.assign(size * (3 * reach + 1), 0);
  ends_.resize(size);
}

void BandMatrix::solve(std::span<double> values) {
  const auto row = [this](std::size_t index) { return &(*this)(index, 0); };
  for (std::size_t i = 0; i < size_; ++i) {
    for (ends_[i] = std::min(i + reach_ + 1, size_); ends_[i] > i + 1 && row(i)[ends_[i] - 1] == 0;)
      --ends_[i];
  }
  for (std::size_t k = 0; k < size_; ++k) {
    const std::size_t below = std::min(k + reach_ + 1, size_);
    std::size_t best = k;
    for (std::size_t i = k + 1; i < below; ++i) {
      if (std::abs(row(i)[k]) > std::abs(row(best)[k])) best = i;
    }
    if (best != k) {
      std::swap_ranges(row(k) + k, row(k) + std::max(ends_[k], ends_[best]), row(best) + k);
      std::swap(ends_[k], ends_[best]);
      std::swap(values[k], values[best]);
    }
    const double* pivot = row(k);
    for (std::size_t i = k + 1; i < below; ++i) {
      double* other = row(i);
      if (other[k] == 0) continue;
      const double share = other[k] / pivot[k];
      for (std::size_t j = k + 1; j < ends_[k]; ++j) other[j] -= share * pivot[j];
      ends_[i] = std::max(ends_[i], ends_[k]);
      values[i] -= share * values[k];
    }
  }
  for (std::size_t k = size_; k-- > 0;) {
    double sum = values[k];
    for (std::size_t j = k + 1; j < ends_[k]; ++j) sum -= row(k)[j] * values[j];
    values[k] = sum / row(k)[k];
  }
}

}  // namespace physroom::mechanics
