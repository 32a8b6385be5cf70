#include "server/web/http_server.hpp"

#include <spdlog/spdlog.h>

#include "common/text.hpp"
#include "server/web/limits.hpp"

namespace physroom::web {

// A real browser sends its request at once, so the oldest connection is the one to drop.
void HttpServer::connected(Id id, std::string host, Instant now) {
  auto& exchange = exchanges_[id];
  exchange.caller.host = std::move(host);
  exchange.deadline = now + request_time;
  if (exchanges_.size() > max_http_connections) end_exchange(exchanges_.begin()->first);
}

void HttpServer::encrypted(Id id) {
  if (const auto exchange = exchanges_.find(id); exchange != exchanges_.end())
    exchange->second.caller.is_encrypted = true;
}

void HttpServer::received(Id id, ByteView bytes, Instant now) {
  const auto exchange = exchanges_.find(id);
  if (exchange == exchanges_.end()) return read_frames(id, bytes, now);
  if (!exchange->second.is_answered) read_request(id, exchange->second, bytes, now);
}

void HttpServer::read_request(Id id, Exchange& exchange, ByteView bytes, Instant now) {
  const auto outcome = exchange.reader.feed(bytes);
  if (!outcome) return respond(id, exchange, outcome.error(), now);
  const auto& request = *outcome;
  if (!request) return;
  const auto response = routes_.answer(*request, exchange.caller, now);
  if (response.status == 403)
    spdlog::info("turned away {}, whose page is from {}: behind a proxy, give --public-url",
                 exchange.caller.host, quote(request->header("origin")));
  respond(id, exchange, response, now);
  if (request->method == "HEAD") exchange.body = nullptr;
  if (response.status != 101) return;
  upgrade(id, now);
  read_frames(id, bytes, now);
}

void HttpServer::respond(Id id, Exchange& exchange, const Response& response, Instant now) {
  exchange.is_answered = true;
  exchange.body = response.body;
  exchange.deadline = now + download_time;
  port_.send(id, bytes_of(response.head()));
  port_.await_drain(id);
}

// A piece at a time, so that a slow reader costs no copy of the file.
void HttpServer::drained(Id id) {
  constexpr std::size_t piece_bytes = 16384;
  const auto found = exchanges_.find(id);
  if (found == exchanges_.end()) return core_.drained(id);
  auto& exchange = found->second;
  if (!exchange.body || exchange.sent == exchange.body->size()) return end_exchange(id);
  const auto piece = std::string_view(*exchange.body).substr(exchange.sent, piece_bytes);
  exchange.sent += piece.size();
  port_.send(id, bytes_of(piece));
  port_.await_drain(id);
}

void HttpServer::upgrade(Id id, Instant now) {
  const auto exchange = exchanges_.extract(id);
  sockets_.try_emplace(id);
  core_.connected(id, exchange.mapped().caller.host, now);
  core_.mark_as_web(id);
  if (exchange.mapped().caller.is_encrypted) core_.encrypted(id);
}

// The core may close the socket at any message, so it is called only after the frames have been parsed.
void HttpServer::read_frames(Id id, ByteView bytes, Instant now) {
  const auto found = sockets_.find(id);
  if (found == sockets_.end()) return;
  auto& socket = found->second;
  const auto contents = socket.receive(bytes, now);
  const bool has_ended = socket.has_ended();
  if (const auto answer = socket.take_outgoing(); !answer.empty()) port_.send(id, answer);
  if (!contents.empty()) core_.received(id, contents, now);
  if (has_ended) core_.disconnected(id, now);
}

void HttpServer::disconnected(Id id, Instant now) {
  exchanges_.contains(id) ? end_exchange(id) : core_.disconnected(id, now);
}

void HttpServer::advance(Instant now) {
  for (auto next = exchanges_.begin(); next != exchanges_.end();) {
    const auto& [id, exchange] = *next++;
    if (now < exchange.deadline) continue;
    // A browser opens spare connections, and would take an answer on one for that of its next request.
    if (exchange.reader.has_begun() && !exchange.is_answered) {
      const auto refusal =
          Response::plain(408, fmt::format("a request must be whole within {} s", request_time / 1s));
      port_.send(id, bytes_of(refusal.head() + *refusal.body));
    }
    end_exchange(id);
  }
}

bool HttpServer::shed(Instant now) {
  const auto idle = std::ranges::find_if(exchanges_, [now](const auto& entry) {
    return !entry.second.is_answered && entry.second.deadline - now <= request_time - 1s;
  });
  if (idle == exchanges_.end()) return false;
  end_exchange(idle->first);
  return true;
}

void HttpServer::shut_down() {
  while (!exchanges_.empty()) end_exchange(exchanges_.begin()->first);
}

void HttpServer::end_exchange(Id id) {
  exchanges_.erase(id);
  port_.close(id);
}

bool HttpServer::send(Id id, ByteView bytes) {
  const auto found = sockets_.find(id);
  if (found == sockets_.end()) return false;
  port_.send(id, found->second.frame_of(bytes));
  return true;
}

bool HttpServer::close(Id id) {
  const auto socket = sockets_.extract(id);
  if (!socket) return false;
  socket.mapped().close();
  port_.send(id, socket.mapped().take_outgoing());
  port_.close(id);
  return true;
}

}  // namespace physroom::web
