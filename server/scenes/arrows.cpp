#include "server/scenes/arrows.hpp"

#include "server/scenes/paint.hpp"

namespace physroom::scenes {
namespace {

/// In the order of ForceKind.
constexpr auto force_looks = std::to_array<paint::Named>({{"weight", 0xE6A6FF},
                                                          {"gravity", 0xE6A6FF},
                                                          {"normal", 0xFFE066},
                                                          {"friction", 0xFF8A80},
                                                          {"tension", 0x8FD3FF},
                                                          {"spring", 0xFFB454},
                                                          {"drag", 0x7FE8E0},
                                                          {"applied", 0xFF9ED2},
                                                          {"support", 0xC4CFE0},
                                                          {"net", 0xFFFFFF}});

void add_arrow(SceneModel& model, protocol::Arrow arrow) {
  if (arrow.longest_m == 0) arrow.longest_m = 12;
  model.description.arrows.push_back(std::move(arrow));
}

}  // namespace

void describe_velocity(SceneModel& model, protocol::Arrow arrow) {
  arrow.kind = protocol::ArrowKind::velocity;
  arrow.unit = "m/s";
  arrow.colour = 0x7CF29B;
  add_arrow(model, std::move(arrow));
}

void describe_force(SceneModel& model, ForceKind kind, protocol::Arrow arrow) {
  const auto& look = force_looks[static_cast<std::size_t>(kind)];
  arrow.kind = kind == ForceKind::net ? protocol::ArrowKind::net : protocol::ArrowKind::force;
  arrow.unit = "N";
  arrow.colour = look.rgb;
  arrow.label = look.name;
  add_arrow(model, std::move(arrow));
}

protocol::Quantity force_channel(SceneModel& model, std::function<double()> newtons, const Names& reveals) {
  return model.reveals(model.measure([newtons = std::move(newtons)] { return unless_zero(newtons()); }),
                       reveals);
}

void describe_force(SceneModel& model, ForceKind kind, protocol::Arrow arrow, const glm::dvec2& newtons,
                    const Names& reveals) {
  const auto part = [&](int axis) {
    return model.reveals(model.measure([&newtons, axis, is_net = kind == ForceKind::net] {
      return is_net || newtons != glm::dvec2(0) ? std::optional(newtons[axis]) : std::nullopt;
    }),
                         reveals);
  };
  arrow.vector = {part(0), part(1), 0};
  describe_force(model, kind, std::move(arrow));
}

void describe_weight(SceneModel& model, const protocol::Anchor& from, std::string mass_setting,
                     protocol::Quantity metres_per_newton, protocol::Index axes) {
  describe_force(model, ForceKind::weight,
                 {.from = from,
                  .vector = {0, -1, 0},
                  .metres_per_unit = metres_per_newton,
                  .times = {std::move(mass_setting), "gravity"},
                  .axes = axes});
}

}  // namespace physroom::scenes
