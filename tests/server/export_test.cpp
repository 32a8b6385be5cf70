// A class's rows, streamed as CSV.

#include <filesystem>

#include "common/csv.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/large_class.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/taught_class.hpp"

namespace physroom::test::export_test {

using namespace protocol;

std::shared_ptr<store::Database> large_class(const TemporaryFolder& folder, int rows) {
  write_large_class(folder.path() + "/class.sqlite", rows);
  return std::make_shared<store::Database>(folder.path() + "/class.sqlite");
}

/// All that is still to come, as one part.
ExportPart rest_of_export(TaughtClass& classroom) {
  ExportPart whole{.more = true};
  classroom.run_until(
      [&] {
        for (const auto& part : classroom.teacher.session->take_export())
          whole = {.text = std::move(whole.text) + part.text,
                   .rows = part.rows,
                   .more = part.more,
                   .problem = part.problem};
        return !whole.more;
      },
      60s);
  return whole;
}

TEST_CASE("an export is the table as CSV, and has no column of a withdrawn row") {
  TaughtClass classroom;
  REQUIRE(classroom.ask(classroom.teacher, Export{}) == "accepted");
  CHECK(rest_of_export(classroom).text == "recorded_at,class,lesson,room,seat,student,scene,student_id\n");

  auto& ana = classroom.admit({.name = "True", .room = "Mar 22"});
  for (const auto* scene : {"wind", "coin", "pendulum", "wind"}) {
    classroom.ask(ana, Watch{.scene = scene});
    classroom.run_for(200ms);
    classroom.record(ana);
  }
  classroom.ask(ana, Withdraw{.row = classroom.table_of(ana).rows.at(1)->number});
  REQUIRE(classroom.ask(classroom.teacher, Export{.semicolons = true}) == "accepted");
  const auto whole = rest_of_export(classroom);
  CHECK(whole.rows == 3);
  CHECK(whole.text == classroom.table_of(classroom.teacher).csv(CsvStyle::semicolons));
  CHECK_THAT(whole.text, says(";'Mar 22;1;'True;wind;true;"));
  CHECK_THAT(classroom.ask(ana, Export{}), says("only the teacher"));
  CHECK_THAT(classroom.ask(classroom.teacher, Export{.class_name = "7E"}), says("7E") && says("class"));
}

TEST_CASE("an export goes at the pace of a slow link, and delays neither a row nor an order") {
  const TemporaryFolder folder;
  TaughtClass classroom({}, {.storage = {.database = large_class(folder, 3000)}});
  auto& ana = classroom.admit();
  auto& teacher = classroom.teacher;
  teacher.link.bits_per_s = 2e6;
  teacher.stream_bytes = 0;
  REQUIRE(classroom.ask(teacher, Export{}) == "accepted");
  classroom.run_for(1s);
  CHECK(teacher.stream_bytes < 2'000'000 / 8 + max_to_viewer_bytes);
  CHECK_THAT(classroom.ask(teacher, Export{}), says("still on its way"));

  const auto before = classroom.now();
  CHECK_THAT(classroom.record(ana), says("Recorded"));
  CHECK(classroom.now() - before < 50ms);
  CHECK_THAT(classroom.order({.kind = OrderKind::freeze}), says("all rooms"));
  CHECK(classroom.now() - before < 500ms);

  const auto whole = rest_of_export(classroom);
  CHECK(whole.problem.empty());
  CHECK(whole.rows == 3000);
  CHECK(std::ranges::count(whole.text, '\n') == 3001);
}

TEST_CASE("an export that is cut off says so, and can be asked for again") {
  const TemporaryFolder folder;
  TaughtClass classroom({}, {.storage = {.database = large_class(folder, 1000)}});
  REQUIRE(classroom.ask(classroom.teacher, Export{}) == "accepted");
  classroom.teacher.link.is_up = false;
  CHECK_THAT(rest_of_export(classroom).problem, says("connection was lost"));
  classroom.teacher.link.is_up = true;
  classroom.run_for(2s);
  REQUIRE(classroom.ask(classroom.teacher, Export{}) == "accepted");
  CHECK(rest_of_export(classroom).rows == 1000);
}

TEST_CASE("an export that is not finished leaves no file") {
  const TemporaryFolder folder;
  {
    auto file = create_csv_file(folder.path() + "/rows.csv").value();
    file.append("recorded_at,class\n");
    CHECK_FALSE(std::filesystem::is_empty(folder.path()));
  }
  CHECK(std::filesystem::is_empty(folder.path()));
}

TEST_CASE("a teacher's table has the newest rows of a large class, and counts the others") {
  const TemporaryFolder folder;
  TaughtClass classroom({}, {.storage = {.database = large_class(folder, 5010)}});
  const auto table = classroom.table_of(classroom.teacher);
  CHECK(table.rows.size() == 5000);
  CHECK(table.left_out == 10);
  CHECK(table.rows.back()->number == 5110);
}

}  // namespace physroom::test::export_test
