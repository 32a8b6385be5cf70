#include "server/scenes/files/relations.hpp"

#include <set>

#include "server/physics/mechanics/state.hpp"
#include "server/toml/mistake.hpp"

namespace physroom::scene_files {
namespace {

using mechanics::Vec2;
using Place = std::array<Formula, 2>;
using Numbers = std::span<const double>;

/// Makes a place from a rule that gives both of its coordinates.
Place place_from(const std::vector<Formula>& operands, const std::function<Vec2(Numbers)>& rule) {
  return {Formula::combine(operands, [rule](Numbers values) { return rule(values).x; }),
          Formula::combine(operands, [rule](Numbers values) { return rule(values).y; })};
}

/// Each coordinate takes only its own, so that a chain of places costs no more than its length.
Place sum_of(const Place& first, const Place& second, double factor = 1) {
  const auto add = [factor](Numbers values) { return factor * (values[0] + values[1]); };
  return {Formula::combine({first[0], second[0]}, add), Formula::combine({first[1], second[1]}, add)};
}

/// An upright line has no upper side, and gives its left.
Vec2 upper_normal(Vec2 tangent) { return mechanics::left_of(tangent.x >= 0 ? tangent : -tangent); }

class Resolver {
 public:
  Resolver(const std::vector<Relation>& relations, SceneFile& file) : relations_(relations), file_(file) {}

  Place place_of(std::size_t part, std::string_view key, std::size_t point = 0) {
    auto& entry = file_.parts[part].fields.at(key).points[point];
    if (entry.at) return *entry.at;
    if (entry.part) return centre_of(*entry.part);
    const auto& relation = *std::ranges::find_if(relations_, [&](const Relation& each) {
      return each.part == part && each.key == key && each.point == point;
    });
    const auto* outer = std::exchange(current_, &relation);
    if (!begun_.insert(&relation).second) refuse("depends on itself");
    const auto form = relation.format->name;
    auto place = form == "length"     ? from_point_before()
                 : form == "under"    ? hanging()
                 : form == "rests_on" ? resting()
                                      : at_end_of_track();
    constexpr std::size_t most_steps = 10000;  // in all, as each is taken whenever the scene is built
    steps_ += place[0].steps() + place[1].steps();
    if (steps_ > most_steps) refuse("depends on too many others: use [x, y]");
    require(
        {given("angle")}, [](Numbers values) { return std::abs(values[0]) <= 7; },
        R"(has an angle of over 7 radians: for degrees, write "30°", or give its setting that unit)");
    require(
        {given("length")}, [](Numbers values) { return values[0] >= 0; },
        "has a negative length in its place");
    current_ = outer;
    entry.at = place;
    return place;
  }

 private:
  [[noreturn]] void refuse(std::string_view cause) const {
    const auto& part = file_.parts[current_->part];
    const auto& field = part.fields.at(current_->key);
    throw toml_reading::Mistake{field.line,
                                fmt::format("the place of the {} {} {}", part.format->name, part.name, cause),
                                field.column};
  }

  void require(std::vector<Formula> operands, bool (*is_met)(Numbers), std::string_view cause) {
    file_.parts[current_->part].conditions.push_back(
        {current_->key, Formula::combine(std::move(operands), is_met), cause});
  }

  Formula given(std::string_view key) const {
    return current_->fields.contains(key) ? current_->fields.at(key).number : Formula();
  }
  std::string word(std::string_view key) const {
    return current_->fields.contains(key) ? current_->fields.at(key).word : "";
  }
  std::size_t other() const { return current_->fields.at(current_->format->name).points[0].part.value_or(0); }
  PartType type_of(std::size_t part) const { return file_.parts[part].format->type; }
  bool has(std::size_t part, std::string_view key) const { return file_.parts[part].find(key) != nullptr; }
  Formula radius_of(std::size_t part) const {
    const auto& entry = file_.parts[part];
    return has(part, "radius") ? entry.find("radius")->number : (*entry.format)["radius"].usual.value_or(0);
  }

  Place centre_of(std::size_t body) {
    if (type_of(body) == PartType::cart) refuse("cannot follow a cart: use [x, y]");
    return type_of(body) == PartType::beam ? sum_of(place_of(body, "from"), place_of(body, "to"), 0.5)
                                           : place_of(body, "at");
  }

