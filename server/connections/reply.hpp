#pragma once

#include "server/connections/connection_table.hpp"

namespace physroom::server {

/// The answer to one request, which may be given later. A connection's answers go out in the order of its
/// requests, however they finish. If it has closed meanwhile, nothing is sent.
class Reply {
 public:
  Reply(ConnectionTable& connections, Connection& connection, std::uint32_t request, Instant now);

  void accept(const Message& done = {}) const;
  /// The page goes just before the Accepted.
  void accept_with(const protocol::ToViewer& page, const Message& done = {}) const;
  /// The text goes just after the Accepted, in ExportParts.
  void accept_with_text(std::string_view text) const;
  void refuse(const Denial& denial) const;
  void conclude(const Verdict<>& verdict) const { verdict ? accept() : refuse(verdict.error()); }

 private:
  void give(Bytes answer) const;

  ConnectionTable* connections_;
  ConnectionId connection_;
  std::uint32_t request_;
  Instant asked_at_;
  std::shared_ptr<Bytes> answer_;
};

}  // namespace physroom::server
