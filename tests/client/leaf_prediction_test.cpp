// The leaves as a viewer predicts them.

#include <glm/geometric.hpp>

#include "protocol/codec.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/leaf_error_meter.hpp"
#include "tests/support/taught_class.hpp"

namespace physroom::test::leaf_prediction_test {

using namespace protocol;

/// The root mean square of the distances between the leaves that two students draw, which must be the same
/// ones.
double difference_m(const Classroom& classroom, Student& first, Student& second) {
  const auto these = classroom.picture_of(first).particles;
  const auto those = classroom.picture_of(second).particles;
  REQUIRE(std::ranges::equal(these, those, {}, &session::Particle::number, &session::Particle::number));
  REQUIRE_FALSE(these.empty());
  double sum_m2 = 0;
  for (std::size_t i = 0; i < these.size(); ++i)
    sum_m2 += std::pow(glm::distance(these[i].at_m, those[i].at_m), 2);
  return std::sqrt(sum_m2 / static_cast<double>(these.size()));
}

TEST_CASE("all 2,000 leaves cost under 400 kbit/s, and are drawn within 1 cm and 200 ms") {
  const auto transport = GENERATE(session::Transport::udp, session::Transport::tcp);
  Classroom classroom;
  auto& student = watch_wind(classroom, {}, {}, transport);
  LeafErrorMeter meter(classroom, student, {});
  classroom.run_for(1s);
  meter.score = {};
  student.wire_bytes = 0;
  classroom.run_for(3s);
  CHECK(student.wire_bytes * 8 / 3 < 400'000);
  CHECK(meter.score.rms_error_m() < 0.01);
  CHECK(meter.score.ghosts <= meter.score.drawn / 10000);
  CHECK(meter.score.mean_drawn() == 1999);  // the tracer is a body
  CHECK(meter.score.furthest_behind_s < 0.2);
  CHECK(student.largest_datagram <= max_datagram_bytes);
}

TEST_CASE("every leaf is drawn in a gale, under either model, and with no air") {
  auto settings = GENERATE(
      Assignments{{"speed", "40"}}, Assignments{{"speed", "40"}, {"direction_x", "0"}, {"direction_z", "1"}},
      Assignments{{"model", "pressure"}, {"mass", "0.01"}}, Assignments{{"enabled", "false"}});
  settings.push_back({"count", "500"});
  Classroom classroom;
  auto& student = watch_wind(classroom, settings);
  LeafErrorMeter meter(classroom, student, settings);
  classroom.run_for(1s);
  meter.score = {};
  classroom.run_for(4s);
  CHECK(meter.score.mean_drawn() == 499);
  // A leaf that is born a step late is 67 cm off at 40 m/s, until it is corrected.
  CHECK(meter.score.rms_error_m() < 0.03);
  CHECK(meter.score.ghosts <= meter.score.drawn / 500);
}

TEST_CASE("leaves are predicted at any tick rate and playback speed, and through loss") {
  const auto [tick_rate_hz, speed, loss] = GENERATE(table<int, std::string, double>(
      {{10, "2", 0}, {25, "1", 0}, {144, "1", 0}, {60, "0.125", 0}, {60, "2", 0.05}, {60, "1", 0.25}}));
  const Assignments settings{{"count", "450"}};
  Classroom classroom({.tick_rate_hz = tick_rate_hz});
  auto& student =
      watch_wind(classroom, settings, {.delay = 30ms, .jitter = 10ms, .loss = loss, .duplicates = loss});
  classroom.ask(student, Command{.verb = Verb::speed, .argument = speed});
  LeafErrorMeter meter(classroom, student, settings);
  classroom.run_for(11s);
  meter.score = {};
  classroom.run_for(3s);
  CHECK(meter.score.rms_error_m() < 0.01);
  CHECK(meter.score.mean_drawn() == 449);
}

TEST_CASE(
    "a prediction follows gusts and changes of setting, and agrees with the states that a latecomer gets") {
  Classroom classroom;
  auto& first = watch_wind(classroom, {{"count", "300"}});
  classroom.run_for(1s);
  // From here on, the first student is never corrected.
  first.lets_through = [](ByteView datagram) {
    const auto message = decode_to_viewer(split_datagram(datagram).value().front()).value().value();
    return !std::holds_alternative<LeafStates>(message);
  };
  classroom.hold(first, "a");
  for (int i = 1; i <= 12; ++i) {
    classroom.ask(first, SetValues{.values = {{"direction_z", std::to_string(0.05 * i)},
                                              {"mass", std::to_string(0.0005 * i)}}});
    classroom.run_for(20ms);
  }
  classroom.ask(first, Command{.verb = Verb::pause});
  auto& late = classroom.join({.scene = "wind"});
  classroom.run_for(1s);
  CHECK(difference_m(classroom, first, late) < 0.01);
  CHECK(first.largest_datagram <= max_datagram_bytes);
}

TEST_CASE(
    "predicted leaves come back within a second of a restart, a new count, another scene or an outage") {
  Classroom classroom;
  auto& student = watch_wind(classroom, {{"count", "201"}});
  const auto drawn_soon = [&] {
    for (int frame = 0; frame < 50; ++frame, classroom.run_for(20ms)) classroom.picture_of(student);
    return classroom.picture_of(student).particles.size();
  };
  CHECK(drawn_soon() == 200);
  classroom.ask(student, Command{.verb = Verb::restart});
  CHECK(drawn_soon() == 200);
  for (const std::size_t count : {1001, 90}) {
    classroom.ask(student, SetValues{.values = {{"count", std::to_string(count)}}});
    CHECK(drawn_soon() == count - 1);
  }
  classroom.ask(student, Watch{.scene = "balls"});
  classroom.run_for(10s);
  classroom.ask(student, Watch{.scene = "wind"});
  CHECK(drawn_soon() == 89);
  student.link.is_up = false;
  classroom.run_for(1s);
  student.link.is_up = true;
  CHECK(drawn_soon() == 89);
  classroom.ask(student, Command{.verb = Verb::reset});
  CHECK(drawn_soon() == 0);
}

TEST_CASE("a count that changes in a pause is drawn at once") {
  Classroom classroom;
  auto& student = watch_wind(classroom, {{"count", "500"}});
  classroom.ask(student, Command{.verb = Verb::pause});
  classroom.run_for(6s);
  for (const std::size_t count : {100, 300, 1}) {
    classroom.ask(student, SetValues{.values = {{"count", std::to_string(count)}}});
    for (int frame = 0; frame < 50; ++frame, classroom.run_for(20ms)) classroom.picture_of(student);
    CHECK(classroom.picture_of(student).particles.size() == count - 1);
  }
}

TEST_CASE("a slow link gets every snapshot and every leaf, with fewer corrections") {
  const Assignments settings{{"count", "4000"}};
  Classroom classroom;
  auto& student =
      watch_wind(classroom, settings, {.bits_per_s = 350e3 + 16e3});  // the second is for the seals
  student.on_picture = [](const session::Picture& /*picture*/) {};
  classroom.run_for(40s);
  student.snapshots = 0;
  classroom.run_for(5s);
  CHECK(student.snapshots >= 299);
  CHECK(classroom.picture_of(student).particles.size() == 3999);
}

TEST_CASE("while a setting that acts on the leaves is hidden, they are sent as samples") {
  TaughtClass classroom("scene = 'wind'\n[scenes.wind]\nset = { count = 201 }");
  std::size_t flows = 0;
  classroom.tap = [&](const ToViewer& message, Instant /*now*/) {
    flows += std::holds_alternative<LeafSteps>(message) ? 1 : 0;
  };
  auto& ana = classroom.admit();
  classroom.ask(ana, Command{.verb = Verb::start});
  classroom.run_for(1s);
  CHECK(flows > 0);
  classroom.order(
      {.kind = OrderKind::hide, .values = {{GENERATE("mass", "area", "gravity", "turbulence", "model")}}});
  flows = 0;
  classroom.run_for(2s);
  CHECK(flows == 0);
  CHECK(classroom.picture_of(ana).particles.size() > 170);
}

TEST_CASE("leaves' messages of the wrong size are refused") {
  for (const ToViewer& message :
       {ToViewer(LeafStates{.count = 41, .first = 1, .numbers = std::vector<std::uint16_t>(360)}),
        ToViewer(LeafStates{.count = 41, .first = 40, .numbers = std::vector<std::uint16_t>(18)}),
        ToViewer(LeafStates{.count = 40, .first = 40}),
        ToViewer(LeafSteps{.flows = {{.speeds_m_s = {1}, .axes = {1, 0, 0}}}})})
    CHECK_THAT(refusal_of(decode_to_viewer(encode(message))), says("wrong size"));
}

}  // namespace physroom::test::leaf_prediction_test
