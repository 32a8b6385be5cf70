#pragma once

#include <ctime>
#include <string>

#include "server/connections/handshake.hpp"
#include "server/core/tick_runner.hpp"
#include "server/requests/request_dispatcher.hpp"
#include "server/scenes/builtin/builtin_scenes.hpp"

namespace physroom::server {

struct CoreConfig {
  Secrets secrets;
  int tick_rate_hz = default_tick_rate_hz;
  std::string release;
  /// Scenes are seeded with this and the numbers after it, in the order in which they are made.
  std::uint64_t first_seed = 1;
  /// For the rooms' unknowns, and the sensors' noise.
  std::uint64_t secret_seed = 1;
  /// It is lower if the program may not open so many sockets.
  std::size_t max_viewers = protocol::max_viewers;
  /// If it is set, a connection that is not encrypted may only ask for the status.
  bool needs_tls = false;
  Stopwatch stopwatch;
  WallClock wall_clock = [] { return std::int64_t{std::time(nullptr)}; };
  store::Storage storage;
  scenes::SceneLibrary library = scenes::builtin_scenes();
  /// From --lesson. See StateSaver::should_start().
  std::optional<protocol::LessonWithScenes> lesson;
  std::vector<lessons::ShelvedLesson> shelf;
};

/// The whole server, without its sockets and its clock. Bytes and times are passed in, and bytes go out
/// through the Sender. It owns every part of the core, and gives each the others that it needs.
class ServerCore final : public Receiver {
 public:
  /// Throws if what was saved cannot be read, and a BadArgument if the lesson is wrong.
  ServerCore(CoreConfig config, Sender& sender, Instant now);

  /// The program around the core keeps this up to date.
  Hosting& hosting() { return hosting_; }

  void connected(ConnectionId id, std::string host, Instant now) override;
  void encrypted(ConnectionId id) override;
  /// Notes that the connection is a WebSocket, for the teacher's roster and the metrics.
  void mark_as_web(ConnectionId id);
  void received(ConnectionId id, ByteView bytes, Instant now) override;
  void drained(ConnectionId id) override { exporter_.drained(id); }
  void disconnected(ConnectionId id, Instant now) override;
  void received_datagram(const Peer& peer, ByteView datagram, Instant now);

  /// Runs the tick that is due, if one is.
  void advance(Instant now);
  /// Call it soon after each Storage::wake().
  void collect_prompt_reads() { saver_.database().collect_prompt(); }
  Instant next_tick() const { return tick_runner_.schedule().next_due(); }

  /// Tells every viewer that the server is stopping, hangs up, and saves.
  void shut_down();

  protocol::Status status(Instant now) const;
  /// Whether anyone but a teacher is connected.
  bool has_students() const { return school_.has_students(); }
  /// Closes the oldest connection that has had a second to join and has not, as its socket is needed.
  void shed_pending(Instant now);

 private:
  void start_given_lesson(Instant now);
  void hang_up_on_everyone(const Message& why);
  void read_messages(ConnectionId id, Instant now);
  void handle(Connection& connection, ByteView bytes, Instant now);
  void handle_before_welcome(Connection& connection, const protocol::ToServer& message, Instant now);
  void handle_after_welcome(Connection& connection, const protocol::ToServer& message, Instant now);
  void on_deadline(Connection& connection, Instant now);
  void drop(Connection& connection, const Denial& why, Instant now);

  std::string release_;
  bool needs_tls_;
  Hosting hosting_;
  std::optional<protocol::LessonWithScenes> given_lesson_;
  ServerPools pools_;
  StorageStatus storage_status_;
  School school_;
  ConnectionTable connections_;
  CpuBudget cpu_budget_;
  TickRunner tick_runner_;
  FileJobs file_jobs_;
  ShelfService shelf_service_{school_, file_jobs_};
  StateSaver saver_;
  Handshake handshake_;
  RowService rows_{school_, saver_};
  Exporter exporter_{school_, saver_, connections_};
  WorkService work_{school_, saver_, connections_};
  DraftService drafts_{school_, saver_, file_jobs_};
  RequestDispatcher dispatcher_{
      {school_, connections_, hosting_, shelf_service_, drafts_, saver_, rows_, exporter_, work_}};
};

}  // namespace physroom::server
