#pragma once

#include "server/lessons/lesson.hpp"
#include "server/rooms/server_pools.hpp"
#include "server/snapshots/readout_filter.hpp"
#include "server/worksheets/unknowns.hpp"

namespace physroom::server {

/// What a lesson lays down for one scene in one room, with the room's own unknowns. The empty one lays down
/// nothing.
struct RoomSetup {
  std::optional<scenes::SettingsPolicy> settings;
  std::shared_ptr<const scenes::ReadoutPolicy> readouts;
};

/// Makes the scenes of one class's rooms. Each gets a seed of its own, a share of the server's particles, and
/// its unknowns.
class SceneFactory {
 public:
  SceneFactory(const scenes::SceneLibrary& library, ServerPools& pools) : library_(&library), pools_(pools) {}
  SceneFactory(const SceneFactory&) = delete;
  SceneFactory& operator=(const SceneFactory&) = delete;

  const scenes::SceneLibrary& library() const { return *library_; }
  /// The rooms must then follow it, or start a lesson.
  void use(const scenes::SceneLibrary& library) { library_ = &library; }

  std::unique_ptr<scenes::SceneRun> make(const scenes::SceneDefinition& scene) {
    return std::make_unique<scenes::SceneRun>(scene, pools_.next_seed++, &pools_.scenes);
  }

  /// The template room, which has no name, draws nothing.
  RoomSetup setup_for(const lessons::Lesson& lesson, const std::string& scene, int step,
                      const std::string& room) {
    const auto* setup = lesson.setup_for(scene, step);
    if (setup == nullptr) return {};
    auto settings = setup->settings;
    for (const auto& each : setup->unknowns) {
      if (!room.empty())
        settings.values[each.setting] =
            unknowns.value_for(lesson.title, room, scene, each, pools_.secret_random);
    }
    return {std::move(settings), setup->readouts};
  }

  /// Null for no policy.
  std::unique_ptr<ReadoutFilter> filter_for(const std::shared_ptr<const scenes::ReadoutPolicy>& policy) {
    return policy ? std::make_unique<ReadoutFilter>(policy, pools_.secret_random()) : nullptr;
  }

  Unknowns unknowns;

 private:
  const scenes::SceneLibrary* library_;
  ServerPools& pools_;
};

}  // namespace physroom::server
