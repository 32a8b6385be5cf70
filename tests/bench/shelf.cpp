// What scene files cost: a tick of each scene on the shelf, 200 rooms of each on a real server, and the
// longest that a file at the limits can hold the server's thread. Exits with 1 if a target is missed.

#include "server/lessons/shelf.hpp"
#include "common/quantile.hpp"
#include "tests/bench/bench.hpp"
#include "tests/bench/crowd.hpp"
#include "tests/support/file_experiment.hpp"
#include "tests/support/large_scenes.hpp"
#include "tests/support/observer.hpp"
#include "tests/support/status.hpp"

namespace physroom::test::shelf_bench {
namespace {

constexpr double tick_us = 1e6 / default_tick_rate_hz;

constexpr const char* double_pendulum_file = R"toml(
[parts]
upper = { is = "ball", at = ["sin(120°)", "-cos(120°)"], radius = 0.001 }
lower = { is = "ball", at = ["sin(120°) + sin(-10°)", "-cos(120°) - cos(-10°)"], radius = 0.001 }
arm1 = { is = "rod", from = [0, 0], to = "upper" }
arm2 = { is = "rod", from = "upper", to = "lower" }
[readouts]
angle1 = { value = "atan2(upper.x, -upper.y)", unit = "°" }
angle2 = { value = "atan2(lower.x - upper.x, upper.y - lower.y)", unit = "°" }
)toml";

double microseconds_of(const std::function<void()>& work) {
  const auto before = thread_cpu_time();
  work();
  return 1e6 * to_seconds(thread_cpu_time() - before);
}

/// The least of three means, each with the step and the sampling of every channel. A run that ends is started
/// again, and every key is held for one second in two.
double tick_cost_us(const scenes::SceneDefinition& definition, int seconds) {
  double least_us = INFINITY;
  for (int round = 0; round < 3; ++round) {
    Experiment scene(definition);
    const int ticks = seconds * default_tick_rate_hz;
    const bool has_keys = definition.file && !scene.run.description().keys.empty();
    least_us = std::min(least_us, microseconds_of([&] {
                                    for (int tick = 0; tick < ticks; ++tick) {
                                      if (has_keys && tick % default_tick_rate_hz == 0)
                                        scene.hold(scene.held.none() ? "asdfg" : "");
                                      if (scene.run.phase() == protocol::Phase::failed)
                                        throw std::runtime_error(definition.name + " failed");
                                      if (scene.run.phase() == protocol::Phase::finished) scene.run.restart();
                                      scene.run.advance(scene.run.playback() / default_tick_rate_hz);
                                    }
                                  }) / ticks);
  }
  return least_us;
}

scenes::SceneDefinition defined(const std::string& text) {
  return argument(scene_files::define({"bench.toml", text}));
}

bool measure_ticks(const scenes::SceneLibrary& library) {
  std::vector<double> costs_us;
  for (const auto& scene : library) {
    if (scene.file)
      fmt::print("{:20} {:6.1f} us a tick\n", scene.name, costs_us.emplace_back(tick_cost_us(scene, 20)));
  }
  const double median_us = quantile(costs_us, 0.5);
  const double built_in_us = tick_cost_us(library.at("double_pendulum"), 120);
  const double as_file_us = tick_cost_us(defined(double_pendulum_file), 120);
  fmt::print("median {:.1f} us, which is {:.5f} of a tick\n", median_us, median_us / tick_us);
  fmt::print("double pendulum: {:.1f} us as a file and {:.1f} built in, {:.2f} times\n", as_file_us,
             built_in_us, as_file_us / built_in_us);
  for (const int balls : {5, 50})
    fmt::print("a chain of {}: {:.0f} us a tick\n", balls, tick_cost_us(defined(chain_scene(balls)), 3));
  return median_us <= 10 && as_file_us <= 2 * built_in_us;
}

/// Each call is given the least turn that a scene ever gets, and must be over within half a tick.
bool measure_longest_call(std::string_view what, const std::string& text) {
  const auto definition = lessons::prepare_scenes({{"bench.toml", text}}).value()[0];
  std::optional<scenes::SceneRun> run;
  const double making_us = microseconds_of([&] { run.emplace(definition); });
  run->start();
  double longest_us = 0;
  for (int turn = 0; turn < 3000 && run->phase() == protocol::Phase::running; ++turn) {
    const auto until = thread_cpu_time() + 100us;
    longest_us =
        std::max(longest_us, microseconds_of([&] {
                   run->advance(1.0 / default_tick_rate_hz, [&] { return thread_cpu_time() > until; });
                 }));
  }
  const double reached_s = run->snapshot().time_s;
  const auto ending = run->ending().value_or(scenes::Ending{.why = "goes on"}).why;
  const double restart_us = microseconds_of([&] { run->restart(); });
  fmt::print("{:24} making {:5.0f} us, restart {:5.0f}, longest turn {:5.0f}; at {:.3f} s it {}\n", what,
             making_us, restart_us, longest_us, reached_s, ending);
  std::fflush(stdout);
  return std::max({making_us, restart_us, longest_us}) < tick_us / 2;
}

// A student sits in each room, and each second they all press every key, and start the scene in case its run
// is over.
bool measure_rooms(const scenes::SceneLibrary& library) {
  constexpr int rooms = 200;
  const std::string key = "a key that is long enough";
  Server server({"--open", "--teacher-key", key});
  Observer teacher(server.address(), {{.teacher_key = key}});
  Crowd crowd(server, false);
  for (int room = 0; room < rooms; ++room) crowd.join({.room = std::to_string(room)});
  const auto attend_for = [&](Duration time) {
    for (const auto until = Clock::now() + time; Clock::now() < until; std::this_thread::sleep_for(90ms))
      crowd.attend();
  };
  bool met = true;
  for (const auto& scene : library) {
    if (!scene.file) continue;
    teacher.ask(protocol::Order{.kind = protocol::OrderKind::send, .scene = scene.name});
    attend_for(500ms);
    crowd.send(protocol::Command{.request = 1, .verb = protocol::Verb::start});
    attend_for(300ms);
    const auto before = status_of(server.where());
    const auto cpu_before = main_thread_time_of(server.process().id());
    int slowed = 0;
    for (int second = 0; second < 4; ++second) {
      crowd.send(protocol::Command{.request = 1, .verb = protocol::Verb::start});
      crowd.press_keys();
      attend_for(1s);
      slowed = std::max(slowed, status_of(server.where())["slowed_scenes"].get<int>());
    }
    const auto after = status_of(server.where());
    const auto rise = [&](const char* name) {
      return after[name].get<double>() - before[name].get<double>();
    };
    const double share =
        to_seconds(main_thread_time_of(server.process().id()) - cpu_before) / rise("uptime_s");
    fmt::print("{} rooms of {:20} {:3.0f}% of a core, {} late ticks, {} slowed\n", rooms, scene.name,
               100 * share, rise("late_ticks"), slowed);
    std::fflush(stdout);
    met &= rise("late_ticks") == 0 && slowed == 0;
  }
  return met;
}

}  // namespace

bool measure_all() {
  const auto library = lessons::installed_scenes();
  bool met = measure_ticks(library);
  met &= measure_longest_call("a chain of 100", chain_scene(100));
  met &= measure_longest_call("a pile of 100", pile_scene(100));
  met &= measure_longest_call("100 balls on 50 corners", rain_scene(100, 50));
  met &= measure_longest_call("16 balls on 590 corners", rain_scene(16, 590));
  met &= measure_longest_call("a train of 100", train_scene(100));
  return measure_rooms(library) && met;
}

}  // namespace physroom::test::shelf_bench
