#pragma once

// What a viewer would make of a scene that runs alone.

#include "client/instruments/geometry.hpp"
#include "server/scenes/scene_run.hpp"

namespace physroom::test {

inline session::Pose pose_of(const scenes::SceneRun& run) {
  return session::Pose({.description = std::make_shared<protocol::Description>(run.description()),
                        .readings = protocol::readings_of(run.snapshot())});
}

struct DrawnArrow {
  const protocol::Arrow* arrow;
  glm::dvec3 vector;
};

/// Those that are drawn. They refer to the run's description.
inline std::vector<DrawnArrow> arrows_of(const scenes::SceneRun& run) {
  session::RoomState room;
  for (std::size_t i = 0; i < run.settings().values().size(); ++i)
    room.values.values.push_back({run.settings().declared()[i].name, run.settings().values()[i]});
  const auto pose = pose_of(run);
  std::vector<DrawnArrow> arrows;
  for (const auto& arrow : run.description().arrows) {
    if (const auto vector = instruments::vector_of(arrow, pose, room)) arrows.push_back({&arrow, *vector});
  }
  return arrows;
}

}  // namespace physroom::test
