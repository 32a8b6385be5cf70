#include "server/physics/mechanics/runge_kutta.hpp"

#include <algorithm>
#include <array>

namespace physroom::mechanics {
namespace {

using Weights = std::array<double, 14>;

/// A Butcher tableau. Each stage starts from the rates before it, by these weights, whose sum is its share of
/// the step. The last stage is the step's end.
struct Tableau {
  std::size_t stages;
  std::array<Weights, 13> weights;
  /// For the end by the method of one order less.
  Weights rival;
};

// Dormand and Prince (1980), and Prince and Dormand (1981).
constexpr Tableau dormand_prince_5{
    6,
    {{{1.0 / 5},
      {3.0 / 40, 9.0 / 40},
      {44.0 / 45, -56.0 / 15, 32.0 / 9},
      {19372.0 / 6561, -25360.0 / 2187, 64448.0 / 6561, -212.0 / 729},
      {9017.0 / 3168, -355.0 / 33, 46732.0 / 5247, 49.0 / 176, -5103.0 / 18656},
      {35.0 / 384, 0, 500.0 / 1113, 125.0 / 192, -2187.0 / 6784, 11.0 / 84}}},
    {5179.0 / 57600, 0, 7571.0 / 16695, 393.0 / 640, -92097.0 / 339200, 187.0 / 2100, 1.0 / 40}};
constexpr Tableau prince_dormand_8{
    13,
    {{{1.0 / 18},
      {1.0 / 48, 1.0 / 16},
      {1.0 / 32, 0, 3.0 / 32},
      {5.0 / 16, 0, -75.0 / 64, 75.0 / 64},
      {3.0 / 80, 0, 0, 3.0 / 16, 3.0 / 20},
      {29443841.0 / 614563906, 0, 0, 77736538.0 / 692538347, -28693883.0 / 1125000000,
       23124283.0 / 1800000000},
      {16016141.0 / 946692911, 0, 0, 61564180.0 / 158732637, 22789713.0 / 633445777, 545815736.0 / 2771057229,
       -180193667.0 / 1043307555},
      {39632708.0 / 573591083, 0, 0, -433636366.0 / 683701615, -421739975.0 / 2616292301,
       100302831.0 / 723423059, 790204164.0 / 839813087, 800635310.0 / 3783071287},
      {246121993.0 / 1340847787, 0, 0, -37695042795.0 / 15268766246, -309121744.0 / 1061227803,
       -12992083.0 / 490766935, 6005943493.0 / 2108947869, 393006217.0 / 1396673457,
       123872331.0 / 1001029789},
      {-1028468189.0 / 846180014, 0, 0, 8478235783.0 / 508512852, 1311729495.0 / 1432422823,
       -10304129995.0 / 1701304382, -48777925059.0 / 3047939560, 15336726248.0 / 1032824649,
       -45442868181.0 / 3398467696, 3065993473.0 / 597172653},
      {185892177.0 / 718116043, 0, 0, -3185094517.0 / 667107341, -477755414.0 / 1098053517,
       -703635378.0 / 230739211, 5731566787.0 / 1027545527, 5232866602.0 / 850066563,
       -4093664535.0 / 808688257, 3962137247.0 / 1805957418, 65686358.0 / 487910083},
      {403863854.0 / 491063109, 0, 0, -5068492393.0 / 434740067, -411421997.0 / 543043805,
       652783627.0 / 914296604, 11173962825.0 / 925320556, -13158990841.0 / 6184727034,
       3936647629.0 / 1978049680, -160528059.0 / 685178525, 248638103.0 / 1413531060, 0},
      {14005451.0 / 335480064, 0, 0, 0, 0, -59238493.0 / 1068277825, 181606767.0 / 758867731,
       561292985.0 / 797845732, -1041891430.0 / 1371343529, 760417239.0 / 1151165299, 118820643.0 / 751138087,
       -528747749.0 / 2220607170, 1.0 / 4}}},
    {13451932.0 / 455176623, 0, 0, 0, 0, -808719846.0 / 976000145, 1757004468.0 / 5645159321,
     656045339.0 / 265891186, -3867574721.0 / 1518517206, 465885868.0 / 322736535, 53011238.0 / 667516719,
     2.0 / 45}};

}  // namespace

void RungeKutta::step(Method method, std::span<const double> start, std::span<const double> start_rates,
                      double time, std::span<double> numbers, const Evaluate& evaluate) {
  const auto& [stages, weights, rival] = method == Method::fifth_order ? dormand_prince_5 : prince_dormand_8;
  const std::size_t size = start.size();
  rates_.resize((stages + 1) * size);
  // The increments are summed before they are added to the start, which is far larger and would round each of
  // them.
  const auto sum_rates = [&](std::span<double> sum, std::size_t count, const auto& weight_of) {
    std::ranges::fill(sum, 0);
    for (std::size_t stage = 0; stage < count; ++stage) {
      const double weight = time * weight_of(stage);
      if (weight == 0) continue;
      const double* rates = &rates_[stage * size];
      for (std::size_t i = 0; i < size; ++i) sum[i] += weight * rates[i];
    }
  };
  std::ranges::copy(start_rates, rates_.begin());
  for (std::size_t stage = 1; stage <= stages; ++stage) {
    double share = 0;
    sum_rates(numbers, stage, [&](std::size_t earlier) {
      share += weights[stage - 1][earlier];
      return weights[stage - 1][earlier];
    });
    for (std::size_t i = 0; i < size; ++i) numbers[i] += start[i];
    std::ranges::copy(evaluate(stage == stages ? time : std::min(share, 1.0) * time), &rates_[stage * size]);
  }
  errors_.resize(size);
  sum_rates(errors_, stages + 1,
            [&](std::size_t stage) { return weights[stages - 1][stage] - rival[stage]; });
}

}  // namespace physroom::mechanics
