// Reading a lesson's steps, questions, unknowns and sensors.

#include "tests/support/worksheet_class.hpp"

namespace physroom::test::worksheet_reading_test {

Result<lessons::Lesson> lesson_of(const std::string& text) {
  return lessons::parse({"my.toml", "scene = 'cart_and_weight'\n" + text}, all_scenes());
}

TEST_CASE("a mistake in a worksheet gets its file, its line and its cause") {
  const std::string question = "[[steps]]\n[[steps.questions]]\nname = 'q'\nask = 'Well?'\n";
  const std::string scene = "[scenes.cart_and_weight]\n";
  const std::string drawn = "random = { cart_mass = { from = 0.4, to = 1.2 } }\n";
  const auto [text, line, why] = GENERATE_COPY(table<std::string, int, std::string>(
      {{"steps = 3", 2, "list of steps"},
       {"[[steps]]\ntitel = 'a'", 3, "did you mean \"title\""},
       {"[[steps]]\nscene = 'nowhere'", 3, "no scene"},
       {"[[steps]]\ntext = \"$\\pi$\"", 3, "single quotes"},
       {"[[steps]]\ntext = \"$\\frac12 \\times$\"", 3, "single quotes"},
       {"[[steps]]\n[[steps.questions]]\nask = 'Well?'", 3, "\"name\" is missing"},
       {question + "[[steps.questions]]\nname = 'Q'\nask = 'Again?'", 6, "already"},
       {question + "choices = ['a']", 6, "2 to 10"},
       {question + "choices = ['a', 'a']", 6, "words of its own"},
       {question + "choices = ['a', 'b']\nanswer = 'c'", 7, "not one of the choices"},
       {question + "choices = ['a', 'b']\nunit = 'kg'", 7, "leave out \"unit\""},
       {question + "answer = 'cart_mas'", 6, "did you mean \"cart_mass\""},
       {question + "answer = '1 / (cart_mass - cart_mass)'", 6, "not a finite number"},
       {question + "answer = '3 s'\nunit = 'kg'", 6, "another kind"},
       {question + "answer = 1\nunit = 'stone'", 7, "no unit"},
       {question + "answer = 1\nunit = 'kg'\nwithin = '2 s'", 8, "another kind"},
       {question + "answer = 1\nwithin = '-5%'", 7, "negative"},
       {question + "within = '5%'", 6, "no answer"},
       {question + "tries = 0", 6, "1 to 100"},
       {question + "before_run = 'yes'", 6, "true or false"},
       {question + "sketch = { y = 'v', x_range = [0, 1] }", 6, "\"y_range\" is missing"},
       {question + "sketch = { y = 'v', x_range = [1, 0], y_range = [0, 1] }", 6, "lower first"},
       {scene + "hidden_readouts = ['v']\n" + question +
            "sketch = { y = 'v', x_range = [0, 1], y_range = [0, 1] }",
        8, "students see"},
       {scene + "random = { cart_mass = { from = 0.1, to = 1 } }", 3, "too small"},
       {scene + "random = { cart_mass = { from = 1, to = 0.5 } }", 3, "above"},
       {scene + "random = { cart_mass = { from = 0.5, to = 1, step = 0 } }", 3, "above 0"},
       {scene + "random = { cart_mass = { from = 0.5, to = 1, step = 1e-12 } }", 3, "larger step"},
       {"[scenes.incline]\nrandom = { angle = { from = 5, to = 9 } }", 3, "the picture shows it"},
       {scene + drawn + "[[steps]]\n" + drawn, 5, "drawn already"},
       {scene + drawn + "[[steps]]\nunlocked = ['cart_mass']", 5, "would show"},
       {scene + "hidden_readouts = ['tenson']", 3, "did you mean \"tension\""},
       {scene + drawn + "readouts = ['tension']", 4, "give a hidden setting away"},
       {scene + drawn + "sensors = { tension = { noise = 1 } }", 4, "give a hidden setting away"},
       {"translations.de.Because = 'Weil'\n" + question + "explanation = 'Because'", 2, "can have none"},
       {question + "answer = 'cart_mass'\nunit = 'm/s'", 6, "is in kg"},
       {scene + "sensors = { a = {} }", 3, "needs its noise"},
       {scene + "sensors = { a = { noise = -1 } }", 3, "negative"},
       {scene + "sensors = { a = { resolution = '1%' } }", 3, "an amount"},
       {scene + "typed = { a = 'm' }", 3, "already"},
       {scene + "calculated = { b = 'a * 2 cm' }", 3, "no unit"},
       {scene + drawn + "columns = ['cart_mass']", 4, "students see"},
       {"[translations.de]\nnotes = 'Geheim'", 2, "can have none"}}));
  CAPTURE(text);
  CHECK_THAT(refusal_of(lesson_of(text)), says(fmt::format("my.toml:{}: ", line)) && says(why));
}

TEST_CASE("a lesson may fill 64 KiB, with 30 steps and 60 questions") {
  const auto with = [](int steps, int questions, std::size_t words) {
    std::string text;
    for (int step = 0; step < steps; ++step)
      text += fmt::format("[[steps]]\ntext = '{}'\n", std::string(words, 'x'));
    for (int each = 0; each < questions; ++each)
      text += fmt::format("[[steps.questions]]\nname = 'q{}'\nask = 'Well?'\n", each);
    return refusal_of(lesson_of(text));
  };
  CHECK(with(30, 60, 1800) == "accepted");
  CHECK_THAT(with(31, 0, 1), says("at most 30 steps"));
  CHECK_THAT(with(1, 61, 1), says("at most 60 questions"));
  CHECK_THAT(with(30, 0, 2150), says("the steps take"));
  CHECK_THAT(with(30, 0, 2200), says("at most 65536 bytes"));
}

TEST_CASE("a formula is in SI, and a plain number is in the question's unit") {
  const auto [answer, unit, expected] = GENERATE(table<std::string, std::string, double>(
      {{"'hanging_mass'", "kg", 0.1},
       {"'hanging_mass'", "g", 100},
       {"650", "g", 650},
       {"'0.65 kg'", "g", 650},
       {"'650 g'", "kg", 0.65},
       {"'30'", "°", 30},
       {"'pi / 6'", "°", 30},
       {"'2 * g'", "m/s²", 19.62},
       {"'hanging_mass * g / (cart_mass + hanging_mass)'", "m/s²", 1.09}}));
  CAPTURE(answer, unit);
  const auto lesson =
      lesson_of(fmt::format("[[steps]]\nquestions = [{{ name = 'q', ask = '?', answer = {}, unit = '{}' }}]",
                            answer, unit))
          .value();
  CHECK(lesson.keys.at(0).number(lesson.setup_for("cart_and_weight")->settings.values) ==
        Approx(expected).epsilon(1e-11));
}

TEST_CASE("rooms get different values of an unknown while any are left, and neighbours get distant ones") {
  const lessons::Unknown unknown{.from = 0.4, .to = 1.2, .step = 0.01};
  std::mt19937_64 random(GENERATE(1, 2, 3));
  std::vector<double> values;
  while (values.size() < 162) values.push_back(unknown.draw(values, random));
  for (const auto round : {std::span(values).first(81), std::span(values).last(81)}) {
    const std::set distinct(round.begin(), round.end());
    CHECK(distinct.size() == 81);
    CHECK(*distinct.begin() == 0.4);
    CHECK(distinct.contains(0.57));
    CHECK(*distinct.rbegin() == 1.2);
  }
  int close = 0;
  for (std::size_t room = 1; room < 30; ++room)
    close += std::abs(values[room] / values[room - 1] - 1) < 0.05 ? 1 : 0;
  CHECK(close <= 1);
}

}  // namespace physroom::test::worksheet_reading_test
