// Work is timed by a stopwatch that moves a fixed amount each time that it is read. Scenes read it once a
// sub-step, so their cost is in proportion to the real one, and the same on any machine.

#include <set>

#include "protocol/codec.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/classroom.hpp"
#include "tests/support/costly.hpp"
#include "tests/support/shelf.hpp"

namespace physroom::test::overload_test {
namespace {

using namespace protocol;

struct TimedLab {
  Student& start(const std::string& room, const char* scene, const std::vector<Assignment>& values = {}) {
    auto& student = classroom.join({.room = room, .scene = scene});
    if (!values.empty()) REQUIRE(classroom.ask(student, SetValues{.values = values}) == "accepted");
    REQUIRE(classroom.ask(student, Command{.verb = Verb::start}) == "accepted");
    return student;
  }

  /// The scene's seconds in one real second.
  double speed_of(const Student& student) {
    const double before_s = student.newest.time_s;
    classroom.run_for(1s);
    return student.newest.time_s - before_s;
  }

  Status status() { return classroom.core().status(classroom.now()); }

  Duration per_reading = 10us;
  Duration worked{};
  Classroom classroom{{.stopwatch = [this] { return worked += per_reading; }, .library = all_scenes()}};
};

}  // namespace

TEST_CASE_METHOD(TimedLab, "scene files that wait out a few full ticks make up the time") {
  per_reading = 1us;
  std::vector<Student*> students(30);
  for (int room = 0; auto& student : students) student = &start(std::to_string(room++), "mass_on_spring");
  classroom.run_for(1s);
  std::vector<double> before_s(students.size());
  std::ranges::transform(students, before_s.begin(), [](auto* each) { return each->newest.time_s; });
  const auto least_advance_s = [&](Duration time, Duration reading) {
    per_reading = reading;
    classroom.run_for(time);
    double least_s = INFINITY;
    for (std::size_t i = 0; i < students.size(); ++i)
      least_s = std::min(least_s, students[i]->newest.time_s - before_s[i]);
    return least_s;
  };
  CHECK(least_advance_s(100ms, 500us) < 0.04);
  CHECK(least_advance_s(900ms, 1us) == near(1, 0.02));
}

TEST_CASE_METHOD(TimedLab, "costly scenes slow down alone, say so, and keep their physics") {
  per_reading = 20us;
  auto& bystander = start("z", "pendulum");
  const int rooms = GENERATE(1, 8);
  std::vector<Student*> costly;
  costly.reserve(rooms);
  for (int room = 0; room < rooms; ++room) {
    costly.push_back(room % 2 == 0 ? &start(std::to_string(room), "double_pendulum", whirl())
                                   : &start(std::to_string(room), "wind_chime", clatter()));
  }
  classroom.run_for(1s);
  const double energy_joules = costly[0]->sample()["energy_J"];

  // The work that is done between one tick and the sending of the bystander's next snapshot.
  Duration longest_wait{};
  Duration idle_at = worked;
  bystander.on_snapshot = [&](const Sample&) { idle_at = worked; };
  bystander.lets_through = [&](ByteView) {
    longest_wait = std::max(longest_wait, worked - idle_at);
    return true;
  };
  CHECK(speed_of(bystander) == near(1, 1e-9));
  CHECK(bystander.newest.pace == 1);
  CHECK(longest_wait < 500us);

  const double speed = speed_of(*costly[0]);
  CHECK(speed > 0.01);
  CHECK(speed < 0.8);
  CHECK(costly[0]->newest.pace == Approx(speed).epsilon(0.5));
  CHECK(costly[0]->sample()["energy_J"] == Approx(energy_joules).epsilon(1e-6));
  CHECK(status().slowed_scenes >= 1);
  CHECK(status().tick_max_ms < 12.5);

  classroom.ask(*costly[0], Command{.verb = Verb::reset});
  classroom.ask(*costly[0], Command{.verb = Verb::start});
  classroom.run_for(1100ms);
  CHECK(costly[0]->newest.pace == 1);
}

TEST_CASE_METHOD(TimedLab, "a tap acts though its scene has to miss turns") {
  auto& ana = start("1", "balls", {{"pulse", "5"}});
  per_reading = 15ms;
  classroom.run_for(1s);
  CHECK(ana.newest.pace < 0.5);
  for (const auto* key : {"a", "s", "d", "f", "g"}) {
    classroom.hold(ana, key);
    classroom.hold(ana, "");
    classroom.run_for(17ms);
  }
  classroom.run_for(200ms);
  for (int ball = 1; ball <= 5; ++ball) CHECK(ana.sample().is_lifted(ball));
}

TEST_CASE("an overloaded server slows its scenes and says so, and its ticks do not grow") {
  struct Inbox final : server::Sender {
    void send(server::ConnectionId /*id*/, ByteView /*bytes*/) override { *clock += 1ms; }
    void send_datagram(const server::Peer& /*peer*/, ByteView /*bytes*/) override {}
    void close(server::ConnectionId /*id*/) override { FAIL("a viewer was dropped"); }
    Instant* clock = nullptr;
  } inbox;
  // Here the stopwatch is the clock: a send takes 1 ms, so these viewers need seven ticks for one.
  Instant now(1h);
  inbox.clock = &now;
  server::ServerCore classroom({.stopwatch = [&] { return (now += 45us).time_since_epoch(); }}, inbox, now);
  constexpr std::uint32_t viewers = 120;
  std::uint32_t sequence = 0;
  const auto run_ticks = [&](int ticks, std::uint32_t watching) {
    for (int tick = 0; tick < ticks; ++tick) {
      now = std::max(now, classroom.next_tick());
      classroom.advance(now);
      const auto input = encode(Input{.sequence = ++sequence, .seen = classroom.status(now).tick});
      for (std::uint32_t id = 1; id <= watching; ++id)
        classroom.received(server::ConnectionId{id}, input, now);
    }
  };
  for (std::uint32_t id = 1; id <= viewers; ++id) {
    classroom.connected(server::ConnectionId{id}, "192.0.2.1", now);
    classroom.received(server::ConnectionId{id}, encode(Hello{.room = std::to_string(id)}), now);
    if (id % 4 == 0) run_ticks(1, id);
  }
  run_ticks(40, viewers);
  const auto status = classroom.status(now);
  CHECK(status.viewers_tcp == viewers);
  CHECK(status.slowed_scenes > viewers / 2);
  CHECK(status.late_ticks > 20);
  CHECK(status.skipped_ticks > 40);
  CHECK(status.tick_max_ms < 2 * viewers);
}

TEST_CASE_METHOD(TimedLab, "costly requests wait their turn, in order, and hold up nobody else's") {
  auto& bystander = start("z", "balls");
  auto& eager = start("1", "double_pendulum", whirl());
  per_reading = 20us;
  const auto first = eager.room().last_answered;
  for (int i = 0; i < 50; ++i) eager.session->ask(Command{.verb = Verb::step});
  const Duration before = worked;
  classroom.run_for(100ms);
  CHECK(worked - before < 25ms);
  CHECK(eager.room().last_answered < first + 10);

  const auto asked = classroom.now();
  CHECK(classroom.ask(bystander, SetValues{.values = {{"lift", "2"}}}) == "accepted");
  CHECK(classroom.now() - asked < 20ms);
  classroom.run_until([&] { return eager.room().last_answered == first + 50; });
  CHECK_FALSE(eager.room().last_refusal);

  for (int i = 0; i < 50; ++i) eager.session->ask(Command{.verb = Verb::step});
  classroom.leave(eager);
  CHECK(status().seated == 1);
}

TEST_CASE_METHOD(TimedLab, "a sender whose requests pile up is cut off with the reason") {
  per_reading = 2ms;
  const auto id = classroom.open_raw();
  classroom.core().received(id, encode(Hello{}), classroom.now());
  const auto bulky = encode(Watch{.request = 1, .scene = std::string(8000, 'x')});
  for (int i = 0; i < 20; ++i) classroom.core().received(id, bulky, classroom.now());
  CHECK_THAT(std::get<Farewell>(classroom.read_raw(id).back()).text, says("faster than they could be done"));
}

TEST_CASE("a flood of changes costs a room-mate few bytes and no snapshots, and the last change arrives") {
  const auto [setting, most_bytes_per_s] =
      GENERATE(std::pair("gravity", update_bytes_per_second), std::pair("count", answer_bytes_per_second));
  Classroom classroom;
  auto& eager = classroom.join({.scene = "wind_chime"});
  auto& mate = classroom.join({.scene = "wind_chime"});
  mate.stream_bytes = mate.snapshots = 0;
  std::uint32_t last = 0;
  for (int i = 0; i < 200; ++i) {
    last = eager.session->ask(SetValues{.values = {{setting, std::to_string(11 + i % 2)}}});
    classroom.run_for(25ms);
  }
  CHECK(static_cast<double>(mate.stream_bytes) <
        7.2 * most_bytes_per_s);  // 5 s, a burst of 2 s, and one more
  CHECK(mate.snapshots >= 299);
  classroom.run_until([&] { return eager.room().last_answered == last; }, 60s);
  classroom.run_for(200ms);
  CHECK(mate.room().value(setting) == 12);
}

TEST_CASE("with over 400 viewers on TCP, each gets every snapshot, two ticks at a time") {
  Classroom classroom;
  auto& ana = classroom.join({}, {}, session::Transport::tcp);
  auto& ben = classroom.join({}, {}, session::Transport::udp);
  std::set<Instant> arrivals[2];
  ana.on_snapshot = [&](const Sample& /*sample*/) { arrivals[0].insert(classroom.now()); };
  ben.on_snapshot = [&](const Sample& /*sample*/) { arrivals[1].insert(classroom.now()); };
  const std::size_t others = GENERATE(399, 400);
  auto greeting = encode(Hello{});
  append(greeting, encode(Input{.sequence = 1}));
  for (std::size_t i = 0; i < others; ++i)
    classroom.core().received(classroom.open_raw(), greeting, classroom.now());
  classroom.run_for(2s);
  arrivals[0] = arrivals[1] = {};
  ana.snapshots = 0;
  classroom.run_for(1s);
  CHECK(ana.snapshots == 60);
  CHECK(arrivals[0].size() == (others == 400 ? 30 : 60));
  CHECK(arrivals[1].size() == 60);
  CHECK(ana.status().delay_s < 0.04);
}

}  // namespace physroom::test::overload_test
