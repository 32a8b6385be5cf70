#include "client/ui/instruments/ruler_protractor.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "client/instruments/geometry.hpp"
#include "client/instruments/scale.hpp"
#include "common/number.hpp"

namespace physroom::ui {
namespace {

using session::Projection;

constexpr ImU32 tool_ink = IM_COL32(255, 224, 138, 255);
constexpr ImU32 tool_face = IM_COL32(24, 28, 34, 170);

vec2 pixel_of(vec2 point_m, const Projection& projection) {
  return projection.to_pixel({point_m, 0}).value_or(projection.canvas().centre());
}

/// The points at these shares of the canvas's height from its centre, if they are not there yet, or if all
/// have been left out of the view. One alone that is out of it keeps its grip at the edge.
template <std::size_t count>
std::array<vec2, count>& laid_out(std::optional<std::array<vec2, count>>& points_m,
                                  std::array<vec2, count> shares, const Projection& projection) {
  const auto& canvas = projection.canvas();
  const auto is_in_view = [&](vec2 point_m) {
    const vec2 off = glm::abs(pixel_of(point_m, projection) - canvas.centre());
    return off.x < canvas.size.x / 2 && off.y < canvas.size.y / 2;
  };
  if (points_m && std::ranges::any_of(*points_m, is_in_view)) return *points_m;
  for (auto& point : shares)
    point = projection.to_plane(canvas.centre() + point * canvas.size.y).value_or(point);
  return points_m.emplace(shares);
}

void draw_grip(vec2& point_m, const session::Pose& pose, const Projection& projection) {
  const float reach = px(11);
  const auto grip = [&] {
    return glm::clamp(pixel_of(point_m, projection), projection.canvas().corner + reach,
                      projection.canvas().far_corner() - reach);
  };
  ImGui::SetCursorScreenPos(im(grip() - reach));
  ImGui::PushID(&point_m);
  ImGui::InvisibleButton("grip", {2 * reach, 2 * reach});
  ImGui::PopID();
  if (ImGui::IsItemHovered() || ImGui::IsItemActive()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if ((ImGui::IsItemActive() || ImGui::IsItemDeactivated()) && ImGui::IsMousePosValid()) {
    const vec2 pointer = glm::clamp(from_im(ImGui::GetMousePos()), projection.canvas().corner,
                                    projection.canvas().far_corner());
    point_m = instruments::snap(pose, projection, pointer, px(10)).value_or(point_m);
  }
  auto& list = *ImGui::GetWindowDrawList();
  const auto centre = im(grip());
  list.AddCircleFilled(centre, px(8), tool_face, 24);
  list.AddCircle(centre, px(8), tool_ink, 24, px(2));
  list.AddCircleFilled(centre, px(2), tool_ink, 12);
}

void draw_line(vec2 from, vec2 to, float width) {
  ImGui::GetWindowDrawList()->AddLine(im(from - 0.5F), im(to - 0.5F), tool_ink, width);
}

/// Each mark is placed in the world, so that perspective cannot make the ruler lie.
void draw_graduations(vec2 from_m, vec2 to_m, const Projection& projection) {
  const vec2 from = pixel_of(from_m, projection);
  const vec2 to = pixel_of(to_m, projection);
  const float length_m = glm::distance(from_m, to_m);
  if (glm::distance(from, to) < 2) return;
  const vec2 along = glm::normalize(to - from);
  const vec2 across(-along.y, along.x);
  auto& list = *ImGui::GetWindowDrawList();
  list.AddQuadFilled(im(from), im(to), im(to + across * px(40)), im(from + across * px(40)), tool_face);
  draw_line(from, to, px(2));
  const auto numbered = instruments::Scale::over(0, length_m, glm::distance(from, to) / px(48));
  const auto at = [&](double mark_m) {
    return pixel_of(glm::mix(from_m, to_m, static_cast<float>(mark_m) / length_m), projection);
  };
  const bool is_in_twos =
      std::lround(numbered.step / std::pow(10, std::floor(std::log10(numbered.step) + 1e-9))) == 2;
  for (const double mark : instruments::Scale{0, length_m, numbered.step / (is_in_twos ? 4 : 5)}.marks())
    draw_line(at(mark), at(mark) + across * px(6), 1);
  for (const double mark : numbered.marks()) {
    draw_line(at(mark), at(mark) + across * px(11), px(2));
    const auto words = numbered.label(mark);
    if (mark > 0)
      draw_text(list, at(mark) + across * px(25) - text_size(words, Font::small) / 2.0F, words, tool_ink,
                Font::small);
  }
}

}  // namespace

Tag Ruler::draw(const session::Pose& pose, const Projection& projection, LabelLayout& layout) {
  auto& [from_m, to_m] = laid_out(ends_m_, {vec2(0.36F, 0.22F), vec2(0.36F, -0.22F)}, projection);
  draw_graduations(from_m, to_m, projection);
  draw_grip(from_m, pose, projection);
  draw_grip(to_m, pose, projection);
  const auto words = format_reading(glm::distance(from_m, to_m)) + " m";
  const vec2 span = pixel_of(to_m, projection) - pixel_of(from_m, projection);
  const vec2 outward = span == vec2(0) ? vec2(0, -1) : glm::normalize(vec2(span.y, -span.x));
  layout.occupy(pixel_of(from_m, projection) - outward * px(17),
                pixel_of(to_m, projection) - outward * px(17), px(24));
  return {pixel_of((from_m + to_m) / 2.0F, projection), outward, words, tool_ink};
}

double Protractor::size_deg() const {
  return points_m_ ? std::abs(instruments::angle_deg((*points_m_)[0], (*points_m_)[1], (*points_m_)[2])) : 0;
}

Tag Protractor::draw(const session::Pose& pose, const Projection& projection, LabelLayout& layout) {
  auto& [vertex_m, first_m, second_m] =
      laid_out(points_m_, {vec2(-0.3F, -0.08F), vec2(-0.3F, 0.24F), vec2(-0.1F, 0.17F)}, projection);
  const auto angle_deg = static_cast<float>(instruments::angle_deg(vertex_m, first_m, second_m));
  const float radius_m = 0.8F * std::min(glm::distance(vertex_m, first_m), glm::distance(vertex_m, second_m));
  const float start = std::atan2(first_m.y - vertex_m.y, first_m.x - vertex_m.x);
  const vec2 vertex = pixel_of(vertex_m, projection);
  const auto on_arc = [&, centre_m = vertex_m](float degrees, float share) {
    const float direction = start + glm::radians(std::copysign(degrees, angle_deg));
    return pixel_of(centre_m + share * radius_m * vec2(std::cos(direction), std::sin(direction)), projection);
  };
  const float extent_deg = std::abs(angle_deg);
  auto& list = *ImGui::GetWindowDrawList();
  std::vector<ImVec2> sector{im(vertex)};
  for (int degree = 0; static_cast<float>(degree) < extent_deg + 1; ++degree)
    sector.push_back(im(on_arc(std::min(static_cast<float>(degree), extent_deg), 1)));
  list.AddConvexPolyFilled(sector.data(), static_cast<int>(sector.size()), tool_face);
  list.AddPolyline(sector.data() + 1, static_cast<int>(sector.size()) - 1, tool_ink, 0, 1);
  for (int degree = 5; static_cast<float>(degree) < extent_deg; degree += 5)
    draw_line(on_arc(static_cast<float>(degree), 1),
              on_arc(static_cast<float>(degree), degree % 10 == 0 ? 0.88F : 0.94F), 1);
  for (const auto arm_m : {first_m, second_m}) {
    draw_line(vertex, pixel_of(arm_m, projection), px(2));
    layout.occupy(vertex, pixel_of(arm_m, projection), px(8));
  }
  for (auto* point_m : {&vertex_m, &first_m, &second_m}) draw_grip(*point_m, pose, projection);
  return {on_arc(extent_deg / 2, 0.62F), vec2(0), format_reading(extent_deg) + "°", tool_ink};
}

}  // namespace physroom::ui
