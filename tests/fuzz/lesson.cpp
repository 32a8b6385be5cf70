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
  for (const auto& [scene, policy] : lesson->policies) {
    scenes::SceneRun run(scenes::builtin_scenes().at(scene));
    run.adopt(policy);
    require(run.reset() && run.phase() != protocol::Phase::failed,
            "a lesson that is accepted can be started");
  }
}

}  // namespace physroom::test
