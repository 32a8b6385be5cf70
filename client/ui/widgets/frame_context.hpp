#pragma once

#include <functional>

#include "client/session/session.hpp"
#include "common/scene_keys.hpp"

namespace physroom::ui {

/// What every part of the room's screen works from in one frame.
struct FrameContext {
  Instant now;
  session::LinkStatus link;
  /// The picture has stood still for long enough to need explaining.
  bool is_cut_off = false;
  session::RoomState room;
  /// The scene's keys that this student holds.
  KeySet keys;
  CsvStyle csv_style = CsvStyle::commas;
  /// What has come of an export since the last frame.
  std::vector<protocol::ExportPart> export_parts;
  /// Sends a request, and gives its number.
  std::function<std::uint32_t(protocol::Request)> ask;
  /// Shows how something went that the server had no part in.
  std::function<void(const Result<std::string>&)> tell;

  void command(protocol::Verb verb, std::string argument = {}) const {
    ask(protocol::Command{.verb = verb, .argument = std::move(argument)});
  }

  /// Saves a file at new_csv_path(), and tells where.
  void save(std::string_view subject, std::string_view csv) const;
};

/// In the working folder, and named for the subject and the time.
std::string new_csv_path(std::string_view subject);

}  // namespace physroom::ui
