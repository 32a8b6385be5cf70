#include "server/lessons/lesson.hpp"

#include <fstream>
#include <numbers>

#include "tests/support/catch.hpp"
#include "tests/support/experiment.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/taught_class.hpp"

namespace physroom::test::lesson_test {
namespace {

using scenes::Access;

const std::string hidden_mass = R"(title = "Find the hidden mass"
scene = "balls"
instructions = "Fire one pulse and record your ball's acceleration."

[scenes.balls]
set = { pulse = 0.5, mass5 = 3.4 }
locked = ["gravity", "lift", "pulse"]
hidden = ["mass5"]
)";

Result<lessons::Lesson> load(const std::string& path) {
  return protocol::read_lesson(path).and_then(
      [](const auto& files) { return lessons::parse(files.lesson, builtin_scenes()); });
}

Result<lessons::Lesson> load_bytes(const std::string& bytes) {
  const TemporaryFolder folder;
  std::ofstream(folder.path() + "/my.toml", std::ios::binary) << bytes;
  return load(folder.path() + "/my.toml");
}

void begin(Experiment& experiment, const char* file) {
  const auto lesson = load(source_path("lessons/") + file).value();
  experiment.run.adopt(lesson.setup_for(lesson.first_scene(builtin_scenes()))->settings);
}

TEST_CASE("a lesson names the tools that students are offered first") {
  const std::vector<std::string> named{"table", "stopwatch"};
  TaughtClass classroom(read_file(source_path("tests/fixtures/lesson-4.toml")));
  CHECK(classroom.admit().room().briefing.tools == named);
  CHECK(load_bytes("tools = ['Table', ' stopwatch', 'table']").value().tools == named);
  CHECK_THAT(load_bytes("\ntools = ['rular']").error().english, says("my.toml:2") && says("ruler"));
  CHECK_THAT(load_bytes("tools = 'ruler'").error().english, says("a list of tools"));
}

TEST_CASE("a lesson gives the size of the groups") {
  CHECK(load_bytes(read_file(source_path("tests/fixtures/lesson-5.toml"))).value().group_size == 1);
  for (const std::string wrong : {"0", "6"})
    CHECK_THAT(load_bytes("\ngroup_size = " + wrong).error().english, says("my.toml:2") && says("1 to 5"));
}

TEST_CASE("a lesson gives values, locks and hidden marks") {
  const auto lesson = load_bytes(hidden_mass).value();
  CHECK(lesson.title == "Find the hidden mass");
  const Experiment balls("balls");
  const auto& policy = lesson.setup_for(lesson.first_scene(builtin_scenes()))->settings;
  const auto at = [&](const char* name) { return balls.run.settings().index_of(name); };
  CHECK(policy.values[at("mass5")] == 3.4);
  CHECK(policy.values[at("mass4")] == 2.5);
  CHECK(policy.access[at("mass5")] == Access::hidden);
  CHECK(policy.access[at("pulse")] == Access::locked);
  CHECK(policy.access[at("mass4")] == Access::open);
}

TEST_CASE("a lesson that Notepad saved, with a byte order mark and CRLF, is the same lesson") {
  std::string saved = "\xEF\xBB\xBF";
  for (const char each : hidden_mass) saved += each == '\n' ? "\r\n" : std::string(1, each);
  const auto clean = load_bytes(hidden_mass).value();
  const auto lesson = load_bytes(saved).value();
  CHECK(lesson.title == clean.title);
  CHECK(lesson.instructions == clean.instructions);
  CHECK(lesson.setup_for("balls")->settings.values == clean.setup_for("balls")->settings.values);
  CHECK(lesson.setup_for("balls")->settings.access == clean.setup_for("balls")->settings.access);
}

TEST_CASE("a lesson's values may be typed as they are anywhere else") {
  const auto lesson =
      load_bytes("[scenes.Pendulum.set]\ngravity = \"moon\"\nLength = \"1,5 m\"\nangle = 3\n").value();
  Experiment pendulum("pendulum", {{"gravity", "1.62"}, {"length", "1.5"}, {"angle", "3"}});
  CHECK(lesson.setup_for(lesson.first_scene(builtin_scenes()))->settings.values ==
        pendulum.run.settings().values());
  CHECK(lesson.title == "my");
}

TEST_CASE("a wrong lesson gets its file, line and cause") {
  const auto [text, why] = GENERATE(table<std::string, std::string>({
      {"[scenes.pendulum]\n\nset = { lenght = 2 }",
       R"(my.toml:3: no setting "lenght"; did you mean "length"?)"},
      {"[scenes.pendulum.set]\nmass = 1\nlength = 0", "my.toml:3: length 0 m is too small: use 0.1 to 10 m"},
      {"[scenes.pendulum]\nset = { length = nan }", "my.toml:2: length \"nan\" is not a finite number"},
      {"[scenes.pendulum]\nset = { length = [1] }", "my.toml:2: a value that is not a number"},
      {"[scenes.pendulum]\nset = { length = 1,5 }", "write 1,5 as 1.5"},
      {"[scenes.pendulum]\nset = { mass = 1, Mass = 2 }", "is given twice"},
      {"[scenes.pendulum]\nlocked = \"mass\"", "my.toml:2: this must be a list"},
      {"[scenes.pendulum]\nhidden = [\n\"mass\",\n\"length\"]", "my.toml:4: length cannot be hidden"},
      {"[scenes.pendulum]\nlock = []", R"(did you mean "locked"?)"},
      {"[scenes.pendlum]", R"(my.toml:1: no scene "pendlum"; did you mean "pendulum"?)"},
      {"[scenes.wind_chime]\nset = { position1 = -0.16 }",
       "my.toml:2: position1 -0.16 m would put the pivots"},
      {"title = 7", "my.toml:1: title must be text in quotes"},
      {"title\u00A0= \"Mass\"", "no-break"},
      {"\ntitle = “Mass”", "use straight quotes"},
      {"scene = \"balls\"\ntitle = \"caf\xE9\"", "my.toml:2: this is not UTF-8 text: save as UTF-8"},
      {std::string("\xFF\xFEt\0=\0", 6), "my.toml:1: this is not UTF-8 text: save as UTF-8"},
      {"# nothing yet", "the lesson is empty"},
      {std::string(protocol::max_lesson_bytes + 1, '#'), "at most 65536 bytes"},
  }));
  CHECK_THAT(refusal_of(load_bytes(text)), says(why));
}

TEST_CASE("a wrong lesson changes nothing, and a right one reaches every room and those to come") {
  TaughtClass classroom(hidden_mass);
  auto& ana = classroom.admit();
  const auto before = ana.room().values;
  const std::string pendulum = "title = \"Long\"\n[scenes.pendulum]\nset = { length = 4 }\n";
  CHECK_THAT(
      classroom.order(
          {.kind = protocol::OrderKind::lesson, .name = "b.toml", .text = pendulum + "locked = [\"x\"]"}),
      says("b.toml:4: "));
  CHECK(ana.room().values == before);
  CHECK(ana.room().briefing.lesson == "Find the hidden mass");

  classroom.order({.kind = protocol::OrderKind::lesson, .name = "b.toml", .text = pendulum});
  for (const auto* student : {&ana, &classroom.admit({.room = "later"})}) {
    CHECK(student->room().briefing.lesson == "Long");
    CHECK(student->room().value("length") == 4);
  }
  classroom.ask(ana, protocol::Watch{.scene = "balls"});
  CHECK(ana.room().value("mass5") == 3);
}

TEST_CASE("the pendulum worksheet's answers are what its lesson gives") {
  const auto [length_m, period_s] =
      GENERATE(table<double, double>({{0.25, 1.003}, {0.5, 1.419}, {1, 2.006}, {1.5, 2.457}, {2, 2.837}}));
  Experiment pendulum("pendulum");
  begin(pendulum, "pendulum-period.toml");
  REQUIRE(pendulum.run.set(Assignments{{"length", std::to_string(length_m)}}));
  pendulum.run.start();
  pendulum.run_for(6);
  CHECK(pendulum["period_s"] == near(period_s, 0.00051));
  // A 3° swing is slower than the ideal by angle² / 16 = 1.7e-4, which counts twice in g.
  CHECK(length_m * std::pow(2 * std::numbers::pi / pendulum["period_s"], 2) == Approx(9.81).epsilon(4e-4));
}

TEST_CASE("the energy worksheet's answers are what its lesson gives") {
  Experiment ball("bouncing_ball");
  begin(ball, "bouncing-energy.toml");
  ball.run.start();
  int bounces = 0;
  for (const auto& [peak_m, heat_joules] :
       {std::pair(1.125, 4.292), {0.633, 6.706}, {0.356, 8.064}, {0.200, 8.828}}) {
    for (++bounces; ball["bounces"] < bounces || ball["vy_m_s"] > 0;) ball.run.advance(1.0 / 60);
    CHECK(ball["last_peak_m"] == near(peak_m, 0.00051));
    CHECK(ball["heat_J"] == near(heat_joules, 0.00051));
    CHECK(ball.account() == near(9.81, 1e-9));
  }
}

TEST_CASE("a ball keeps its last pulse's acceleration and peak, until a setting changes") {
  Experiment balls("balls");
  begin(balls, "force-and-mass.toml");
  CHECK_FALSE(balls.sample().find("pulse_a1_m_s2"));
  balls.hold("ag");
  balls.run_for(1);
  CHECK(balls["pulse_a1_m_s2"] == Approx(29.43));
  CHECK_FALSE(balls.sample().find("peak1_m"));  // it is still rising
  balls.run_for(5, GENERATE(10, 60));
  // It rises a t² / 2 in the pulse, and (a t)² / 2g after it.
  CHECK(balls["peak1_m"] == Approx(1 + 29.43 / 8 + 14.715 * 14.715 / 19.62));
  CHECK(balls["pulse_a5_m_s2"] == Approx(3.27));
  CHECK(balls["peak5_m"] == Approx(1.545));
  CHECK_FALSE(balls.sample().find("pulse_a2_m_s2"));

  REQUIRE(balls.run.set(Assignments{{"ceiling", "5"}}));
  CHECK_FALSE(balls.sample().find("pulse_a1_m_s2"));
  CHECK_FALSE(balls.sample().find("peak5_m"));
  balls.hold("");
  balls.hold("as");
  balls.run_for(2);
  CHECK(balls["peak1_m"] == 4);
  CHECK(balls["peak2_m"] == 4);

  INFO("a pulse under two settings measures neither");
  balls.hold("d");
  balls.run_for(0.2);
  REQUIRE(balls.run.set(Assignments{{"mass3", "1"}}));
  balls.run_for(3);
  CHECK_FALSE(balls.sample().find("pulse_a3_m_s2"));
  CHECK_FALSE(balls.sample().find("peak3_m"));
  CHECK(balls["peak1_m"] == 4);  // another ball's mass is nothing to it
}

TEST_CASE("a change of setting empties the period and the last peak") {
  const auto [scene, readout] =
      GENERATE(table<std::string, std::string>({{"pendulum", "period_s"}, {"bouncing_ball", "last_peak_m"}}));
  Experiment experiment(scene);
  experiment.run_for(3);
  REQUIRE(experiment.sample().find(readout));
  REQUIRE(experiment.run.set(Assignments{{"gravity", "9"}}));
  CHECK_FALSE(experiment.sample().find(readout));
}

}  // namespace
}  // namespace physroom::test::lesson_test
