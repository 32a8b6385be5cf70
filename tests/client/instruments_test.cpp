#include <glm/geometric.hpp>

#include "client/instruments/geometry.hpp"
#include "client/instruments/sample_log.hpp"
#include "client/instruments/scale.hpp"
#include "client/instruments/stopwatch.hpp"
#include "client/session/label_layout.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/classroom.hpp"

namespace physroom::test::instruments_test {
namespace {

using namespace protocol;

/// A student with a graph and a stopwatch.
struct Bench {
  explicit Bench(const std::string& scene) : student(join(scene)) {
    student.on_picture = [this](const session::Picture& picture) {
      for (const auto& sample : student.session->take_samples(picture.server_s)) log.add(sample);
      stopwatch.watch(picture, student.room().values.resets);
    };
    classroom.run_for(500ms);
  }

  Student& join(const std::string& scene) {
    classroom.kept_samples = 150;
    return classroom.join({.scene = scene}, {.delay = 30ms, .jitter = 20ms});
  }

  void press(Verb verb, const std::string& argument = {}) {
    REQUIRE(classroom.ask(student, Command{.verb = verb, .argument = argument}) == "accepted");
  }
  instruments::Variable variable(std::string_view name) const {
    return static_cast<Index>(channel_named(*log.description(), name));
  }
  auto graph(std::string_view readout) const { return log.trace(no_index, variable(readout), 300); }

