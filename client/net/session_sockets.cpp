#include "client/net/session_sockets.hpp"

namespace physroom::net {

SessionSockets::SessionSockets(asio::io_context& io, Destination server, session::Join join,
                               session::Session::SnapshotListener listener)
    : io_(io), server_(std::move(server)), session_(std::move(join), Clock::now(), std::move(listener)) {}

/// Tells the session of an event, and then does what the session wants.
template <class Event>
bool SessionSockets::update(const Event& event) {
  std::unique_lock lock(mutex_);
  const auto now = Clock::now();
  event(now);
  const auto outgoing = session_.poll(now);
  const int wanted = session_.wanted_connection();
  const bool goes_on = session_.join_state() != session::JoinState::ended;
  lock.unlock();

  if (stream_) stream_->send(outgoing.stream);
  asio::error_code lost;  // like any other datagram
  for (const auto& datagram : outgoing.datagrams) udp_.send(asio::buffer(datagram), 0, lost);
  if (std::exchange(connection_, wanted) != wanted) redial();
  return goes_on;
}

bool SessionSockets::poll() {
  return update([](Instant) {});
}

void SessionSockets::cancel_dials(std::size_t kept) {
  for (; dialers_.size() > kept; dialers_.pop_front()) dialers_.front()->cancel();
}

void SessionSockets::redial() {
  constexpr std::size_t most_earlier_dials = 7;
  cancel_dials(connection_ == 0 ? 0 : most_earlier_dials);
  if (stream_) std::exchange(stream_, nullptr)->close();
  udp_.close();
  if (connection_ == 0) return;
  dialers_.push_back(Dialer::dial(io_, server_.address, [this](Result<asio::ip::tcp::socket> socket) {
    if (socket) return adopt(*std::move(socket));
    update([&](Instant now) { session_.disconnected(socket.error().english, now); });
  }));
}

void SessionSockets::adopt(asio::ip::tcp::socket socket) {
  cancel_dials(0);
  // With no UDP socket the probes go unanswered, and the session stays on TCP.
  asio::error_code error;
  const auto server = socket.remote_endpoint(error);
  if (!error) udp_.connect({server.address(), server.port()}, error);
  if (!error) udp_.non_blocking(true, error);
  if (!error) await_datagram();

  stream_ = Stream::to_server(
      std::move(socket),
      {.received = [this](ByteView bytes) { update([&](Instant now) { session_.received(bytes, now); }); },
       .broke =
           [this](const std::string& why) { update([&](Instant now) { session_.disconnected(why, now); }); }},
      server_.tls, server_.address.host);
  update([this](Instant now) { session_.connected(now); });
}

void SessionSockets::await_datagram() {
  udp_.async_receive(
      asio::buffer(datagram_), [this, connection = connection_](asio::error_code error, std::size_t size) {
        if (connection != connection_) return;
        if (!error) update([&](Instant now) { session_.received_datagram({datagram_.data(), size}, now); });
        if (connection == connection_) await_datagram();
      });
}

}  // namespace physroom::net
