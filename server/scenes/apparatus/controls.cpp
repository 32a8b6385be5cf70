#include "server/scenes/apparatus/controls.hpp"

#include "protocol/settings.hpp"
#include "server/physics/angles.hpp"
#include "server/toml/mistake.hpp"

namespace physroom::scene_files {
namespace {

using mechanics::Vec2;

/// Its `handle`. By default, the one or two lengths or angles that say where it starts.
SettingSet dragged_settings(const PartEntry& part, const SceneFile& file) {
  constexpr auto units =
      std::to_array<std::string_view>({"", "m", "mm", "cm", "km", "AU", "°", "deg", "rad"});
  if (const auto* handle = part.find("handle")) return handle->settings;
  auto settings = part.format->type == PartType::launcher ? settings_in(part, {"angle"}, file)
                                                          : settings_in(part, {"at", "from", "to"}, file);
  for (std::size_t i = 0; i < file.settings.size(); ++i) {
    const auto& setting = file.settings[i].setting;
    if (std::ranges::count(units, setting.unit) == 0 || !protocol::is_numeric(setting)) settings.reset(i);
  }
  return settings.count() <= 2 ? settings : SettingSet();
}

/// Finds the values of one or two settings that start a part nearest to the pointer.
class GripSearch {
 public:
  GripSearch(const SceneFile& file, const PartEntry& part, SettingSet settings, std::vector<double> values,
             Vec2 pointer)
      : file_(file), part_(part), pointer_(pointer), best_(std::move(values)), least_(distance_with(best_)) {
    for (std::size_t i = 0; i < file.settings.size(); ++i) {
      if (settings[i]) free_.push_back(i);
    }
  }

  // A pattern search: it steps each setting up and down while that helps, and then halves the step. It starts
  // from the best point of a coarse grid, as the way there may lead through the end of an angle's range.
  scenes::Assignments run() {
    scan(best_, free_);
    for (double share = 0.125; share > 1e-4; share /= 2) {
      for (int round = 0; round < 8 && improve(share); ++round) continue;
    }
    scenes::Assignments values;
    for (const auto index : free_) {
      const auto& setting = file_.settings[index].setting;
      if (setting.max == setting.min) continue;
      const double steps = std::pow(10, 2 - std::floor(std::log10(setting.max - setting.min) - 0.3));
      values.push_back(scenes::assign(
          setting.name, std::clamp(scenes::rounded(best_[index], steps), setting.min, setting.max)));
    }
    return values;
  }

 private:
  double distance_with(const std::vector<double>& values) const try {
    return glm::distance(grip_at_start(file_, values, part_), pointer_);
  } catch (const toml_reading::Mistake& /*no start has these values*/) {
    return INFINITY;
  }

  void consider(const std::vector<double>& trial) {
    if (const double distance = distance_with(trial); distance < least_)
      std::tie(best_, least_) = std::pair(trial, distance);
  }

  void scan(std::vector<double> trial, std::span<const std::size_t> indices) {
    if (indices.empty()) return consider(trial);
    const auto& setting = file_.settings[indices[0]].setting;
    for (int eighths = 0; eighths <= 8; ++eighths) {
      trial[indices[0]] = std::lerp(setting.min, setting.max, eighths / 8.0);
      scan(trial, indices.subspan(1));
    }
  }

  bool improve(double share) {
    const double before = least_;
    for (const auto index : free_) {
      const auto& setting = file_.settings[index].setting;
      for (const double way : {-1, 1}) {
        auto trial = best_;
        trial[index] =
            std::clamp(trial[index] + way * share * (setting.max - setting.min), setting.min, setting.max);
        consider(trial);
      }
    }
    return least_ < before;
  }