  Place from_point_before() {
    const bool is_end = current_->key == "to" && has(current_->part, "from");
    if (!is_end && current_->point == 0) refuse("has no point before it: use [x, y]");
    const auto before = is_end ? place_of(current_->part, "from")
                               : place_of(current_->part, current_->key, current_->point - 1);
    return sum_of(before, place_from({given("length"), given("angle")}, [](Numbers values) {
                    return mechanics::turned({values[0], 0}, values[1]);
                  }));
  }

  Place hanging() {
    const auto type = type_of(other());
    if (!is_body(type) && type != PartType::rod && type != PartType::rope && type != PartType::spring)
      refuse("can be only under a body, a rod, a rope or a spring");
    if (!word("side").empty() && type != PartType::wheel) refuse("can have a `side` only under a wheel");
    const auto top =
        is_body(type) ? centre_of(other()) : place_of(other(), type == PartType::rope ? "path" : "from");
    const double side = word("side") == "left" ? -1 : 1;
    return sum_of(top,
                  place_from({given("length"), given("angle"), word("side").empty() ? 0 : radius_of(other())},
                             [side](Numbers values) {
                               return mechanics::turned({side * values[2], -values[0]}, values[1]);
                             }));
  }

  Place resting() {
    const bool is_beam = type_of(other()) == PartType::beam;
    const bool has_corners = type_of(other()) == PartType::surface && has(other(), "through");
    if (type_of(current_->part) != PartType::ball || (!is_beam && !has_corners))
      refuse("cannot rest there: only a ball can, on a beam or on a surface that has corners");
    std::vector<Formula> operands{given("along"), radius_of(current_->part),
                                  is_beam ? radius_of(other()) : 0};
    const auto corners = is_beam ? 2 : file_.parts[other()].find("through")->points.size();
    for (std::size_t i = 0; i < corners; ++i) {
      const auto corner =
          is_beam ? place_of(other(), i == 0 ? "from" : "to") : place_of(other(), "through", i);
      operands.insert(operands.end(), corner.begin(), corner.end());
    }
    const auto is_on_it = [](Numbers values) {
      double length = 0;
      for (auto rest = values.subspan(3); rest.size() > 2; rest = rest.subspan(2))
        length += std::hypot(rest[2] - rest[0], rest[3] - rest[1]);
      return values[0] >= 0 && values[0] <= length * (1 + 1e-9);
    };
    require(operands, is_on_it, "is beyond the end of what it rests on");
    return place_from(operands, [](Numbers values) {
      double along = values[0];
      for (auto rest = values.subspan(3);; rest = rest.subspan(2)) {
        const Vec2 from(rest[0], rest[1]);
        const Vec2 piece = Vec2(rest[2], rest[3]) - from;
        const Vec2 tangent = glm::normalize(piece);
        if (along <= glm::length(piece) || rest.size() == 4)
          return from + along * tangent + (values[1] + values[2]) * upper_normal(tangent);
        along -= glm::length(piece);
      }
    });
  }

  // Its rim touches the track's line a radius beyond the end, so that a cart at the stop is still clear of
  // it.
  Place at_end_of_track() {
    if (type_of(current_->part) != PartType::wheel || !has(other(), "from") || !has(other(), "to"))
      refuse("cannot be at an end: only a wheel can, of a track that has `from` and `to`");
    const bool is_start = word("end") == "from";
    const auto end = place_of(other(), is_start ? "from" : "to");
    const auto far = place_of(other(), is_start ? "to" : "from");
    return place_from({end[0], end[1], far[0], far[1], radius_of(current_->part)}, [](Numbers values) {
      const Vec2 tip(values[0], values[1]);
      const Vec2 outward = glm::normalize(tip - Vec2(values[2], values[3]));
      return tip + values[4] * (outward - upper_normal(outward));
    });
  }

  const std::vector<Relation>& relations_;
  SceneFile& file_;
  const Relation* current_ = nullptr;
  std::set<const Relation*> begun_;
  std::size_t steps_ = 0;
};

}  // namespace

void resolve(const std::vector<Relation>& relations, SceneFile& file) {
  Resolver resolver(relations, file);
  for (const auto& each : relations) resolver.place_of(each.part, each.key, each.point);
}

}  // namespace physroom::scene_files
