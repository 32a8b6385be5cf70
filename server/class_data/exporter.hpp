#pragma once

#include <deque>

#include "server/class_data/state_saver.hpp"
#include "server/connections/reply.hpp"

namespace physroom::server {

/// Streams a class's rows, answers or marks to a teacher as CSV, or a copy of the whole file to the
/// administrator. The database's thread reads a little at a time. Each part is sent when the connection has
/// taken the one before, so an export holds only a few parts in memory, and goes at the pace of the slower of
/// the disk and the link.
class Exporter {
 public:
  Exporter(School& school, StateSaver& saver, ConnectionTable& connections)
      : school_(school), saver_(saver), connections_(connections) {}

  /// A connection has one of either at a time.
  void handle(const Participant& teacher, const protocol::Export& request, const Reply& reply);
  void handle(const Participant& teacher, const protocol::Backup& request, const Reply& reply);
  void drained(ConnectionId id);
  /// Call it each tick. It starts the backups whose copies are ready, and forgets the streams whose
  /// connections have closed.
  void poll();

 private:
  using Parts = std::vector<protocol::ExportPart>;
  using Copy = std::future<std::shared_ptr<const std::string>>;
  /// Gives the next parts, on the database's thread. The last of all has no `more`.
  using Source = std::function<Parts(store::Database&)>;

  struct Stream {
    std::uint32_t request = 0;
    Copy copy;
    /// Null before the first read and after the last.
    Source source;
    std::deque<protocol::ExportPart> ready;
    bool is_reading = false;
    bool is_sending = false;
  };

  bool open(ConnectionId id, std::uint32_t request, const Reply& reply);
  /// Answers the request. Gives its stream, or null if that has failed or gone.
  Stream* begin(ConnectionId id, const Result<>& begun, const Reply& reply);
  void take_parts(ConnectionId id, Result<Parts> parts);
  void pump(ConnectionId id);

  School& school_;
  StateSaver& saver_;
  ConnectionTable& connections_;
  std::map<ConnectionId, Stream> streams_;
};

}  // namespace physroom::server
