// Scene files as people write them, rightly and wrongly.

#include <fstream>
#include <numbers>

#include "protocol/settings.hpp"
#include "server/scenes/files/units.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/file_experiment.hpp"
#include "tests/support/status.hpp"
#include "tests/support/taught_class.hpp"

namespace physroom::test::scene_file_test {

const std::string one_ball = "parts.b = { is = 'ball', at = [0, 1] }\n";

std::string refusal_for(const std::string& text) {
  return refusal_of(scene_files::define({"lab.toml", text}));
}

std::string with_formula(const std::string& formula) {
  return one_ball + "settings.x = { value = 300, unit = 'cm' }\nsettings.m = { value = 2 }\nreadouts.r = '" +
         formula + "'";
}

TEST_CASE("formulas are read as they are written on a board") {
  const auto [formula, value] =
      GENERATE(table<std::string, double>({{"-x^2", -9},
                                           {"2^-1", 0.5},
                                           {"2^3^2", 512},
                                           {"1 - -x", 4},
                                           {"--x", 3},
                                           {"x²", 9},
                                           {"2 × x − 1", 5},
                                           {"x / 2 / 3", 0.5},
                                           {"5 cm + 1", 1.05},
                                           {"sin(30°)", 0.5},
                                           {"72 km/h", 20},
                                           {"60 rpm", 2 * std::numbers::pi},
                                           {"2 m / m", 1},
                                           {"3 cm^2", 3e-4},
                                           {"max(1, x, 2) + atan2(1, 1)*4 - pi", 3},
                                           {"ln(exp(2)) + log10(100) + sign(-x)", 3},
                                           {"1e3 ms", 1},
                                           {"b.y * g", 9.81},
                                           {"x > 2 && x <= 3", 1},
                                           {"x < 3 || x != 3", 0},
                                           {"(x == 3) + (x >= 4)", 1},
                                           {"1 + 1 > 1 + x - 2.5", 1},
                                           {"x >-1", 1}}));
  CAPTURE(formula);
  CHECK(FileExperiment(with_formula(formula))["r"] == Approx(value).epsilon(1e-14));
}

TEST_CASE("a formula reads a body's momentum, energy and turning, and a spring's state") {
  const auto [property, value] =
      GENERATE(table<std::string, double>({{"b.mass", 2},
                                           {"b.px", 6},
                                           {"b.py", 8},
                                           {"b.spin", 5},
                                           {"b.kinetic", 25 + 0.4 * 2 * 0.01 * 25 / 2},
                                           {"bar.angle", std::numbers::pi / 4},
                                           {"coil.stretch", 2},
                                           {"coil.tension", 10 * 2 + 0.5 * 4}}));
  CAPTURE(property);
  const FileExperiment scene("readouts.r = '" + property + R"('
    parts.b = { is = 'ball', at = [0, 1], radius = 0.1, mass = 2, velocity = [3, 4], spin = 5 }
    parts.bar = { is = 'beam', from = [5, 0], to = [6, 1] }
    parts.coil = { is = 'spring', from = [0, -2], to = 'b', stiffness = 10, length = 1, damping = 0.5 })");
  CHECK(scene["r"] == Approx(value).epsilon(1e-12));
}

TEST_CASE("a formula that could be misread is refused") {
  const auto [formula, cause] =
      GENERATE(table<std::string, std::string>({{"0,5*x", "write 0,5 as 0.5"},
                                                {"x = 5", "write =="},
                                                {"2*√(x)", "as sqrt(...)"},
                                                {"1 < x < 2", "a < b && b < c"},
                                                {"2 x", "write * before it"},
                                                {"5 g", "grams or gravity"},
                                                {"2m", "a unit or the setting m"},
                                                {"0.5 m * x^2", "a unit or the setting m"},
                                                {"x > 1 and x < 5", "write && for"},
                                                {"1 < x or 5 < x", "write && for"},
                                                {"b.a", "use one of"},
                                                {"3 ft", "not a unit"},
                                                {"10 N/m", "could be a unit or a division"},
                                                {"(x", "not closed"},
                                                {"x)", "not opened"},
                                                {"x +", "it ends where"},
                                                {"", "it ends where"},
                                                {"x x", "a sign such as"},
                                                {"sine(x)", "did you mean \"sin\""},
                                                {"sin(1, 2)", "wrong number of values"},
                                                {"X", "did you mean \"x\""},
                                                {"b", "as in b.x"},
                                                {"b.vz", "did you mean"},
                                                {"1e999", "finite"},
                                                {"_pi", "no setting"},
                                                {"x ? 1 : 2", "a sign such as"},
                                                {std::string(33, '(') + "1", "32 deep"},
                                                {std::string(1001, '1'), "1000 bytes"}}));
  CAPTURE(formula);
  CHECK_THAT(refusal_for(with_formula(formula)), says("lab.toml:4: ") && says(cause));
}

TEST_CASE("units are made of known ones, and give their columns' names") {
  using scene_files::si_factor;
  CHECK(si_factor("g·cm²").value() == Approx(1e-7));
  CHECK(si_factor("N s/cm").value() == Approx(100));
  CHECK(si_factor("m/s^2") == 1.0);
  CHECK(si_factor("1/min").value() == Approx(1.0 / 60));
  CHECK_THAT(refusal_of(si_factor("Kg")), says("did you mean \"kg\""));
  for (const auto* unit : {"ft", "m/", "2", "m^4", "(m)", "°C"}) CHECK_FALSE(si_factor(unit));
  for (const auto& [unit, column] : {std::pair("m/s²", "a_m_s2"),
                                     {"m/s^2", "a_m_s2"},
                                     {"°/s", "a_deg_s"},
                                     {"/s", "a_per_s"},
                                     {"kg·m/s", "a_kg_m_s"},
                                     {"", "a"}})
    CHECK(protocol::column_name("a", unit) == column);
}

TEST_CASE("a wrong scene file gets its name, its line and the cause") {
  const auto [line, cause] = GENERATE(table<std::string, std::string>({
      {"gravty = 1", "did you mean \"gravity\""},
      {"playback = 0", "playback of 0"},
      {"stop_when = 'b.y'", "must compare something"},
      {"parts.c = { is = 'bal', at = [1, 1] }", "did you mean \"ball\""},
      {"parts.c = { at = [1, 1] }", "must say what it is"},
      {"parts.c = { is = 'ball' }", "needs `at`"},
      {"parts.c = { is = 'ball', at = [1, 1], mas = 2 }", "did you mean \"mass\""},
      {"parts.c = { is = 'ball', at = [1, 1], mass = 0 }", "the ball c has a mass of 0"},
      {"parts.c = { is = 'ball', at = [1, 1], mass = 'sqrt(-1)' }", "nan in `mass`"},
      {"parts.c = { is = 'ball', at = [1, 1], mass = 'b.x' }", "before it starts"},
      {"parts.c = { is = 'ball', at = [0,5, 1] }", "write 0,5 as 0.5"},
      {"parts.c = { is = 'ball', at = [0.09, 1] }", "the ball c starts inside b"},
      {"parts.c = { is = 'cart', on = 'b' }", "must name a track, and b is a ball"},
      {"parts.c = { is = 'track', from = [0, 0] }", "needs `from` and `to`"},
      {"parts.c = { is = 'surface', through = [[0, 0], [0, 0]] }", "at one place"},
      {"parts.c = { is = 'surface', through = [[0, 0], [1, 0]], friction = 0.5, static_friction = 0.2 }",
       "less than its friction"},
      {"parts.c = { is = 'rod', from = 'bb', to = [0, 0] }", "did you mean \"b\""},
      {"parts.c = { is = 'rod', from = [1, 0], to = [0, 0] }", "neither end on a body"},
      {"parts.c = { is = 'rope', path = ['b', [0, 2]], length = 0.5 }",
       "shorter than its path, which is 1 m"},
      {"parts.c = { is = 'rope', path = ['b', 'w'] }\nparts.w = { is = 'wheel', at = [0, 2] }",
       "could touch w on either side"},
      {"parts.c = { is = 'rope', path = ['b', [1, 2], [0, 2]] }", "only round wheels"},
      {"parts.c = { is = 'rope', path = ['b', [0, 1]] }", "two points in a row"},
      {"parts.c = { is = 'rope', path = ['b', 'w'] }\nparts.w = { is = 'wheel', at = [0.1, 1.5], radius = 1 "
       "}",
       "starts inside a wheel"},
      {"parts.c = { is = 'rope', path = 'b' }", "a list of two or more"},
      {"parts.c = { is = 'wheel', at = [1, 1], pinned = 'no' }", "true or false"},
      {"parts.c = { is = 'wheel', at = [1, 1], velocity = [1, 0] }", "add pinned = false"},
      {"parts.c = { is = 'drag', on = 'b', linear = -1 }", "cannot be negative"},
      {"parts.c = { is = 'drag', on = 'b', linear = inf }", "a finite number"},
      {"parts.c = { is = 'drag', on = 'b', linear = 't' }", "t changes as the scene runs"},
      {"parts.c = { is = 'surface', centre = [0, 0], radius = 5, restitution = 2 }", "use 0 to 1"},
      {"restitution = 1.5", "use 0 to 1"},
      {"settings.pi = { value = 3 }", "a meaning of its own"},
      {"parts.c = { is = 'contact', between = ['b', 'b'] }", "cannot touch"},
      {"parts.c = { is = 'force', on = 'b', fx = 'b.ax' }", "depends on the forces"},
      {"parts.c = { is = 'force', on = 'b', key = 6 }", "use 1 to 5"},
      {"parts.'my ball' = { is = 'ball', at = [1, 1] }", "cannot be a name"},
      {"settings.k = { value = 3, unit = 'lb' }", "no unit \"lb\""},
      {"settings.k = { value = '3 cm', unit = 'm' }", "not a number in m"},
      {"settings.k = { value = 3, range = [0, 1] }", "not in the range"},
      {"readouts.heat = { value = '1', unit = 'J' }", "has a column heat_J already"},
      {"readouts.r = { when = 'b.y < 0' }", "a readout has"},
      {"title = “Drop”", "straight quotes"},
      {"gravity = -9.81", "leave out the minus sign"},
      {"readouts.gravity = 1.62", "belongs at the top"},
      {"parts.c = { is = 'string' }", "did you mean \"rope\""},
      {"parts.c = { is = 'launcher', body = 'b', speed = 1, angle = 45 }", "write \"45°\""},
      {"parts.c = { is = 'ball', at = [1, 1], mass = M }", "in quotes"},
      {"parts.c = { is = 'ball', at = [1, 1], mass = 0.4 kg }", "in quotes"},
      {"parts.c = { is = 'ball', at = [1, 1], mass = .4 }", "write .5 as 0.5"},
      {"parts.c = { is = 'ball',\nat = [1, 1] }", "on its own line"},
  }));
  CAPTURE(line);
  CHECK_THAT(refusal_for(one_ball + line), says("lab.toml:2: ") && says(cause));
}

TEST_CASE("a scene may have 100 bodies, and is refused beyond its limits") {
  std::string text;
  for (int i = 0; i < 100; ++i) text += fmt::format("parts.b{0} = {{ is = 'ball', at = [{0}, 0] }}\n", i);
  CHECK(refusal_for(text) == "accepted");
  CHECK_THAT(refusal_for(text + one_ball),
             says("lab.toml:101: a scene has at most 300 parts, of which 100 are bodies"));
  CHECK_THAT(refusal_for(one_ball + std::string(65536, '#')), says("at most 65536 bytes"));
  std::string corners;
  for (int i = 0; i < 601; ++i) corners += fmt::format("[{}, 0], ", i);
  CHECK_THAT(refusal_for(one_ball + "parts.c = { is = 'surface', through = [" + corners + "] }"),
             says("at most 600 points"));
  std::string readouts;
  for (int i = 0; i < 61; ++i) readouts += fmt::format("readouts.r{} = 'b.x'\n", i);
  CHECK_THAT(refusal_for(one_ball + readouts), says("at most 60 readouts"));
  CHECK_THAT(refusal_for(""), says("has no body"));
}

TEST_CASE("a setting that would spoil the scene is refused, with the range that it can have") {
  FileExperiment scene(
      one_ball + "settings.x = { value = 1, range = [0, 2] }\nparts.c = { is = 'ball', at = ['x', 1] }");
  CHECK_THAT(refusal_of(scene.run.set(Assignments{{"x", "0.05"}})),
             says("the ball c starts inside b (test.toml:3): use 0.1"));
}

TEST_CASE("a refusal gives no hidden value away") {
  FileExperiment scene(
      "settings.total = { value = 2.37 }\nsettings.m = { value = 1 }\n"
      "parts.b = { is = 'ball', at = [0, 0], mass = 'total - m' }");
  scene.run.set_access({scenes::Access::hidden, scenes::Access::open});
  CHECK(refusal_of(scene.run.set(Assignments{{"m", "5"}})) == "m 5 would not do: try another value");
}

TEST_CASE("a mean over time is empty at the start") {
  FileExperiment scene(one_ball + "readouts.a = '2 * (1 - b.y) / t^2'");
  CHECK_FALSE(scene.sample().find("a"));
  scene.run_for(0.5);
  CHECK(scene["a"] == near(9.81, 1e-9));
}

TEST_CASE("a scene keeps its name if Notepad adds .txt") {
  CHECK(scene_files::define({"my.lab.toml.txt", one_ball}).value().name == "my.lab");
}

TEST_CASE("a run that cannot go on ends with the reason") {
  const auto [more, cause] = GENERATE(table<std::string, std::string>({
      {"parts.f = { is = 'force', on = 'b', fx = 'sqrt(0.5 - t)' }", "the force f is not a finite number"},
      {"readouts.r = 'ln(b.y)'", "the readout r is not a finite number"},
      {"stop_when = 'sqrt(b.y) > 2'", "a condition compares something that is not a number"},
      {"parts.s = { is = 'spring', from = [0, 0], to = 'b', stiffness = 1e18, length = 0.9 }",
       "too fast to follow"},
      {"parts.f = { is = 'force', on = 'b', fy = '-20 * sign(b.vy)' }", "too fast to follow"},
      {"parts.box = { is = 'surface', through = [[-0.05, -9], [-0.05, 9], [0.05, 9], [0.05, -9]], "
       "restitution = 1 }\n"
       "parts.c = { is = 'ball', at = [0, 2], velocity = [1, 0] }",
       "would never end"},
      // Painlevé's paradox: the friction presses the cart onto its track harder than any finite force can
      // balance.
      {"parts.low = { is = 'track', through = [[-5, 5], [5, 5]], friction = 1 }\n"
       "parts.high = { is = 'track', through = [[-5, 6], [5, 6]] }\n"
       "parts.c = { is = 'cart', on = 'low', at = 5, speed = -1 }\n"
       "parts.d = { is = 'cart', on = 'high', at = 5.1, speed = -1 }\n"
       "parts.r = { is = 'rod', from = 'c', to = 'd' }",
       "the mechanism jammed"},
  }));
  CAPTURE(more);
  FileExperiment scene(one_ball + more);
  scene.run_for(1);
  CHECK(scene.run.phase() == protocol::Phase::failed);
  CHECK_THAT(scene.run.ending().value().why.english, says(cause));
}

TEST_CASE("a scene file of the first format gives the answers that it gave") {
  FileExperiment scene(read_file(source_path("tests/fixtures/scene-1.toml")));
  scene.hold("a");
  scene.run_for(1.2);
  const auto [column, answer] =
      GENERATE(table<std::string, double>({{"sliding_m_s2", 10 * (0.5 - 0.1 * std::sqrt(0.75))},
                                           {"atwood_m_s2", 10 * (0.5 - 0.3) / (0.5 + 0.3 + 0.2 / 2)},
                                           {"rebound_cm_s", 100 * 0.5 * std::sqrt(2 * 10 * 1.25)},
                                           {"period_s", 2 * std::numbers::pi / 10},
                                           {"sinking_m_s", 5 * (1 - std::exp(-2 * 1.2))},
                                           {"tension_N", 10},
                                           {"pushed", 1.2 * 1.2}}));
  CAPTURE(column);
  CHECK(scene[column] == Approx(answer).epsilon(1e-8));
}

TEST_CASE("a scene file with launchers, gates and looks gives the answers that it gave") {
  FileExperiment scene(read_file(source_path("tests/fixtures/scene-2.toml")));
  scene.use_preset("Steep");
  scene.hold("a");
  scene.run_for(1);
  CHECK(scene["range1_m"] == Approx(25 * std::sqrt(0.75) / 9.81).epsilon(1e-8));
  CHECK(scene["passed"] == Approx(2 + 0.225 + 0.05).epsilon(1e-8));
}

TEST_CASE("physroom-sim runs the manual's scene file, as Notepad saves it") {
  const auto manual = read_file(source_path("docs/scene-files.md"));
  const auto start = manual.find("```toml\n") + 8;
  std::string text = "\xEF\xBB\xBF";
  for (const char each : manual.substr(start, manual.find("```", start) - start))
    text += each == '\n' ? std::string("\r\n") : std::string(1, each);
  const TemporaryFolder folder;
  const auto file = folder.path() + "/My Machine.TOML";
  std::ofstream(file) << text;
  const auto outcome =
      run({"physroom-sim", file, "--set", "hanging=200 g", "--duration", "2", "--every", "2"});
  REQUIRE(outcome.lines.size() == 3);
  CHECK(outcome.lines[0] == "time_s,a_m_s2,gate_cm_s,kinetic_J,potential_J,energy_J,heat_J,work_J");
  // a = (0.2 - 0.05 × 0.8) g / (0.2 + 0.8), and v² = 2 a × 0.5 m.
  CHECK(std::stod(outcome.lines[1].substr(2)) == Approx(0.16 * 9.81).epsilon(1e-9));
  CHECK(std::stod(outcome.lines[2].substr(outcome.lines[2].find(',', 2) + 1)) ==
        Approx(100 * std::sqrt(0.16 * 9.81)).epsilon(1e-9));
  CHECK_THAT(run({"physroom-sim", file, "--duration", "2e6"}).errors, says("use 0 to 1000000"));
}

}  // namespace physroom::test::scene_file_test
