#include "server/rooms/room.hpp"

#include <algorithm>

namespace physroom::rooms {
namespace {

protocol::Member entry_for(const Viewer& viewer) {
  return {.viewer = viewer.id,
          .name = viewer.name,
          .seat = static_cast<std::uint8_t>(viewer.seat),
          .absent = !viewer.presence,
          .teacher = viewer.teacher,
          .scene = std::string(scenes::catalogue()[viewer.scene].name),
          .following = viewer.following};
}

}  // namespace

Room::Room(std::string name, std::string maker, Commons& commons, Instant now)
    : name_(std::move(name)),
      maker_(std::move(maker)),
      commons_(commons),
      serial_(commons.new_serial()),
      stations_(scenes::catalogue().size()),
      last_left_(now),
      table_{.edition = serial_} {}

Room::Version Room::version() const {
  std::uint64_t changes = std::uint64_t{roster_revision_} + briefing_revision_;
  for (const auto& each : stations_) changes += each ? each->values_revision() : 0;
  return {serial_, changes};
}

const Viewer* Room::member(protocol::ViewerId id) const {
  if (id == protocol::ViewerId{}) return nullptr;
  const auto found = std::ranges::lower_bound(members_, id, {}, &Viewer::id);
  return found != members_.end() && (*found)->id == id ? *found : nullptr;
}

int Room::free_seat(int wanted) const {
  for (int seat = 1; seat <= protocol::seats_per_room; ++seat) {
    if (occupant(seat) == nullptr && (wanted == 0 || wanted == seat)) return seat;
  }
  return 0;
}

void Room::add(Viewer& viewer) {
  viewer.room = this;
  members_.insert(std::ranges::lower_bound(members_, viewer.id, {}, &Viewer::id), &viewer);
  if (viewer.seat != 0) seats_[viewer.seat - 1] = &viewer;
  roster_changed();
}

void Room::remove(Viewer& viewer, Instant now) {
  std::erase(members_, &viewer);
  if (viewer.seat != 0) seats_[viewer.seat - 1] = nullptr;
  for (auto* other : members_) {
    if (other->following == viewer.id) other->following = {};
  }
  last_left_ = now;
  roster_changed();
}

bool Room::may_use(const Viewer& viewer, int owner) const {
  if (viewer.seat == 0 && !viewer.teacher && viewer.role != protocol::Role::commander) return false;
  return owner == 0 || owner == viewer.seat || occupant(owner) == nullptr || !occupant(owner)->presence;
}

void Room::watch(Viewer& viewer, std::size_t scene) {
  if (std::exchange(viewer.scene, scene) == scene) return;
  if (viewer.presence) viewer.presence->hand.let_go();
  roster_changed();
}

Station& Room::station(std::size_t scene) {
  if (!stations_[scene]) {
    stations_[scene] = std::make_unique<Station>(scene, serial_, commons_);
    stations_[scene]->set_frozen(is_frozen_);
  }
  return *stations_[scene];
}

std::vector<Station*> Room::stations() const {
  std::vector<Station*> made;
  for (const auto& each : stations_) {
    if (each) made.push_back(each.get());
  }
  return made;
}

void Room::start_lesson() {
  for (auto* each : stations()) each->start_lesson();
  send_to(commons_.course.lesson.scene);
  table_changed();
}

void Room::send_to(std::size_t scene) {
  first_scene_ = scene;
  for (auto* viewer : members_) watch(*viewer, scene);
  roster_changed();
}

void Room::set_frozen(bool frozen) {
  is_frozen_ = frozen;
  for (auto* each : stations()) each->set_frozen(frozen);
  ++briefing_revision_;
}

void Room::set_leader(const Viewer* leader) {
  leader_ = leader;
  for (auto* viewer : members_) {
    if (leads(*viewer) || viewer == leader) viewer->following = {};
  }
  roster_changed();
  ++briefing_revision_;
}

void Room::step(double dt_s, Instant now) {
  bring_followers_along();
  gather_hands(now);
  step_scenes(dt_s, now);
}

void Room::give_up_particles() {
  for (const auto& each : stations_) {
    if (each) each->run().give_up_particles();
  }
}

bool Room::is_hungry() const {
  return std::ranges::any_of(stations_, [](const auto& each) { return each && each->is_hungry(); });
}

int Room::slowed_scenes() const {
  return static_cast<int>(
      std::ranges::count_if(stations_, [](const auto& each) { return each && each->is_slowed(); }));
}

void Room::bring_followers_along() {
  for (auto* viewer : members_) {
    if (const auto* leader = followed_by(*viewer)) watch(*viewer, leader->scene);
  }
}

void Room::gather_hands(Instant now) {
  for (auto* viewer : members_) {
    if (!viewer->presence || viewer->role == protocol::Role::commander) continue;
    auto& watched = station(viewer->scene);
    const auto drag = viewer->presence->hand.take_drag(now);
    const auto keys = viewer->presence->hand.take(now);
    if (is_frozen_) continue;
    if (drag && may_use(*viewer, 0)) watched.add_drag(viewer->id, viewer->name, *drag);
    if (keys.down.none()) continue;
    KeySet allowed;
    for (const auto& key : watched.run().description().keys) allowed[key.key] = may_use(*viewer, key.seat);
    watched.add_keys({.down = keys.down & allowed, .pressed = keys.pressed & allowed});
  }
}

void Room::step_scenes(double dt_s, Instant now) {
  for (const auto& each : stations_) {
    if (each) each->step(dt_s, now);
  }
}

protocol::Roster Room::roster_for(const Viewer& reader) const {
  protocol::Roster roster{.room = name_};
  for (const auto* seated : seats_) {
    if (seated != nullptr) roster.members.push_back(entry_for(*seated));
  }
  for (const auto* viewer : members_) {
    const bool is_reader = viewer == &reader;
    if (viewer->seat != 0 || (viewer->role == protocol::Role::commander && !is_reader)) continue;
    if (is_reader || viewer->id == reader.following || roster.members.size() < protocol::max_listed_members) {
      roster.members.push_back(entry_for(*viewer));
    } else {
      ++roster.unlisted;
    }
  }
  return roster;
}

protocol::Briefing Room::briefing_for(const Viewer& reader) const {
  const auto& course = commons_.course;
  return {.class_name = course.class_name(),
          .lesson = course.lesson.title,
          .instructions = course.lesson.instructions,
          .frozen = is_frozen_,
          .leader = leads(reader) ? leader_->name : "",
          .problem = reader.teacher ? course.problem : ""};
}

}  // namespace physroom::rooms
