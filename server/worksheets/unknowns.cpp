#include "server/worksheets/unknowns.hpp"

#include <algorithm>

#include "protocol/room_name.hpp"

namespace physroom::server {

double Unknowns::value_for(const std::string& lesson, const std::string& room, const std::string& scene,
                           const lessons::Unknown& unknown, std::mt19937_64& random) {
  auto& [rooms, values, saved] = drawn_[{lesson, scene, unknown.name}];
  const auto key = protocol::room_key(room);
  const auto place = static_cast<std::size_t>(std::ranges::find(rooms, key) - rooms.begin());
  if (place < rooms.size() && unknown.has(values[place])) return values[place];
  const double value = unknown.draw(values, random);
  if (place == rooms.size()) {
    rooms.push_back(key);
    values.emplace_back();
  }
  saved = std::min(saved, place);
  has_changed_ = true;
  return values[place] = value;
}

void Unknowns::restore(const std::vector<store::Draw>& saved) {
  for (const auto& each : saved) {
    auto& drawn = drawn_[{each.lesson, each.scene, each.setting}];
    drawn.rooms.push_back(each.room);
    drawn.values.push_back(each.value);
    ++drawn.saved;
  }
}

void Unknowns::take_changes(store::ClassChanges& changes, bool is_whole) {
  if (!std::exchange(has_changed_, false) && !is_whole) return;
  for (auto& [names, drawn] : drawn_) {
    for (auto i = is_whole ? 0 : drawn.saved; i < drawn.rooms.size(); ++i)
      changes.draws.push_back({names[0], drawn.rooms[i], names[1], names[2], drawn.values[i]});
    drawn.saved = drawn.rooms.size();
  }
}

}  // namespace physroom::server
