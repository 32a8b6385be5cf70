// Any bytes, as a lesson.

#include "server/lessons/lesson.hpp"

#include "common/text.hpp"
#include "server/scenes/builtin/builtin_scenes.hpp"
#include "server/scenes/scene_run.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace physroom::test {

void fuzz(ByteView bytes) {
  const auto lesson =
      lessons::parse({"any.toml", std::string(bytes.begin(), bytes.end())}, scenes::builtin_scenes());
  require(is_text(lesson ? lesson->title + lesson->instructions : lesson.error().english),
          "what comes of a lesson is text");
  if (!lesson) return;
  for (const auto& [scene, by_step] : lesson->setups) {
    scenes::SceneRun run(scenes::builtin_scenes().at(scene));
    for (const auto& [step, setup] : by_step) {
      run.adopt(setup.settings);
      require(run.reset() && run.phase() != protocol::Phase::failed,
              "a lesson that is accepted can be started");
    }
  }
}

}  // namespace physroom::test