  const SceneFile& file_;
  const PartEntry& part_;
  Vec2 pointer_;
  std::vector<std::size_t> free_;
  std::vector<double> best_;
  double least_;
};

/// "left_weight2" is a "left weight".
std::string as_words(std::string name) {
  name.erase(name.find_last_not_of("0123456789") + 1);
  std::ranges::replace(name, '_', ' ');
  return name;
}

protocol::Handle handle_of(const Drawing& drawing, const PartEntry& part) {
  const auto& system = drawing.run.system();
  protocol::Handle handle{.seat = seat_of(part, drawing.file)};
  if (part.format->type == PartType::launcher) {
    const auto& launcher = drawing.run.built().launchers[part.index];
    const double reach = 0.16 * drawing.preview.size;
    const Vec2 muzzle = system.bodies[launcher.ball].at;
    const protocol::Anchor sight{.offset =
                                     drawing.point(muzzle + mechanics::turned({reach, 0}, launcher.angle))};
    handle.label = "sight";
    handle.radius = 0.03 * drawing.preview.size;
    handle.from = {drawing.model.body({.shape = protocol::Shape::sphere,
                                       .at = sight,
                                       .size = {handle.radius * 0.4},
                                       .colour = drawing.bodies[launcher.ball].colour})};
    drawing.model.description.lines.push_back({.through = {{.offset = drawing.point(muzzle)}, handle.from},
                                               .radius = handle.radius * 0.08,
                                               .colour = scenes::paint::steel});
    return handle;
  }
  const auto& drawn = drawing.bodies[part.index];
  handle.label = part.word("label", as_words(part.name));
  handle.from = {drawn.frame};
  handle.radius = drawn.reach;
  if (part.format->type == PartType::beam)
    handle.from.offset.x =
        drawing.number(grip_end(part, drawing.file) * system.bodies[part.index].length / 2);
  return handle;
}

}  // namespace

void add_handles(const Drawing& drawing, const std::vector<double>& values) {
  const auto& file = drawing.file;
  for (const auto& part : file.parts) {
    if (!is_body(part.format->type) && part.format->type != PartType::launcher) continue;
    const auto settings = dragged_settings(part, file);
    if (settings.none()) continue;
    auto handle = handle_of(drawing, part);
    std::size_t first = 0;
    while (!settings[first]) ++first;
    // What the pointer shows. The picture gives it away anyway, unless the file has named another setting.
    const auto& shown = file.settings[first].setting;
    if (settings.count() == 1 && shown.in_picture)
      handle.channel =
          drawing.model
              .channel({.unit = shown.unit, .stepped = true}, [&values, first] { return values[first]; })
              .channel;
    const bool sets_start = (settings & ~file.live).any();
    drawing.model.handle(handle, {.move =
                                      [&file, &part, &values, settings](double x_m, double y_m) {
                                        return GripSearch(file, part, settings, values, {x_m, y_m}).run();
                                      },
                                  .release = sets_start ? [] { return scenes::Assignments(); }
                                                        : std::function<scenes::Assignments()>(),
                                  .settings = drawing.names_of(settings),
                                  .sets_start = sets_start});
  }
}

// A key is named for the first part that it works.
void add_keys(const Drawing& drawing) {
  const auto& built = drawing.run.built();
  auto& keys = drawing.model.description.keys;
  for (const auto& part : drawing.file.parts) {
    const bool is_launcher = part.format->type == PartType::launcher;
    if (part.find("key") == nullptr) continue;
    const auto key = static_cast<std::uint8_t>(drawing.layout.constant(
        (is_launcher ? built.launchers[part.index].key : built.keys[part.index]).value_or(0)));
    if (std::ranges::count(keys, key, &protocol::Key::key) == 0)
      keys.push_back({key, part.word("label", is_launcher ? "fire" : as_words(part.name)),
                      static_cast<std::uint8_t>(part.code("seat", key + 1))});
  }
  std::ranges::sort(keys, {}, &protocol::Key::key);
}

void add_cards(const Drawing& drawing) {
  const auto& readouts = drawing.file.readouts;
  auto& description = drawing.model.description;
  std::vector<protocol::Label> cards;
  for (std::uint8_t seat = 1; seat <= protocol::seats_per_room; ++seat) {
    const auto body = std::ranges::find(drawing.bodies, seat,
                                        [](const DrawnBody& each) { return each.part->code("seat"); });
    if (body == drawing.bodies.end()) continue;
    const auto key = std::ranges::find(description.keys, seat, &protocol::Key::seat);
    cards.push_back({.text = body->part->word("label", scenes::paint::seats[seat - 1].name),
                     .colour = body->colour,
                     .key = static_cast<std::int8_t>(key != description.keys.end() ? key->key : -1),
                     .seat = seat});
  }
  for (std::size_t i = 0; i < readouts.size(); ++i) {
    if (!readouts[i].has_card) continue;
    const auto channel = static_cast<protocol::Index>(i);
    const auto own = std::ranges::find_if(cards, [&](const protocol::Label& card) {
      return card.seat == readouts[i].seat && card.channel == protocol::no_index;
    });
    if (own == cards.end()) {
      cards.push_back({.text = readouts[i].channel.label, .channel = channel});
    } else {
      own->text.clear();  // a seat's card has room for the number alone
      own->channel = channel;
    }
  }
  for (std::size_t i = 0; i < cards.size(); ++i) {
    const double across = (2 * static_cast<double>(i) + 1) / static_cast<double>(cards.size()) - 1;
    cards[i].at = {drawing.view.board,
                   {drawing.view.half_width * (0.9 * across), drawing.view.size * -0.8, 0}};
    description.labels.push_back(cards[i]);
  }
}

}  // namespace physroom::scene_files
