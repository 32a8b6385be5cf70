#pragma once

#include <list>
#include <map>
#include <random>

#include "client/session/session.hpp"
#include "server/core/server_core.hpp"
#include "tests/support/readouts.hpp"

namespace physroom::test {

/// One student's network. The delay and the faults apply in each direction.
struct Link {
  Duration delay = 1ms;
  Duration jitter = 0ms;
  double loss = 0;
  double duplicates = 0;
  bool udp_up = true;
  bool udp_down = true;
  /// While it is down, datagrams are lost and TCP's bytes wait.
  bool is_up = true;
  /// How much faster the student's clock runs than the server's.
  double clock_error = 0;
  /// Toward the student, headers included, or 0 for no limit. Datagrams that would queue for longer are lost.
  double bits_per_s = 0;
  Duration longest_queue = 1s;
};

/// A session, with a window that reads the keys and draws at 60 Hz.
struct Student {
  Link link;
  std::optional<session::Session> session;
  std::string host = "192.0.2.1";
  server::Peer peer;

  KeySet keys;
  std::optional<protocol::Drag> drag;
  /// The window's thread has stopped, and the network's runs on.
  bool frozen = false;
  /// The whole process has stopped.
  bool stopped = false;
  std::function<void(const Sample&)> on_snapshot;
  std::function<void(const session::Picture&)> on_picture;
  /// Sees what each datagram on its way to the student holds, and says whether it goes on.
  std::function<bool(ByteView)> lets_through;
  /// See each datagram as someone on the same Wi-Fi does. One that the student sends goes on if this says so.
  std::function<void(ByteView)> overhears_down;
  std::function<bool(ByteView)> overhears_up;

  protocol::Snapshot newest;
  /// All that the server has sent, unsealed, if the classroom keeps it.
  Bytes bytes;
  std::size_t snapshots = 0;
  /// Without its seal.
  std::size_t largest_datagram = 0;
  std::size_t stream_bytes = 0;
  /// Both ways, with IP's and TCP's or UDP's headers.
  std::size_t wire_bytes = 0;
  /// Each way, as it was sent. A segment of TCP's also costs the other way an acknowledgement.
  struct Traffic {
    std::size_t packets = 0;
    std::size_t payload_bytes = 0;
    std::size_t header_bytes = 0;
  } sent, received;

  const session::RoomState& room() const { return session->room(); }
  session::LinkStatus status() const { return session->link(); }
  Sample sample() const { return {*room().description, newest}; }

  // The classroom's own.
  std::optional<protocol::DatagramSeal> seal;
  int dialled = 0;
  Instant link_free_at;
  std::optional<server::ConnectionId> connection;
  std::array<std::list<std::pair<Instant, std::function<void()>>>, 2> in_order;
};

/// A real ServerCore and real sessions, joined in memory on virtual time, with seeded faults.
class Classroom : server::Sender {
 public:
  explicit Classroom(server::CoreConfig config = {}, std::uint64_t seed = 1);

  /// Runs until the student has a picture or has been turned away.
  Student& join(protocol::Hello hello = {}, const Link& link = {},
                session::Transport transport = session::Transport::automatic);
  void run_for(Duration time);
  /// Gives the time that it took, or throws after the longest.
  Duration run_until(const std::function<bool()>& done, Duration longest = 10s);

  /// Holds exactly these keys, such as "as", from now on.
  void hold(Student& student, std::string_view letters);
  /// Gives the refusal's text, or "accepted".
  std::string ask(Student& student, protocol::Request request);
  void leave(Student& student);
  /// Ends the student's process with no goodbye.
  void kill(Student& student);
  void restart_server(const std::function<void()>& meanwhile = {});

  /// What the student would draw now.
  session::Picture picture_of(Student& student) const;

  server::ServerCore& core() { return *core_; }
  Instant now() const { return now_; }

  /// A connection with no session behind it, for a test that writes its own bytes.
  server::ConnectionId open_raw();
  /// What the server has sent on it since the last call.
  std::vector<protocol::ToViewer> read_raw(server::ConnectionId id);
  /// The first of that. The rest is thrown away.
  protocol::ToViewer read_first_raw(server::ConnectionId id);
  bool is_open(server::ConnectionId id) const { return routes_.contains(id); }
  /// Datagrams sent to addresses that are no student's.
  std::vector<Bytes> stray_datagrams;
  bool keeps_bytes = false;
  /// For the students who join from now on.
  std::size_t kept_samples = 0;
  session::Tap tap;

 private:
  enum Direction : std::uint8_t { up, down };

  void send(server::ConnectionId id, ByteView bytes) override;
  void send_datagram(const server::Peer& peer, ByteView bytes) override;
  void await_drain(server::ConnectionId id) override;
  void close(server::ConnectionId id) override;

  void tick();
  void every(Duration period, const std::function<void()>& action);
  void draw_frame(Student& student);
  void pass_on(Student& student);
  void dial(Student& student);
  Instant clock_of(const Student& student) const;
  Duration occupy(Student& student, Direction direction, std::size_t payload_bytes, std::size_t header_bytes);
  Instant arrival(const Link& link);
  void by_tcp(Student& student, Direction direction, std::size_t bytes, std::function<void()> deliver);
  void by_udp(Student& student, Direction direction, std::size_t bytes, const std::function<void()>& deliver);
  void drain(Student& student, Direction direction);

  server::CoreConfig config_;
  std::mt19937_64 random_;
  Instant now_ = Instant(1000h);
  std::multimap<Instant, std::function<void()>> events_;
  std::optional<server::ServerCore> core_;
  std::list<Student> students_;
  std::map<server::ConnectionId, Student*> routes_;
  std::map<server::ConnectionId, Bytes> raw_;
  std::uint64_t last_connection_ = 0;
};

}  // namespace physroom::test
