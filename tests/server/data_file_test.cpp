// class.sqlite as a real file that goes wrong, under a server on virtual time.

#include <spdlog/sinks/ringbuffer_sink.h>
#include <spdlog/spdlog.h>

#include <filesystem>
#include <fstream>
#include <random>

#include "server/store/file/copies.hpp"
#include "server/store/file/database_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/faulty_vfs.hpp"
#include "tests/support/large_class.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/taught_class.hpp"

namespace physroom::test::data_file_test {
namespace {

namespace fs = std::filesystem;
using namespace protocol;
using store::DatabaseFile;
using store::Incident;

constexpr std::size_t page_bytes = 4096;

server::CoreConfig kept_in(const std::string& path) {
  return {.storage = {.file = std::make_shared<DatabaseFile>(DatabaseFile::Config{path})}};
}

/// A student records, withdraws and records again around an order, while the disk fails.
struct ShortLesson {
  /// Gives how many writes and syncs there were.
  int run(int first_to_fail, std::mt19937& random) {
    // The fault is of one call, or lasts for some of the lesson's steps.
    const int error = random() % 2 == 0 ? SQLITE_FULL : SQLITE_IOERR;
    auto steps_of_fault = random() % 3;
    const FaultyVfs vfs([&] {
      if (is_checking) return SQLITE_OK;
      ++calls;
      return calls == first_to_fail || (calls > first_to_fail && steps_of_fault > 0) ? error : SQLITE_OK;
    });
    TaughtClass classroom({}, kept_in(path));
    auto& ana = classroom.admit({.name = "Ana"});
    for (std::uint64_t key = 1; key <= 3; ++key) {
      press_record(classroom, ana, key);
      if (key == 1) classroom.order({.kind = OrderKind::lock, .values = {{"mass1", "3"}}});
      if (key == 2 && confirmed.contains(1)) {
        const bool is_withdrawn = classroom.ask(ana, Withdraw{.row = 1}) == "accepted";
        confirmed.erase(1);
        if (is_withdrawn) withdrawn.insert(1);
      }
      if (calls >= first_to_fail && steps_of_fault > 0) --steps_of_fault;
    }
    check_as_after_a_crash();

    const int calls_in_lesson = calls;
    steps_of_fault = 0;
    first_to_fail = 0;
    press_record(classroom, ana, 4);
    CHECK(confirmed.contains(4));
    CHECK(check_as_after_a_crash().classes.at(0).rooms.at(0).settings.at(0).value == 3);
    return calls_in_lesson;
  }

  void press_record(TaughtClass& classroom, Student& student, std::uint64_t key) {
    const auto picture = classroom.picture_of(student);
    const auto answer = classroom.ask(student, Record{.key = key,
                                                      .description = picture.description->id,
                                                      .tick = picture.tick,
                                                      .time_s = picture.tick_time_s});
    if (answer == "accepted") confirmed.insert(key);
    const bool is_saving = classroom.core().status(classroom.now()).saving;
    CAPTURE(key, answer);
    CHECK(is_saving == (answer == "accepted"));
    classroom.run_until(
        [&] {
          return classroom.teacher.room().briefing.problem.empty() ==
                 classroom.core().status(classroom.now()).saving;
        },
        50ms);
  }

  store::State check_as_after_a_crash() {
    const TemporaryFolder crashed;
    fs::copy(folder.path(), crashed.path());
    is_checking = true;
    store::Database database(crashed.path() + "/class.sqlite");
    auto state = database.load();
    std::multiset<std::uint64_t> keys;
    if (!state.classes.empty()) {
      database.sql().run("SELECT key FROM rows", {},
                         [&](store::Sql::Reader row) { keys.insert(row.integer()); });
    }
    for (const auto key : confirmed) CHECK(keys.count(key) == 1);
    for (const auto key : withdrawn) CHECK(keys.count(key) == 0);
    database.sql().check_pages();
    is_checking = false;
    return state;
  }

  TemporaryFolder folder;
  std::string path = folder.path() + "/class.sqlite";
  int calls = 0;
  bool is_checking = false;
  std::set<std::uint64_t> confirmed;
  std::set<std::uint64_t> withdrawn;
};

TEST_CASE(
    "whichever write or sync fails, what was confirmed is there once, and the desk agrees with Record") {
  std::mt19937 random(1);
  const int calls = ShortLesson().run(INT_MAX, random);
  REQUIRE(calls > 100);
  for (int failing = 1; failing <= calls; ++failing) {
    CAPTURE(failing, calls);
    ShortLesson().run(failing, random);
  }
}

/// A file of today's format, with 60 rows in its current class.
struct SoundFile {
  SoundFile() {
    write_large_class(path, 60);
    store::Database database(path);
    rows = rows_in(database);
    bytes = read_file(path);
  }

  static std::map<std::uint64_t, std::vector<store::Cell>> rows_in(store::Database& database) {
    std::map<std::uint64_t, std::vector<store::Cell>> cells;
    for (const auto& each : database.load().classes) {
      for (const auto& row : database.rows({.class_id = each.id, .most = 1000}))
        cells[row.number] = row.cells;
    }
    return cells;
  }

