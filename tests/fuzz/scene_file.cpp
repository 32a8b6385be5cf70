// Any bytes, as a scene file.

#include "common/text.hpp"
#include "protocol/validation.hpp"
#include "server/drafts/answers.hpp"
#include "server/scenes/apparatus/file_scene.hpp"
#include "server/scenes/scene_run.hpp"
#include "server/scenes/side_view.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace physroom::test {

void fuzz(ByteView bytes) {
  const TextFile file{"any.toml", std::string(bytes.begin(), bytes.end())};
  const auto scene = scene_files::define(file);
  require(drafts::describe_plan(file).starts_with('{'), "the builder gets a plan of any file");
  if (!scene) return require(is_text(scene.error().english), "a refusal is text");
  scenes::SceneRun run(*scene);
  require(protocol::validate(run.description()).has_value(), "viewers accept the description");
  int turns = 0;
  const auto advance = [&] { run.advance(0.1 * run.playback(), [&] { return ++turns > 300; }); };
  run.start();
  run.set_keys({.down = 0b11111, .pressed = 0b11111});
  advance();
  for (const auto& setting : std::vector(run.description().settings))
    (void)run.set(scenes::Assignments{scenes::assign(setting.name, setting.max)});
  run.drag(0, 0.5, 0.5);
  run.release(0);
  advance();
  require(protocol::fits(run.snapshot(), run.description()), "the snapshot fits the description");
  require(run.phase() != protocol::Phase::failed || !run.ending().value_or(scenes::Ending()).why.empty(),
          "a run that fails says why");
}

}  // namespace physroom::test
