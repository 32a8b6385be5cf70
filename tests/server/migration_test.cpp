// The released database is taken through two more steps, of the kinds that a later release will need.

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>

#include "protocol/room_name.hpp"
#include "server/store/database.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/taught_class.hpp"

namespace physroom::test::migration_test {

namespace fs = std::filesystem;
using store::Sql;

constexpr protocol::ClassId class_9b{2};
const std::int64_t released = std::ssize(store::migrations());

void add_a_column(Sql& sql) {
  sql.script("ALTER TABLE classes ADD COLUMN colour INTEGER NOT NULL DEFAULT 0");
}

/// `cells` refers to this table, and would be emptied by the DROP if foreign keys were on. The indexes, the
/// triggers and the highest number ever used must be carried over by hand.
void rebuild_rows(Sql& sql) {
  std::string attached;
  sql.run("SELECT sql FROM sqlite_schema WHERE tbl_name = 'rows' AND type != 'table' AND sql NOT NULL", {},
          [&](Sql::Reader row) { attached += row.bytes() + ";"; });
  sql.script(R"(
    CREATE TABLE new_rows (
      number INTEGER PRIMARY KEY AUTOINCREMENT, key UNIQUE, class, student_id, lesson, room, student, seat, scene,
      recorded_at_s, folded_room, layout);
    INSERT INTO sqlite_sequence SELECT 'new_rows', seq FROM sqlite_sequence WHERE name = 'rows';
    INSERT INTO new_rows SELECT * FROM rows;
    DROP TABLE rows;
    ALTER TABLE new_rows RENAME TO rows)");
  sql.script(attached.c_str());
}

std::vector<store::Migration> steps_ending_with(const store::Migration& last) {
  std::vector<store::Migration> steps(store::migrations().begin(), store::migrations().end());
  steps.emplace_back(add_a_column);
  steps.push_back(last);
  return steps;
}

/// Every row, cell, room, seat, setting and token, as the server reads them.
std::string contents_of(store::Database database) {
  const auto state = database.load();
  auto text = fmt::format("{}\n", state.server.saved_at_s);
  for (const auto& each : state.classes) {
    const auto& record = each.record.value();
    text += fmt::format("{} {} {}\n", record.lesson.text, record.is_door_closed, record.is_archived);
    for (const auto& token : each.tokens) text += token.token_digest + "\n";
    for (const auto& student : each.students) text += student.name + "\n";
    for (const auto& room : each.rooms) {
      text += fmt::format("room {} {} {}\n", room.name, room.scene, room.frozen);
      for (const auto& seat : room.seats) text += fmt::format("seat {} {}\n", seat.number, seat.name);
      for (const auto& setting : room.settings)
        text += fmt::format("{} {} {}\n", setting.name, setting.value, setting.access);
    }
    for (const auto& row : database.rows({.class_id = each.id, .most = 1000})) {
      text += fmt::format("row {} {} {} {}\n", record.name, row.number, row.student, row.recorded_at_s);
      for (const auto& cell : row.cells)
        text +=
            fmt::format("cell {} {} {} {}\n", cell.column, cell.value.value_or(-1), cell.text, cell.secret);
    }
  }
  return text;
}

std::int64_t format_at(const std::string& path) { return Sql(path).integer("PRAGMA user_version"); }

struct ReleasedFile {
  ReleasedFile() {
    const auto twin = folder.path() + "/twin.sqlite";
    for (const auto& copy : {path, twin}) fs::copy_file(source_path("tests/fixtures/class-1.sqlite"), copy);
    contents = contents_of(store::Database(twin));  // storage_test.cpp compares this with a fixed export
    REQUIRE_THAT(contents, says("cell my_mass_kg") && says("row 9B") && says("seat"));
  }

  void check_is_whole(const std::string& file, std::int64_t format) const {
    CHECK(format_at(file) == format);
    CHECK(Sql(file).integer("SELECT count(*) FROM pragma_integrity_check WHERE integrity_check = 'ok'") == 1);
    CHECK(contents_of(store::Database(file, std::span(steps).first(format))) == contents);
  }

