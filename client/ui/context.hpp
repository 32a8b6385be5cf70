#pragma once

#include <functional>

#include "client/session/session.hpp"
#include "common/keys.hpp"

namespace physroom::ui {

/// What every part of the room's screen works from in one frame.
struct Context {
  Instant now;
  session::LinkStatus link;
  session::RoomState room;
  /// The scene's keys that this student holds.
  KeySet keys;
  /// Sends a request, and gives its number.
  std::function<std::uint32_t(protocol::Request)> ask;

  /// The picture has stood still for long enough to need explaining.
  bool is_cut_off() const { return now - link.heard_at > 700ms; }

  void command(protocol::Verb verb, std::string argument = {}) const {
    ask(protocol::Command{.verb = verb, .argument = std::move(argument)});
  }
};

}  // namespace physroom::ui
