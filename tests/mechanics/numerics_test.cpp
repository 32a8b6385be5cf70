// The engine's own numerical methods.

#include <random>

#include "server/physics/mechanics/band_matrix.hpp"
#include "server/physics/mechanics/bracket.hpp"
#include "server/physics/mechanics/ordering.hpp"
#include "server/physics/mechanics/runge_kutta.hpp"
#include "tests/support/catch.hpp"

namespace physroom::test::numerics_test {

using namespace mechanics;

// One step's error goes as its length to the power of the order plus 1, so a wrong weight shows as a lower
// power.
TEST_CASE("each Runge-Kutta method has its order, and so has its estimate of the error") {
  const auto method = GENERATE(RungeKutta::Method::fifth_order, RungeKutta::Method::eighth_order);
  const auto errors_after = [&](double time) {
    RungeKutta integrator;
    std::array<double, 1> y{};
    std::array<double, 1> rate{};
    // y = 1 / (1.5 - sin t)
    integrator.step(method, std::array{1 / 1.5}, std::array{1 / 2.25}, time, y, [&](double since) {
      rate[0] = y[0] * y[0] * std::cos(since);
      return std::span<const double>(rate);
    });
    return std::pair(std::abs(y[0] - 1 / (1.5 - std::sin(time))), std::abs(integrator.errors()[0]));
  };
  const auto [coarse, fine] = std::pair(errors_after(0.3), errors_after(0.15));
  const int order = RungeKutta::error_order(method);
  CHECK(std::log2(coarse.first / fine.first) > order + 0.4);
  CHECK(std::log2(coarse.second / fine.second) > order - 0.6);
  CHECK(fine.first < fine.second);
}

TEST_CASE("a band matrix is solved, even with nothing on its diagonal") {
  const auto [size, reach] = GENERATE(table<std::size_t, std::size_t>({{2, 1}, {8, 7}, {40, 1}, {40, 6}}));
  std::mt19937 random;
  std::uniform_real_distribution any(0.5, 2.0);
  BandMatrix matrix;
  matrix.reset(size, reach);
  std::vector<double> values(size);
  for (std::size_t i = 0; i < size; ++i) {
    for (std::size_t j = i - std::min(i, reach); j < std::min(i + reach + 1, size); ++j)
      values[i] += (matrix(i, j) = i == j ? 0 : any(random)) * static_cast<double>(j);
  }
  matrix.solve(values);
  for (std::size_t i = 0; i < size; ++i) CHECK(values[i] == near(static_cast<double>(i), 1e-8));
}

TEST_CASE("the links of a chain are put in order, however they are listed") {
  std::vector<Ordering::Pair> links;
  links.reserve(60);
  for (int i = 0; i < 60; ++i) links.push_back({i == 0 ? -1 : 7 * (i - 1) % 60, 7 * i % 60});
  std::ranges::shuffle(links, std::mt19937());
  Ordering ordering;
  ordering.update(links, 60);
  CHECK(ordering.reach == 1);
}

TEST_CASE("a bracket closes quickly on a smooth crossing, and surely on a jump") {
  const auto trials_for = [](double (*function)(double)) {
    Bracket bracket({0, function(0)}, {1, function(1)}, 1e-13);
    int trials = 0;
    for (; !bracket.is_closed(); ++trials) bracket.add({bracket.next(), function(bracket.next())});
    CHECK(bracket.before() == near(0.3, 1e-13));
    CHECK(function(bracket.before()) >= 0);
    CHECK(function(bracket.after()) < 0);
    return trials;
  };
  CHECK(trials_for([](double x) { return 0.09 - x * x; }) <= 10);
  CHECK(trials_for([](double x) { return x < 0.3 ? 1.0 : -5.0; }) <= 50);
}

}  // namespace physroom::test::numerics_test
