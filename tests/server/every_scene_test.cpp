// What holds for every scene. A new built-in scene is tested here with no more work.

#include <set>

#include "client/session/slider_scale.hpp"
#include "protocol/codec.hpp"
#include "protocol/settings.hpp"
#include "protocol/validation.hpp"
#include "tests/support/experiment.hpp"
#include "tests/support/property.hpp"

namespace physroom::test::every_scene_test {
namespace {

using namespace protocol;

std::string each_scene() {
  std::vector<std::string> names;
  for (const auto& entry : scenes::builtin_scenes()) names.emplace_back(entry.name);
  return GENERATE_COPY(from_range(names));
}

Assignment any_value_for(const Setting& setting) {
  if (!is_numeric(setting)) return {setting.name, setting.marks[any_below(setting.marks.size())].name};
  const double value = any_between(setting.min, setting.max);
  return {setting.name, fmt::format("{}", setting.kind == SettingKind::whole ? std::round(value) : value)};
}

/// Plays at random with copies of one scene, and checks them after each move.
void play(std::span<Experiment> copies, const std::function<void()>& check) {
  for (int move = 0; move < 25; ++move) {
    const auto settings = copies[0].run.description().settings;
    const Assignments change{any_value_for(settings[any_below(settings.size())])};
    std::string letters;
    for (const auto& key : copies[0].run.description().keys)
      letters += any_below(2) == 0 ? "" : key_names.substr(key.key, 1);
    const bool restart = any_below(8) == 0;
    const int handle = any_below(copies[0].run.description().handles.size() + 2);
    const std::array pointer_m{any_between(-3, 3), any_between(-3, 3)};
    for (auto& each : copies) {
      (void)each.run.set(change);  // it may be refused for making bodies overlap
      if (restart) each.run.restart();
      each.run.start();
      each.hold(letters);
      each.run.drag(handle, pointer_m[0], pointer_m[1]);
      each.run_for(0.05);
      each.run.release(handle);
      each.run_for(0.05);
    }
    check();
  }
}

}  // namespace

TEST_CASE("every scene's description survives the wire and names each thing once") {
  const Experiment scene(each_scene());
  const auto& description = scene.run.description();
  CAPTURE(description.scene);
  CHECK(bool(decode_to_viewer(encode(description)).value() == ToViewer(description)));
  CHECK(fits(scene.run.snapshot(), description));

  std::multiset<std::string> names;
  for (const auto& setting : description.settings) names.insert("setting " + setting.name);
  for (const auto& channel : description.channels) {
    if (!channel.name.empty()) names.insert("readout " + channel.name);
  }
  for (const auto& name : names) CHECK(names.count(name) == 1);
  CHECK(names.contains("setting gravity"));
}

TEST_CASE("every scene stays finite and fits a datagram under random settings and keys") {
  const auto name = each_scene();
  CAPTURE(name);
  for_all(
      [&] {
        std::array scene{Experiment(name)};
        play(scene, [&] {
          auto snapshot = scene[0].run.snapshot();
          RC_ASSERT(bool(snapshot.phase != Phase::failed));
          snapshot.tick = Tick{1ULL << 40};
          snapshot.rate = 1;
          RC_ASSERT(bool(decode_to_viewer(encode(snapshot))));
          const Frame fullest{.input = 1, .edge = 1, .echo_us = 1, .camera = Camera{1, 1, 2}};
          const auto size = encode(fullest).size() + encode(snapshot).size();
          RC_ASSERT(size <= (name == "balls" ? 500 : max_datagram_bytes));
        });
      },
      6);
}

TEST_CASE("every scene but the balls waits for a click") {
  const auto name = each_scene();
  scenes::SceneRun run(builtin_scenes().at(name));
  const auto before = run.snapshot();
  run.advance(0.1);
  CHECK(bool(run.snapshot() == before) == (name != "balls"));
  run.start();
  run.advance(0.1);
  CHECK(run.phase() == Phase::running);
  CHECK(run.snapshot().time_s >= 0.1);
}

TEST_CASE("every scene repeats its run for the same seed and commands") {
  const auto name = each_scene();
  CAPTURE(name);
  for_all(
      [&] {
        const int seed = any_below(1000);
        std::array twins{Experiment(name, {}, seed), Experiment(name, {}, seed)};
        play(twins, [&] { RC_ASSERT(bool(twins[0].run.snapshot() == twins[1].run.snapshot())); });
      },
      5);
}

TEST_CASE("every scene refuses a bad value by name and is left as it was") {
  Experiment scene(each_scene());
  scene.run_for(0.2);
  const auto values = scene.run.settings().values();
  const auto snapshot = scene.run.snapshot();
  for (const auto& setting : scene.run.description().settings) {
    for (const auto& bad : {fmt::format("{}", setting.max + 2), fmt::format("{}", setting.min - 5),
                            std::string("nan"), std::string()}) {
      CAPTURE(setting.name, bad);
      const auto why = refusal_of(scene.run.set(Assignments{{"gravity", "5"}, {setting.name, bad}}));
      CHECK_THAT(why, says(setting.name) && says(say_allowed(setting).english));
    }
  }
  CHECK(scene.run.settings().values() == values);
  CHECK(bool(scene.run.snapshot() == snapshot));
}

TEST_CASE("every preset can be chosen and every place on every slider is in range") {
  Experiment scene(each_scene());
  for (std::size_t preset = 0; preset < scene.run.description().presets.size(); ++preset)
    CHECK_NOTHROW(scene.run.use_preset(preset));
  for (const auto& setting : scene.run.description().settings) {
    if (!is_numeric(setting)) continue;
    CAPTURE(setting.name);
    CHECK(session::value_at(setting, 1) == setting.max);
    CHECK(session::value_at(setting, 0) <= setting.min);
    for (int step = 0; step <= 100; ++step) {
      const double value = session::value_at(setting, step / 100.0);
      CHECK(parse_value(setting, fmt::format("{}", value)) == value);
      CHECK(session::value_at(setting, session::share_of(setting, value)) == value);
    }
  }
}

TEST_CASE("a scene whose state turns non-finite stops and says so") {
  struct Runaway final : scenes::Scene {
    double x = 1;
    void declare(scenes::Settings& /*settings*/) override {}
    void describe(scenes::SceneModel& model) override {
      model.channel({.name = "x"}, [this] { return x; });
    }
    void restart() override { x = 1; }
    void step(double /*dt_s*/) override { x *= 1e200; }
  };
  scenes::SceneRun run(
      {"runaway", "", []() -> std::unique_ptr<scenes::Scene> { return std::make_unique<Runaway>(); }});
  run.start();
  for (int i = 0; i < 5; ++i) run.advance(1);
  CHECK(run.phase() == Phase::failed);
  CHECK(run.snapshot().time_s == 2);
  CHECK(decode_to_viewer(encode(run.snapshot())));
  run.start();
  CHECK(run.snapshot().values == std::vector{1.0});
}

}  // namespace physroom::test::every_scene_test