  TemporaryFolder folder;
  std::string path = folder.path() + "/class.sqlite";
  std::string contents;
  std::vector<store::Migration> steps = steps_ending_with(rebuild_rows);
};

TEST_CASE_METHOD(ReleasedFile,
                 "each migration step keeps all the data, and leaves a copy of the format before") {
  store::Database database(path, steps);
  check_is_whole(path, released + 2);
  check_is_whole(store::backup_path(path, released), released);
  check_is_whole(store::backup_path(path, released + 1), released + 1);

  INFO("Foreign keys are on again afterwards, so a withdrawn row takes its cells with it.");
  const auto number = database.rows({.class_id = class_9b, .most = 1}).at(0).number;
  database.transact([&] { database.withdraw_row(number, class_9b, std::nullopt); });
  CHECK(database.count_rows(class_9b) == database.rows({.class_id = class_9b, .most = 1000}).size());
  CHECK(Sql(path).integer("SELECT count(*) FROM cells WHERE row = ?", {static_cast<std::int64_t>(number)}) ==
        0);
}

TEST_CASE_METHOD(ReleasedFile,
                 "rooms of format 1 whose names are now one room's keep their own seats and rows") {
  Sql(path).script(R"(
    INSERT INTO rooms VALUES ('Room 7', x'', 'balls', 0), ('7', x'', 'coin', 0), ('Room  Blue', x'', 'balls', 0),
      ('The longest name of any room 12', x'', 'coin', 0), ('The longest name of any  room 12', x'', 'coin', 0);
    INSERT INTO seats VALUES ('Room 7', 1, x'01', 'Ana', 'balls'), ('7', 1, x'02', 'Ben', 'coin');
    INSERT INTO settings VALUES ('Room 7', 'balls', 'lift', 5, 0);
    INSERT INTO rows VALUES (NULL, 1, x'01', '9B', '', 'Room 7', 'Ana', 1, 'balls', 0, 'room 7'),
      (NULL, 2, x'02', '9B', '', '7', 'Ben', 1, 'coin', 0, '7'),
      (NULL, 3, x'03', '9B', '', 'Room  Blue', 'Cy', 1, 'coin', 0, 'room  blue'))");
  store::Database database(path);
  CHECK_THAT(contents_of(store::Database(path)),
             says("room 7 coin false\nseat 1 Ben\nroom 7 (2) balls false\nseat 1 Ana\nlift 5") &&
                 says("room Blue "));
  for (const auto& [room, student] : {std::pair("7", "Ben"), {"7 (2)", "Ana"}, {"Blue", "Cy"}}) {
    const auto rows = database.rows({.class_id = class_9b, .room = room, .most = 9});
    REQUIRE(rows.size() == 1);
    CHECK(rows[0].student == student);
    std::optional<store::Row> left;
    database.transact([&] { left = database.withdraw_row(rows[0].number, class_9b, std::nullopt); });
    CHECK(left.value().room == protocol::room_key(room));
  }
  CHECK_THAT(contents_of(store::Database(path)), says("room The longest name of any room (2) "));
}

TEST_CASE_METHOD(ReleasedFile, "a file of the newest format is opened with no write and no copy") {
  (void)store::Database(path);
  const auto bytes = read_file(path);
  const store::Database database(path);
  CHECK(read_file(path) == bytes);
  CHECK_FALSE(fs::exists(store::backup_path(path, released)));
}

TEST_CASE_METHOD(ReleasedFile, "a blank file gets the same tables as a migrated one") {
  const auto blank = folder.path() + "/blank.sqlite";
  const auto tables_of = [&](const std::string& file) {
    store::Database(file, steps).transact([] {});
    std::string tables;
    Sql(file).run("SELECT sql FROM sqlite_schema ORDER BY name", {},
                  [&](Sql::Reader row) { tables += row.bytes(); });
    return tables;
  };
  CHECK(tables_of(blank) == tables_of(path));
  CHECK(format_at(blank) == released + 2);
  CHECK_FALSE(fs::exists(store::backup_path(blank, released)));
}

TEST_CASE_METHOD(ReleasedFile,
                 "a kill in the middle of a migration step loses nothing, and the next start finishes") {
  const auto format = GENERATE_COPY(range(std::int64_t{2}, released + 3));
  CAPTURE(format);
  // With a cache of one page, the step's changes are in the file itself by the time of the kill.
  auto killed = steps;
  killed[format - 1] = [&](Sql& sql) {
    sql.script("PRAGMA cache_size = 1");
    steps[format - 1](sql);
    sql.script("DELETE FROM cells; CREATE TABLE filler AS SELECT zeroblob(1000000)");
    raise(SIGKILL);
  };
  const pid_t child = fork();
  if (child == 0) {
    [&]() noexcept { const store::Database database(path, killed); }();
    _exit(0);
  }
  int status = 0;
  REQUIRE(waitpid(child, &status, 0) == child);
  REQUIRE((WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
  REQUIRE(fs::exists(path + "-journal"));
  REQUIRE(fs::file_size(path) > 500000);

  CHECK(format_at(store::backup_path(path, format - 1)) == format - 1);
  const store::Database database(path, steps);
  check_is_whole(path, released + 2);
  CHECK(Sql(path).integer("SELECT count(*) FROM sqlite_schema WHERE name = 'filler'") == 0);
}

TEST_CASE_METHOD(ReleasedFile, "a migration step that fails, or strands rows, is undone and says why") {
  const auto [script, cause] = GENERATE(table<std::string, std::string>(
      {{"DELETE FROM cells; DROP TABLE absent", "no such table"}, {"DELETE FROM rows", "refer to nothing"}}));
  const auto failing = steps_ending_with([text = script](Sql& sql) { sql.script(text.c_str()); });
  CHECK_THROWS_WITH(store::Database(path, failing),
                    says(fmt::format("unharmed, and still has format {}", released + 1)) && says(cause));
  check_is_whole(path, released + 1);
}

TEST_CASE_METHOD(ReleasedFile, "no migration step is run if its backup cannot be written") {
  const auto bytes = read_file(path);
  fs::create_directory(store::backup_path(path, 1));
  CHECK_THROWS_WITH(store::Database(path, steps),
                    says("cannot write the backup") && says("class.sqlite.format-"));
  CHECK(read_file(path) == bytes);
}

}  // namespace physroom::test::migration_test
