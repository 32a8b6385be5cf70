#include <sstream>

#include "tests/support/catch.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/taught_class.hpp"

namespace physroom::test::class_data_test {
namespace {

using namespace protocol;
using Column = std::vector<std::optional<double>>;

/// A column of an export with semicolons and decimal commas, read from the text.
std::vector<double> read_column(const std::string& csv, const std::string& name) {
  std::istringstream lines(csv);
  std::vector<double> values;
  std::optional<std::size_t> place;
  for (std::string line; std::getline(lines, line);) {
    Words cells;
    std::istringstream row(line);
    for (std::string cell; std::getline(row, cell, ';');) cells.push_back(cell);
    if (place) {
      std::ranges::replace(cells.at(*place), ',', '.');
      values.push_back(std::stod(cells[*place]));
    } else {
      place = std::ranges::find(cells, name) - cells.begin();
    }
  }
  return values;
}

TEST_CASE("30 students on a poor link pulse and record, and the export gives F = ma") {
  TaughtClass classroom(read_file(source_path("lessons/force-and-mass.toml")));
  std::vector<Student*> students(30);
  for (auto& student : students) student = &classroom.admit({}, {.delay = 100ms, .loss = 0.05});
  classroom.run_for(2s);
  for (auto* student : students) classroom.hold(*student, key_names.substr(student->room().my_seat() - 1, 1));
  classroom.run_for(100ms);
  for (auto* student : students) classroom.hold(*student, "");
  classroom.run_for(900ms);
  for (auto* student : students) student->session->record(classroom.picture_of(*student));

  // One loses the link, either before the row has got there or before the answer has come back.
  auto& unlucky = *students[17];
  const auto connection = unlucky.connection;
  classroom.run_for(GENERATE(50ms, 180ms));
  REQUIRE(unlucky.room().rows_waiting == 1);
  unlucky.link.is_up = false;
  classroom.run_for(2500ms);
  unlucky.in_order = {};
  unlucky.link.is_up = true;
  classroom.run_until([&] {
    return std::ranges::all_of(students, [](auto* each) { return each->room().rows_recorded == 1; });
  });
  CHECK(unlucky.connection != connection);

  const auto csv = classroom.table_of(classroom.teacher).csv(CsvStyle::semicolons);
  const auto masses_kg = read_column(csv, "my_mass_kg");
  const auto accelerations = read_column(csv, "my_acceleration_m_s2");
  REQUIRE(masses_kg.size() == 30);
  double x = 0;
  double y = 0;
  double xx = 0;
  double xy = 0;
  for (std::size_t i = 0; i < 30; ++i) {
    x += 1 / masses_kg[i] / 30;
    y += accelerations[i] / 30;
    xx += 1 / (masses_kg[i] * masses_kg[i]) / 30;
    xy += accelerations[i] / masses_kg[i] / 30;
  }
  const double slope = (xy - x * y) / (xx - x * x);
  CHECK(slope == Approx(39.24).epsilon(1e-3));
  CHECK(y - slope * x == Approx(-9.81).epsilon(1e-3));
}

TEST_CASE("a row holds the tick that the student saw, with the settings of that tick") {
  TaughtClass classroom("title = \"Swing\"\nscene = \"pendulum\"", {.wall_clock = [] { return 1800000000; }});
  auto& ana = classroom.admit({.name = "Ana", .room = "Red", .seat = 2}, {.delay = 300ms});
  auto& ben = classroom.admit({.room = "Red"});
  std::map<Tick, double> angles_deg;
  ana.on_snapshot = [&](const Sample& sample) { angles_deg[sample.snapshot.tick] = sample["angle_deg"]; };
  classroom.ask(ben, Command{.verb = Verb::start});
  classroom.run_for(4s);
  classroom.ask(ben, SetValues{.values = {{"length", "2"}}});
  const auto seen = classroom.picture_of(ana);
  CHECK(classroom.record(ana) == "Recorded");

  const auto table = classroom.table_of(ben);
  REQUIRE(table.rows.size() == 1);
  CHECK(column_of(table, "angle_deg") == Column{angles_deg.at(seen.tick)});
  CHECK(column_of(table, "time_s") == Column{seen.tick_time_s});
  CHECK(column_of(table, "length_m") == Column{1});
  CHECK(column_of(table, "start_angle_deg") == Column{30});
  CHECK_THAT(table.csv(CsvStyle::commas),
             says("\n2027-01-15T08:00:00Z,default,Swing,Red,2,Ana,pendulum,2.04"));

  CHECK_THAT(classroom.record(ana), says("period_s has not been measured yet"));
  classroom.run_for(recording_time + 2s);
  ana.session->record(seen);
  classroom.run_for(1s);
  CHECK_THAT(ana.room().last_refusal.value().text, says("no longer has that moment"));
}

TEST_CASE(
    "with every ball measured, a datagram of balls is within 500 bytes, and a followed camera adds up to "
    "24") {
  TaughtClass classroom(
      fmt::format("[scenes.balls]\nset = {{ pulse = 0.5, ceiling = {} }}", GENERATE(0, 20)));
  auto& ana = classroom.admit();
  classroom.hold(ana, "asdfg");
  classroom.run_for(3s);
  REQUIRE(ana.sample().find("peak1_m"));
  const auto alone = ana.largest_datagram;
  CHECK(alone <= 500);
  classroom.order({.kind = OrderKind::follow});
  classroom.run_for(1s);
  REQUIRE(ana.room().followed_camera);
  CHECK(ana.largest_datagram <= alone + 24);
}

TEST_CASE("every scene's row has a name of its own for each column") {
  TaughtClass classroom;
  auto& ana = classroom.admit();
  for (const auto& scene : scenes::builtin_scenes()) {
    classroom.ask(ana, Watch{.scene = std::string(scene.name)});
    classroom.run_for(200ms);
    REQUIRE_THAT(classroom.record(ana), says("Recorded"));
  }
  const auto table = classroom.table_of(classroom.teacher);
  REQUIRE(table.rows.size() == scenes::builtin_scenes().size());
  for (const auto& row : table.rows)
    CHECK(std::ranges::count(table.cells_of(*row), nullptr) + row->cells.size() == table.columns.size());
  for (const auto& name : table.columns)
    CHECK(
        std::ranges::all_of(name, [](unsigned char each) { return each == '_' || std::isalnum(each) != 0; }));
}

TEST_CASE("a student sees their room's rows, and withdraws only their own") {
  TaughtClass classroom;
  auto& ana = classroom.admit({.room = "a"});
  auto& ben = classroom.admit({.room = "a"});
  auto& cat = classroom.admit({.room = "b"});
  auto& guest = classroom.admit({.room = "a", .role = Role::spectator});
  for (auto* student : {&ana, &ben, &cat}) classroom.record(*student);
  CHECK_THAT(classroom.record(guest), says("take a seat"));
  CHECK(classroom.table_of(cat).rows.size() == 1);
  CHECK(classroom.table_of(classroom.teacher).rows.size() == 3);
  const auto table = classroom.table_of(ben);
  REQUIRE(table.rows.size() == 2);
  CHECK((!table.rows[0]->mine && table.rows[1]->mine));

  const Withdraw anas{.row = table.rows[0]->number};
  CHECK_THAT(classroom.ask(ben, anas), says("no such row"));
  classroom.leave(ana);
  CHECK(classroom.ask(classroom.admit({.room = "a", .token = ana.session->token()}), anas) == "accepted");
  CHECK(classroom.table_of(ben).rows.size() == 1);
  CHECK(classroom.table_of(classroom.teacher).rows.size() == 2);
}

TEST_CASE("a student stores 500 rows at most, and a long table comes whole") {
  TaughtClass classroom;
  auto& ana = classroom.admit();
  while (ana.room().rows_recorded < max_student_rows) {
    for (int i = 0; i < 10; ++i) ana.session->record(classroom.picture_of(ana));
    classroom.run_until([&] { return ana.room().rows_waiting == 0; });
    REQUIRE_FALSE(ana.room().last_refusal);
  }
  CHECK_THAT(classroom.record(ana), says("you have 500 rows"));
  CHECK_THAT(classroom.record(classroom.admit()), says("Recorded"));
  const auto table = classroom.table_of(ana);
  REQUIRE(table.rows.size() == 501);
  CHECK(classroom.ask(ana, Withdraw{.row = table.rows[0]->number}) == "accepted");
  CHECK_THAT(classroom.record(ana), says("Recorded"));
}

TEST_CASE("a viewer holds 20 rows through an outage, and says that it cannot hold more") {
  TaughtClass classroom;
  auto& ana = classroom.admit();
  const auto picture = classroom.picture_of(ana);
  ana.link.is_up = false;
  for (int i = 0; i < 21; ++i) ana.session->record(picture);
  CHECK_THAT(ana.room().last_refusal.value_or(Refusal{}).text, says("not recorded"));
  ana.link.is_up = true;
  classroom.run_until([&] { return ana.room().rows_waiting == 0; });
  CHECK(classroom.table_of(ana).rows.size() == 20);
}

TEST_CASE("a new class dismisses the students, changes the code, and starts from the lesson") {
  TaughtClass classroom("[scenes.balls]\nset = { lift = 5 }");
  auto& ana = classroom.admit();
  classroom.record(ana);
  classroom.ask(ana, SetValues{.values = {{"lift", "7"}}});
  for (const auto kind : {OrderKind::lock, OrderKind::freeze, OrderKind::close_door})
    classroom.order({.kind = kind});
  const auto done = classroom.order({.kind = OrderKind::new_class, .name = " 9B "});
  CHECK(ana.status().join_state == session::JoinState::ended);
  CHECK(ana.status().problem == "the class is over");
  CHECK(classroom.admit({.token = ana.session->token()}).status().reason == Reason::wrong_code);

  auto& ben = classroom.admit({.code = done.substr(done.size() - 8)});
  CHECK(ben.room().my_seat() == 1);
  CHECK(ben.room().value("lift") == 5);
  CHECK(classroom.ask(ben, SetValues{.values = {{"lift", "6"}}}) == "accepted");
  CHECK(classroom.table_of(ben).rows.empty());
  classroom.run_for(100ms);
  classroom.record(ben);
  CHECK(column_of(classroom.table_of(classroom.teacher), "lift_G") == Column{6});
  CHECK(column_of(classroom.table_of(classroom.teacher, "Default"), "lift_G") == Column{5});
  CHECK_THAT(classroom.ask(ben, ListRows{.class_name = "default"}), says("only the teacher"));
  CHECK_THAT(classroom.ask(classroom.teacher, ListRows{.class_name = "9C"}), says("no class"));
  CHECK_THAT(classroom.order({.kind = OrderKind::new_class, .name = "9b"}), says("already"));
}

TEST_CASE("a restart keeps seats, names, the lesson, settings, locks, the freeze and the door") {
  auto unix_s = std::make_shared<std::int64_t>(1800000000);
  TaughtClass classroom("title = \"Kept\"\n[scenes.balls]\nset = { mass5 = 3.4 }\nhidden = [\"mass5\"]",
                        {.wall_clock = [unix_s] { return *unix_s; }});
  auto& ana = classroom.admit({.name = "Ana", .room = "x"});
  auto& gone = classroom.admit({.name = "Gone", .room = "x"});
  auto& kicked = classroom.admit({.name = "Kim", .room = "x"});
  classroom.ask(ana, SetValues{.values = {{"mass1", "1.0000001"}, {"lift_mode", "own_weight"}}});
  classroom.record(ana);
  classroom.order({.kind = OrderKind::lock, .room = "x", .values = {{"pulse", "0.3"}}});
  classroom.order({.kind = OrderKind::hide, .values = {{"mass4", "7"}}});
  classroom.order({.kind = OrderKind::rename, .who = "ana", .name = "Anna"});
  classroom.order({.kind = OrderKind::kick, .who = "kim"});
  classroom.order({.kind = OrderKind::freeze, .room = "x"});
  classroom.order({.kind = OrderKind::close_door});
  classroom.kill(gone);
  const auto before = ana.room().values.values;

  const bool is_next_day = GENERATE(false, true);
  classroom.restart_server([&] { *unix_s += is_next_day ? 86400 : 5; });
  classroom.run_for(2s);
  REQUIRE(ana.status().join_state == session::JoinState::joined);
  CHECK(ana.room().values.values == before);
  CHECK_FALSE(ana.room().value("mass4"));
  CHECK(ana.room().briefing.lesson == "Kept");
  CHECK(ana.room().briefing.frozen);
  CHECK(ana.room().me()->name == "Anna");
  CHECK((ana.room().occupant(2) == nullptr) == is_next_day);
  CHECK(classroom.table_of(ana).rows.at(0)->mine);
  CHECK_THAT(classroom.admit().status().problem, says("closed the door"));
  CHECK(classroom.admit({.token = kicked.session->token()}).status().reason == Reason::dismissed);
  CHECK(classroom.teacher.room().value("mass4") == 7);
  classroom.order({.kind = OrderKind::open_door});
  CHECK_FALSE(classroom.admit({.room = "new"}).room().value("mass4"));
}

}  // namespace
}  // namespace physroom::test::class_data_test
