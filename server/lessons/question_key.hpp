#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "common/text.hpp"
#include "server/lessons/quantity.hpp"

namespace physroom::lessons {

/// The part of a question that students are not sent.
struct QuestionKey {
  std::string name;
  /// Its step, from 1, and its place among that step's questions.
  int step = 0;
  std::size_t place = 0;
  /// For a choice that has a right one.
  std::string choice;
  /// For a number: the answer in the question's unit, from the values of the scene's settings.
  std::function<double(const std::vector<double>&)> number;
  Margin within;
  /// For the teacher's notes.
  std::string as_written;
  std::string explanation;
};

/// The choice that a text is, as it stands or else in any case.
inline std::optional<std::string> find_choice(const std::vector<std::string>& choices,
                                              const std::string& text) {
  auto found = std::ranges::find(choices, text);
  if (found == choices.end()) found = std::ranges::find(choices, fold(text), fold);
  return found != choices.end() ? std::optional(*found) : std::nullopt;
}

}  // namespace physroom::lessons
