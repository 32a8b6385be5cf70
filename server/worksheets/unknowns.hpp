#pragma once

#include <map>

#include "server/lessons/unknown.hpp"
#include "server/store/records.hpp"

namespace physroom::server {

/// The values that a class's rooms have drawn, in every lesson that it has had. They go by the room's name,
/// so a room that closes has its own again when it is next made.
class Unknowns {
 public:
  /// It is drawn now if the room has none, or has one that the lesson no longer allows.
  double value_for(const std::string& lesson, const std::string& room, const std::string& scene,
                   const lessons::Unknown& unknown, std::mt19937_64& random);

  void restore(const std::vector<store::Draw>& saved);
  void take_changes(store::ClassChanges& changes, bool is_whole);

 private:
  /// In the order in which they were drawn.
  struct Drawn {
    std::vector<std::string> rooms;
    std::vector<double> values;
    std::size_t saved = 0;
  };

  /// By lesson, scene and setting.
  std::map<std::array<std::string, 3>, Drawn> drawn_;
  bool has_changed_ = false;
};

}  // namespace physroom::server
