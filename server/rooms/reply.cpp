#include "server/rooms/reply.hpp"

#include "protocol/codec.hpp"
#include "server/rooms/broadcast.hpp"

namespace physroom::rooms {

using namespace protocol;

Reply::Reply(Switchboard& board, Connection& connection, std::uint32_t request, Instant now)
    : board_(&board),
      connection_(connection.id),
      request_(request),
      asked_at_(now),
      answer_(connection.answers.emplace_back(std::make_shared<Bytes>())) {}

void Reply::accept(std::string text) const { give(encode(Accepted{request_, std::move(text)})); }

void Reply::accept_with(const ToViewer& page) const {
  auto answer = encode(page);
  encode_onto(answer, Accepted{request_});
  give(std::move(answer));
}

void Reply::refuse(const Denial& why) const { give(encode(Refusal{request_, why.reason, why.text})); }

void Reply::give(Bytes answer) const {
  auto* connection = board_->find(connection_);
  if (connection == nullptr) return;
  const std::size_t bytes = send_news(*connection->viewer, *board_) + answer.size();
  if (!connection->viewer->teacher)
    connection->answer_allowance.charge(cost_of(bytes, answer_bytes_per_second), asked_at_);
  *answer_ = std::move(answer);
  auto& answers = connection->answers;
  auto next = answers.begin();
  for (; next != answers.end() && !(*next)->empty(); ++next) board_->send(connection_, **next);
  answers.erase(answers.begin(), next);
}

}  // namespace physroom::rooms
