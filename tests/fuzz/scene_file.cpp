// Any bytes, as a scene file.

#include "common/text.hpp"
#include "server/scenes/apparatus/file_scene.hpp"
#include "server/scenes/scene_run.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace physroom::test {

void fuzz(ByteView bytes) {
  const auto scene = scene_files::define({"any.toml", std::string(bytes.begin(), bytes.end())});
  if (!scene) return require(is_text(scene.error()), "a refusal is text");
  scenes::SceneRun run(*scene);
  run.start();
  run.advance(0.1 * run.playback());
  require(run.phase() != protocol::Phase::failed || !run.ending().value_or(scenes::Ending()).why.empty(),
          "a run that fails says why");
}

}  // namespace physroom::test
