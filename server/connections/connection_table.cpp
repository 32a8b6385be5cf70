#include "server/connections/connection_table.hpp"

#include <algorithm>

#include "protocol/codec.hpp"

namespace physroom::server {

void ConnectionTable::open(ConnectionId id, std::string host, Instant now) {
  auto& connection = connections_.emplace(id, Connection{.id = id, .host = std::move(host)}).first->second;
  set_deadline(connection, now + protocol::hello_time);
  // This puts a deferred newcomer after the connections that have used little time, and before the heavy
  // users.
  connection.cpu_limiter.charge(10ms, now);
  pending_.insert(id);
}

void ConnectionTable::bind(Connection& connection, Participant& participant, const protocol::Hello& hello,
                           const protocol::Welcome& welcome) {
  Presence presence{.connection = connection.id,
                    .link = welcome.link,
                    .is_web = connection.is_web,
                    .revision = hello.revision,
                    .wants_deltas = hello.deltas,
                    .takes_answers = hello.takes_answers,
                    .takes_sketches = hello.takes_sketches};
  if (!welcome.datagram_keys.empty())
    presence.seal.emplace(protocol::DatagramSeal::End::server, welcome.link, welcome.datagram_keys);
  connection.participant = &participant;
  participant.connect(std::move(presence));
  if (!connection.is_web) links_[welcome.link] = &connection;
  pending_.erase(connection.id);
}

void ConnectionTable::set_deadline(Connection& connection, Instant deadline) {
  connection.deadline = deadline;
  soonest_deadline_ = std::min(soonest_deadline_, deadline);
}

Connection* ConnectionTable::find(ConnectionId id) {
  const auto found = connections_.find(id);
  return found == connections_.end() ? nullptr : &found->second;
}

Connection* ConnectionTable::find(protocol::LinkId link) {
  const auto found = links_.find(link);
  return found == links_.end() ? nullptr : found->second;
}

std::vector<ConnectionId> ConnectionTable::overdue(Instant now) {
  std::vector<ConnectionId> ids;
  if (now < soonest_deadline_) return ids;
  soonest_deadline_ = Instant::max();
  for (const auto& [id, connection] : connections_) {
    if (connection.deadline <= now) ids.push_back(id);
    soonest_deadline_ = std::min(soonest_deadline_, connection.deadline);
  }
  std::ranges::sort(ids);
  return ids;
}

std::vector<ConnectionId> ConnectionTable::take_deferred() {
  std::vector<ConnectionId> ids(deferred_.begin(), deferred_.end());
  deferred_.clear();
  std::ranges::sort(ids, {},
                    [this](ConnectionId id) { return std::pair(find(id)->cpu_limiter.empty_at(), id); });
  return ids;
}

void ConnectionTable::send_message(const Connection& connection, const protocol::ToViewer& message) {
  send(connection.id, protocol::encode(message));
}

void ConnectionTable::send(ConnectionId id, ByteView bytes) {
  stream_bytes_ += bytes.size();
  sender_.send(id, bytes);
}

void ConnectionTable::send_datagram(Presence& to, const Peer& peer, ByteView bytes) {
  if (to.seal) bytes = to.seal->seal(bytes, sealed_);
  if (bytes.empty()) return;
  datagram_bytes_ += bytes.size();
  ++datagrams_;
  sender_.send_datagram(peer, bytes);
}

Participant* ConnectionTable::hang_up(Connection& connection) {
  const auto id = connection.id;
  auto* participant = connection.participant;
  if (participant != nullptr) {
    links_.erase(participant->presence()->link);
    participant->disconnect();
  }
  sender_.close(id);
  connections_.erase(id);
  pending_.erase(id);
  deferred_.erase(id);
  return participant;
}

void ConnectionTable::report(protocol::Status& status) const {
  status.bytes_tcp = stream_bytes_;
  status.bytes_udp = datagram_bytes_;
  status.datagrams = datagrams_;
}

}  // namespace physroom::server
