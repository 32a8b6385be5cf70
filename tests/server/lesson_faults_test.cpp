// The lessons, worked as a class works them.

#include "tests/support/catch.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/taught_class.hpp"

namespace physroom::test::lesson_faults_test {

using namespace protocol;

std::string lesson_file(const std::string& name) { return read_file(source_path("lessons/" + name)); }

TEST_CASE("a bounce that is recorded late has one peak's number, height and energies") {
  TaughtClass classroom(lesson_file("bouncing-energy.toml"));
  auto& ana = classroom.admit();
  CHECK(ana.room().values.locked_handles.size() == 1);
  classroom.ask(ana, Command{.verb = Verb::start});
  classroom.run_for(1200ms);
  for (int i = 0; i < 40; ++i, classroom.run_for(100ms)) classroom.record(ana);
  const auto table = classroom.table_of(ana);
  CHECK(column_of(table, "peak_bounces") != column_of(table, "bounces"));
  for (std::size_t i = 0; i < table.rows.size(); ++i) {
    const auto cell = [&](const char* name) { return column_of(table, name)[i].value(); };
    CHECK(cell("last_peak_m") == Approx(2 * std::pow(0.5625, cell("peak_bounces"))).epsilon(1e-9));
    CHECK(cell("peak_potential_J") == Approx(0.5 * 9.81 * cell("last_peak_m")).epsilon(1e-9));
    CHECK(cell("peak_potential_J") + cell("peak_heat_J") == Approx(9.81).epsilon(1e-9));
  }
}

TEST_CASE("a room-mate's Restart keeps the last peak, and one after a change of setting does not") {
  TaughtClass classroom("scene = 'bouncing_ball'");
  auto& ana = classroom.admit();
  classroom.ask(ana, Command{.verb = Verb::start});
  classroom.run_for(1500ms);
  classroom.ask(ana, Command{.verb = Verb::restart});
  classroom.run_for(100ms);
  CHECK(ana.sample()["last_peak_m"] == Approx(2 * 0.64));
  CHECK(ana.sample()["peak_heat_J"] == Approx(2 * 9.81 * 0.36));
  classroom.ask(ana, SetValues{.values = {{"mass", "2"}}});
  classroom.ask(ana, Command{.verb = Verb::restart});
  classroom.run_for(100ms);
  CHECK_FALSE(ana.sample().find("last_peak_m"));
}

TEST_CASE("a room-mate's Restart or Reset keeps a pulse's measurement, and a new lesson does not") {
  TaughtClass classroom(lesson_file("force-and-mass.toml"));
  auto& ana = classroom.admit();
  auto& ben = classroom.admit();
  classroom.hold(ana, "a");
  classroom.run_for(5s);
  classroom.ask(ben, Command{.verb = GENERATE(Verb::restart, Verb::reset)});
  classroom.ask(ben, SetValues{.values = {{"max_speed", "10"}}});
  classroom.run_for(200ms);
  CHECK(classroom.record(ana) == "Recorded");
  const auto table = classroom.table_of(ana);
  CHECK(column_of(table, "my_acceleration_m_s2").at(0).value() == Approx(29.43));
  // From the floor it rises a t² / 2 in the pulse, and (a t)² / 2g after it.
  CHECK(column_of(table, "my_peak_m").at(0).value() == Approx(29.43 / 8 + 14.715 * 14.715 / 19.62));

  classroom.order({.kind = OrderKind::lesson, .name = "a.toml", .text = lesson_file("force-and-mass.toml")});
  CHECK_FALSE(ana.sample().find("pulse_a1_m_s2"));
}

TEST_CASE("the force lesson shows that the lift acts, and not how large it is") {
  TaughtClass classroom(lesson_file("force-and-mass.toml"));
  auto& ana = classroom.admit();
  classroom.hold(ana, "a");
  classroom.run_for(200ms);
  const auto picture = classroom.picture_of(ana);
  const auto& lift = picture.description->arrows.at(0);
  CHECK(picture.value(lift.vector.y) > 0);
  CHECK(lift.unit.empty());
  CHECK_FALSE(ana.room().value("lift"));
  for (const double value : ana.newest.values) CHECK(value != Approx(39.24));
}

TEST_CASE("the pendulum lesson offers no key or preset that its locks make useless, and keeps a period") {
  TaughtClass classroom(lesson_file("pendulum-period.toml"));
  auto& ana = classroom.admit();
  CHECK_FALSE(ana.room().offers_key(0));
  CHECK(ana.room().values.locked_presets.size() == ana.room().description->presets.size());
  classroom.ask(ana, Command{.verb = Verb::start});
  classroom.run_for(4s);
  const double period_s = ana.sample()["period_s"];
  classroom.hold(ana, "a");
  classroom.run_for(100ms);
  classroom.ask(ana, Command{.verb = Verb::restart});
  classroom.run_for(100ms);
  CHECK(ana.sample().find("period_s") == period_s);

  INFO("a swing whose length was changed on the way says nothing of the next one");
  classroom.ask(ana, SetValues{.values = {{"length", "2"}}});
  classroom.run_for(6s);
  classroom.ask(ana, Command{.verb = Verb::restart});
  classroom.order({.kind = OrderKind::set, .values = {{"push", "1"}}});
  CHECK_FALSE(ana.sample().find("period_s"));
  CHECK(ana.room().offers_key(0));
}

}  // namespace physroom::test::lesson_faults_test
