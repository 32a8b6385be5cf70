#include "server/worksheets/marking.hpp"

#include <cmath>
#include <sstream>

#include "common/number.hpp"
#include "common/text.hpp"

namespace physroom::server {
namespace {

using protocol::AnswerState;
using protocol::QuestionKind;
using Grade = store::Response::Grade;

Result<> check_sketch(const std::string& text) {
  std::size_t count = 0;
  std::istringstream points(text);
  bool is_sound = true;
  for (std::string point; is_sound && std::getline(points, point, ';'); ++count) {
    const auto pair = trim(point);
    const auto space = pair.find(' ');
    is_sound = space != std::string_view::npos && parse_number(pair.substr(0, space)) &&
               parse_number(pair.substr(space));
  }
  if (is_sound && count >= 2 && count <= protocol::max_sketch_points) return {};
  return fail(say("not-a-sketch", "a sketch is 2 to {most} points, such as 0 0; 1 2.5",
                  {{"most", protocol::max_sketch_points}}));
}

std::string with_decimal_point(std::string text) {
  if (text.find('.') == std::string::npos) std::ranges::replace(text, ',', '.');
  return text;
}

bool is_within(double value, double expected, const lessons::Margin& within) {
  constexpr double rounding = 1e-9;  // so that an answer at the very edge is right
  const double allowed = within.is_relative ? within.size * std::abs(expected) : within.size;
  return std::abs(value - expected) <= allowed + rounding * std::max(allowed, std::abs(expected));
}

AnswerState state_of(const protocol::Question& question, const store::Response& response) {
  if (response.final_grade() == Grade::right) return AnswerState::right;
  if (response.mark.value_or(0) > 0) return AnswerState::partly_right;
  if (response.final_grade() == Grade::wrong)
    return response.tries < question.tries ? AnswerState::wrong : AnswerState::out_of_tries;
  return response.tries > 0       ? AnswerState::handed_in
         : response.draft.empty() ? AnswerState::none
                                  : AnswerState::drafted;
}

}  // namespace

Verdict<> mark_answer(const protocol::Respond& typed, const protocol::Question& question,
                      const lessons::QuestionKey& key, std::optional<double> expected,
                      store::Response& response) {
  if (trim(typed.text).empty()) return bad_value(say("answer-empty", "there is no answer to hand in yet"));
  bool is_right = false;
  response.answer = typed.text;
  if (question.kind == QuestionKind::sketch) {
    if (const auto sound = check_sketch(typed.text); !sound) return bad_value(sound.error());
  } else if (question.kind == QuestionKind::choice) {
    const auto choice = lessons::find_choice(question.choices, typed.text);
    if (!choice)
      return bad_value(
          say("not-a-choice", "{typed} is not a choice", {{"typed", Insert::quoted(trim(typed.text))}}));
    response.answer = *choice;
    is_right = *choice == key.choice;
  } else if (question.kind == QuestionKind::number) {
    const auto value = lessons::parse_quantity(
        typed.has_decimal_comma ? with_decimal_point(typed.text) : typed.text, question.unit);
    if (!value) return bad_value(value.error());
    if (question.has_key && !expected)
      return bad_value(say("no-answer-here",
                           "with these settings the question has no answer: change them, or press Reset"));
    response.value = *value;
    is_right = expected && is_within(*value, *expected, key.within);
  }
  response.grade = !question.has_key ? Grade::none : is_right ? Grade::right : Grade::wrong;
  response.expected_number = expected;
  response.expected_choice = key.choice;
  response.unit = question.unit;
  response.worth = question.points;
  response.mark.reset();
  return {};
}

Message why_closed(const protocol::Question& question, const store::Response* response, bool is_revealed) {
  if (response != nullptr && response->final_grade() == Grade::right)
    return say("right-already", "you have this right already");
  if (response != nullptr && response->mark && response->tries > 0 && !question.has_key)
    return say("marked-already", "your teacher has marked this, so it stands");
  if (response != nullptr && response->tries >= question.tries)
    return say("no-tries-left", "you have no tries left, so your last answer stands");
  return is_revealed
             ? say("answer-revealed", "the teacher has revealed the answer, so no more can be handed in")
             : Message();
}

protocol::Response view_of(const protocol::Question& question, const store::Response* response,
                           bool is_revealed) {
  protocol::Response view{.question = question.name,
                          .is_closed = !why_closed(question, response, is_revealed).empty()};
  if (response == nullptr) return view;
  view.state = state_of(question, *response);
  view.answer = response->answer;
  view.draft = response->draft;
  view.tries = static_cast<std::uint8_t>(response->tries);
  view.points = response->points();
  return view;
}

}  // namespace physroom::server
