// A scene that throws, or outgrows the protocol, stops alone and tells its room.

#include "tests/support/catch.hpp"
#include "tests/support/glider.hpp"
#include "tests/support/taught_class.hpp"

namespace physroom::test::scene_failure_test {

using namespace protocol;

/// Ana is at the glider, whose speed is hidden. Ben, in her room, and Cem, in another, are at the balls.
struct FaultyGlider {
  void throw_if_faulty(std::string_view part) {
    if (part != faulty_part || faults_spared-- > 0 || faults_left-- <= 0) return;
    if (throws_own_type) throw 7;
    throw std::runtime_error("the speed is 4.25");
  }

  void check_only_the_glider_stopped(const std::string& cause) {
    const auto times_s = std::pair(ben.newest.time_s, cem.newest.time_s);
    classroom.run_for(1s);
    CHECK(ben.newest.time_s == near(times_s.first + 1, 0.02));
    CHECK(cem.newest.time_s == near(times_s.second + 1, 0.02));
    CHECK(ana.status().join_state == session::JoinState::joined);
    CHECK(ana.newest.phase == Phase::failed);
    CHECK(ana.room().values.by == "The scene");
    CHECK_THAT(ana.room().values.change, says("stopped, as " + cause) && !says("4.25"));
    CHECK_THAT(classroom.picture_of(ana).description->labels.at(0).text, says(cause));
    CHECK(ana.largest_datagram <= max_datagram_bytes);
  }

  void check_it_restarts() {
    CHECK(classroom.ask(ana, Command{.verb = Verb::restart}) == "accepted");
    classroom.run_for(1s);
    CHECK(ana.newest.phase == Phase::running);
    CHECK(ana.newest.time_s == near(1, 0.05));
    CHECK(ana.sample()["distance_m"] == Approx(4.25 * ana.newest.time_s));
    CHECK_FALSE(ana.room().value("speed"));
  }

