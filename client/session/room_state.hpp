#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "protocol/to_viewer.hpp"

namespace physroom::session {

/// What the server has said of the room. It is cheap enough to copy for each frame.
struct RoomState {
  protocol::ViewerId viewer{};
  int tick_rate_hz = 0;
  std::vector<protocol::SceneEntry> scenes;
  protocol::Roster roster;
  std::shared_ptr<const protocol::Description> description;
  protocol::Values values;
  std::optional<protocol::Camera> followed_camera;

  /// Requests are answered in order, so all up to this one have been.
  std::uint32_t last_answered = 0;
  std::optional<protocol::Refusal> last_refusal;

  /// Each is null if there is no such member.
  const protocol::Member* member(protocol::ViewerId id) const;
  const protocol::Member* me() const { return member(viewer); }
  const protocol::Member* occupant(int seat) const;

  /// 0 for none.
  int my_seat() const;

  /// What the server will say to a key or an action that this seat owns, or with 0 a shared one.
  /// It serves to grey out and to explain; the server decides.
  bool may_use(int owner) const;
  /// For an owner that may_use() refuses.
  std::string why_not(int owner) const;

  std::optional<double> value(std::string_view setting) const;
};

}  // namespace physroom::session
