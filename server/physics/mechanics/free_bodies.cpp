#include "server/physics/mechanics/free_bodies.hpp"

#include <algorithm>

#include "server/physics/mechanics/loads.hpp"

namespace physroom::mechanics {
namespace {

using Cause = BodyForce::Cause;

/// The end of a rod, a span or a pin that is on this body, if one is.
std::optional<Anchor> end_on(int body, const Shape& shape) {
  std::array<Anchor, 2> ends;
  if (const auto* span = std::get_if<Span>(&shape)) ends = {span->from.anchor, span->to.anchor};
  if (const auto* pin = std::get_if<Coincidence>(&shape)) ends = {pin->first, pin->second};
  const auto found = std::ranges::find(ends, body, &Anchor::body);
  return found != ends.end() ? std::optional(*found) : std::nullopt;
}

/// The first constraints are the pins, each as an x and a y.
std::size_t pin_rows(const System& system) { return 2 * system.pins.size(); }

}  // namespace

FreeBody::FreeBody(int body, const System& system, const Constraints& constraints, bool may_be_pinned)
    : body_(body), forces_{{Cause::weight}, {Cause::attraction}} {
  const auto add_each = [&](Cause cause, const auto& parts, const auto& is_on_body) {
    for (std::size_t i = 0; i < parts.size(); ++i) {
      if (is_on_body(parts[i])) forces_.push_back({cause, i});
    }
  };
  add_each(Cause::spring, system.springs,
           [&](const Spring& each) { return each.from.body == body || each.to.body == body; });
  add_each(Cause::drag, system.drags, [&](const Drag& each) { return each.body == body; });
  add_each(Cause::applied, system.forces, [&](const Force& each) { return each.on.body == body; });

  const Part own{Part::Kind::body, body};
  std::size_t contacts = system.bodies[body].kind == Body::Kind::cart ? 1 : 0;
  std::size_t rough_contacts = contacts;
  for (std::size_t i = 0; i < constraints.all.size(); ++i) {
    const auto& each = constraints.all[i];
    if (end_on(body, each.shape)) {
      if (i >= pin_rows(system)) forces_.push_back({each.rope ? Cause::rope : Cause::rod, i});
      if (i < pin_rows(system) && i % 2 == 0) forces_.push_back({Cause::pin, i});
    } else if (each.is_one_sided && !each.rope && std::ranges::count(each.parts, own) > 0) {
      ++contacts;
      if (each.parts[1].kind == Part::Kind::surface ||
          (each.thickness && system.materials.contains(std::minmax(each.parts[0], each.parts[1]))))
        ++rough_contacts;
    }
  }
  const std::size_t most = system.bodies[body].kind == Body::Kind::beam ? 4 : 3;
  forces_.insert(forces_.end(), std::min(contacts, most), {Cause::normal});
  forces_.insert(forces_.end(), std::min(rough_contacts, most - 1), {Cause::friction});
  if (may_be_pinned || system.bodies[body].is_pinned) forces_.push_back({Cause::support});
}

void FreeBody::update(const System& system, const Constraints& constraints, const Moment& moment) {
  for (auto& each : forces_) {
    each.force = Vec2(0);
    each.at = moment.state.place(body_);
    add_load(each, system, moment.state);
  }
  for (const auto& equation : moment.equations)
    add_reaction(equation, constraints.all[equation.constraint], system, moment.state);

  net_ = Vec2(0);
  double largest = 0;
  for (const auto& each : forces_) {
    net_ += each.force;
    largest = std::max({largest, std::abs(each.force.x), std::abs(each.force.y)});
  }
  if (system.bodies[body_].is_pinned) forces_.back().force = -std::exchange(net_, Vec2(0));
  // What is left of forces that cancel is rounding, and would be shown as a size.
  const auto drop_rounding = [least = 1e-8 * largest](Vec2& force) {
    force = {std::abs(force.x) > least ? force.x : 0, std::abs(force.y) > least ? force.y : 0};
  };
  for (auto& each : forces_) drop_rounding(each.force);
  drop_rounding(net_);
}

void FreeBody::add_load(BodyForce& each, const System& system, const State& state) const {
  const std::size_t source = each.source.value_or(0);
  if (each.cause == Cause::weight) {
    each.force.y = -system.bodies[body_].mass * system.gravity;
  } else if (each.cause == Cause::attraction) {
    each.force = attraction_on(system, state, body_);
  } else if (each.cause == Cause::spring) {
    const auto& spring = system.springs[source];
    const auto now = state_of(spring, state);
    const bool is_first = spring.from.body == body_;
    each.force = (is_first ? 1 : -1) * now.tension(spring, now.engagement(spring) > 0) * now.along;
    each.at = (is_first ? now.from : now.to).place;
  } else if (each.cause == Cause::drag) {
    each.force = force_of(system.drags[source], state);
  } else if (each.cause == Cause::applied) {
    each.force = system.forces[source].at(state);
    each.at = state.point(system.forces[source].on).place;
  }
}

void FreeBody::add_reaction(const Equation& equation, const Constraint& constraint, const System& system,
                            const State& state) {
  const auto& [gap, normal, tangent, reach] = equation.geometry;
  if (normal.bodies[0] != body_ && normal.bodies[1] != body_) return;
  const std::size_t end = normal.bodies[0] == body_ ? 0 : 1;
  const Vec2 force = equation.reaction.normal * Vec2(normal.weights[end]);
  const std::size_t source =
      equation.constraint - (equation.constraint < pin_rows(system) ? equation.constraint % 2 : 0);
  const auto link = std::ranges::find_if(forces_, [&](const BodyForce& each) {
    return each.cause >= Cause::pin && each.cause <= Cause::rope && each.source == source;
  });
  const auto anchor = end_on(body_, constraint.shape);
  if (link != forces_.end() && anchor) {
    link->force += force;
    link->at = state.point(*anchor).place;
    return;
  }
  // The first side of a contact that is not between carts is a ball.
  const int first = normal.bodies[0];
  const Vec2 at = constraint.thickness
                      ? state.place(first) - system.bodies[first].radius * Vec2(normal.weights[0])
                  : anchor ? state.point(*anchor).place
                           : state.place(body_);
  add_contact(Cause::normal, force, at);
  add_contact(Cause::friction, equation.reaction.friction * Vec2(tangent.weights[end]), at);
}

// The two rows of a weld act at one point, and so share a place.
void FreeBody::add_contact(Cause cause, Vec2 force, Vec2 at) {
  BodyForce* place = nullptr;
  for (auto& each : forces_) {
    if (each.cause != cause || force == Vec2(0)) continue;
    place = &each;
    if (each.force == Vec2(0) ||
        (each.at == at && cause == Cause::normal && force.x == 0 && each.force.y == 0))
      break;
  }
  if (place == nullptr) return;
  place->force += force;
  place->at = at;
}

}  // namespace physroom::mechanics
