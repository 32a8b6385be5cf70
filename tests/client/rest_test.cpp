// A viewer that asks for deltas is sent next to nothing while nothing moves, and sees the same as one that is
// sent every snapshot.

#include "tests/support/bad_link.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/shelf.hpp"
#include "tests/support/taught_class.hpp"

namespace physroom::test::rest_test {
namespace {

using namespace protocol;
using session::Transport;

struct Rates {
  double kbit_s;
  double payload_kbit_s;
  double packets_s;
};

/// To the student, and from them.
std::array<Rates, 2> rates_of(Classroom& classroom, Student& student,
                              const std::function<void()>& meanwhile) {
  student.sent = student.received = {};
  const auto start = classroom.now();
  meanwhile();
  const double seconds = to_seconds(classroom.now() - start);
  const auto rates = [&](const Student::Traffic& traffic) {
    const auto per_second = [&](std::size_t count) { return static_cast<double>(count) / seconds; };
    return Rates{0.008 * per_second(traffic.payload_bytes + traffic.header_bytes),
                 0.008 * per_second(traffic.payload_bytes), per_second(traffic.packets)};
  };
  return {rates(student.received), rates(student.sent)};
}

void check_is_quiet(Classroom& classroom, Student& student) {
  classroom.run_for(3s);
  for (const auto& way : rates_of(classroom, student, [&] { classroom.run_for(5s); })) {
    CHECK(way.kbit_s <= 20);
    CHECK(way.packets_s <= 5);
  }
  CHECK(student.status().join_state == session::JoinState::joined);
}

TEST_CASE("at rest, paused or hidden, a viewer gets and sends at most 20 kbit/s and 5 packets a second") {
  const auto transport = GENERATE(Transport::udp, Transport::tcp);
  const auto scene = GENERATE(from_range(all_scenes().begin(), all_scenes().end())).name;
  CAPTURE(scene, transport);
  Classroom classroom({.library = all_scenes()});
  auto& student = classroom.join({.scene = scene, .deltas = true}, {.delay = 10ms}, transport);
  if (scene == "balls" || scene == "pendulum") check_is_quiet(classroom, student);
  classroom.ask(student, Command{.verb = Verb::start});
  classroom.hold(student, "a");
  classroom.run_for(300ms);
  classroom.hold(student, "");
  student.session->set_hidden(true);
  if (transport == Transport::tcp) check_is_quiet(classroom, student);  // as a tab is
  student.session->set_hidden(false);
  classroom.ask(student, Command{.verb = Verb::pause});
  check_is_quiet(classroom, student);
}

TEST_CASE("a viewer that asks for no deltas gets every snapshot of a rest") {
  Classroom classroom;
  auto& student = classroom.join({.revision = GENERATE(std::uint16_t{0}, current_revision)});
  classroom.run_for(2s);
  const auto before = student.snapshots;
  classroom.run_for(1s);
  CHECK(student.snapshots - before == 60);
}

TEST_CASE("with all five balls moving, a viewer gets at most 120 kbit/s") {
  const auto transport = GENERATE(Transport::udp, Transport::tcp);
  Classroom classroom;
  auto& student = classroom.join({.deltas = true}, {.delay = 5ms}, transport);
  classroom.run_for(2s);
  const auto rates = rates_of(classroom, student, [&] {
    // Each key is down for 0.4 s of every second, and a fifth of a second after the last.
    for (int step = 0; step < 50; ++step) {
      classroom.hold(student, std::string_view("asdfga").substr(step % 5, 2));
      classroom.run_for(200ms);
    }
  });
  CAPTURE(transport, rates[0].kbit_s);
  CHECK(rates[0].packets_s > 55);
  CHECK(rates[0].payload_kbit_s <= 120);
}

TEST_CASE(
    "on a bad link every snapshot that is made from deltas is the server's own, and the last one arrives") {
  Classroom classroom({}, GENERATE(1, 2, 3));
  const std::string scene = GENERATE("balls", "coin", "pendulum");
  auto& witness = classroom.join({.role = Role::spectator, .scene = scene});
  auto& student = classroom.join({.scene = scene, .deltas = true},
                                 {.delay = 60ms, .jitter = 40ms, .loss = 0.25, .duplicates = 0.1});
  classroom.run_for(1s);
  std::map<Tick, Snapshot> truth;
  std::size_t compared = 0;
  witness.on_snapshot = [&](const Sample& sample) { truth[sample.snapshot.tick] = sample.snapshot; };
  classroom.run_for(1s);
  student.on_snapshot = [&](const Sample& sample) {
    REQUIRE(bool(sample.snapshot == truth.at(sample.snapshot.tick)));
    ++compared;
  };
  for (int round = 0; round < 5; ++round) {
    classroom.ask(student, Command{.verb = Verb::start});
    classroom.hold(student, "a");
    classroom.run_for(300ms);
    classroom.hold(student, "");
    if (round % 2 == 1) classroom.ask(student, Command{.verb = Verb::restart});
    classroom.ask(student, Command{.verb = Verb::pause});
    classroom.run_for(2s);
    CHECK(classroom.picture_of(student).readings == classroom.picture_of(witness).readings);
  }
  CHECK(compared > 100);
}

/// Two students of one room on like links, of whom one is sent every snapshot.
struct SideBySide : TaughtClass {
  explicit SideBySide(Transport transport, const Link& link = {.delay = 20ms}) {
    kept_samples = 2000;
    quiet = &join({.code = join_code, .deltas = true}, link, transport);
    full = &join({.code = join_code}, link, transport);
    run_for(20s);
  }

