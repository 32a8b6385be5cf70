#include "server/lessons/question_reader.hpp"

#include "common/name_lookup.hpp"
#include "common/number.hpp"
#include "server/lessons/lesson_format.hpp"
#include "server/scenes/files/names.hpp"

namespace physroom::lessons {
namespace {

using protocol::QuestionKind;
using namespace toml_reading;

void read_choices(const Entries& entries, protocol::Question& question, QuestionKey& key) {
  constexpr std::size_t most_choices = 10;
  constexpr std::size_t longest_choice = 300;
  const auto choice_in = [](const toml::node& node) {
    return checked(clean_name(as_typed(node), "choice", longest_choice), node.source());
  };
  auto& choices = question.choices;
  for_each_item(entries["choices"], R"(choices, such as ["Yes", "No"])", [&](const toml::node& node) {
    const auto choice = choice_in(node);
    if (choice.empty() || std::ranges::count(choices, choice) > 0)
      refuse(node.source(), "each choice needs words of its own");
    choices.push_back(choice);
  });
  if (choices.size() < 2 || choices.size() > most_choices)
    refuse(entries["choices"]->source(), fmt::format("a question has 2 to {} choices", most_choices));
  const auto* answer = entries["answer"];
  if (answer == nullptr) return;
  const auto found = find_choice(choices, choice_in(*answer));
  if (!found)
    refuse(answer->source(),
           fmt::format("the answer {} is not one of the choices: give its text", quote(choice_in(*answer))));
  key.as_written = key.choice = *found;
}

/// As in a scene file, the settings and the result are in SI, and g is the scene's gravity.
std::function<double(const std::vector<double>&)> compile_answer(const toml::node& node,
                                                                 const SetupReader& scene,
                                                                 double unit_factor) {
  std::vector<std::string> names;
  std::vector<double> factors;
  for (const auto& each : scene.settings()) {
    names.push_back(each.name);
    factors.push_back(scene_files::si_factor(each.unit).value_or(1));
  }
  std::vector<std::string_view> known(names.begin(), names.end());
  known.emplace_back("g");
  const auto formula = scene_files::compile(text_of(node, "a formula"), node, [&](std::string_view name) {
    return look_up_name("setting", name, known).map([](std::size_t index) {
      return static_cast<int>(index);
    });
  });
  return [=, gravity = scene.scene().gravity](const std::vector<double>& values) {
    const auto in_si = [&](std::string_view name) {
      const auto index = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
      return index < names.size() ? values[index] * factors[index] : std::nan("");
    };
    const auto read = [&](int input) {
      return std::cmp_less(input, names.size()) ? in_si(names[input])
             : gravity                          ? gravity(in_si)
                                                : in_si("gravity");
    };
    return without_rounding_noise(formula.value(read) / unit_factor);
  };
}

/// A formula's numbers have no units, so only one that is a single setting can be checked.
void check_kind_of_unit(const toml::node& answer, const SetupReader& scene, const std::string& unit) {
  const auto found = look_up("setting", trim(text_of(answer, "a formula")), scene.settings());
  if (!found) return;
  const auto& setting = scene.settings()[*found];
  const auto [own, asked] = std::pair(scene_files::parse_unit(setting.unit), scene_files::parse_unit(unit));
  if (own && asked && own->dimension != asked->dimension)
    refuse(answer.source(), setting.unit.empty()
                                ? fmt::format("{} is a plain number: leave the unit out", setting.name)
                                : fmt::format("{} is in {}: give the question a unit of that kind",
                                              setting.name, setting.unit));
}

void read_number(const Entries& entries, const SetupReader& scene, protocol::Question& question,
                 QuestionKey& key) {
  double unit_factor = 1;
  if (const auto* unit = entries["unit"]) {
    question.unit = trim(text_of(*unit, "unit"));
    unit_factor = checked(scene_files::si_factor(question.unit), unit->source());
  }
  const auto* answer = entries["answer"];
  const auto* within = entries["within"];
  if (answer == nullptr) return entries.forbid({"within"}, "there is no answer to be within");

  const auto written = as_typed(*answer);
  const auto plain = parse_quantity(written, question.unit);
  const bool names_setting =
      std::ranges::any_of(scene.settings(), [&](const auto& each) { return written.ends_with(each.name); });
  if (plain && !names_setting && written.find_first_of("*=") == std::string::npos) {
    key.number = [value = *plain](const std::vector<double>& /*settings*/) { return value; };
  } else {
    if (!answer->is_string() || (!plain && plain.error().wording.id == "other-kind-of-unit" &&
                                 written.find('*') == std::string::npos))
      checked(Result<double>(plain), answer->source());
    check_kind_of_unit(*answer, scene, question.unit);
    key.number = compile_answer(*answer, scene, unit_factor);
  }
  const auto margin = within != nullptr ? as_typed(*within) : "2%";
  key.within = checked(parse_margin(margin, question.unit), (within != nullptr ? within : answer)->source());
  key.as_written = fmt::format(
      "{} ± {}", plain ? with_unit(*plain, question.unit) : written,
      key.within.is_relative ? std::string(trim(margin)) : with_unit(key.within.size, question.unit));

  auto values = scene.setup().settings.values;
  for (const auto end : {&Unknown::from, &Unknown::to}) {
    for (const auto& unknown : scene.setup().unknowns) values[unknown.setting] = unknown.*end;
    if (!std::isfinite(key.number(values)))
      refuse(answer->source(), "with this step's settings, the answer is not a finite number");
  }
}

protocol::SketchAxis read_axis(const Entries& entries, std::string_view axis, const SetupReader& scene) {
  const auto* name = axis == "y" ? &entries.required(axis) : entries[axis];
  const auto column =
      name != nullptr ? scene.visible_column(*name) : protocol::Heading{"time_s", "Time", {}, "s"};
  const auto& range = entries.required(axis == "y" ? "y_range" : "x_range");
  std::vector<double> ends;
  for_each_item(&range, "two numbers, such as [0, 5]", [&](const toml::node& end) {
    ends.push_back(checked(parse_quantity(as_typed(end), column.unit), end.source()));
  });
  if (ends.size() != 2 || !(ends[0] < ends[1]) || !std::isfinite(ends[1] - ends[0]))
    refuse(range.source(), "a range is two numbers, the lower first");
  return {column.column, column.label, column.unit, ends[0], ends[1]};
}

}  // namespace

std::pair<protocol::Question, QuestionKey> read_question(const toml::node& table, const SetupReader& scene) {
  constexpr int most_tries = 100;
  constexpr double most_points = 1000;
  const Entries entries(table, "[[steps.questions]]", question_format().keys);
  protocol::Question question;
  QuestionKey key;
  const auto& name = entries.required("name");
  key.name = question.name =
      checked(clean_name(as_typed(name), "question's name", protocol::max_name_characters), name.source());
  if (key.name.empty() || key.name.find('=') != std::string::npos)
    refuse(name.source(), "a question's name is a word or two, with no = in it");
  question.ask = trim(text_of(entries.required("ask"), "ask"));

  if (const auto* sketch = entries["sketch"]) {
    entries.forbid({"choices", "answer", "unit", "within"}, "a sketch is compared with the real graph");
    const Entries axes(*sketch, R"(sketch = { y = "v", x_range = [0, 2], y_range = [0, 5] })",
                       {"x", "y", "x_range", "y_range"});
    question.kind = QuestionKind::sketch;
    question.x = read_axis(axes, "x", scene);
    question.y = read_axis(axes, "y", scene);
  } else if (entries["choices"] != nullptr) {
    entries.forbid({"unit", "within"}, "this question has choices");
    question.kind = QuestionKind::choice;
    read_choices(entries, question, key);
  } else if (entries["answer"] != nullptr || entries["unit"] != nullptr || entries["within"] != nullptr) {
    question.kind = QuestionKind::number;
    read_number(entries, scene, question, key);
  }
  question.has_key = !key.as_written.empty();

  if (const auto* node = entries["before_run"]) {
    if (!node->is_boolean()) refuse(node->source(), "before_run must be true or false");
    question.before_run = **node->as_boolean();
  }
  const auto* tries = entries["tries"];
  question.tries =
      static_cast<std::uint8_t>(tries != nullptr      ? whole_number_of(*tries, "tries", 1, most_tries)
                                : question.before_run ? 1
                                                      : 3);
  const auto* points = entries["points"];
  question.points = points != nullptr
                        ? checked(parse_number_in(as_typed(*points), 0, most_points), points->source())
                        : question_format()["points"].usual.value_or(0);
  if (const auto* node = entries["explanation"]) key.explanation = trim(text_of(*node, "explanation"));
  return {std::move(question), std::move(key)};
}

}  // namespace physroom::lessons
