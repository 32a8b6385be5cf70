// A whole school on a real server, run through physroom-ctl.

#include <csignal>
#include <deque>
#include <regex>

#include "protocol/codec.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/raw_client.hpp"
#include "tests/support/server_folder.hpp"

namespace physroom::test::whole_school_test {
namespace {

using namespace protocol;

/// A student with no thread and no picture, so that hundreds fit in one test.
class LightStudent {
 public:
  LightStudent(const Address& server, Hello hello) : hello_(std::move(hello)) { join(server); }

  void join(const Address& server) {
    socket_.emplace(server);
    reader_ = StreamReader(max_to_viewer_bytes);
    moment_.reset();
    is_waiting_ = false;
    socket_->send(encode(hello_));
  }

  /// Reads what has come, and presses Record until it has so many rows. A press that a crash left unanswered
  /// is sent again with its key, as a viewer does.
  void attend(std::uint64_t number, int wanted_rows) {
    reader_.feed(socket_->take());
    while (auto message = reader_.next_with(decode_to_viewer).value())
      std::visit([&](auto& each) { take(each); }, *message);
    socket_->send(encode(Input{.sequence = ++sequence_, .seen = seen_, .hidden = true}));
    if (rows >= wanted_rows || is_waiting_ || !moment_) return;
    is_waiting_ = true;
    socket_->send(
        encode(Record{1, 10 * number + rows, moment_->description, moment_->tick, moment_->time_s}));
  }

  int rows = 0;
  Briefing briefing;

 private:
  void take(const auto& /*anything_else*/) {}
  void take(Welcome& welcome) { hello_.token = welcome.token; }
  void take(Briefing& news) { briefing = news; }
  static void take(Farewell& farewell) { throw std::runtime_error(farewell.text); }
  void take(Refusal& /*its moment has gone*/) { is_waiting_ = false; }
  void take(Accepted& /*answer*/) {
    is_waiting_ = false;
    ++rows;
  }
  void take(SnapshotDelta& delta) {
    seen_ = delta.tick;
    if (delta.whole) moment_ = delta.whole;
    if (!moment_) return;
    moment_->tick = delta.tick;
    moment_->time_s = delta.time_s;
  }