  std::string faulty_part;
  bool throws_own_type = false;
  /// That part works so many times, then throws so many times, and then works again.
  int faults_spared = 0;
  int faults_left = INT_MAX;
  TaughtClass classroom{"scene = 'balls'\n[scenes.glider]\nset = { speed = 4.25 }\nhidden = ['speed']",
                        {.library = library_with_glider([this](auto part) { throw_if_faulty(part); })}};
  Student& ben = classroom.admit({.room = "a"});
  Student& cem = classroom.admit({.room = "b"});
  Student& ana = classroom.admit({.room = "a", .scene = "glider"});
};

TEST_CASE_METHOD(FaultyGlider, "an exception in a tick stops that scene alone, until it is restarted") {
  faulty_part = GENERATE("step", "probe", "redact", "particles", "drag");
  throws_own_type = faulty_part == "probe";
  CAPTURE(faulty_part);
  ana.drag = Drag{};
  check_only_the_glider_stopped("it met an error");
  faulty_part.clear();
  check_it_restarts();
}

TEST_CASE_METHOD(FaultyGlider, "an exception in a request stops that scene alone, and refuses the request") {
  const auto [part, request] = GENERATE(table<std::string, Request>({
      {"action", Command{.verb = Verb::action, .argument = "poke"}},
      {"restart", Command{.verb = Verb::restart}},
      {"step", Command{.verb = Verb::step}},
      {"describe", SetValues{.values = {{"extra", "1"}}}},
      {"check", Order{.kind = OrderKind::set, .room = "a", .scene = "glider", .values = {{"extra", "1"}}}},
  }));
  CAPTURE(part);
  classroom.ask(ana, Command{.verb = Verb::pause});
  faulty_part = part;
  CHECK_THAT(classroom.ask(part == "check" ? classroom.teacher : ana, request),
             says("the scene stopped") && !says("4.25"));
  check_only_the_glider_stopped("it met an error");
  faulty_part.clear();
  check_it_restarts();
  CHECK(ana.room().value("extra") == (part == "describe" ? 1 : 0));
}

TEST_CASE_METHOD(FaultyGlider, "an order for all rooms says if it stopped the scene in some") {
  classroom.order({.kind = OrderKind::set, .scene = "glider", .values = {{"extra", "1"}}});
  faults_left = 1;
  faulty_part = "describe";
  CHECK(classroom.order({.kind = OrderKind::set, .scene = "glider", .values = {{"extra", "2"}}}) ==
        "all rooms: set extra to 2 in glider, but that stopped it in some rooms");
  CHECK(ana.room().value("extra") == 2);
}

TEST_CASE_METHOD(FaultyGlider, "saved settings outlast a scene that fails while they are restored") {
  classroom.order({.kind = OrderKind::hide, .room = "a", .scene = "glider", .values = {{"extra", "2"}}});
  const auto* part = GENERATE("make", "describe", "check");
  CAPTURE(part);
  for (int restart = 0; restart < 2; ++restart) {
    classroom.restart_server([&] {
      faulty_part = part;
      faults_spared = faulty_part == "describe" ? 3 : 1;  // for checking the lesson, and for making the scene
    });
    classroom.run_for(3s);
    REQUIRE(ana.newest.phase == Phase::failed);
  }
  faulty_part.clear();
  check_it_restarts();
  CHECK_FALSE(ana.room().value("extra"));
  CHECK(ana.newest.values.size() == 3);  // the distance, and the two extra channels
}

TEST_CASE_METHOD(FaultyGlider, "a scene that cannot be made says so, as often as it is tried") {
  faulty_part = "make";
  throws_own_type = GENERATE(false, true);
  classroom.order({.kind = OrderKind::move, .viewer = ana.room().viewer, .name = "c"});
  check_only_the_glider_stopped("it met an error");
  CHECK_THAT(classroom.ask(ana, Command{.verb = Verb::restart}), says("the scene stopped"));
  CHECK_THAT(classroom.order({.kind = OrderKind::lesson, .name = "x.toml", .text = "[scenes.glider]"}),
             says("x.toml: one of its scenes failed"));
  faulty_part.clear();
  check_it_restarts();
}

TEST_CASE_METHOD(FaultyGlider, "a description that is too large stops that scene alone") {
  const std::string cause = "its description takes";
  classroom.ask(ana, SetValues{.values = {{"extra", "5000"}}});
  check_only_the_glider_stopped(cause);
  classroom.ask(ana, Command{.verb = Verb::restart});
  check_only_the_glider_stopped(cause);
  CHECK(classroom.ask(ana, SetValues{.values = {{"extra", "3"}}}) == "accepted");
  check_it_restarts();
  CHECK(ana.room().value("extra") == 3);
}

TEST_CASE("snapshots go by UDP up to a full datagram, and beyond that they still arrive") {
  TaughtClass classroom("scene = 'glider'", {.library = library_with_glider()});
  auto& ana = classroom.admit();
  classroom.order({.kind = OrderKind::follow});
  classroom.hold(ana, "a");  // so that her frames acknowledge a key
  for (int extra = 110; extra < 150; ++extra) {
    classroom.ask(ana, SetValues{.values = {{"extra", std::to_string(extra)}}});
    classroom.run_for(100ms);
  }
  const auto before = ana.snapshots;
  classroom.run_for(2s);
  CHECK(ana.snapshots - before >= 119);
  CHECK(ana.newest.values.size() == 2 + 149);
  CHECK(ana.status().uses_udp);
  CHECK(ana.largest_datagram <= max_datagram_bytes);
  CHECK(ana.largest_datagram > max_datagram_bytes - sizeof(double));
}

TEST_CASE_METHOD(FaultyGlider, "a stopped scene keeps its settings through a restart of the server") {
  classroom.order({.kind = OrderKind::lock, .room = "a", .scene = "glider", .values = {{"extra", "2"}}});
  faulty_part = "step";
  check_only_the_glider_stopped("it met an error");
  CHECK_THAT(classroom.record(ana), says("not recorded"));
  classroom.restart_server([this] { faulty_part.clear(); });
  classroom.run_for(3s);
  CHECK(ana.newest.phase == Phase::running);
  CHECK(ana.room().value("extra") == 2);
  CHECK(ana.room().is_locked("extra"));
}

TEST_CASE_METHOD(FaultyGlider, "a stopped scene does not give away a hidden setting through earlier rows") {
  const auto order = [this](OrderKind kind) {
    classroom.order({.kind = kind, .scene = "glider", .values = {{"speed"}}});
  };
  order(OrderKind::reveal);
  classroom.run_for(200ms);
  REQUIRE(classroom.record(ana) == "Recorded");
  faulty_part = "step";
  classroom.run_for(100ms);
  CHECK(column_of(classroom.table_of(ana), "v_m_s").at(0) == 4.25);
  order(OrderKind::hide);
  CHECK_FALSE(column_of(classroom.table_of(ana), "v_m_s").at(0));

  INFO("Once it runs again, only what reveals the setting is withheld.");
  faulty_part.clear();
  classroom.ask(ana, Command{.verb = Verb::restart});
  CHECK_FALSE(column_of(classroom.table_of(ana), "v_m_s").at(0));
  CHECK(column_of(classroom.table_of(ana), "distance_m").at(0));
}

TEST_CASE_METHOD(FaultyGlider,
                 "a stopped scene refuses to restart with settings that it would have refused") {
  faulty_part = "step";
  classroom.run_for(100ms);
  faulty_part.clear();
  classroom.order({.kind = OrderKind::set, .room = "a", .scene = "glider", .values = {{"speed", "13"}}});
  CHECK_THAT(classroom.ask(ana, Command{.verb = Verb::restart}), says("the scene stopped"));
  classroom.order({.kind = OrderKind::lesson, .name = "x.toml", .text = "scene = 'glider'"});
  CHECK(ana.newest.phase == Phase::running);
  CHECK(ana.room().value("speed") == 1);
}

TEST_CASE("a room is told when its scene's numbers overflow") {
  struct Runaway final : scenes::Scene {
    double x = 1;
    void declare(scenes::Settings& /*settings*/) override {}
    void describe(scenes::SceneModel& model) override {
      model.measure([this] { return x; });
    }
    void restart() override { x = 1; }
    void step(double /*dt_s*/) override { x *= 1e200; }
  };
  scenes::SceneLibrary library;
  REQUIRE(library.add({"runaway", "", [] { return std::make_unique<Runaway>(); }}));
  Classroom classroom({.library = library});
  auto& ana = classroom.join();
  classroom.ask(ana, Command{.verb = Verb::start});
  classroom.run_for(200ms);
  CHECK(ana.room().values.change == "stopped, as its numbers overflowed");
}

}  // namespace physroom::test::scene_failure_test
