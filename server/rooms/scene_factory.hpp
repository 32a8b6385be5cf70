#pragma once

#include "server/rooms/server_pools.hpp"

namespace physroom::server {

/// Makes the scenes of one class's rooms. Each gets a seed of its own and a share of the server's particles.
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

 private:
  const scenes::SceneLibrary* library_;
  ServerPools& pools_;
};

}  // namespace physroom::server
