#include "server/rooms/participant.hpp"

#include "common/text.hpp"

namespace physroom::server {

Participant::Participant(Identity identity, std::string scene)
    : identity_(std::move(identity)), folded_name_(fold(identity_.name)), scene_(std::move(scene)) {}

void Participant::show_hidden(bool shown) {
  sees_hidden_ = shown && is_teacher();
  if (presence_) presence_->last_sent.description.reset();
}

void Participant::become(const store::Student& student) {
  identity_.student = student.id;
  identity_.personal_code = student.personal_code;
  if (!presence_) return;
  presence_->last_sent.briefing.reset();
  presence_->last_sent.work = {};
}

void Participant::rename(std::string name) {
  folded_name_ = fold(name);
  identity_.name = std::move(name);
  ++renames_;
  mark_roster();
}

void Participant::enter(Room& room, int seat, std::uint32_t& roster_revision) {
  room_ = &room;
  roster_revision_ = &roster_revision;
  seat_ = seat;
  following_ = {};
  if (presence_) {
    presence_->last_sent = {.library = presence_->last_sent.library};
    presence_->input_buffer.let_go();
  }
  mark_roster();
}

void Participant::watch(const std::string& scene) {
  if (scene == scene_) return;
  scene_ = scene;
  if (presence_) presence_->input_buffer.let_go();
  mark_roster();
}

void Participant::follow(protocol::ViewerId leader) {
  following_ = leader;
  mark_roster();
}

void Participant::connect(Presence presence) {
  presence_ = std::move(presence);
  mark_roster();
}

void Participant::disconnect() {
  presence_.reset();
  mark_roster();
}

protocol::Carrier Participant::carrier() const {
  using enum protocol::Carrier;
  if (!presence_) return none;
  return presence_->route.peer() ? udp : presence_->is_web ? web : tcp;
}

}  // namespace physroom::server
