#include "server/scenes/apparatus/diagrams.hpp"

#include <list>

#include "server/physics/mechanics/free_bodies.hpp"
#include "server/scenes/arrows.hpp"

namespace physroom::scene_files {
namespace {

using Cause = mechanics::BodyForce::Cause;
using scenes::ForceKind;

/// One scale for all arrows of a kind, at which the longest is never more than a set share of the view.
class ArrowScale {
 public:
  /// `usual` is the size that gets that share, unless the sizes in a run are larger, or far smaller.
  explicit ArrowScale(double usual) : usual_(usual) {}

  /// It goes by this vector too, which must stay where it is. One that students may not see must not be
  /// added.
  void add(const mechanics::Vec2& vector) { vectors_.push_back(&vector); }

  /// The size that gets the whole share now.
  double full_size(bool is_at_start) {
    double squared = 0;
    for (const auto* vector : vectors_) squared = std::max(squared, glm::dot(*vector, *vector));
    const double largest = std::sqrt(squared);
    peak_ = is_at_start ? largest : std::max(peak_, largest);
    return peak_ > 0 ? std::max(largest, std::min(usual_, 3 * peak_)) : usual_;
  }

 private:
  double usual_;
  double peak_ = 0;
  std::vector<const mechanics::Vec2*> vectors_;
};

/// What the diagrams' probes read. The model owns it.
struct Diagrams {
  struct Body {
    int index;
    mechanics::FreeBody forces;
    mechanics::Vec2 velocity{0};
  };

  std::list<Body> bodies;
  ArrowScale force_scale;
  ArrowScale speed_scale;
};

const PartEntry& part_of(PartType type, std::size_t index, const SceneFile& file) {
  return *std::ranges::find_if(file.parts, [&](const PartEntry& part) {
    return part.format->type == type && std::cmp_equal(part.index, index);
  });
}

/// What a force is called, and the settings that its size gives away.
std::pair<ForceKind, SettingSet> classify(const mechanics::BodyForce& force, const PartEntry& body,
                                          const Drawing& drawing) {
  const auto& restated = drawing.restatements;
  const auto source = [&](PartType type) -> const PartEntry& {
    return part_of(type, force.source.value_or(0), drawing.file);
  };
  switch (force.cause) {
    case Cause::weight: return {ForceKind::weight, restated.of(Property::mass, body) | restated.gravity};
    case Cause::attraction: return {ForceKind::gravity, restated.masses | restated.attraction};
    case Cause::spring:
      return {ForceKind::spring, restated.of(Property::spring_tension, source(PartType::spring))};
    case Cause::drag:
      return {ForceKind::drag, settings_in(source(PartType::drag), {"linear", "quadratic"}, drawing.file) |
                                   restated.of(Property::vx, body)};
    case Cause::applied: return {ForceKind::applied, restated.of_force_part(source(PartType::force))};
    case Cause::rod:
    case Cause::rope: return {ForceKind::tension, restated.reactions};
    case Cause::normal: return {ForceKind::normal, restated.reactions};
    case Cause::friction: return {ForceKind::friction, restated.frictions};
    case Cause::pin:
    case Cause::support: break;
  }
  return {ForceKind::support, restated.reactions};
}

/// A pulley has none unless it asks, as it has no mass or does not move.
bool has_diagram(const PartEntry& part) {
  if (const auto* asked = part.find("diagram")) return asked->flag;
  return part.format->type != PartType::wheel ||
         (part.find("pinned") != nullptr && !part.find("pinned")->flag && part.find("mass") != nullptr);
}

// The forces on a beam are drawn where they act, as their moments matter. All others start at the centre.
void draw_forces(const Drawing& drawing, Diagrams& diagrams, const Diagrams::Body& body,
                 const protocol::Arrow& usual) {
  auto& model = drawing.model;
  const auto& part = *drawing.bodies[body.index].part;
  const auto& system = drawing.run.system();
  SettingSet in_any;
  for (const auto& force : body.forces.forces()) {
    if ((force.cause == Cause::attraction && drawing.file.top.find("attraction") == nullptr)) continue;
    const auto [kind, settings] = classify(force, part, drawing);
    const auto secrets = drawing.names_of(settings);
    const bool is_secret = model.hides_any(secrets);
    in_any |= settings;
    if (!is_secret) diagrams.force_scale.add(force.force);
    auto arrow = usual;
    if (force.cause == Cause::weight && !is_secret) {
      arrow.vector.y = drawing.number(-system.bodies[body.index].mass * system.gravity);
      describe_force(model, kind, arrow);
      continue;
    }
    if (part.format->type == PartType::beam) {
      const auto along = [&](int axis) {
        return model.channel({.stepped = force.cause >= Cause::normal}, [&force, axis] {
          return force.force != mechanics::Vec2(0) ? std::optional(force.at[axis]) : std::nullopt;
        });
      };
      arrow.from = {.offset = {along(0), along(1), 0}};
    }
    describe_force(model, kind, arrow, force.force, secrets);
    if (force.cause == Cause::applied) model.description.arrows.back().kind = protocol::ArrowKind::always;
  }
  const auto secrets = drawing.names_of(in_any);
  if (!model.hides_any(secrets)) diagrams.force_scale.add(body.forces.net());
  describe_force(model, ForceKind::net, usual, body.forces.net(), secrets);
}

}  // namespace

void draw_diagrams(const Drawing& drawing) {
  constexpr float no_limit_m = 1e30F;
  auto& model = drawing.model;
  const auto& run = drawing.run;
  const auto diagrams = std::make_shared<Diagrams>(
      Diagrams{{}, ArrowScale(drawing.preview.force), ArrowScale(drawing.preview.speed)});
  model.before_sampling([diagrams, &run] {
    for (auto& body : diagrams->bodies) {
      body.forces.update(run.system(), run.constraints(), run.moment());
      body.velocity = run.state().velocity(body.index);
    }
  });
  const auto metres_per_unit = [&](ArrowScale& scale, double share) {
    return model.measure([&scale, &run, &framing = drawing.framing, share] {
      return share * (framing.extent().top_m - framing.extent().bottom_m) /
             scale.full_size(run.state().time == 0);
    });
  };
  const auto per_newton = metres_per_unit(diagrams->force_scale, 0.22);
  const auto per_speed = metres_per_unit(diagrams->speed_scale, 0.2);

  for (int index = 0; std::cmp_less(index, std::min(drawing.detailed, drawing.bodies.size())); ++index) {
    const auto& drawn = drawing.bodies[index];
    if (!has_diagram(*drawn.part)) continue;
    const bool is_launched = std::ranges::any_of(
        run.built().launchers, [&](const Launcher& each) { return each.ball == index && each.key; });
    const auto& body = diagrams->bodies.emplace_back(
        Diagrams::Body{index, {index, run.system(), run.constraints(), is_launched}});
    const auto axes = drawn.part->format->type == PartType::cart ? drawn.frame : protocol::no_index;
    draw_forces(
        drawing, *diagrams, body,
        {.from = {drawn.frame}, .metres_per_unit = per_newton, .longest_m = no_limit_m, .axes = axes});
    if (!model.hides_any(drawing.names_of(drawing.restatements.of(Property::vx, *drawn.part))))
      diagrams->speed_scale.add(body.velocity);
    describe_velocity(model, {.from = {drawn.frame},
                              .vector = drawn.velocity,
                              .metres_per_unit = per_speed,
                              .longest_m = no_limit_m});
  }
}

}  // namespace physroom::scene_files
