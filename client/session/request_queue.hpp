#pragma once

#include "client/session/room_state.hpp"
#include "protocol/to_server.hpp"

namespace physroom::session {

/// A session's requests and their answers. By itself it repeats a Record or a Respond whose answer was lost,
/// asks for the rest of whatever comes in pages, and keeps the table current.
class RequestQueue {
 public:
  explicit RequestQueue(RoomState& room) : room_(room) {}

  /// Gives the request's number. With no connection it is refused on the spot, but a Record or a Respond
  /// waits for one.
  std::uint32_t ask(protocol::Request request);
  /// Keeps RoomState::table up to date with this class's rows. An empty name means the current class, and
  /// std::nullopt stops the updates.
  void want_table(std::optional<std::string> class_name);

  /// The parts of an export that have come since the last call. If the connection breaks, the last says so.
  std::vector<protocol::ExportPart> take_export() { return std::exchange(csv_parts_, {}); }

  void opened();
  void closed();
  /// Refuses the rows that are waiting, and any more until it is opened again.
  void give_up_rows();
  void take(protocol::Accepted accepted);
  void take(protocol::Refusal refusal);
  void take(const protocol::TableNews& news);
  void take(protocol::Rows page);
  void take(protocol::ClassList page);
  void take(protocol::ExportPart part);

  Bytes take_outgoing() { return std::exchange(outgoing_, {}); }

 private:
  std::uint32_t send(protocol::Request request);
  std::uint32_t refuse(protocol::Reason reason, std::string why);
  /// Says whether it was a Record.
  bool answered(std::uint32_t request);
  std::uint32_t respond(protocol::Respond response);
  void count_answers();
  void refresh_table();

  RoomState& room_;
  bool is_open_ = false;
  Bytes outgoing_;
  std::uint32_t last_request_ = 0;
  /// The last request that would not be sent again if the connection broke.
  std::uint32_t last_unrepeated_ = 0;
  std::vector<protocol::Record> unconfirmed_;
  std::vector<protocol::Respond> unconfirmed_answers_;
  bool has_given_up_ = false;
  /// The Export whose last part has not come, or 0.
  std::uint32_t export_request_ = 0;
  std::vector<protocol::ExportPart> csv_parts_;

  std::optional<std::string> wanted_class_;
  std::optional<protocol::TableNews> news_;
  /// What `news_` was when the table was last asked for.
  std::optional<protocol::TableNews> listed_;
  std::uint32_t listing_request_ = 0;
  std::uint64_t last_row_ = 0;
  Table table_;
  protocol::ClassList class_list_;
};

}  // namespace physroom::session