  Hello hello_;
  std::optional<RawClient> socket_;
  StreamReader reader_{max_to_viewer_bytes};
  std::optional<Snapshot> moment_;
  Tick seen_{};
  std::uint32_t sequence_ = 0;
  bool is_waiting_ = false;
};

TEST_CASE_METHOD(
    ServerFolder,
    "three teachers run 30 classes of 30, and each export has its own rows, once, after kill -9") {
  constexpr int classes = 30;
  constexpr int class_size = PHYSROOM_SANITIZED ? 3 : 30;
  raise_descriptor_limit();
  std::optional<Server> server(std::in_place, flags());
  Words keys;
  for (const auto* name : {"Curie", "Noether", "Wu"})
    keys.push_back(json_of(as_teacher(*server, "add-teacher", {name}))["key"]);
  // Each teacher has a class of each name.
  const auto in_class = [&](int of, const std::string& command, const Words& more = {}) {
    return as_teacher(*server, command, more + Words{"--class", fmt::format("Period {}", of / 3)},
                      keys[of % 3]);
  };
  Words codes;
  for (int i = 0; i < classes; ++i) {
    codes.push_back(
        json_of(as_teacher(*server, "add-class", {fmt::format("Period {}", i / 3)}, keys[i % 3]))["code"]);
    const auto lesson = scratch.path() + "/lesson.toml";
    std::ofstream(lesson) << fmt::format("title = 'Lesson {}'\nscene = '{}'", i,
                                         std::array{"balls", "coin", "pendulum", "bouncing_ball"}[i % 4]);
    REQUIRE(in_class(i, "lesson", {lesson}).status == 0);
  }

  std::deque<LightStudent> students;
  for (int i = 0; i < classes * class_size; ++i)
    students.emplace_back(
        server->address(),
        Hello{.name = fmt::format("pupil{}", i), .code = codes[i / class_size], .deltas = true});
  const auto attend = [&](int wanted_rows) {
    std::size_t done = 0;
    for (std::size_t i = 0; i < students.size(); ++i) {
      students[i].attend(i + 1, wanted_rows);
      done += students[i].rows >= wanted_rows ? 1 : 0;
    }
    return done;
  };
  REQUIRE(eventually([&] { return attend(1) == students.size(); }));

  for (const int frozen : {4, 17}) {
    REQUIRE(in_class(frozen, "freeze").status == 0);
    const auto is_as_ordered = [&](int i) {
      return students[i].briefing.frozen == (i / class_size == frozen) &&
             students[i].briefing.lesson == fmt::format("Lesson {}", i / class_size);
    };
    const auto all_are_as_ordered = [&] {
      attend(1);
      int right = 0;
      for (int i = 0; i < std::ssize(students); ++i) right += is_as_ordered(i) ? 1 : 0;
      return right == std::ssize(students);
    };
    CHECK(eventually(all_are_as_ordered));
    REQUIRE(in_class(frozen, "unfreeze").status == 0);
  }

  REQUIRE(eventually([&] { return attend(2) > 0; }));
  attend(3);
  kill(server->process().id(), SIGKILL);
  REQUIRE(server->process().wait(20s) == 128 + SIGKILL);
  server.emplace(flags());
  for (auto& each : students) each.join(server->address());
  REQUIRE(eventually([&] { return attend(3) == students.size(); }));

  const std::regex row(R"([^,]*,Period (\d+),Lesson (\d+),\d+,\d,pupil(\d+),.*,(\d+))");
  for (int i = 0; i < classes; ++i) {
    const auto lines = in_class(i, "export").lines;
    std::map<std::pair<int, int>, int> rows_by_name_and_id;
    for (const auto& line : std::span(lines).subspan(1)) {
      std::smatch cells;
      REQUIRE(std::regex_match(line, cells, row));
      const int pupil = std::stoi(cells[3]);
      REQUIRE(std::tuple(std::stoi(cells[1]), std::stoi(cells[2]), pupil / class_size) ==
              std::tuple(i / 3, i, i));
      ++rows_by_name_and_id[{pupil, std::stoi(cells[4])}];
    }
    CHECK(rows_by_name_and_id.size() == class_size);
    CHECK(std::ranges::all_of(rows_by_name_and_id, [](const auto& entry) { return entry.second == 3; }));
  }
}

TEST_CASE_METHOD(ServerFolder,
                 "physroom-ctl keeps a class list, and a student goes on with their personal code") {
  const Server server(flags());
  const std::string key = json_of(as_teacher(server, "add-teacher", {"Curie"}))["key"];
  CHECK_THAT(as_teacher(server, "export", {"--class", "default"}, key).errors, says("no class"));
  const std::string code = json_of(as_teacher(server, "add-class", {"9A"}, key))["code"];
  const auto list = scratch.path() + "/9A.csv";
  std::ofstream(list) << "\xEF\xBB\xBFName;Vorname\r\nRuiz;Ana\r\nOkafor;Ben\r\n";
  REQUIRE(as_teacher(server, "class-list", {list}, key).status == 0);
  CHECK_THAT(record_one(server, {"--code", code, "--name", "Cy"}).errors, says("this class has a list"));
  REQUIRE(record_one(server, {"--code", code, "--name", "Ben Okafor"}).status == 0);

  const auto ben = json_of(as_teacher(server, "students", {}, key)).at(1);
  REQUIRE(record_one(server, {"--code", code, "--personal-code", ben["personal_code"]}).status == 0);
  REQUIRE(as_teacher(server, "rename", {"Ben Okafor", "Benjamin"}, key).status == 0);
  const auto rows = as_teacher(server, "export", {}, key).lines;
  CHECK(std::ranges::count_if(
            rows, [](const auto& row) { return says(",Benjamin,").match(row) && row.ends_with(",2"); }) == 2);
  CHECK(json_of(as_teacher(server, "classes", {}, key)).at(0)["students"] == 2);
  CHECK(as_teacher(server, "export").lines.size() == 1);
  CHECK_THAT(as_teacher(server, "backup", {scratch.path() + "/copy"}, key).errors,
             says("only the administrator"));
  CHECK_FALSE(std::filesystem::exists(scratch.path() + "/copy"));
}

}  // namespace
}  // namespace physroom::test::whole_school_test