  /// Opens a file of these bytes as the server does. Gives how many rows are not whole.
  std::int64_t check_salvage_of(const std::string& damaged) const {
    const TemporaryFolder other;
    const auto file = other.path() + "/class.sqlite";
    std::ofstream(file, std::ios::binary) << damaged;
    DatabaseFile source({.path = file, .clock = [] { return 0; }});
    source.load();
    decltype(rows) read;
    source.read([&](store::Database& database) { read = rows_in(database); });
    const auto incident = source.upkeep({}).value_or(Incident());
    if (incident.kind == Incident::Kind::was_damaged)
      CHECK(bool(read_file(other.path() + "/" + incident.kept_as) == damaged));
    const auto changed =
        std::ranges::count_if(read, [&](const auto& row) { return row.second != rows.at(row.first); });
    CHECK(incident.lost_rows == std::ssize(rows) - std::ssize(read));
    CHECK(incident.incomplete_rows == changed);
    return incident.lost_rows + changed;
  }

  TemporaryFolder folder;
  std::string path = folder.path() + "/class.sqlite";
  std::map<std::uint64_t, std::vector<store::Cell>> rows;
  std::string bytes;
};

TEST_CASE_METHOD(
    SoundFile,
    "whichever page is zeroed, the other rows are saved, the lost are counted, and the file is kept") {
  std::int64_t most_harmed = 0;
  for (std::size_t page = 0; page < bytes.size() / page_bytes; ++page) {
    CAPTURE(page);
    most_harmed =
        std::max(most_harmed,
                 check_salvage_of(std::string(bytes).replace(page * page_bytes, page_bytes, page_bytes, 0)));
  }
  CHECK(most_harmed > 0);
  CHECK(most_harmed < std::ssize(rows));
  for (const auto left : {bytes.size() - 100, bytes.size() * 3 / 4}) check_salvage_of(bytes.substr(0, left));
}

TEST_CASE_METHOD(SoundFile,
                 "the day's check, which may outlast the log, leaves its warnings to the file's own thread") {
  std::ofstream(folder.path() + "/backups") << "in the way of the folder";
  const auto lines = std::make_shared<spdlog::sinks::ringbuffer_sink_mt>(8);
  const auto usual = spdlog::default_logger();
  spdlog::set_default_logger(std::make_shared<spdlog::logger>("kept", lines));
  DatabaseFile source({.path = path});
  source.load();
  for (const auto limit = Clock::now() + 60s; lines->last_raw().empty() && Clock::now() < limit;)
    source.upkeep({});
  spdlog::warn("from this thread");
  spdlog::set_default_logger(usual);
  REQUIRE(lines->last_raw().size() == 2);
  CHECK_THAT(lines->last_formatted()[0], Catch::Contains("today's backup was not made"));
  CHECK(lines->last_raw()[0].thread_id == lines->last_raw()[1].thread_id);
}

TEST_CASE("a deleted student is in no byte of the file, nor after a week in any backup") {
  const TemporaryFolder folder;
  const auto path = folder.path() + "/class.sqlite";
  TaughtClass classroom({}, kept_in(path));
  auto& ana = classroom.admit({.name = "Ana"});
  auto& gone = classroom.admit({.name = "Zebedee Quill"});
  for (int i = 0; i < 20; ++i) classroom.record(i % 2 == 0 ? ana : gone);
  const auto files_with = [&](const std::string& text) {
    return std::ranges::count_if(fs::recursive_directory_iterator(folder.path()), [&](const auto& entry) {
      return entry.is_regular_file() && says(text).match(read_file(entry.path()));
    });
  };
  constexpr std::int64_t today_s = 20000 * store::day_s;
  store::make_daily_backup(path, today_s);
  REQUIRE(files_with("Zebedee") == 2);

  classroom.order({.kind = OrderKind::delete_student, .who = "Zebedee Quill"});
  for (int day = 1; day <= store::backup_days; ++day) {
    CHECK(files_with("Zebedee") == 1);
    store::make_daily_backup(path, today_s + day * store::day_s);
    store::delete_old_copies(path, today_s + day * store::day_s);
  }
  CHECK(files_with("Zebedee") + files_with(gone.room().briefing.personal_code) == 0);
  CHECK(files_with(ana.room().briefing.personal_code) == 1 + store::backup_days);
}

TEST_CASE("storing a row takes SQLite as many steps in a large class as in a small one") {
  const auto steps_with = [](int rows) {
    const TemporaryFolder folder;
    write_large_class(folder.path() + "/class.sqlite", rows);
    static int steps = 0;
    const auto count_steps = [](sqlite3* connection, const char** /*error*/, const void* /*routines*/) {
      sqlite3_progress_handler(connection, 1, [](void* /*unused*/) { return ++steps * 0; }, nullptr);
      return SQLITE_OK;
    };
    (void)store::Database(folder.path() + "/class.sqlite");
    sqlite3_auto_extension(reinterpret_cast<void (*)()>(+count_steps));
    TaughtClass classroom(
        {}, {.storage = {.database = std::make_shared<store::Database>(folder.path() + "/class.sqlite")}});
    sqlite3_reset_auto_extension();
    auto& ana = classroom.admit();
    classroom.run_for(1s);
    classroom.record(ana);
    steps = 0;
    classroom.record(ana);
    return steps;
  };
  const int small = steps_with(10);
  CHECK(small > 100);
  CHECK(steps_with(3000) == near(small, 0.02 * small));
}

}  // namespace
}  // namespace physroom::test::data_file_test
