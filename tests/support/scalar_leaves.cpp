#include "tests/support/scalar_leaves.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

namespace physroom::test {
namespace {

using namespace physics;
using enum Leaves::Column;

std::uint32_t stir(std::uint32_t bits) {
  bits = (bits ^ bits >> 16) * 0x7FEB352D;
  bits = (bits ^ bits >> 15) * 0x846CA68B;
  return bits ^ bits >> 16;
}

glm::vec3 draws(std::uint32_t bits) { return {bits & 1023, bits >> 10 & 1023, bits >> 20 & 1023}; }

glm::vec3 air_at(std::uint32_t leaf, std::uint32_t seed, const Airflow& air) {
  const std::uint32_t clock = air.eddy_clock + leaf * 40503;
  const std::uint32_t eddy = (clock & 0xFFFF0000) + leaf + seed;
  const float t = static_cast<float>(clock & 0xFFFF) / 65536;
  const auto from = draws(stir(eddy));
  const auto random =
      (from + (draws(stir(eddy + 0x10000)) - from) * (t * t * (3 - 2 * t))) * (1 / 511.5F) - 1.0F;
  return air.axes * glm::normalize(glm::vec3(1, 0, 0) + air.turbulence * random) * air.speed_m_s;
}

glm::vec3 pushed(const glm::vec3& velocity, const glm::vec3& air, float k, const LeafStep& step) {
  const glm::vec3 gravity(0, -step.gravity_m_s2, 0);
  if (!step.is_relative) return velocity + (k * step.air.speed_m_s * air + gravity) * step.dt_s;
  const float t = step.dt_s / std::sqrt(1 + k * step.gravity_m_s2 * step.dt_s * step.dt_s * (2.0F / 3));
  const auto through_air = velocity - air;
  return air + (through_air + gravity * t) * (1 / (1 + k * glm::length(through_air) * t));
}

/// The place, and the time on the floor to start from.
glm::vec4 birth(std::uint32_t leaf, std::uint32_t life, std::uint32_t seed, const LeafStep& step) {
  constexpr glm::vec3 lowest(-leaf_box_m.x, 0, -leaf_box_m.z);
  const auto where = stir(((life << 16) + leaf) ^ ~seed);
  const auto how = draws(stir(~where)) / 1024.0F;
  const int axis = how.x < step.inflow.x_below ? 0 : how.x < step.inflow.z_below ? 2 : 1;
  auto place = lowest + draws(where) / 1023.0F * (leaf_box_m - lowest);
  place[axis] = step.inflow.face_m[axis] + step.inflow.velocity_m_s[axis] * how.y * step.dt_s;
  return {glm::clamp(place, lowest, leaf_box_m), 2 * how.z - 1};
}

}  // namespace

void step_leaves_plainly(Leaves& leaves, const LeafStep& step) {
  const auto tracer_life = leaves.lives()[0];
  for (std::uint32_t i = 0; i < leaves.size(); ++i) {
    const glm::vec3 old(leaves[vx][i], leaves[vy][i], leaves[vz][i]);
    auto velocity = pushed(old, air_at(i, leaves.seed(), step.air), step.drag_per_m * leaves[area][i], step);
    glm::vec3 place(leaves[x][i], leaves[y][i] + (old.y + velocity.y) * step.dt_s / 2, leaves[z][i]);
    if (place.y <= 0) {
      const float braking = leaf_friction * std::max(-velocity.y, 0.0F);
      const float sliding = std::sqrt(velocity.x * velocity.x + velocity.z * velocity.z);
      const float kept = sliding > braking ? 1 - braking / sliding : 0;
      velocity = {velocity.x * kept, std::max(velocity.y, 0.0F), velocity.z * kept};
      place.y = 0;
      leaves[lain][i] += step.dt_s;
    }
    place.x += (old.x + velocity.x) * step.dt_s / 2;
    place.z += (old.z + velocity.z) * step.dt_s / 2;
    if (std::abs(place.x) > leaf_box_m.x || place.y > leaf_box_m.y || std::abs(place.z) > leaf_box_m.z ||
        leaves[lain][i] > longest_lie_s) {
      const auto born = birth(i, leaves.lives()[i]++, leaves.seed(), step);
      place = born;
      velocity = step.inflow.velocity_m_s;
      leaves[lain][i] = born.w;
    }
    leaves[x][i] = place.x;
    leaves[y][i] = place.y;
    leaves[z][i] = place.z;
    leaves[vx][i] = velocity.x;
    leaves[vy][i] = velocity.y;
    leaves[vz][i] = velocity.z;
  }
  if (leaves.lives()[0] != tracer_life) leaves.release_tracer();
}

}  // namespace physroom::test
