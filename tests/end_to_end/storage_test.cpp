// A real server with a real database, through crashes and bad disks.

#include <csignal>
#include <filesystem>
#include <fstream>

#include "server/store/database.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/observer.hpp"
#include "tests/support/server_folder.hpp"

namespace physroom::test::storage_test {
namespace {

namespace fs = std::filesystem;

TEST_CASE("after kill -9 while students record, every confirmed row is there, once") {
  const ServerFolder folder;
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
  const ServerFolder folder;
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
  const ServerFolder folder;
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
  const ServerFolder folder;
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
  CHECK(store::Database(folder.database).load().classes.at(0).rooms.at(0).settings.at(0).value == 4);
}

TEST_CASE("ticks go on while the disk hangs, and a row is not confirmed until its commit") {
  const ServerFolder folder;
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
  const ServerFolder folder;
  folder.set("data", true);
  const Server server(folder.flags() + Words{"--lesson", source_path("lessons/force-and-mass.toml")});
  const std::string why = "cannot make the folder";
  CHECK(eventually([&] { return says("cannot save class data: " + why).match(server.log()); }));
  CHECK_THAT(record_one(server).errors, says("not recorded, as the server cannot save: " + why));
  CHECK(Observer(server.address()).room().value("pulse") == 0.5);
  CHECK(as_teacher(server, "freeze").status == 0);
}

TEST_CASE("a second server on the same folder does not start, names the first, and changes nothing") {
  const ServerFolder folder;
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

TEST_CASE("a database that is later or another program's stops the server and is left as it is") {
  const ServerFolder folder;
  fs::create_directory(folder.data);
  auto bytes = read_file(source_path("tests/fixtures/class-1.sqlite"));
  // A byte of user_version, and of application_id.
  const auto [place, cause] = GENERATE(
      table<std::size_t, std::string>({{63, "format 99, from a later physroom"}, {71, "another program's"}}));
  bytes.at(place) = 99;
  std::ofstream(folder.database, std::ios::binary) << bytes;
  const auto outcome = run(Words{"physroom-server"} + folder.flags());
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.errors, says(folder.database) && says(cause));
  CHECK(read_file(folder.database) == bytes);
}

TEST_CASE("a class stores 200,000 rows at most, and the next class starts with none") {
  const ServerFolder folder;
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

TEST_CASE("a database of format 4 opens whole, with its teachers, shelves, classes and students") {
  const ServerFolder folder;
  fs::create_directory(folder.data);
  fs::copy_file(source_path("tests/fixtures/class-4.sqlite"), folder.database);
  const Server server(folder.flags());
  const auto classes = json_of(as_teacher(server, "classes", {}, "9ZCSY7RRJKNCABM27BZN"));
  CHECK(classes.at(0)["code"] == "F24ATRAY");
  CHECK(classes.at(1)["archived"] == true);
  const auto as_colleague = [&](const char* command) {
    return as_teacher(server, command, {}, "7Q6ZBG5PNTSA7WJF2W42");
  };
  CHECK(json_of(as_colleague("students")).at(1)["personal_code"] == "TDX2Z7");
  CHECK(json_of(as_colleague("roster"))["group_size"] == 1);
  CHECK(as_colleague("export").lines.at(1) ==
        "2026-12-31T10:01:37Z,9A,Homework: the pendulum,1,1,Zoë Ruiz,pendulum,,1,1,30,0,3.7,0,5,30,0,0,"
        "0.4957060059975769,0.4957060059975769,0,0,1");

  const auto room = Observer(server.address(), {{.code = "F24ATRAY", .personal_code = "DX76Y2"}}).room();
  CHECK(room.me()->name == "Zoë Ruiz");
  CHECK(room.value("gravity") == 3.7);
  CHECK(room.is_locked("gravity"));
  CHECK(std::ranges::count(room.scenes, "own", &protocol::SceneEntry::name) == 1);
}

TEST_CASE("a database of each earlier format opens whole") {
  const ServerFolder folder;
  fs::create_directory(folder.data);
  fs::copy_file(source_path(fmt::format("tests/fixtures/class-{}.sqlite", GENERATE(1, 2, 3))),
                folder.database);
  const auto saved = store::Database(folder.database).load().classes.at(1);
  CHECK(saved.tokens.size() == 2);
  CHECK(saved.rooms.back().seats.at(0).name == "Zoë");

  const Server server(folder.flags());
  const auto roster = json_of(as_teacher(server, "roster"));
  CHECK(roster["classes"] == nlohmann::json{"default", "9B"});
  CHECK(roster["lesson"] == "Force, mass and acceleration");
  CHECK(roster["door_closed"] == true);
  std::string exported;
  for (const auto* name : {"default", "9B"}) {
    for (const auto& line : as_teacher(server, "export", {"--class", name}).lines) {
      CHECK(line.ends_with(",student_id") == line.starts_with("recorded_at"));
      exported += line.substr(0, line.rfind(',')) + "\n";
    }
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
