#include "server/connections/reply.hpp"

#include "protocol/codec.hpp"
#include "server/connections/broadcast.hpp"

namespace physroom::server {

Reply::Reply(ConnectionTable& connections, Connection& connection, std::uint32_t request, Instant now)
    : connections_(&connections),
      connection_(connection.id),
      request_(request),
      asked_at_(now),
      answer_(connection.answers.emplace_back(std::make_shared<Bytes>())) {}

void Reply::accept(const Message& done) const {
  give(protocol::encode(protocol::Accepted{request_, done.english, done.wording}));
}

void Reply::accept_with(const protocol::ToViewer& page, const Message& done) const {
  auto answer = protocol::encode(page);
  protocol::encode_onto(answer, protocol::Accepted{request_, done.english, done.wording});
  give(std::move(answer));
}

void Reply::accept_with_text(std::string_view text) const {
  constexpr std::size_t part_bytes = protocol::max_to_viewer_bytes / 2;
  auto answer = protocol::encode(protocol::Accepted{request_});
  for (bool more = true; more; text.remove_prefix(more ? part_bytes : 0)) {
    const auto piece = text.substr(0, part_bytes);
    more = text.size() > part_bytes;
    protocol::encode_onto(
        answer,
        protocol::ExportPart{.request = request_, .more = more, .bytes = {piece.begin(), piece.end()}});
  }
  give(std::move(answer));
}

void Reply::refuse(const Denial& denial) const {
  give(protocol::encode(protocol::Refusal{request_, denial.reason, denial.why.english, denial.why.wording}));
}

// The updates that a request caused are sent before its answer, and both count against the answer limiter.
void Reply::give(Bytes answer) const {
  auto* connection = connections_->find(connection_);
  if (connection == nullptr) return;
  const std::size_t bytes = send_updates(*connection->participant, *connections_) + answer.size();
  if (!connection->participant->is_teacher())
    connection->answer_limiter.charge(cost_of(bytes, protocol::answer_bytes_per_second), asked_at_);
  *answer_ = std::move(answer);
  auto& answers = connection->answers;
  auto next = answers.begin();
  for (; next != answers.end() && !(*next)->empty(); ++next) connections_->send(connection_, **next);
  answers.erase(answers.begin(), next);
}

}  // namespace physroom::server
