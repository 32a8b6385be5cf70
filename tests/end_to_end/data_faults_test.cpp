// What a real server says and does when its file, its folder or its limits go wrong.

#include <csignal>

#include "server/store/database.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/large_class.hpp"
#include "tests/support/observer.hpp"
#include "tests/support/server_folder.hpp"

namespace physroom::test::data_faults_test {
namespace {

namespace fs = std::filesystem;

bool comes_to_log(const Server& server, const std::string& text) {
  return eventually([&] { return says(text).match(server.log()); });
}

bool comes_to_notice(const Server& server, const std::string& text) {
  return eventually(
      [&] { return says(text).match(json_of(as_teacher(server, "roster"))["storage_notice"].dump()); });
}

std::size_t rows_exported(const Server& server) {
  const auto outcome = as_teacher(server, "export");
  REQUIRE(outcome.status == 0);
  return outcome.lines.size() - 1;
}

void crash(Server& server) {
  kill(server.process().id(), SIGKILL);
  REQUIRE(server.process().wait(20s) == 128 + SIGKILL);
}

TEST_CASE_METHOD(ServerFolder,
                 "once rows have filled the disk, the problem stands through writes that are small") {
  const Server server(flags(), {}, limited_to("-f 400"));
  net::Client student(server.address(), {});
  for (int rounds = 0; !student.room().last_refusal; ++rounds) {
    REQUIRE(rounds < 400);
    REQUIRE(eventually([&] { return press_record(student); }));
  }
  CHECK_THAT(student.room().last_refusal.value().text, says("the server cannot save"));
  for (int i = 0; i < 5; ++i) {
    REQUIRE(as_teacher(server, i % 2 == 0 ? "close-door" : "open-door").status == 0);
    const auto before = student.room().last_answered;
    REQUIRE(eventually([&] { return press_record(student); }));
    REQUIRE(eventually([&] { return student.room().last_answered > before; }));
    CHECK(status_of(server.where())["saving"] == false);
  }
  CHECK_THAT(server.log(), !says("being saved again"));
  CHECK(rows_exported(server) == student.room().rows_recorded);
}

TEST_CASE_METHOD(ServerFolder,
                 "damage is named in the log and to the teacher, and the export has the other rows") {
  fs::create_directory(data);
  write_large_class(database, 1030);
  if (GENERATE(true, false)) (void)store::Database(database);
  auto bytes = read_file(database);
  GENERATE(true, false) ? bytes.replace(bytes.size() / 2 / 4096 * 4096, 4096, 4096, 0)
                        : bytes.erase(bytes.size() - 100);
  std::ofstream(database, std::ios::binary) << bytes;

  const Server server(flags());
  CHECK(comes_to_log(server, "class.sqlite is damaged"));
  const auto rows = rows_exported(server);
  CHECK(rows > 980);
  CHECK(comes_to_notice(server, fmt::format("Rows that could not be read: {}.", 1030 - rows)));
  CHECK(std::ranges::any_of(fs::directory_iterator(data), [&](const auto& entry) {
    return says(".damaged-").match(entry.path()) && read_file(entry.path()) == bytes;
  }));
  CHECK(record_one(server).status == 0);
}

TEST_CASE_METHOD(
    ServerFolder,
    "a file that is emptied under the server is written out again, or the teacher is told what is lost") {
  const int rows = GENERATE(3, 3000);
  fs::create_directory(data);
  write_large_class(database, rows);
  std::optional<Server> server(std::in_place, flags());
  REQUIRE(record_one(*server).status == 0);
  REQUIRE(rows_exported(*server) == rows + 1U);
  // A cut in the midst of a commit is found only by the next check of the whole file. So the day's backup and
  // the last save come first.
  const auto is_backup = [](const auto& entry) { return entry.path().extension() == ".sqlite"; };
  REQUIRE(eventually([&] {
    return fs::exists(data + "/backups") &&
           std::ranges::any_of(fs::directory_iterator(data + "/backups"), is_backup);
  }));
  Observer watcher(server->address());
  REQUIRE(as_teacher(*server, "open-door").status == 0);
  watcher.record(1s);
  fs::resize_file(database, 0);
  // What can be saved depends on what SQLite still has in its cache.
  nlohmann::json roster;
  const auto is_told = [&] {
    roster = json_of(as_teacher(*server, "roster"));
    return !roster["storage_notice"].is_null() || says("is gone").match(roster["saving_problem"].dump());
  };
  REQUIRE(eventually(is_told));
  if (roster["storage_notice"].is_null()) {
    CHECK_THAT(record_one(*server).errors, says("the server cannot save"));
    return;
  }
  REQUIRE(eventually([&] { return record_one(*server).status == 0; }));
  const auto notice = json_of(as_teacher(*server, "roster"))["storage_notice"].dump();
  crash(*server);
  CAPTURE(rows, notice);
  const std::string count_follows = "could not be read: ";
  const auto place = notice.find(count_follows);
  const std::size_t lost =
      place == std::string::npos ? 0 : std::stoul(notice.substr(place + count_follows.size()));
  // The file's other class has a few rows too.
  CHECK(rows_exported(server.emplace(flags())) + lost == near(rows + 2, rows == 3 ? 0 : 5));
}

TEST_CASE_METHOD(ServerFolder, "a class.sqlite of no bytes is said to have been empty") {
  fs::create_directory(data);
  (void)std::ofstream(database);
  const Server server(flags());
  CHECK(comes_to_log(server, "was empty"));
  CHECK(comes_to_notice(server, "was empty"));
}

TEST_CASE_METHOD(ServerFolder, "a data folder that is deleted under the server is written out again") {
  std::optional<Server> server(std::in_place, flags());
  REQUIRE(record_one(*server).status == 0);
  fs::remove_all(data);
  CHECK(record_one(*server).status == 0);
  CHECK(comes_to_notice(*server, "No row was lost"));
  crash(*server);
  CHECK(rows_exported(server.emplace(flags())) == 2);
}

TEST_CASE_METHOD(ServerFolder, "a backup is restored whole over a crashed server's file and its log") {
  const auto backup = scratch.path() + "/backup.sqlite";
  std::optional<Server> server(std::in_place, flags());
  REQUIRE(record_one(*server).status == 0);
  REQUIRE(as_teacher(*server, "backup", {backup}).status == 0);
  CHECK_THAT(as_teacher(*server, "backup", {backup}).errors, says("exists"));
  const Words restore{"physroom-server", "--data", data, "--restore"};
  CHECK_THAT(run(restore + Words{backup}).errors, says("another physroom-server"));
  {
    // A reader keeps the next rows in the log.
    store::Sql reader(database);
    reader.script("BEGIN; SELECT * FROM rows");
    for (int i = 0; i < 2; ++i) REQUIRE(record_one(*server).status == 0);
    CHECK(rows_exported(*server) == 3);
    crash(*server);
    fs::copy_file(database + "-wal", scratch.path() + "/log");
  }
  fs::copy_file(scratch.path() + "/log", database + "-wal", fs::copy_options::overwrite_existing);
  REQUIRE(fs::file_size(database + "-wal") > 0);

  const auto before = read_file(database);
  std::ofstream(backup + ".cut", std::ios::binary) << read_file(backup).substr(0, 20000);
  CHECK_THAT(run(restore + Words{backup + ".cut"}).errors, says("cannot restore"));
  CHECK(bool(read_file(database) == before));

  CHECK_THAT(joined(run(restore + Words{backup}).lines),
             says("kept what was there as class.sqlite.replaced-"));
  CHECK(rows_exported(server.emplace(flags())) == 1);
  CHECK(eventually([&] { return fs::exists(data + "/backups") && !fs::is_empty(data + "/backups"); }));
  CHECK_THAT(server->log(), !says("damaged"));
}

TEST_CASE_METHOD(ServerFolder,
                 "another program's lock at the start is reported only for as long as it lasts") {
  fs::create_directory(data);
  write_large_class(database, 5);
  (void)store::Database(database);
  store::Sql other(database);
  other.script(GENERATE("BEGIN IMMEDIATE", "BEGIN EXCLUSIVE"));
  const Server server(flags());
  CHECK(comes_to_log(server, "another program has locked the file"));
  other.script("ROLLBACK");
  REQUIRE(comes_to_log(server, "being saved again"));
  CHECK(status_of(server.where())["saving"] == true);
  CHECK(record_one(server).status == 0);
  CHECK(rows_exported(server) == 6);
}

TEST_CASE_METHOD(ServerFolder, "watch --record says so when it meets a quota") {
  const Server server;
  const auto outcome =
      run(limited_to("-f 8") + Words{sibling_program("physroom-ctl"), "watch", server.where(), "--record",
                                     scratch.path() + "/a.physroom", "--duration", "2"});
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.errors, says("the recording has stopped") && says("too large"));
}

TEST_CASE_METHOD(
    ServerFolder,
    "with its descriptors used up, a server records, serves its teacher, and tells newcomers why") {
  raise_descriptor_limit();
  const Server server(flags(), {}, limited_to("-n 256"));
  net::Client student(server.address(), {{.name = "Ana"}});
  REQUIRE(eventually([&] { return student.link().join_state == session::JoinState::joined; }));
  const Process swarm(
      {sibling_program("physroom-ctl"), "swarm", server.where(), "--clients", "300", "--duration", "120"}, {},
      scratch.path() + "/swarm");
  REQUIRE(comes_to_log(server, "the server is full"));
  CHECK_THAT(record_one(server).errors, says("its limit on open files"));
  REQUIRE(eventually([&] { return press_record(student); }));
  CHECK(eventually([&] { return student.room().rows_recorded == 1; }));
  CHECK_THAT(joined(as_teacher(server, "export").lines), says(",Ana,"));
  CHECK(as_teacher(server, "backup", {scratch.path() + "/backup.sqlite"}).status == 0);
  CHECK(as_teacher(server, "kick", {"Ana"}).status == 0);
}

}  // namespace
}  // namespace physroom::test::data_faults_test
