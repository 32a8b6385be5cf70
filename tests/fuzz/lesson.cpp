// Any bytes, as a lesson.

#include "server/lessons/lesson.hpp"

#include "common/text.hpp"
#include "server/scenes/scene_run.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace physroom::test {

void fuzz(ByteView bytes) {
  const auto lesson = lessons::parse({"any.toml", std::string(bytes.begin(), bytes.end())});
  insist(is_text(lesson ? lesson->title + lesson->instructions : lesson.error()),
         "what comes of a lesson is text");
  if (!lesson) return;
  for (const auto& [scene, terms] : lesson->terms) {
    scenes::SceneRun run(scenes::catalogue()[scene]);
    run.adopt(terms);
    insist(run.reset() && run.phase() != protocol::Phase::failed, "a lesson that is accepted can be started");
  }
}

}  // namespace physroom::test
