#include "client/session/label_layout.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <span>
#include <tuple>

#include "client/session/viewer_constants.hpp"

namespace physroom::session {
namespace {

using glm::vec2;
using glm::vec3;

/// Every second cell within the longest reach, the nearest first.
const std::vector<vec2>& offsets() {
  static const auto all = [] {
    constexpr int most = static_cast<int>(card_reach / layout_cell) / 2 * 2;
    std::vector<vec2> cells;
    for (int y = -most; y <= most; y += 2) {
      for (int x = -most; x <= most; x += 2) cells.emplace_back(x, y);
    }
    std::ranges::sort(cells, {}, [](vec2 cell) { return std::tuple(glm::dot(cell, cell), cell.y, cell.x); });
    return cells;
  }();
  return all;
}

}  // namespace

LabelLayout::LabelLayout(const Pose& pose, const Projection& projection, float pixels_per_point)
    : canvas_(projection.canvas()),
      cell_size_(layout_cell * pixels_per_point),
      cells_(glm::ivec2(canvas_.size / cell_size_) + 1),
      is_taken_(static_cast<std::size_t>(cells_.x) * cells_.y) {
  occupy_apparatus(pose, projection);
}

void LabelLayout::occupy_apparatus(const Pose& pose, const Projection& projection) {
  using protocol::Shape;
  const auto& scene = pose.description();
  const auto& to_clip = projection.world_to_clip();
  const vec3 right = glm::normalize(vec3(to_clip[0].x, to_clip[1].x, to_clip[2].x));
  const auto add = [&](std::optional<vec3> from, std::optional<vec3> to, double radius_m) {
    const auto start = from ? projection.to_pixel(*from) : std::nullopt;
    const auto end = to ? projection.to_pixel(*to) : std::nullopt;
    const auto rim = from ? projection.to_pixel(*from + right * static_cast<float>(radius_m)) : std::nullopt;
    if (start && end && rim && glm::distance(*start, *rim) < backdrop_share * canvas_.size.y)
      occupy(*start, *end, glm::distance(*start, *rim));
  };
  for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
    const auto& placed = pose.body(i);
    const auto shape = scene.bodies[i].shape;
    if (!placed || scene.bodies[i].guide) continue;
    const auto& [origin, axes, size] = *placed;
    if (shape == Shape::sphere || shape == Shape::disc) add(origin, origin, size.x);
    if (shape == Shape::rod || shape == Shape::cone) add(origin, origin - axes[1] * size.y, size.x);
    const vec3 half = size.x > size.y ? axes[0] * size.x : axes[1] * size.y;
    if (shape == Shape::box) add(origin - half, origin + half, std::min(size.x, size.y));
  }
  for (const auto& line : scene.lines) {
    const auto points = points_of(line, pose);
    for (std::size_t i = 1; i < points.size(); ++i)
      add(points[i - 1], points[i], pose.picture().value(line.radius).value_or(0));
  }
  for (const auto& spring : scene.springs)
    add(pose.place(spring.from), pose.place(spring.to), pose.picture().value(spring.radius).value_or(0));
}

glm::ivec2 LabelLayout::cell_of(vec2 pixel) const {
  return glm::clamp((pixel - canvas_.corner) / cell_size_, vec2(0), vec2(cells_ - 1));
}

void LabelLayout::occupy(vec2 from, vec2 to, float radius) {
  const float reach = radius + 0.71F * cell_size_;  // to the centre of any cell that it touches
  const vec2 along = to - from;
  if (!std::isfinite(glm::dot(along, along) + reach)) return;
  const auto first = cell_of(glm::min(from, to) - reach);
  const auto last = cell_of(glm::max(from, to) + reach);
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) {
      const vec2 centre = canvas_.corner + (vec2(x, y) + 0.5F) * cell_size_ - from;
      const float share =
          std::clamp(glm::dot(centre, along) / std::max(glm::dot(along, along), 1e-6F), 0.0F, 1.0F);
      if (glm::distance(centre, share * along) <= reach) is_taken_[y * cells_.x + x] = 1;
    }
  }
}

bool LabelLayout::is_free(const Rect& area) const {
  if (area.corner != glm::max(area.corner, canvas_.corner) ||
      area.far_corner() != glm::min(area.far_corner(), canvas_.far_corner()))
    return false;
  const auto first = cell_of(area.corner);
  const auto last = cell_of(area.far_corner());
  for (int y = first.y; y <= last.y; ++y) {
    const auto row = std::span(is_taken_).subspan(y * cells_.x + first.x, last.x - first.x + 1);
    if (std::ranges::find(row, 1) != row.end()) return false;
  }
  return true;
}

std::optional<Rect> LabelLayout::place(vec2 centre, vec2 size, float reach) {
  const vec2 wanted = glm::max(glm::min(centre - size / 2.0F, canvas_.far_corner() - size - cell_size_),
                               canvas_.corner + cell_size_);
  for (const vec2 offset : offsets()) {
    if (glm::length(offset) * layout_cell > reach) break;
    const Rect area{glm::round(wanted + offset * cell_size_), size};
    if (!is_free(area)) continue;
    const auto first = cell_of(area.corner);
    const auto last = cell_of(area.far_corner());
    for (int y = first.y; y <= last.y; ++y)
      std::fill_n(&is_taken_[y * cells_.x + first.x], last.x - first.x + 1, 1);
    return area;
  }
  return std::nullopt;
}

}  // namespace physroom::session
