#include "server/rooms/saved_room.hpp"

#include <spdlog/spdlog.h>

#include "common/text.hpp"

namespace physroom::server {

store::Room record_of(const Room& room) {
  store::Room record{room.name(), room.maker(), room.first_scene(), room.is_frozen(), room.saved_settings()};
  record.setup = room.setup();
  for (const auto* member : room.members()) {
    // A teacher's seat is not kept. They must give the key again, as it may have been changed meanwhile.
    if (member->seat() != 0 && !member->is_teacher())
      record.seats.push_back({member->seat(), member->token_digest(), member->name(), member->scene()});
  }
  return record;
}

void apply_record(const store::Room& record, Room& room) {
  room.set_maker(record.maker);
  room.set_frozen(record.frozen);
  room.set_up(record.setup);
  room.restore_settings(record.settings);
  if (const auto scene = room.library().resolve(record.scene)) return room.send_to(*scene);
  spdlog::warn("room {} was in the scene {}, which this server does not have", quote(record.name),
               quote(record.scene));
}

}  // namespace physroom::server
