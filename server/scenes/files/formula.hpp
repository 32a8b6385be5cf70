#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "common/result.hpp"

namespace physroom::scene_files {

/// A number, or a formula that has been compiled. Copies share the compiled form, so they are for one thread.
class Formula {
 public:
  static constexpr std::size_t max_bytes = 1000;
  static constexpr std::size_t max_depth = 32;

  /// Gives a number that stands for a name, such as "m1" or "ball.x", or says why it cannot be used here.
  using Resolve = std::function<Result<int>(std::string_view name)>;
  /// Gives the value of such a number's name.
  using Read = std::function<double(int)>;

  // Implicit, so that a default can be written as a number.
  Formula(double constant = 0) : constant_(constant) {}
  /// With a refusal, `stopped_at` gets the byte at which the text could not be read further.
  static Result<Formula> compile(std::string_view text, const Resolve& resolve,
                                 std::size_t* stopped_at = nullptr);
  using Rule = std::function<double(std::span<const double>)>;
  /// A function of other formulas' values. None of those may depend on the time or the motion.
  static Formula combine(std::vector<Formula> operands, Rule rule);

  /// A comparison is 1 or 0. With `margins`, each comparison appends one or two numbers, which cross 0 when
  /// it changes.
  double value(const Read& read, std::vector<double>* margins = nullptr) const;
  bool compares() const;
  /// What Resolve gave for each name in it.
  std::span<const int> inputs() const;
  /// How many formulas are worked out for its value.
  std::size_t steps() const;

 private:
  struct Compiled;
  struct Combined;

  double constant_;
  std::shared_ptr<Compiled> compiled_;
  std::shared_ptr<const Combined> combined_;
};

/// Whether a setting or a part can have this name.
Result<std::string> check_name(std::string_view name);

}  // namespace physroom::scene_files
