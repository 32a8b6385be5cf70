#pragma once

#include <functional>
#include <span>
#include <vector>

namespace physroom::mechanics {

/// Takes one step of either of two embedded Runge-Kutta methods, each with an estimate of its error.
class RungeKutta {
 public:
  enum class Method : std::uint8_t {
    /// Dormand and Prince's 5(4), of 6 evaluations.
    fifth_order,
    /// Prince and Dormand's 8(7), of 13.
    eighth_order
  };
  /// Gives the rates of the numbers that are being stepped, as they now are, at this time since the step's
  /// start.
  using Evaluate = std::function<std::span<const double>(double time)>;

  /// `numbers` is where each stage is put for `evaluate`. Its last call is at the step's end.
  void step(Method method, std::span<const double> start, std::span<const double> start_rates, double time,
            std::span<double> numbers, const Evaluate& evaluate);
  std::span<const double> errors() const { return errors_; }

  /// The power of the step's length that its error estimate goes as.
  static int error_order(Method method) { return method == Method::fifth_order ? 5 : 8; }

 private:
  /// Each stage's, one after another.
  std::vector<double> rates_;
  std::vector<double> errors_;
};

}  // namespace physroom::mechanics