  Student* quiet;
  Student* full;
};

TEST_CASE("the first key after a rest is drawn as soon and as smoothly as with every snapshot") {
  SideBySide room(GENERATE(Transport::udp, Transport::tcp));
  std::array<std::optional<Instant>, 2> first_drawn;
  std::array<int, 2> frames_not_blended{};
  for (const int i : {0, 1}) {
    (i == 0 ? room.quiet : room.full)->on_picture = [&, i](const session::Picture& picture) {
      if (picture.readings[channel_named(*picture.description, "vy1_m_s")] <= 0) return;
      if (!first_drawn[i]) first_drawn[i] = room.now();
      frames_not_blended[i] += picture.between_snapshots ? 0 : 1;
    };
  }
  room.hold(*room.quiet, "a");
  room.run_for(500ms);
  CHECK(first_drawn[0].value() - first_drawn[1].value() < 17ms);
  CHECK(frames_not_blended == std::array{0, 0});
}

TEST_CASE("a graph and a row of a rest have the values and the times that they have with every snapshot") {
  SideBySide room(GENERATE(Transport::udp, Transport::tcp));
  const double from_s = room.picture_of(*room.full).time_s - 5;
  room.hold(*room.quiet, "a");
  room.run_for(200ms);
  room.hold(*room.quiet, "");
  room.run_for(20s);

  const auto drawn_s = room.picture_of(*room.quiet).time_s;
  CHECK(drawn_s == near(room.picture_of(*room.full).time_s, 0.02));
  for (auto* each : {room.quiet, room.full}) CHECK_THAT(room.record(*each), says("Recorded"));
  const auto table = room.table_of(room.teacher);
  CHECK(column_of(table, "time_s").at(0).value() == near(drawn_s, 1.0 / 60));
  CHECK(column_of(table, "y1_m").at(0) == column_of(table, "y1_m").at(1));

  const auto samples_of = [&](Student& student) {
    std::vector<Snapshot> kept;
    for (const auto& entry : student.session->take_samples(INFINITY)) {
      if (entry.snapshot.time_s > from_s && entry.snapshot.time_s < drawn_s - 1)
        kept.push_back(entry.snapshot);
    }
    return kept;
  };
  const auto filled = samples_of(*room.quiet);
  const auto sent = samples_of(*room.full);
  REQUIRE(sent.size() > 1000);
  CHECK(std::ranges::equal(filled, sent, [](const Snapshot& first, const Snapshot& second) {
    return first.tick == second.tick && first.values == second.values &&
           std::abs(first.time_s - second.time_s) < 1e-9;
  }));
}

TEST_CASE("a link that dies in a rest is noticed as soon as with every snapshot") {
  SideBySide room(GENERATE(Transport::udp, Transport::tcp));
  room.run_for(GENERATE(0, 1, 2) * 130ms);
  room.quiet->link.is_up = room.full->link.is_up = false;
  room.run_until([&] { return room.full->status().join_state == session::JoinState::rejoining; });
  room.run_for(session::poll_time);
  CHECK(room.quiet->status().join_state == session::JoinState::rejoining);
}

TEST_CASE("a long rest on poor Wi-Fi loses neither the connection nor UDP") {
  Classroom classroom;
  auto& student = classroom.join({.deltas = true}, poor_wifi);
  classroom.run_for(5s);
  int frames_without = 0;
  student.on_picture = [&](const auto&) {
    frames_without += student.status().uses_udp && student.dialled == 1 ? 0 : 1;
  };
  classroom.run_for(5min);
  CHECK(frames_without == 0);
}

}  // namespace
}  // namespace physroom::test::rest_test
