#pragma once

#include "server/lessons/question_key.hpp"
#include "server/lessons/setup_reader.hpp"

namespace physroom::lessons {

/// Reads one [[steps.questions]], about the scene as the step has it. It may throw a Mistake.
std::pair<protocol::Question, QuestionKey> read_question(const toml::node& table, const SetupReader& scene);

}  // namespace physroom::lessons
