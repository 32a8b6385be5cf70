#include <algorithm>

#include "common/command_line.hpp"
#include "common/number.hpp"
#include "common/text.hpp"
#include "protocol/settings.hpp"
#include "server/lessons/shelf.hpp"
#include "server/scenes/apparatus/file_scene.hpp"
#include "server/scenes/builtin/builtin_scenes.hpp"
#include "server/sim/format_tables.hpp"
#include "server/sim/listing.hpp"
#include "server/sim/simulate.hpp"

namespace physroom::sim {
namespace {

/// At a playback of 1. It grows with the playback.
constexpr double longest_s = 1e6;
constexpr double longest_of_any_s = 1e21;

struct Options {
  std::string scene;
  std::optional<protocol::LessonWithScenes> lesson;
  bool list = false;
  /// A table of the manual.
  std::string keys;
  std::vector<protocol::Assignment> assignments;
  Script script;
  int seed = 1;
};

void declare(Flags flags, Options& options) {
  auto& script = options.script;
  flags.value("scene", "SCENE", "The scene to run, or a scene file that ends in .toml", into(options.scene));
  flags.toggle("--list", "List the scenes, or one scene's settings and readouts", options.list);
  flags.value("--keys", "KINDS", "List the keys that a file can give these, such as ball,cart or question",
              into(options.keys, list_keys));
  flags
      .value("--set", "NAME=VALUE", "Change a setting", onto(options.assignments, protocol::parse_assignment))
      .repeatable();
  flags.value("--lesson", "FILE", "Start from a lesson's values, and by default its scene",
              into(options.lesson, protocol::read_lesson));
  flags.value("--hold", "KEY@FROM:TO", "Hold a key between two times", onto(script.holds, parse_hold))
      .repeatable();
  flags.value("--duration", "S", "Simulated seconds (default 10)",
              into(script.duration_s,
                   [](std::string_view text) { return parse_number_in(text, 0, longest_of_any_s); }));
  flags.value("--every", "S", "Seconds between rows (default one tick)",
              into(script.every_s,
                   [](std::string_view text) { return parse_number_in(text, 1e-6, longest_of_any_s); }));
  flags.value("--tick-rate", "HZ", "Ticks a second (default 60)",
              into(script.tick_rate_hz, protocol::parse_tick_rate));
  flags.value(
      "--seed", "N", "For scenes with chance in them, and a lesson's unknowns (default 1)",
      into(options.seed, [](std::string_view text) { return parse_whole_number_in(text, 0, INT32_MAX); }));
}

/// With a lesson, a scene file is put on the shelf as the lesson's own are, so that the lesson can set it up.
std::pair<scenes::SceneDefinition, lessons::Lesson> find_scene(const Options& options) {
  const bool is_file = protocol::scene_name_in(options.scene) != options.scene;
  if (is_file && !options.lesson) return {argument(scene_files::load(options.scene)), {}};
  const bool is_built_in = !options.lesson && scenes::builtin_scenes().resolve(options.scene);
  lessons::Shelf shelf(is_built_in ? scenes::builtin_scenes() : lessons::installed_scenes());
  lessons::Lesson lesson;
  if (options.lesson) {
    for (const auto& file : options.lesson->scenes) argument(shelf.put(argument(scene_files::define(file))));
    if (is_file) argument(shelf.put(argument(scene_files::load(options.scene))));
    lesson = argument(lessons::parse(options.lesson->lesson, shelf.library()).map_error([](const auto& why) {
      return Message("--lesson: " + why.english);
    }));
  }
  const auto& library = shelf.library();
  const auto name = options.scene.empty() ? lesson.first_scene(library)
                                          : argument(library.resolve(protocol::scene_name_in(options.scene)));
  return {library.at(name), lesson};
}

void run(const Options& options) {
  if (!options.keys.empty()) {
    print_now(options.keys);
    return;
  }
  if (options.scene.empty() && !options.lesson) {
    if (!options.list) throw BadArgument("name a scene; --list shows them");
    print_now(list_scenes(lessons::installed_scenes()));
    return;
  }
  const auto [scene, lesson] = find_scene(options);
  scenes::SceneRun run(scene, options.seed);
  if (const auto* setup = lesson.setup_for(scene.name)) {
    auto policy = setup->settings;
    std::mt19937_64 random(options.seed);
    for (const auto& unknown : setup->unknowns) policy.values[unknown.setting] = unknown.draw({}, random);
    run.adopt(policy);
  }
  argument(run.set(options.assignments));
  if (options.list) {
    print_now(list_scene(run.description()));
    return;
  }
  if (const double most_s = longest_s * run.playback(); options.script.duration_s > most_s)
    throw BadArgument(fmt::format("--duration: {} is too long for this scene: use 0 to {}",
                                  options.script.duration_s, most_s));
  for (const auto& hold : options.script.holds) argument(protocol::find_key(run.description(), hold.key));
  run.restart();
  run.start();
  simulate(run, options.script);
}

}  // namespace
}  // namespace physroom::sim

int main(int argc, char** argv) {
  using namespace physroom;
  sim::Options options;
  return run_program(
      {.name = "physroom-sim",
       .summary = "Runs one scene with no network, as fast as it can, and prints its readouts as CSV.",
       .declare = [&](Flags flags) { sim::declare(flags, options); },
       .run = [&] { sim::run(options); }},
      argc, argv);
}
