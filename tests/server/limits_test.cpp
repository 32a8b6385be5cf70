#include "protocol/codec.hpp"
#include "server/auth/token_store.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/classroom.hpp"

namespace physroom::test::limits_test {
namespace {

using namespace protocol;

/// Hellos with no session behind them, and no time between.
struct JoinAttempts {
  /// Gives the refusal, or "welcome".
  std::string knock(const Hello& hello) {
    last = classroom.open_raw();
    classroom.core().received(last, encode(hello), classroom.now());
    const auto answer = classroom.read_first_raw(last);
    if (const auto* farewell = std::get_if<Farewell>(&answer)) return farewell->text;
    token = std::get<Welcome>(answer).token;
    return "welcome";
  }

  void leave() { classroom.core().received(last, encode(Goodbye{}), classroom.now()); }

  Classroom classroom{{.secrets = {.teacher_key = "a key that is long enough"}}};
  server::ConnectionId last{};
  Bytes token;
};

}  // namespace

TEST_CASE_METHOD(JoinAttempts, "the viewer after 2,000 is refused, but one with a token still returns") {
  for (std::size_t i = 0; i < max_viewers; ++i)
    REQUIRE(knock({.room = std::to_string(i / 5), .scene = "coin"}) == "welcome");
  CHECK_THAT(knock({.role = Role::spectator}), says("it holds 2000 viewers"));
  CHECK(knock({.token = token}) == "welcome");
  leave();
  CHECK(knock({.room = "399"}) == "welcome");
}

TEST_CASE_METHOD(JoinAttempts,
                 "with 2,000 viewers in 400 rooms, a teacher still gets in, exports and kicks") {
  for (std::size_t i = 0; i < max_viewers; ++i)
    REQUIRE(knock({.name = fmt::format("p{}", i), .room = fmt::format("team {}", i / 5), .scene = "coin"}) ==
            "welcome");
  auto& teacher = classroom.join({.role = Role::commander, .teacher_key = "a key that is long enough"});
  CHECK(classroom.ask(teacher, Export{}) == "accepted");
  CHECK(classroom.ask(teacher, Order{.kind = OrderKind::kick, .who = "p7"}) == "accepted");
}

TEST_CASE_METHOD(JoinAttempts,
                 "the room after 400 is refused, but rooms that were named and left keep no class out") {
  for (std::size_t i = 0; i < max_rooms; ++i)
    REQUIRE(knock({.room = fmt::format("team {}", i), .scene = "coin"}) == "welcome");
  const auto in_last_room = last;
  CHECK_THAT(knock({.room = "one more"}), says("limit of 400 rooms"));
  CHECK_THAT(knock({}), says("limit of 400 rooms"));
  CHECK(knock({.room = "team 7"}) == "welcome");

  last = in_last_room;
  leave();
  CHECK_THAT(knock({.room = "one more"}), says("limit of 400 rooms"));
  CHECK(knock({}) == "welcome");
  CHECK(classroom.core().status(classroom.now()).rooms == max_rooms);
}

TEST_CASE("past 10,000 tokens the oldest is forgotten, unless its student is still here") {
  server::TokenStore tokens;
  for (std::size_t i = 0; i < max_tokens; ++i) tokens.put({std::to_string(i)});
  store::ClassChanges earlier;
  tokens.take_changes(earlier, false);

  tokens.put({"one more"});
  tokens.trim([](const std::string& digest) { return digest == "0"; });
  CHECK_FALSE(tokens.find("1"));
  for (const auto* kept : {"0", "2", "one more"}) CHECK(tokens.find(kept));
  store::ClassChanges changes;
  tokens.take_changes(changes, false);
  CHECK(changes.gone_tokens == std::vector<std::string>{"1"});
}

TEST_CASE_METHOD(JoinAttempts, "a roster lists 40 and its reader, and counts the rest") {
  for (int i = 0; i < 45; ++i) REQUIRE(knock({.room = "hall"}) == "welcome");
  const auto& roster = classroom.join({.name = "Last", .room = "hall"}).room().roster;
  CHECK(roster.members.size() == 41);
  CHECK(roster.members.back().name == "Last");
  CHECK(roster.unlisted == 5);
}

TEST_CASE_METHOD(JoinAttempts, "a student may make three rooms, and another when one has gone") {
  for (const auto* room : {"a", "b", "c", "a"}) {
    REQUIRE(knock({.room = room, .token = token}) == "welcome");
    leave();
  }
  const auto own = token;
  CHECK_THAT(knock({.room = "d", .token = own}), says("you have made 3 rooms"));
  CHECK(knock({.room = "another's"}) == "welcome");
  classroom.run_for(empty_room_time + 1s);
  CHECK(knock({.room = "d", .token = own}) == "welcome");
}

TEST_CASE_METHOD(JoinAttempts, "a teacher may make any number of rooms") {
  for (const auto* room : {"a", "b", "c", "d"}) {
    CHECK(knock({.room = room, .teacher_key = "a key that is long enough", .token = token}) == "welcome");
    leave();
  }
}

TEST_CASE_METHOD(JoinAttempts, "idle connections give way to a student, oldest first") {
  auto& early = classroom.join();
  std::vector<server::ConnectionId> idle(max_pending_connections);
  std::ranges::generate(idle, [&] { return classroom.open_raw(); });
  CHECK(knock({}) == "welcome");
  CHECK_THAT(std::get<Farewell>(classroom.read_first_raw(idle[0])).text,
             says("1024 connections are waiting"));
  CHECK(classroom.is_open(idle[1]));
  classroom.run_for(hello_time + 20ms);
  CHECK_FALSE(classroom.is_open(idle.back()));
  CHECK(early.status().join_state == session::JoinState::joined);
}

TEST_CASE_METHOD(
    JoinAttempts,
    "tries at joining whose welcome never arrived keep no seat, in whatever order they are read") {
  const Hello retry{.room = "x", .seat = 2, .token = Bytes(token_bytes, 7)};
  const auto oldest = classroom.open_raw();
  REQUIRE(knock(retry) == "welcome");
  const auto older = last;
  CHECK(knock(retry) == "welcome");
  classroom.core().received(oldest, encode(retry), classroom.now());
  CHECK_FALSE(classroom.is_open(oldest));
  CHECK_FALSE(classroom.is_open(older));
  CHECK(classroom.is_open(last));
  CHECK(classroom.core().status(classroom.now()).seated == 1);
  classroom.core().disconnected(last, classroom.now());
  CHECK(classroom.core().status(classroom.now()).seated == 0);
}

TEST_CASE_METHOD(JoinAttempts, "rooms that were left give up their particles when others need them") {
  for (int room = 0; room < 26; ++room) {
    REQUIRE(knock({.room = std::to_string(room), .scene = "wind"}) == "welcome");
    classroom.core().received(last, encode(SetValues{1, {{"count", "20000"}}}), classroom.now());
    classroom.core().received(last, encode(Command{2, Verb::step}), classroom.now());
    REQUIRE(std::holds_alternative<Accepted>(classroom.read_raw(last).back()));
    leave();
    classroom.run_for(17ms);
  }
  CHECK(classroom.core().status(classroom.now()).particles == 480000);
  CHECK(classroom.join({.room = "0", .scene = "wind"}).room().value("count") == 20000);
}

TEST_CASE_METHOD(JoinAttempts,
                 "two hellos at once, or a return after being cut off, leave no ghost in the roster") {
  auto& observer = classroom.join();
  auto twice = encode(Hello{.name = "Twice"});
  append(twice, encode(Hello{.name = "Ghost"}));
  last = classroom.open_raw();
  classroom.core().received(last, twice, classroom.now());
  token = std::get<Welcome>(classroom.read_first_raw(last)).token;
  classroom.core().received(last, Bytes(4, 0xFF), classroom.now());
  REQUIRE_FALSE(classroom.is_open(last));
  CHECK(knock({.name = "Ghost", .token = token}) == "welcome");
  classroom.run_for(50ms);
  REQUIRE(observer.room().roster.members.size() == 2);
  CHECK(observer.room().occupant(2)->name == "Twice");
  CHECK_FALSE(observer.room().occupant(2)->absent);
}

}  // namespace physroom::test::limits_test
