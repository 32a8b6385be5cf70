#pragma once

#include "protocol/verdict.hpp"
#include "server/lessons/question_key.hpp"
#include "server/store/work_records.hpp"

namespace physroom::server {

/// Reads an answer and compares it with the key, filling in all of `response` that follows from that.
/// `expected` is the room's own answer to a number question. A refusal says what could not be read, and costs
/// no try.
Verdict<> mark_answer(const protocol::Respond& typed, const protocol::Question& question,
                      const lessons::QuestionKey& key, std::optional<double> expected,
                      store::Response& response);

/// Why nothing more can be handed in. It is empty while something can.
Message why_closed(const protocol::Question& question, const store::Response* response, bool is_revealed);

/// What a student may know of their own response, which may be null, before its answer is revealed.
protocol::Response view_of(const protocol::Question& question, const store::Response* response,
                           bool is_revealed);

}  // namespace physroom::server
