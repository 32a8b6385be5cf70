#include "client/net/client.hpp"

#include <asio/ip/udp.hpp>
#include <asio/post.hpp>
#include <future>
#include <mutex>

#include "client/net/dialer.hpp"
#include "common/net/stream.hpp"

namespace physroom::net {

using asio::ip::udp;
using session::Session;

/// The sockets belong to the client's thread. The session is shared, under the mutex.
class Client::Link {
 public:
  Link(Address address, session::Join join, Session::SnapshotListener listener)
      : address_(std::move(address)), session_(std::move(join), Clock::now(), std::move(listener)) {}

  void run() {
    await_poll();
    io_.run();
    finished_.set_value();
  }

  bool finishes_within(Duration time) {
    return finished_.get_future().wait_for(time) == std::future_status::ready;
  }

  void with(const std::function<void(Session&)>& use) {
    const std::scoped_lock lock(mutex_);
    use(session_);
    asio::post(io_, [this] { update([](Instant) {}); });
  }

 private:
  /// Tells the session of an event, and then does what the session wants.
  template <class Event>
  void update(const Event& event) {
    std::unique_lock lock(mutex_);
    const auto now = Clock::now();
    event(now);
    const auto outgoing = session_.poll(now);
    const int wanted = session_.wanted_connection();
    ended_ = session_.link().standing == session::Standing::ended;
    lock.unlock();

    if (stream_) stream_->send(outgoing.stream);
    asio::error_code lost;  // like any other datagram
    for (const auto& datagram : outgoing.datagrams) udp_.send(asio::buffer(datagram), 0, lost);
    if (std::exchange(connection_, wanted) != wanted) redial();
  }

  void await_poll() {
    update([](Instant) {});
    if (ended_) return;
    timer_.expires_after(20ms);
    timer_.async_wait([this](asio::error_code) { await_poll(); });
  }

  void redial() {
    if (dialer_) std::exchange(dialer_, nullptr)->cancel();
    if (stream_) std::exchange(stream_, nullptr)->close();
    udp_.close();
    if (connection_ == 0) return;
    dialer_ = Dialer::dial(io_, address_, [this](Result<asio::ip::tcp::socket> socket) {
      if (socket) return adopt(*std::move(socket));
      update([&](Instant now) { session_.disconnected(socket.error(), now); });
    });
  }

  void adopt(asio::ip::tcp::socket socket) {
    // With no UDP socket the probes go unanswered, and the session stays on TCP.
    asio::error_code error;
    const auto server = socket.remote_endpoint(error);
    if (!error) udp_.connect({server.address(), server.port()}, error);
    if (!error) udp_.non_blocking(true, error);
    if (!error) await_datagram();

    stream_ = Stream::open(
        std::move(socket),
        {.received = [this](ByteView bytes) { update([&](Instant now) { session_.received(bytes, now); }); },
         .broke =
             [this](const std::string& why) {
               update([&](Instant now) { session_.disconnected(why, now); });
             }});
    update([this](Instant now) { session_.connected(now); });
  }

  void await_datagram() {
    udp_.async_receive(
        asio::buffer(datagram_), [this, connection = connection_](asio::error_code error, std::size_t size) {
          if (connection != connection_) return;
          if (!error) update([&](Instant now) { session_.received_datagram({datagram_.data(), size}, now); });
          if (connection == connection_) await_datagram();
        });
  }

  asio::io_context io_;
  Address address_;
  std::mutex mutex_;
  Session session_;
  std::promise<void> finished_;

  asio::steady_timer timer_{io_};
  int connection_ = 0;
  bool ended_ = false;
  std::shared_ptr<Dialer> dialer_;
  std::shared_ptr<Stream> stream_;
  udp::socket udp_{io_};
  std::array<std::uint8_t, protocol::max_datagram_bytes + 1> datagram_{};
};

Client::Client(Address address, session::Join join, Session::SnapshotListener listener)
    : link_(std::make_shared<Link>(std::move(address), std::move(join), std::move(listener))),
      thread_([link = link_] { link->run(); }) {}

// A name lookup cannot be interrupted, so a thread that is stuck in one is left to finish by itself.
Client::~Client() {
  with([](Session& session) { session.leave(); });
  if (link_->finishes_within(500ms)) {
    thread_.join();
  } else {
    thread_.detach();
  }
}

void Client::with(const std::function<void(Session&)>& use) { link_->with(use); }

std::uint32_t Client::ask(protocol::Request request) {
  std::uint32_t number = 0;
  with([&](Session& session) { number = session.ask(std::move(request)); });
  return number;
}

session::LinkStatus Client::link() {
  session::LinkStatus status;
  with([&](const Session& session) { status = session.link(); });
  return status;
}

session::RoomState Client::room() {
  session::RoomState state;
  with([&](const Session& session) { state = session.room(); });
  return state;
}

}  // namespace physroom::net
