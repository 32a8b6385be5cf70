#include "server/drafts/answers.hpp"
#include "server/drafts/json.hpp"
#include "server/physics/mechanics/geometry.hpp"
#include "server/scenes/apparatus/colours.hpp"
#include "server/scenes/files/part_values.hpp"
#include "server/scenes/files/scene_reader.hpp"

namespace physroom::drafts {
namespace {

using mechanics::Vec2;
using namespace scene_files;
using toml_reading::Mistake;

toml::array pair_of(Vec2 point) { return toml::array{point.x, point.y}; }

/// Takes out the key that the mistake is in, or else its whole entry. Says whether there was one.
bool leave_out(const Mistake& mistake, toml::table& root) {
  const auto path = toml_reading::path_to(mistake, root);
  auto* table = &root;
  for (std::size_t depth = 0; depth < path.size(); ++depth) {
    auto* inner = table->get_as<toml::table>(path[depth]);
    if (inner == nullptr || depth + 1 == path.size() || depth == 2) return table->erase(path[depth]) > 0;
    table = inner;
  }
  return false;
}

/// Its settings and parts, but for those that cannot be read.
std::optional<SceneFile> read_what_can_be(toml::table root) {
  constexpr int most_mistakes = 40;
  for (int mistakes = 0; mistakes < most_mistakes; ++mistakes) {
    try {
      SceneFile file;
      read_apparatus(root, file);
      return file;
    } catch (const Mistake& mistake) {
      if (!leave_out(mistake, root)) break;
    }
  }
  return std::nullopt;
}

class Planner {
 public:
  explicit Planner(const SceneFile& file) : file_(file) {
    built_ = build_what_can_be(file, is_built_);
    const auto tracks = std::max<std::size_t>(built_.system.tracks.size(), 1);
    constexpr std::size_t samples_in_all = 1500;
    samples_ = std::min<std::size_t>(samples_in_all / tracks, 96);
  }

  toml::table describe(std::size_t index) const {
    const auto& part = file_.parts[index];
    toml::table numbers;
    toml::table points;
    for (const auto& key : part.format->keys) {
      try {
        add_values(part, key, numbers, points);
      } catch (const Mistake& /*it has no finite value*/) {
        continue;
      }
    }
    toml::table plan{
        {"name", part.name}, {"kind", part.format->name}, {"numbers", numbers}, {"points", points}};
    const auto colour = is_body(part.format->type) ? colour_of_body(part, file_) : part.code("colour");
    if (is_body(part.format->type) || part.find("colour") != nullptr)
      plan.insert("colour", fmt::format("#{:06x}", colour));
    if (is_built_[index]) add_shape(part, plan);
    return plan;
  }

 private:
  void add_values(const PartEntry& part, const KeyFormat& key, toml::table& numbers,
                  toml::table& points) const {
    const PartValues values(part, file_, built_);
    const auto* field = part.find(key.name);
    const auto is_known = [this](int input) {
      return file_.symbols[input].kind == Symbol::Kind::setting ||
             file_.symbols[input].kind == Symbol::Kind::gravity;
    };
    using Type = KeyFormat::Type;
    if (field != nullptr && !field->points.empty()) {
      toml::array places;
      for (const auto& each : field->points) {
        if (each.at) places.push_back(pair_of(values.place_of(each, key.name)));
        if (!each.at) places.push_back(file_.parts[each.part.value_or(0)].name);
      }
      points.insert(key.name, std::move(places));
    } else if (key.type == Type::number || key.type == Type::live_number || key.type == Type::place) {
      if (field == nullptr && key.usual) numbers.insert(key.name, *key.usual);
      if (field != nullptr && std::ranges::all_of(field->number.inputs(), is_known))
        numbers.insert(key.name, values.finite(field->number, key.name));
    }
  }

  void add_shape(const PartEntry& part, toml::table& plan) const {
    const auto& system = built_.system;
    const auto type = part.format->type;
    if (is_body(type)) plan.insert("centre", pair_of(system.bodies[part.index].at));
    if (type == PartType::gate) plan.insert("centre", pair_of(built_.gates[part.index].at));
    if (type == PartType::cart) plan["numbers"].as_table()->insert("at", system.bodies[part.index].distance);
    if (type == PartType::track) {
      const auto& curve = system.tracks[part.index].curve;
      const std::size_t pieces = curve.pieces() == 1 ? 1 : samples_;
      toml::array line;
      for (std::size_t i = 0; i <= pieces; ++i) {
        const double distance = curve.length() * static_cast<double>(i) / static_cast<double>(pieces);
        line.push_back(pair_of(curve.at(curve.parameter_at(distance)).point));
      }
      plan.insert("line", std::move(line));
      plan.insert("length", curve.length());
    }
    if (type != PartType::rope) return;
    const auto& path = system.ropes[part.index].path;
    toml::array spans;
    for (std::size_t i = 1; i < path.size(); ++i) {
      const auto span = straight_part(mechanics::Span{path[i - 1], path[i]}, system.start());
      spans.push_back(pair_of(span.from));
      spans.push_back(pair_of(span.from + span.length * span.along));
    }
    plan.insert("line", std::move(spans));
  }

  const SceneFile& file_;
  std::vector<bool> is_built_;
  Built built_;
  std::size_t samples_ = 0;
};

}  // namespace

std::string describe_plan(const TextFile& scene) {
  toml::table plan;
  std::optional<SceneFile> file;
  const auto mistake = toml_reading::find_mistake(scene.text, [&](const toml::table& root) {
    read_scene(root, file.emplace(SceneFile{.name = scene.name}));
  });
  if (mistake) plan.insert("mistake", table_of(*mistake, scene.stem()));
  if (mistake && file) file = read_what_can_be(toml::parse(scene.text));
  if (!file) return json_of(plan);

  const Planner planner(*file);
  toml::array parts;
  for (std::size_t i = 0; i < file->parts.size(); ++i) parts.push_back(planner.describe(i));
  plan.insert("parts", std::move(parts));
  plan.insert("settings", list_of(file->settings, [](const SettingEntry& each) {
                return toml::table{
                    {"name", each.setting.name}, {"factor", each.factor}, {"value", each.setting.initial}};
              }));
  return json_of(plan);
}

}  // namespace physroom::drafts
