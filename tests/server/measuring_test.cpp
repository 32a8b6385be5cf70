// Hidden readouts, sensors, hand instruments and typed cells, and what students are not sent.

#include <bit>

#include "protocol/validation.hpp"
#include "server/snapshots/readout_filter.hpp"
#include "tests/support/worksheet_class.hpp"

namespace physroom::test::measuring_test {

using namespace protocol;

bool was_sent(const Student& student, const std::string& text) {
  return !std::ranges::search(student.bytes, Bytes(text.begin(), text.end())).empty();
}

/// As a double or as a float, at any offset.
bool was_sent(const Student& student, double value) {
  const auto has = [&](auto number, double tolerance) {
    for (std::size_t at = 0; at + sizeof number <= student.bytes.size(); ++at) {
      std::memcpy(&number, &student.bytes[at], sizeof number);
      if (std::abs(number / value - 1) < tolerance) return true;
    }
    return false;
  };
  return has(0.0, 1e-10) || has(0.0F, 1e-7);
}

void run_to_end(WorksheetClass& classroom, Student& student) {
  classroom.ask(student, Command{.verb = Verb::start});
  classroom.run_for(100ms);
  classroom.run_until([&] { return student.newest.phase == Phase::finished; });
  classroom.run_for(100ms);
}

TEST_CASE(
    "no unknown, answer, note or hidden readout is in any byte that a student is sent, until it is "
    "revealed") {
  auto text = read_file(source_path("tests/fixtures/lesson-6.toml"));
  text.replace(text.find("step = 0.01"), 11,
               "step = 0.000123");  // so that no other number is the same by chance
  WorksheetClass classroom(text);
  auto& ana = classroom.seat("Ana");
  const double mass = classroom.true_value(ana, "cart_mass");
  const double acceleration = 0.4 * 9.81 / (mass + 0.4);
  // The run then ends within a second. At 1 s the velocity, which moves the picture, would equal the
  // acceleration.
  classroom.ask(ana, SetValues{.values = {{"hanging_mass", "400"}}});
  run_to_end(classroom, ana);
  classroom.record(ana);
  classroom.answer(ana, "mass", "5 kg");
  classroom.answer(ana, "predict", "Stay the same");
  for (const Request& request : std::initializer_list<Request>{
           ListColumns{.scene = "cart_and_weight"}, ReadNotes{},
           Inspect{.subject = Subject::lesson_file, .name = "weigh-the-cart"}, ListWork{.question = "mass"},
           SetValues{.values = {{"cart_mass", "99"}}},
           Command{.verb = Verb::preset, .argument = "Heavy weight"}})
    classroom.ask(ana, request);
  CHECK(std::ranges::count(classroom.table_of(ana).columns, "a_m_s2") == 0);
  CHECK(ana.room().response_to("predict").expected_choice.empty());
  for (const double secret : {mass, 1000 * mass, acceleration, mass * 9.81}) {
    CAPTURE(secret, mass);
    CHECK_FALSE(was_sent(ana, secret));
  }
  for (const auto* secret : {"Only the teacher may read", "slope times g", "sqrt(2"})
    CHECK_FALSE(was_sent(ana, secret));
  CHECK(std::stod(classroom.exported(ExportKind::rows).at(0).at("a_m_s2")) == Approx(acceleration));

  classroom.order({.kind = OrderKind::reveal_answers, .name = "mass"});
  CHECK(ana.room().response_to("mass").expected_number == mass);
  CHECK((was_sent(ana, mass) && was_sent(ana, "slope times g")));
  CHECK(ana.room().response_to("predict").expected_choice.empty());
  CHECK_THAT(classroom.answer(ana, "mass", fmt::format("{}", mass)), says("revealed"));
}

TEST_CASE_METHOD(WorksheetClass, "a room that is made after an unknown was revealed still has its own") {
  auto& ana = seat("Ana", "1");
  order({.kind = OrderKind::reveal, .values = {{"cart_mass"}}});
  const std::set masses{ana.room().value("cart_mass"), seat("Ben", "2").room().value("cart_mass"),
                        seat("Cy", "3").room().value("cart_mass")};
  CHECK(masses.size() == 3);
  CHECK(*masses.begin());
}

TEST_CASE("a hidden velocity or force takes its arrows and their numbers with it") {
  WorksheetClass classroom("[scenes.cart_and_weight]\nhidden_readouts = ['v', 'tension']");
  auto& ana = classroom.seat("Ana");
  run_to_end(classroom, ana);
  CHECK(ana.room().description->arrows.empty());
  CHECK_FALSE(classroom.teacher.room().description->arrows.empty());
  for (const auto* name : {"v_m_s", "tension_N"}) {
    CHECK_THROWS(ana.sample().find(name));
    CHECK_FALSE(was_sent(ana, classroom.teacher.sample()[name]));
  }
  CHECK(ana.sample()["a_m_s2"] == Approx(1.09));
}

TEST_CASE("whatever is hidden or sensed, every scene is drawn as it was") {
  const auto& scene =
      *std::next(all_scenes().begin(), GENERATE(range(0, static_cast<int>(all_scenes().size()))));
  const bool hides = GENERATE(true, false);
  CAPTURE(scene.name, hides);
  scenes::SceneRun run(scene);
  run.start();
  run.advance(0.3);
  scenes::ReadoutPolicy policy{.lists_shown = hides};
  for (const auto& channel : run.description().channels) {
    if (!channel.name.empty()) policy.sensors[channel.name] = {.noise = 1};
  }
  server::ReadoutFilter filter(std::make_shared<scenes::ReadoutPolicy>(policy), 1);
  filter.measure(run.description(), run.snapshot());
  const auto description = filter.describe(run.description(), false);
  const auto snapshot = filter.for_students(run.snapshot());
  REQUIRE(validate(ToViewer(description)));
  REQUIRE(fits(snapshot, description));
  CHECK(fits(filter.for_teacher(run.snapshot()), filter.describe(run.description(), true)));

  const auto value_of = [](const Quantity& quantity, const Snapshot& of) {
    return quantity.channel < 0 ? 0.0 : readings_of(of).at(quantity.channel);
  };
  for (std::size_t i = 0; i < description.bodies.size(); ++i) {
    const auto& [shown, whole] = std::tie(description.bodies[i], run.description().bodies[i]);
    CHECK(value_of(shown.at.offset.y, snapshot) == value_of(whole.at.offset.y, run.snapshot()));
    CHECK(value_of(shown.angle_deg, snapshot) == value_of(whole.angle_deg, run.snapshot()));
  }
  for (const auto& label : description.labels)
    CHECK((label.channel < 0 || !hides || run.description().channels[label.channel].name.empty()));
  CHECK(std::ranges::all_of(description.channels, &std::string::empty, &Channel::name) == hides);
}

TEST_CASE_METHOD(WorksheetClass,
                 "one measurement has one value: for room-mates, on the screen and in each row") {
  auto& ana = seat("Ana");
  auto& ben = seat("Ben");
  std::set<double> readings;
  for (int run = 0; run < 4; ++run) {
    run_to_end(*this, ana);
    const double seen = ana.sample()["gate_time_s"];
    for (auto* each : {&ana, &ben, &ana}) {
      record(*each);
      CHECK(each->sample()["gate_time_s"] == seen);
      CHECK(column_of(table_of(*each), "gate_time_s").back() == seen);
    }
    CHECK(exported(ExportKind::rows).back().at("gate_time_s") == fmt::format("{}", seen));
    CHECK(seen == std::round(1000 * seen) / 1000);
    readings.insert(seen);
  }
  CHECK(readings.size() > 1);
}

TEST_CASE("a sensor's noise is Gaussian, with the deviation that the lesson gives") {
  const bool is_relative = GENERATE(true, false);
  const Description scene{.channels = {{.name = "x_m", .stepped = true}}};
  server::ReadoutFilter filter(std::make_shared<scenes::ReadoutPolicy>(scenes::ReadoutPolicy{
                                   .sensors = {{"x_m", {is_relative ? 0.02 : 0.1, is_relative}}}}),
                               7);
  constexpr int count = 20000;
  std::array<double, 5> moments{};
  for (int i = 0; i < count; ++i) {
    const Snapshot snapshot{.values = {5 + 1e-12 * i}};
    filter.measure(scene, snapshot);
    for (int power = 0; power < 5; ++power)
      moments[power] += std::pow((filter.for_students(snapshot).values[0] - 5) / 0.1, power) / count;
  }
  // Four standard errors of each: 1, √2 and √96, over √20000.
  CHECK(moments[1] == near(0, 0.03));
  CHECK(moments[2] == near(1, 0.04));
  CHECK(moments[4] == near(3, 0.28));
}

TEST_CASE_METHOD(WorksheetClass,
                 "the instruments' readings and typed numbers are in the row, and in the export") {
  auto& ana = seat("Ana");
  auto& ben = seat("Ben");
  ana.session->record(
      picture_of(ana),
      {{Instrument::stopwatch, 2.5}, {Instrument::protractor, 30}, {Instrument::stopwatch, 9}});
  record(ben);
  const auto row = table_of(ana).rows.at(0)->number;
  const auto type = [&](Student& student, const std::string& name, const std::string& text) {
    return ask(student, TypeCell{.row = row, .name = name, .unit = "cm", .text = text});
  };
  CHECK_THAT(type(ben, "guess", "1"), says("no such row"));
  CHECK_THAT(type(ana, "guess", "2 kg"), says("another kind"));
  CHECK_THAT(type(ana, "=cmd", "2"), says("cannot be a name"));
  for (const auto* text : {"1", "0,25 m"}) CHECK(type(ana, "guess", text) == "accepted");
  CHECK(column_of(table_of(ben), "typed_guess_cm").at(0) == 25);
  const auto first = exported(ExportKind::rows).at(0);
  CHECK(std::tuple(first.at("stopwatch_s"), first.at("protractor_deg"), first.at("typed_guess_cm")) ==
        std::tuple("2.5", "30", "25"));
  CHECK(first.at("hanging_mass_g") == "100");

  type(ana, "guess", "");
  CHECK(exported(ExportKind::rows).at(0).at("typed_guess_cm").empty());
  for (std::size_t more = 1; more < max_typed_cells; ++more)
    CHECK(type(ana, fmt::format("n{}", more), "1") == "accepted");
  CHECK_THAT(type(ana, "another", "1"), says("at most 8"));
}

TEST_CASE_METHOD(WorksheetClass,
                 "students get the class's rows only when the teacher allows, and without names or secrets") {
  auto& ana = seat("Ana", "1");
  auto& zebedee = seat("Zebedee", "2");
  for (auto* each : {&ana, &zebedee}) record(*each);
  const auto listed = [&] {
    ask(ana, ListRows{.whole_class = true});
    return *ana.room().table;
  };
  CHECK(listed().rows.size() == 1);
  order({.kind = OrderKind::share_rows, .number = 1});
  CHECK(names_in(listed()) == std::vector<std::string>{"Ana", ""});
  CHECK_FALSE(column_of(listed(), "cart_mass_kg").at(1));
  CHECK_FALSE(was_sent(ana, "Zebedee"));
}

}  // namespace physroom::test::measuring_test
