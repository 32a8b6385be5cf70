#include "server/scenes/files/names.hpp"

#include <cmath>

#include "common/name_lookup.hpp"
#include "protocol/limits.hpp"
#include "server/scenes/files/units.hpp"

namespace physroom::scene_files {
namespace {

/// In a formula, M and m are different names, so only the very name will do.
Result<std::size_t> find_exactly(std::string_view what, std::string_view name,
                                 const std::vector<std::string_view>& names) {
  auto found = look_up_name(what, name, names);
  if (found && names[*found] != name)
    return fail("no {} {}; did you mean \"{}\"?", what, quote(name), names[*found]);
  return found;
}

Result<std::size_t> find_part(std::string_view name, const SceneFile& file) {
  std::vector<std::string_view> names;
  names.reserve(file.parts.size());
  for (const auto& part : file.parts) names.push_back(part.name);
  return find_exactly("part", name, names);
}

Result<Symbol> find_property(std::string_view part_name, std::string_view name, Scope scope,
                             const SceneFile& file) {
  const auto part = find_part(part_name, file);
  if (!part) return tl::unexpected(part.error());
  if (scope < Scope::force)
    return fail("{}.{} changes as the scene runs, and this number is needed before it starts", part_name,
                name);
  const auto& format = *file.parts[*part].format;
  const auto found = look_up(fmt::format("property of a {} called", format.name), name, format.properties);
  if (!found) return tl::unexpected(found.error());
  const auto property = format.properties[*found].property;
  if (scope == Scope::force && (depends_on_forces(property) || property == Property::spring_tension))
    return fail("a force cannot use {}.{}, which {}", part_name, name,
                property >= Property::gate_blocked ? "is a measurement" : "depends on the forces");
  return Symbol{Symbol::Kind::property, *part, property};
}

// A setting called g takes the place of the scene's gravity, so that `gravity = "g"` can be written.
Result<Symbol> find_symbol(std::string_view name, Scope scope, const SceneFile& file) {
  if (scope == Scope::constant) return fail("it can have no name but pi");
  if (const auto dot = name.find('.'); dot != std::string_view::npos)
    return find_property(name.substr(0, dot), name.substr(dot + 1), scope, file);
  std::vector<std::string_view> names;
  names.reserve(file.settings.size() + 3);
  for (const auto& each : file.settings) names.push_back(each.setting.name);
  names.emplace_back("pi");
  if (scope >= Scope::part) names.emplace_back("g");
  if (scope >= Scope::force) names.emplace_back("t");
  const auto found = find_exactly("setting", name, names);
  if (!found && name == "t")
    return fail("t changes as the scene runs, and this number is needed before it starts");
  if (!found && find_part(name, file))
    return fail("{0} is a part: name one of its properties, as in {0}.x", name);
  return found.map([&](std::size_t index) {
    using enum Symbol::Kind;
    return index < file.settings.size() ? Symbol{setting, index} : Symbol{name == "g" ? gravity : time};
  });
}

}  // namespace

Formula compile(std::string_view text, const toml::node& where, const Formula::Resolve& resolve) {
  std::size_t stopped_at = 0;
  auto formula = Formula::compile(text, resolve, &stopped_at);
  const auto [line, column] = where.source().begin;
  if (!formula) throw toml_reading::Mistake{line, formula.error().english, column, stopped_at};
  return *std::move(formula);
}

Formula compile(std::string_view text, const toml::node& where, Scope scope, SceneFile& file) {
  const auto resolve = [&](std::string_view name) {
    return find_symbol(name, scope, file).map([&](const Symbol& symbol) {
      file.symbols.push_back(symbol);
      return static_cast<int>(file.symbols.size() - 1);
    });
  };
  return compile(text, where, resolve);
}

Formula read_formula(const toml::node& node, std::string_view what, Scope scope, SceneFile& file) {
  if (node.is_string()) return compile(toml_reading::text_of(node, what), node, scope, file);
  const double number =
      node.is_integer() ? static_cast<double>(**node.as_integer()) : node.value_or(double{NAN});
  if (!node.is_number() || !std::isfinite(number))
    toml_reading::refuse(node.source(),
                         fmt::format("{} must be a finite number, or a formula in quotes", what));
  return number;
}

Formula read_condition(const toml::node& node, std::string_view what, SceneFile& file) {
  auto condition = read_formula(node, what, Scope::readout, file);
  if (!condition.compares())
    toml_reading::refuse(node.source(),
                         fmt::format(R"({} must compare something, as "ball.y < 0" does)", what));
  return condition;
}

double unit_factor(const toml_reading::Entries& entries) {
  const auto* node = entries["unit"];
  return node != nullptr ? toml_reading::checked(si_factor(entries.words("unit")), node->source()) : 1;
}

std::uint8_t read_seat(const toml::node& node) {
  const auto seat = node.value_exact<std::int64_t>().value_or(-1);
  if (seat < 0 || seat > protocol::seats_per_room)
    toml_reading::refuse(
        node.source(),
        fmt::format("seat must be from 1 to {}, or 0 for none, with no quotes", protocol::seats_per_room));
  return static_cast<std::uint8_t>(seat);
}

bool read_flag(const toml::node& node, std::string_view what) {
  if (!node.is_boolean())
    toml_reading::refuse(node.source(), fmt::format("{} must be true or false, with no quotes", what));
  return **node.as_boolean();
}

Result<std::size_t> find_setting(std::string_view name, const SceneFile& file) {
  std::vector<std::string_view> names;
  names.reserve(file.settings.size());
  for (const auto& each : file.settings) names.push_back(each.setting.name);
  return find_exactly("setting", name, names);
}

std::size_t read_part_name(const toml::node& node, std::string_view what, const SceneFile& file) {
  return toml_reading::checked(find_part(toml_reading::text_of(node, what), file), node.source());
}

}  // namespace physroom::scene_files
