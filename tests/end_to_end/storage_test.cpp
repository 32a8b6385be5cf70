// A real server with a real database, through crashes and bad disks.

#include <csignal>
#include <filesystem>
#include <fstream>

#include "server/store/database.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/observer.hpp"
#include "tests/support/status.hpp"
#include "tests/support/taught_class.hpp"

namespace physroom::test::storage_test {
namespace {

namespace fs = std::filesystem;

struct Folder {
  Words flags() const { return {"--open", "--teacher-key", teacher_key, "--data", data}; }
  Environment faulty_disk() const {
    return {{"LD_PRELOAD", sibling_program("libfaulty_disk.so")},
            {"FAULTY_DISK", scratch.path()},
            {"ASAN_OPTIONS", "verify_asan_link_order=0"}};
  }
  void set(const char* fault, bool is_so) const {
    const auto flag = scratch.path() + "/" + fault;
    is_so ? (void)std::ofstream(flag) : (void)fs::remove(flag);
  }

  TemporaryFolder scratch;
  std::string data = scratch.path() + "/data";
  std::string database = data + "/class.sqlite";
};

Outcome as_teacher(const Server& server, const std::string& command, const Words& more = {}) {
  return run(Words{"physroom-ctl", command, server.where(), "--teacher-key", teacher_key} + more);
}

Outcome record_one(const Server& server) {
  return run({"physroom-ctl", "watch", server.where(), "--row-at", "0", "--duration", "0.3"});
}

/// Presses Record, unless the last row is still unconfirmed. Says whether it did.
bool press_record(net::Client& client) {
  bool pressed = false;
  client.with([&](session::Session& session) {
    const auto picture = session.picture(Clock::now());
    pressed =
        picture && session.room().rows_waiting == 0 && session.join_state() == session::JoinState::joined;
    if (picture && pressed) session.record(*picture);
  });
  return pressed;
}

TEST_CASE("after kill -9 while students record, every confirmed row is there, once") {
  const Folder folder;
  std::optional<Server> server(std::in_place, folder.flags());
  const auto address = server->address();
  std::list<net::Client> students;
  for (int i = 0; i < 8; ++i)
    students.emplace_back(address, session::Join{{.name = fmt::format("pupil{}", i)}});
  const auto confirmed = [&] {
    std::size_t rows = 0;
    for (auto& student : students) rows += student.room().rows_recorded;
    return rows;
  };
  for (int crash = 0; crash < 4; ++crash) {
    const auto before = confirmed();
    REQUIRE(eventually([&] {
      for (auto& student : students) press_record(student);
      return confirmed() >= before + 30;
    }));
    // The last presses are on their way, or in a commit, a little further on each time.
    std::this_thread::sleep_for(crash * 1500us);
    kill(server->process().id(), SIGKILL);
    REQUIRE(server->process().wait(20s) == 128 + SIGKILL);
    server.emplace(folder.flags() + Words{"--port", std::to_string(address.port)});
  }
  REQUIRE(eventually([&] {
    return std::ranges::all_of(students, [](auto& each) { return each.room().rows_waiting == 0; });
  }));
  const auto rows = as_teacher(*server, "export").lines;
  CHECK(rows.size() == 1 + confirmed());
  for (auto& student : students) {
    const auto room = student.room();
    const auto name = "," + room.me()->name + ",";
    CHECK(static_cast<std::size_t>(std::ranges::count_if(rows, [&](const auto& row) {
            return row.find(name) != std::string::npos;
          })) == room.rows_recorded);
  }
  const auto bytes = read_file(folder.database);
  students.front().with([&](session::Session& session) {
    CHECK(bytes.find(std::string(session.token().begin(), session.token().end())) == std::string::npos);
  });
  CHECK(fs::status(folder.database).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
}

TEST_CASE("SIGTERM saves the settings, and the same lesson given again leaves them") {
  const Folder folder;
  const auto flags = folder.flags() + Words{"--lesson", source_path("lessons/force-and-mass.toml")};
  {
    Server server(flags);
    REQUIRE(run({"physroom-ctl", "set", server.where(), "mass2=7"}).status == 0);
    kill(server.process().id(), SIGTERM);
    REQUIRE(server.process().wait(20s) == 0);
  }
  const Server again(GENERATE(true, false) ? flags : folder.flags());
  Observer observer(again.address());
  CHECK(observer.room().value("mass2") == 7);
  CHECK(observer.room().is_locked("pulse"));
}

TEST_CASE("a restart with the same flags keeps the lesson and the code that the teacher has changed to") {
  const Folder folder;
  const auto started_with = [&](const std::string& code, const std::string& lesson) {
    return Words{"--teacher-key", teacher_key, "--data",   folder.data,
                 "--code",        code,        "--lesson", source_path("lessons/" + lesson)};
  };
  const auto flags = started_with(join_code, "force-and-mass.toml");
  std::optional<Server> server(std::in_place, flags);
  REQUIRE(as_teacher(*server, "lesson", {source_path("lessons/bouncing-energy.toml")}).status == 0);
  REQUIRE(as_teacher(*server, "new-code").status == 0);
  const auto roster = [&] { return json_of(as_teacher(*server, "roster")); };
  const auto before = roster();
  CHECK(before["code"] != join_code);
  server.emplace(flags);
  CHECK(roster() == before);
  server.emplace(started_with("WXYZ6789", "pendulum-period.toml"));
  CHECK(roster()["code"] == "WXYZ6789");
  CHECK(roster()["lesson"] == "The pendulum's period, and g");
}

TEST_CASE("a full disk is told of, the lesson goes on, and saving resumes") {
  const Folder folder;
  const Server server(folder.flags(), folder.faulty_disk());
  REQUIRE(record_one(server).status == 0);
  folder.set("full", true);
  CHECK_THAT(record_one(server).errors, says("not recorded, as the server cannot save: the disk is full"));
  CHECK_THAT(as_teacher(server, "hide", {"mass5=4"}).lines.at(0), says("a restart would undo it"));
  CHECK_FALSE(Observer(server.address()).room().value("mass5"));
  CHECK(as_teacher(server, "export").lines.size() == 2);
  CHECK(json_of(as_teacher(server, "roster"))["saving_problem"] == "the disk is full");
  CHECK(status_of(server.where())["saving"] == false);
  CHECK(eventually([&] { return says("cannot save class data: the disk is full").match(server.log()); }));

  folder.set("full", false);
  REQUIRE(eventually([&] { return status_of(server.where())["saving"] == true; }));
  CHECK(record_one(server).status == 0);
  CHECK(store::Database(folder.database).load().rooms.at(0).settings.at(0).value == 4);
}

TEST_CASE("ticks go on while the disk hangs, and a row is not confirmed until its commit") {
  const Folder folder;
  Server server(folder.flags(), folder.faulty_disk());
  net::Client student(server.address(), {});
  Observer observer(server.address());
  folder.set("stalled", true);
  REQUIRE(eventually([&] { return press_record(student); }));
  REQUIRE(run({"physroom-ctl", "watch", server.where(), "--hold", "g@0:1", "--duration", "1"}).status == 0);
  CHECK(observer["pulse_a5_m_s2"] == Approx(3.27));
  CHECK(student.room().rows_waiting == 1);

  if (GENERATE(true, false)) {
    folder.set("stalled", false);
    CHECK(eventually([&] { return student.room().rows_recorded == 1; }));
  } else {
    kill(server.process().id(), SIGTERM);
    CHECK(server.process().wait(20s) == 0);
  }
}

TEST_CASE("a folder that cannot be written is told of, and the lesson goes on") {
  const Folder folder;
  folder.set("data", true);
  const Server server(folder.flags() + Words{"--lesson", source_path("lessons/force-and-mass.toml")});
  const std::string why = "cannot make the folder";
  CHECK(eventually([&] { return says("cannot save class data: " + why).match(server.log()); }));
  CHECK_THAT(record_one(server).errors, says("not recorded, as the server cannot save: " + why));
  CHECK(Observer(server.address()).room().value("pulse") == 0.5);
  CHECK(as_teacher(server, "freeze").status == 0);
}

TEST_CASE("a second server on the same folder does not start, names the first, and changes nothing") {
  const Folder folder;
  Server first(folder.flags());
  const auto key_before = read_file(folder.data + "/teacher-key");
  const auto second =
      run({"physroom-server", "--data", folder.data, "--teacher-key", "another key, also long"});
  CHECK(second.status == 1);
  CHECK_THAT(second.errors, says(fmt::format("process {}, is using {}", first.process().id(), folder.data)));
  CHECK(read_file(folder.data + "/teacher-key") == key_before);
  CHECK(record_one(first).status == 0);
  CHECK(as_teacher(first, "export").lines.size() == 2);
}

TEST_CASE("a database that is damaged, later or another program's stops the server and is left as it is") {
  const Folder folder;
  fs::create_directory(folder.data);
  auto bytes = read_file(source_path("tests/fixtures/class-1.sqlite"));
  // A byte of the signature, of user_version, and of application_id.
  const auto [place, cause] = GENERATE(table<std::size_t, std::string>(
      {{0, "not a database"}, {63, "format 99, from a later physroom"}, {71, "another program's"}}));
  bytes.at(place) = 99;
  std::ofstream(folder.database, std::ios::binary) << bytes;
  const auto outcome = run(Words{"physroom-server"} + folder.flags());
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.errors, says(folder.database) && says(cause));
  CHECK(read_file(folder.database) == bytes);
}

TEST_CASE("a class stores 200,000 rows at most, and the next class starts with none") {
  const Folder folder;
  fs::create_directory(folder.data);
  store::Database(folder.database, store::migrations().first(1)).transact([] {});
  store::Sql(folder.database)
      .run(
          "WITH RECURSIVE each (n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM each WHERE n < 199999) "
          "INSERT INTO rows SELECT n, n, x'00', 'default', '', 'full', 'Ana', 1, 'balls', 0, 'full' FROM "
          "each");
  const Server server(folder.flags());
  CHECK(record_one(server).status == 0);
  const auto refused = record_one(server);
  CHECK(refused.status == 1);
  CHECK_THAT(refused.errors, says("the class has 200000 rows"));
  REQUIRE(as_teacher(server, "new-class", {"9B"}).status == 0);
  CHECK(record_one(server).status == 0);
}

TEST_CASE("a database of each format opens whole") {
  const Folder folder;
  fs::create_directory(folder.data);
  fs::copy_file(source_path(fmt::format("tests/fixtures/class-{}.sqlite", GENERATE(1, 2, 3))),
                folder.database);
  const auto saved = store::Database(folder.database).load();
  CHECK(saved.tokens.size() == 2);
  CHECK(saved.rooms.back().seats.at(0).name == "Zoë");

  const Server server(folder.flags());
  const auto roster = json_of(as_teacher(server, "roster"));
  CHECK(roster["classes"] == nlohmann::json{"default", "9B"});
  CHECK(roster["lesson"] == "Force, mass and acceleration");
  CHECK(roster["door_closed"] == true);
  std::string exported;
  for (const auto* name : {"default", "9B"}) {
    for (const auto& line : as_teacher(server, "export", {"--class", name}).lines) exported += line + "\n";
  }
  CHECK(exported == read_file(source_path("tests/fixtures/class-1.csv")));
  const auto room = Observer(server.address(), {{.room = "red", .teacher_key = teacher_key}}).room();
  CHECK(room.briefing.frozen);
  CHECK(room.value("mass5") == 3.4);
  CHECK(room.description->settings.at(4).hidden);
  CHECK(room.is_locked("mass1"));
}

}  // namespace
}  // namespace physroom::test::storage_test
