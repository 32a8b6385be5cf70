#include "server/physics/contacts.hpp"

#include <algorithm>
#include <cmath>

#include "server/physics/complementarity.hpp"

namespace physroom::physics {
namespace {

double give(const Rods& rods, std::size_t rod) {
  return rods.loads.held[rod] ? 0 : 1 / rods.rods[rod].inertia_kg_m2();
}

}  // namespace

Capsules::Capsules(const Rods& rods, double radius_m, const Swings& swings)
    : count_(swings.count), radius_m_(radius_m) {
  for (std::size_t i = 0; i < count_; ++i) {
    const double angle = swings.arms[i].angle_rad;
    lines_[i] = {rods.rods[i].pivot_x_m, rods.rods[i].length_m, std::sin(angle), std::cos(angle)};
  }
}

// A point s along a rod is at (pivot + s sin, -s cos), and moves by s (cos, sin) a radian.
Contact Capsules::measure(Contact contact) const {
  const auto& a = lines_[contact.a];
  const auto& b = lines_[contact.b];
  const double along_a = contact.at_tip ? a.length_m : 0;
  const double end_x = a.pivot_x_m + along_a * a.sin;
  const double end_y = -along_a * a.cos;
  const double along_b = std::clamp((end_x - b.pivot_x_m) * b.sin - end_y * b.cos, 0.0, b.length_m);
  const double dx = end_x - b.pivot_x_m - along_b * b.sin;
  const double dy = end_y + along_b * b.cos;
  const double distance_m = std::max(std::sqrt(dx * dx + dy * dy), 1e-12);
  contact.gap_m = distance_m - 2 * radius_m_;
  contact.a_lever_m = along_a * (a.cos * dx + a.sin * dy) / distance_m;
  contact.b_lever_m = -along_b * (b.cos * dx + b.sin * dy) / distance_m;
  contact.x_m = end_x - dx / 2;
  contact.y_m = end_y - dy / 2;
  contact.normal_x = dx / distance_m;
  contact.normal_y = dy / distance_m;
  return contact;
}

std::vector<Contact> Capsules::within(double margin_m, const PerArm& reach_m) const {
  std::vector<Contact> found;
  for (std::size_t a = 0; a < count_; ++a) {
    for (std::size_t b = 0; b < count_; ++b) {
      if (a == b) continue;
      const double limit_m = margin_m + reach_m[a] + reach_m[b];
      const double left_m = std::min(lines_[b].pivot_x_m, lines_[b].tip_x_m()) - 2 * radius_m_ - limit_m;
      const double right_m = std::max(lines_[b].pivot_x_m, lines_[b].tip_x_m()) + 2 * radius_m_ + limit_m;
      for (const bool at_tip : {true, false}) {
        const double x_m = at_tip ? lines_[a].tip_x_m() : lines_[a].pivot_x_m;
        if (x_m < left_m || x_m > right_m) continue;
        if (const auto contact = measure({a, b, at_tip}); contact.gap_m < limit_m) found.push_back(contact);
      }
    }
  }
  return found;
}

std::optional<std::pair<std::size_t, std::size_t>> Capsules::overlap(double allowance_m) const {
  // Neighbours come first, since they are the ones in the way.
  const auto sunk = within(-allowance_m);
  for (std::size_t apart = 1; apart < count_; ++apart) {
    for (std::size_t i = 0, j = apart; j < count_; ++i, ++j) {
      const auto is_this_pair = [&](const Contact& each) {
        return std::min(each.a, each.b) == i && std::max(each.a, each.b) == j;
      };
      if (std::ranges::any_of(sunk, is_this_pair)) return std::pair(i, j);
      const auto& a = lines_[i];
      const auto& b = lines_[j];
      // By the law of sines, their lines meet `scale × b.cos` along a and `scale × a.cos` along b.
      const double sin_between = a.sin * b.cos - a.cos * b.sin;
      if (std::abs(sin_between) < 1e-9) continue;
      const double scale_m = (b.pivot_x_m - a.pivot_x_m) / sin_between;
      const auto lies_on = [](const Line& line, double along_m) {
        return along_m >= 0 && along_m <= line.length_m;
      };
      if (lies_on(a, scale_m * b.cos) && lies_on(b, scale_m * a.cos)) return std::pair(i, j);
    }
  }
  return std::nullopt;
}

// With J the levers and M the inertias, impulses p change the openings by J M⁻¹ Jᵀ p.
std::vector<double> find_pushes(const Rods& rods, std::span<const Contact> contacts,
                                std::span<const double> openings) {
  const auto lever_m = [](const Contact& contact, std::size_t rod) {
    return (rod == contact.a ? contact.a_lever_m : 0) + (rod == contact.b ? contact.b_lever_m : 0);
  };
  Matrix response(contacts.size());
  for (std::size_t i = 0; i < contacts.size(); ++i) {
    const auto& one = contacts[i];
    const double a_turn = one.a_lever_m * give(rods, one.a);
    const double b_turn = one.b_lever_m * give(rods, one.b);
    for (std::size_t j = 0; j < contacts.size(); ++j) {
      response(i, j) = a_turn * lever_m(contacts[j], one.a) + b_turn * lever_m(contacts[j], one.b);
    }
  }
  return solve_complementarity(response, openings);
}

PerArm turns_from(const Rods& rods, std::span<const Contact> contacts, std::span<const double> pushes) {
  PerArm change{};
  for (std::size_t i = 0; i < contacts.size(); ++i) {
    change[contacts[i].a] += pushes[i] * contacts[i].a_lever_m * give(rods, contacts[i].a);
    change[contacts[i].b] += pushes[i] * contacts[i].b_lever_m * give(rods, contacts[i].b);
  }
  return change;
}

PerArm push_apart(const Rods& rods, std::span<const Contact> contacts, std::span<const double> openings) {
  return turns_from(rods, contacts, find_pushes(rods, contacts, openings));
}

}  // namespace physroom::physics
