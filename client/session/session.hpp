#pragma once

#include <functional>
#include <string>

#include "client/session/controls.hpp"
#include "client/session/delta_decoder.hpp"
#include "client/session/request_queue.hpp"
#include "client/session/timeline.hpp"
#include "client/session/transport_selector.hpp"
#include "client/session/viewer_constants.hpp"
#include "protocol/datagram_seal.hpp"
#include "protocol/framing.hpp"

namespace physroom::session {

/// Sees every message that a session takes in.
using Tap = std::function<void(const protocol::ToViewer&, Instant)>;

struct Join {
  protocol::Hello hello;
  Transport transport = Transport::automatic;
  /// How many snapshots can wait for Session::take_samples.
  std::size_t kept_samples = 0;
  bool is_replay = false;
  Tap tap;
};

enum class JoinState : std::uint8_t { joining, joined, rejoining, ended };

struct LinkStatus {
  JoinState join_state = JoinState::joining;
  /// Why it is rejoining, or has ended. Empty after leave().
  std::string problem;
  /// The server's reason, if it was the server that hung up.
  std::optional<protocol::Reason> reason;
  /// The class has ended. The token still stands for the student, there and in other classes.
  bool is_class_over = false;
  /// The class list, if the server wants a name from it.
  std::vector<std::string> names;
  bool uses_udp = false;
  Duration round_trip{};
  double delay_s = 0;
  double loss = 0;
  /// When the server was last heard.
  Instant heard_at;
};

struct Outgoing {
  Bytes stream;
  std::vector<Bytes> datagrams;
};

/// A request that hands in an answer, and costs one try however often it is sent.
protocol::Respond answer_to(std::string question, std::string text);

/// The whole client, without its sockets and its clock. It joins, and rejoins for as long as it takes.
class Session {
 public:
  using SnapshotListener = std::function<void(const protocol::Description&, const protocol::Snapshot&)>;

  Session(Join join, Instant now, SnapshotListener listener = {});
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  // For the student.

  /// See Controls::hold.
  void hold(KeySet keys, std::optional<protocol::Drag> drag = {}) { controls_.hold(keys, drag); }
  void turn(const protocol::Camera& camera) { controls_.turn(camera); }
  void set_hidden(bool hidden) { controls_.set_hidden(hidden); }
  /// See RequestQueue.
  std::uint32_t ask(protocol::Request request) { return requests_.ask(std::move(request)); }
  void want_table(std::optional<std::string> class_name) { requests_.want_table(std::move(class_name)); }
  std::vector<protocol::ExportPart> take_export() { return requests_.take_export(); }
  /// Asks for a row of what the picture shows.
  std::uint32_t record(const Picture& picture, std::vector<protocol::HandReading> readings = {});
  void leave();

  /// The token with which a later session is known as the same student. Empty before the first welcome.
  const Bytes& token() const { return join_.hello.token; }
  const RoomState& room() const { return room_; }
  LinkStatus link() const;
  JoinState join_state() const { return status_.join_state; }
  std::optional<Picture> picture(Instant now);
  /// See Timeline::picture_at.
  Picture picture_at(double server_s) const {
    return timeline_ ? timeline_->picture_at(server_s) : Picture();
  }

  /// See Timeline::take_samples.
  std::vector<Timeline::Entry> take_samples(double server_s) {
    return timeline_ ? timeline_->take_samples(server_s) : std::vector<Timeline::Entry>();
  }

  // For the network.

  /// The connection that should be open, numbered from 1, or 0 for none. A new number needs new sockets.
  /// Earlier dials that are still unanswered may go on, and the first to be answered is used.
  int wanted_connection() const { return stage_ == Stage::idle ? 0 : connection_; }
  void connected(Instant now);
  void received(ByteView bytes, Instant now);
  void received_datagram(ByteView datagram, Instant now);
  void disconnected(std::string why, Instant now);
  /// Attends to deadlines, and gives what is to be sent. Call it after any other call, and every poll_time.
  Outgoing poll(Instant now);

 private:
  enum class Stage : std::uint8_t { idle, dialling, greeting, open };

  void handle(protocol::ToViewer message, bool by_datagram, Instant now);
  void on_welcome(protocol::Welcome welcome, Instant now);
  void on_farewell(const protocol::Farewell& farewell, Instant now);
  void on_roster(protocol::Roster roster);
  void on_frame(const protocol::Frame& frame, bool by_datagram, Instant now);
  void on_delta(const protocol::SnapshotDelta& delta, bool by_datagram, Instant now);
  void on_snapshot(const protocol::Snapshot& snapshot, Instant now, const Pacing& pacing = {});
  void on_particles(const protocol::Particles& batch);
  template <class Message>
  void on_leaves(Message&& message);
  void heard(Instant now);
  Duration round_trip() const { return status_.round_trip > 0s ? status_.round_trip : dial_time_; }
  /// The wait is longer by three round trips.
  void expect_message(Duration wait, Instant now) { deadline_ = now + wait + 3 * round_trip(); }
  void on_deadline(Instant now);
  void send_input(Instant now);
  void send_datagram(const protocol::ToServer& message);
  void end(std::string why);

  Join join_;
  SnapshotListener listener_;
  LinkStatus status_;
  RoomState room_;
  RequestQueue requests_{room_};
  Controls controls_;
  std::optional<Timeline> timeline_;

  Stage stage_ = Stage::dialling;
  int connection_ = 1;
  Instant deadline_;
  Instant dialled_at_;
  /// The Hellos sent since the last Welcome.
  int greetings_ = 0;
  /// Stands in for the round trip until that is measured.
  Duration dial_time_{};
  protocol::StreamReader reader_{protocol::max_to_viewer_bytes};
  protocol::LinkId link_{};
  /// A server of an earlier release gives no keys.
  std::optional<protocol::DatagramSeal> seal_;
  TransportSelector transport_;
  DeltaDecoder deltas_;
  /// How long the server has said that its next delta may take.
  Duration quiet_{};
  Tick seen_{};
  std::uint32_t newest_frame_ = 0;
  /// Counts snapshots and batches of particles, to tell the server how many were lost.
  struct MessageCounts {
    std::uint32_t sent = 0;
    std::uint32_t received = 0;
    std::uint32_t missed = 0;
  } counts_;
  Outgoing outgoing_;
};

}  // namespace physroom::session
