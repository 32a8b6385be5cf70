#include "client/ui/instruments/arrows.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "client/instruments/geometry.hpp"
#include "client/session/viewer_constants.hpp"
#include "client/ui/widgets/widgets.hpp"
#include "common/number.hpp"

namespace physroom::ui {
namespace {

/// A net force is broad and faint, so that a force along it still shows.
enum class Stroke : std::uint8_t { plain, thin, broad };

void draw_shaft(vec2 tail, vec2 tip, ImU32 ink, Stroke stroke) {
  auto& list = *ImGui::GetWindowDrawList();
  const float head = stroke == Stroke::thin ? 9.0F : stroke == Stroke::broad ? 18.0F : 13.0F;
  const vec2 along = glm::normalize(tip - tail) * std::min(px(head), glm::distance(tail, tip));
  const vec2 across = vec2(-along.y, along.x) * 0.55F;
  const vec2 from = tail - 0.5F;
  const vec2 to = tip - along * (stroke == Stroke::broad ? 1.0F : 0.9F) - 0.5F;
  if (stroke == Stroke::broad) ink = (ink & ~IM_COL32_A_MASK) | IM_COL32(0, 0, 0, 130);
  if (stroke == Stroke::plain)
    list.AddLine(im(from), im(to), IM_COL32(10, 16, 28, 150), px(5));  // so that it shows on a pale body
  list.AddLine(im(from), im(to), ink,
               px(stroke == Stroke::thin    ? 1.3F
                  : stroke == Stroke::broad ? 9.0F
                                            : 3.0F));
  list.AddTriangleFilled(im(tip), im(tip - along + across), im(tip - along - across), ink);
}

}  // namespace

std::vector<Tag> draw_arrows(const FrameContext& context, const session::Pose& pose,
                             const session::Projection& projection, const render::Palette& palette,
                             ArrowsShown shown, LabelLayout& layout) {
  using enum protocol::ArrowKind;
  std::vector<Tag> tags;
  for (const auto& arrow : pose.description().arrows) {
    const bool is_wanted =
        arrow.kind == velocity ? shown.velocity : (arrow.kind == force || arrow.kind == net) && shown.force;
    if (arrow.kind != always && !is_wanted) continue;
    const auto from = pose.place(arrow.from);
    const auto whole = instruments::vector_of(arrow, pose, context.room);
    const auto scale = pose.picture().value(arrow.metres_per_unit);
    const auto tail = from ? projection.to_pixel(*from) : std::nullopt;
    if (!from || !tail || !whole || !scale) continue;
    const double metres_per_unit = std::min(*scale, arrow.longest_m / glm::length(glm::dvec3(*whole)));
    const ImU32 ink = to_imgui(arrow.colour ? render::from_rgb(*arrow.colour) : palette.foreground);
    const auto draw = [&](glm::dvec3 vector, const std::string& label, Stroke stroke) {
      const auto tip = projection.to_pixel(*from + glm::vec3(vector * metres_per_unit));
      if (!tip || (vector == glm::dvec3(0) && stroke != Stroke::broad)) return;
      const bool is_visible = glm::distance(*tail, *tip) >= 1;
      if (is_visible) draw_shaft(*tail, *tip, ink, stroke);
      layout.occupy(*tail, *tip, px(3));
      if (arrow.unit.empty() || std::max(tail->y, tip->y) < projection.canvas().corner.y ||
          tip->x < projection.canvas().corner.x || tip->x > projection.canvas().far_corner().x)
        return;
      const auto amount =
          add_unit(vector == glm::dvec3(0) ? "0" : format_reading(glm::length(vector)), arrow.unit);
      const vec2 way = is_visible ? glm::normalize(*tip - *tail) : vec2(1, 0);
      tags.push_back({*tip, std::abs(way.y) < session::level_arrow ? vec2(way.x, -1) : way,
                      label.empty() ? amount : fmt::format("{} {}", label, amount), ink});
    };
    draw(*whole, arrow.label, arrow.kind == net ? Stroke::broad : Stroke::plain);
    if (!shown.force || !shown.components || arrow.kind == velocity || arrow.kind == net) continue;
    for (const auto& component : instruments::components_of(*whole, arrow, pose))
      draw(component, {}, Stroke::thin);
  }
  return tags;
}

}  // namespace physroom::ui