  Classroom classroom;
  Student& student;
  instruments::SampleLog log;
  instruments::Stopwatch stopwatch;
};

TEST_CASE("the stopwatch, the graph and the period follow the scene's time through a pause and slow motion") {
  Bench bench("pendulum");
  bench.stopwatch.start_or_stop();
  bench.press(Verb::start);
  bench.classroom.run_for(1s);
  bench.press(Verb::pause);
  bench.classroom.run_for(5s);
  bench.press(Verb::speed, "0.125");
  bench.press(Verb::start);
  bench.classroom.run_for(24s);
  bench.press(Verb::pause);
  bench.classroom.run_for(1s);

  CHECK(bench.student.newest.time_s == near(4, 0.15));  // each press takes a round trip
  CHECK(bench.stopwatch.reading_s() == near(bench.student.newest.time_s, 1e-9));
  const auto lines = bench.graph("angle_deg");
  REQUIRE(lines.size() == 1);
  std::vector<double> passes_s;
  for (std::size_t i = 1; i < lines[0].size(); ++i) {
    const auto from = lines[0][i - 1];
    const auto to = lines[0][i];
    REQUIRE(to.x > from.x);
    if (from.y > 0 && to.y <= 0) passes_s.push_back(std::lerp(from.x, to.x, from.y / (from.y - to.y)));
  }
  // One pass was at full speed, and the other in slow motion. 2.04099 s is the exact period at 30°.
  REQUIRE(passes_s.size() == 2);
  CHECK(passes_s[1] - passes_s[0] == near(2.04099, 1e-4));
  CHECK(bench.student.sample()["period_s"] == near(2.04099, 1e-5));
}

TEST_CASE("a graph holds only this run of this scene") {
  Bench bench("balls");
  bench.stopwatch.start_or_stop();
  bench.classroom.run_for(2s);
  auto& early = bench.classroom.join({.scene = "pendulum"});
  bench.classroom.ask(early, Command{.verb = Verb::start});
  bench.classroom.run_for(5s);
  bench.classroom.ask(bench.student, Watch{.scene = "pendulum"});
  bench.classroom.run_for(1s);
  CHECK(bench.log.description()->scene == "pendulum");
  CHECK(bench.graph("angle_deg").at(0).front().x == near(5, 0.15));
  CHECK_FALSE(bench.stopwatch.is_running());
  CHECK(bench.stopwatch.reading_s() == 0);

  bench.press(Verb::restart);
  bench.classroom.run_for(1s);
  REQUIRE(bench.graph("angle_deg").size() == 1);
  CHECK(bench.graph("angle_deg")[0].back().x == near(1, 0.15));
  CHECK(bench.graph("period_s").at(0).back().x == near(1, 0.15));
}

TEST_CASE("a graph does not join across a jump or an outage, and its CSV has the server's numbers") {
  Bench bench("balls");
  std::string sent;
  bench.student.on_snapshot = [&](const Sample& sample) {
    sent += readout_row(sample.scene, sample.snapshot);
  };
  bench.classroom.hold(bench.student, "a");
  bench.classroom.run_for(1s);
  bench.press(Verb::action, "call_back1");
  bench.classroom.run_for(1s);
  CHECK(bench.graph("y1_m").size() == 2);
  CHECK(bench.log.trace(bench.variable("y1_m"), bench.variable("y2_m"), 300).size() == 2);
  CHECK(bench.graph("y2_m").size() == 1);
  const auto csv = bench.log.csv(0.01, CsvStyle::commas);
  const auto header = readout_header(*bench.log.description());
  REQUIRE(csv.starts_with(header));
  CHECK(csv.size() > header.size());
  CHECK_THAT(sent, says(csv.substr(header.size())));

  bench.student.link.is_up = false;
  bench.classroom.run_for(3s);
  bench.student.link.is_up = true;
  bench.classroom.run_for(2s);
  CHECK(bench.graph("y2_m").size() >= 2);
  CHECK(bench.graph("y2_m")[0].front().x < 0.5);
}

TEST_CASE("each velocity arrow is the velocity of the point that it starts from") {
  const std::string scene = GENERATE("balls", "pendulum", "double_pendulum", "coupled_pendulum", "wind_chime",
                                     "coin", "bouncing_ball");
  CAPTURE(scene);
  Bench bench(scene);
  bench.classroom.ask(bench.student,
                      SetValues{.values = {{scene == "pendulum" ? "length" : "length1", "1.1"}}});
  bench.press(Verb::start);
  bench.classroom.hold(bench.student, "a");
  bench.classroom.run_for(200ms);
  const session::Pose pose(bench.classroom.picture_of(bench.student));
  const double server_s = pose.picture().server_s;
  const session::Pose before(bench.student.session->picture_at(server_s - 0.002));
  const session::Pose after(bench.student.session->picture_at(server_s + 0.002));
  float fastest_m_s = 0;
  for (const auto& arrow : pose.description().arrows) {
    if (arrow.kind != ArrowKind::velocity) continue;
    const auto moved = (after.place(arrow.from).value() - before.place(arrow.from).value()) / 0.004F;
    CHECK(glm::distance(instruments::vector_of(arrow, pose, bench.student.room()).value(), moved) < 0.02);
    fastest_m_s = std::max(fastest_m_s, glm::length(moved));
  }
  CHECK(fastest_m_s > 0.2);
}

TEST_CASE("a pendulum's force arrows add up to its mass times its acceleration") {
  Bench bench("pendulum");
  bench.classroom.ask(bench.student, SetValues{.values = {{"mass", "3"}, {"length", "2"}, {"angle", "70"}}});
  bench.press(Verb::start);
  bench.classroom.run_for(600ms);
  const double server_s = bench.classroom.picture_of(bench.student).server_s - 0.1;
  const auto sum = [&](ArrowKind kind, double at_s) {
    const session::Pose pose(bench.student.session->picture_at(at_s));
    glm::vec3 total(0);
    for (const auto& arrow : pose.description().arrows) {
      if (arrow.kind == kind)
        total += instruments::vector_of(arrow, pose, bench.student.room()).value_or(glm::vec3(0));
    }
    return total;
  };
  const auto acceleration =
      (sum(ArrowKind::velocity, server_s + 1.0 / 60) - sum(ArrowKind::velocity, server_s - 1.0 / 60)) * 30.0F;
  CHECK(glm::length(acceleration) > 5);
  CHECK(glm::distance(sum(ArrowKind::force, server_s), 3.0F * acceleration) < 0.15);
}

TEST_CASE("a ruler and a protractor that are put near the pivot and the bob measure the pendulum") {
  Bench bench("pendulum");
  const session::Pose pose(bench.classroom.picture_of(bench.student));
  const session::Projection projection(pose, {.yaw_deg = 20}, {.size = {800, 600}});
  const auto put = [&](glm::vec3 at) {
    return instruments::snap(pose, projection, projection.to_pixel(at).value() + glm::vec2(4, -5), 10)
        .value();
  };
  const auto pivot = put({0, 0, 0});
  const auto bob = put({0.5, -0.866, 0});
  CHECK(glm::distance(pivot, bob) == near(1, 1e-6));
  CHECK(instruments::angle_deg(pivot, {0, -1}, bob) == near(30, 1e-4));
  CHECK(glm::distance(put({-0.5, -0.5, 0}), glm::vec2(-0.5, -0.5)) == near(0.02, 0.01));
}

TEST_CASE("a ruler from the floor to the bouncing ball measures the height that it drops") {
  Bench bench("bouncing_ball");
  REQUIRE(bench.classroom.ask(bench.student, SetValues{.values = {{"height", "2"}}}) == "accepted");
  bench.classroom.run_for(500ms);
  const session::Pose pose(bench.classroom.picture_of(bench.student));
  const session::Projection projection(pose, {}, {.size = {800, 600}});
  const auto put = [&](glm::vec3 at) {
    return instruments::snap(pose, projection, projection.to_pixel(at).value() + glm::vec2(2, -3), 10)
        .value();
  };
  CHECK(put({0, 2.125, 0}).y - put({0.7, 0, 0}).y == near(2, 1e-6));
}

TEST_CASE("Reset ends a drag and clears the stopwatch") {
  Bench bench("pendulum");
  bench.stopwatch.start_or_stop();
  bench.press(Verb::start);
  bench.classroom.run_for(1s);
  bench.student.drag = Drag{0, -1, 0};
  bench.classroom.run_for(500ms);
  REQUIRE(bench.student.sample()["angle_deg"] == near(-90, 1e-3));
  REQUIRE(bench.stopwatch.reading_s() > 0.5);
  bench.press(Verb::reset);
  bench.classroom.run_for(500ms);
  CHECK(bench.stopwatch.reading_s() == 0);
  bench.student.drag.reset();
  bench.classroom.run_for(500ms);
  CHECK(bench.student.room().value("angle") == 30);
}

TEST_CASE("labels that all want the bob's place keep off it, off each other and inside the canvas") {
  Bench bench("pendulum");
  const session::Pose pose(bench.classroom.picture_of(bench.student));
  const session::Projection projection(pose, {}, {.size = {800, 600}});
  const auto bob = projection.to_pixel({0.5, -0.866, 0}).value();
  session::LabelLayout layout(pose, projection, 1);
  std::vector<session::Rect> taken{{bob - 8.0F, {16, 16}}};
  for (int i = 0; i < 8; ++i) {
    const auto place = layout.place(bob, {90, 24}, 300).value();
    CHECK(glm::clamp(place.centre(), place.size / 2.0F, glm::vec2(800, 600) - place.size / 2.0F) ==
          place.centre());
    for (const auto& other : taken) {
      const auto gap = glm::abs(place.centre() - other.centre()) - (place.size + other.size) / 2.0F;
      CHECK(std::max(gap.x, gap.y) >= 0);
    }
    taken.push_back(place);
  }
  CHECK_FALSE(layout.place(bob, {90, 24}, 4));
}

TEST_CASE("an axis has round marks, and does not blow rounding up into a signal") {
  using instruments::Scale;
  const auto scale = Scale::over(-0.13, 0.82, 6).rounded_out();
  std::string labels;
  for (const double mark : scale.marks()) labels += scale.label(mark) + " ";
  CHECK(labels == "-0.2 0.0 0.2 0.4 0.6 0.8 1.0 ");
  CHECK(Scale::over(9.81, 9.81 + 1e-9, 6).step >= 0.1);
  for (const double value : {0.0, 1e-300, -1e308, 1e308}) {
    const auto marks = Scale::over(value, std::abs(value), 6).rounded_out().marks();
    CHECK((marks.size() >= 2 && marks.size() <= 9));
  }
}

}  // namespace
}  // namespace physroom::test::instruments_test
