#include "server/rooms/grouping.hpp"

#include <algorithm>
#include <random>

namespace physroom::server {

void regroup(RoomRegistry& registry, StudentRegister& students, int group_size,
             std::optional<std::uint64_t> shuffle_seed, Instant now) {
  for (const auto& [id, student] : students.all()) {
    if (!student.room.empty()) students.edit(id).room.clear();
  }
  auto seated = registry.everyone();
  std::erase_if(seated, [](const Participant* each) { return !each->is_student() || each->seat() == 0; });
  std::ranges::sort(seated, {}, [](const Participant* each) {
    return std::tuple(each->room().name().size(), std::string_view(each->room().name()), each->seat());
  });
  if (shuffle_seed) std::shuffle(seated.begin(), seated.end(), std::mt19937_64(*shuffle_seed));

  const std::size_t groups = std::min((seated.size() + group_size - 1) / group_size, protocol::max_rooms);
  const bool each_has_one = group_size == 1 && groups == seated.size();
  std::vector<std::pair<Participant*, std::string>> rooms;
  rooms.reserve(seated.size());
  for (auto* student : seated) {
    rooms.emplace_back(student, each_has_one ? own_room_of(student->student_id())
                                             : std::to_string(rooms.size() * groups / seated.size() + 1));
  }
  registry.reseat(rooms, now);
  for (auto* each : registry.everyone()) {
    if (group_size == 1 && each->is_teacher() && each->seat() == 0)
      (void)registry.move(*each, teachers_own_room, now);
  }
}

}  // namespace physroom::server
