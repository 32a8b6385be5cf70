#include "tests/support/large_scenes.hpp"

#include <fmt/core.h>

#include <cmath>

namespace physroom::test {

std::string chain_scene(int balls) {
  std::string text = "[parts]\n";
  for (int i = 1; i <= balls; ++i) {
    text += fmt::format("b{0} = {{ is = 'ball', at = ['{0} / {1}', 0], radius = '0.2 / {1}' }}\n", i, balls);
    text += fmt::format("r{0} = {{ is = 'rod', from = {1}, to = 'b{0}' }}\n", i,
                        i == 1 ? "[0, 0]" : fmt::format("'b{}'", i - 1));
  }
  return text;
}

std::string pile_scene(int balls) {
  std::string text =
      "restitution = 0\n[settings]\nm = { value = 1, range = [0.1, 2] }\n[parts]\n"
      "box = { is = 'surface', through = [[-0.05, 2], [-0.05, -0.05], [1, -0.05], [1, 2]], friction = 0.3 "
      "}\n";
  for (int i = 0; i < balls; ++i) {
    const int row = i / 10;
    text += fmt::format("b{} = {{ is = 'ball', at = [{}, '{} * sqrt(0.0075)'], mass = 'm' }}\n", i,
                        (i % 10) * 0.1 + (row % 2) * 0.05, row);
    if (i >= 10)
      text +=
          fmt::format("c{0} = {{ is = 'contact', between = ['b{0}', 'b{1}'], friction = 0.3 }}\n", i, i - 10);
  }
  return text;
}

std::string rain_scene(int balls, int corners) {
  std::string text =
      "restitution = 0.5\n[settings]\nm = { value = 1, range = [0.1, 2] }\n[parts]\n"
      "floor = { is = 'surface', friction = 0.3, restitution = 0.5, through = [";
  for (int i = 0; i < corners; ++i) {
    const double x = 12.0 * i / (corners - 1) - 1;
    text += fmt::format("[{:.4f}, {:.4f}], ", x, 0.02 * (x - 5) * (x - 5) + 0.03 * std::sin(9 * x));
  }
  text += "] }\n";
  for (int i = 0; i < balls; ++i)
    text += fmt::format("b{} = {{ is = 'ball', at = [{}, {}], radius = 0.04, mass = 'm' }}\n", i,
                        10.0 * i / balls, 1 + 0.1 * (i % 7));
  return text;
}

std::string train_scene(int carts) {
  std::string text =
      "[parts]\nrail = { is = 'track', through = [[0, 9], [20, 3], [40, 1], [60, 8]], friction = 0.01 }\n";
  for (int i = 0; i < carts; ++i) {
    text += fmt::format("c{} = {{ is = 'cart', on = 'rail', at = {} }}\n", i, 0.2 * (i + 1));
    if (i > 0)
      text +=
          fmt::format("s{0} = {{ is = 'spring', from = 'c{1}', to = 'c{0}', stiffness = 200 }}\n", i, i - 1);
  }
  return text;
}

}  // namespace physroom::test
