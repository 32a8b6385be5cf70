#pragma once

#include "server/class_data/state_saver.hpp"
#include "server/connections/reply.hpp"

namespace physroom::server {

/// The refusal for a read that failed.
Denial unreadable(const Message& why);

/// Answers the requests to record, withdraw and list rows. It decides who may do what, and leaves the SQL to
/// store::Database. Each reply waits for the database.
class RowService {
 public:
  RowService(ClassState& class_state, RoomRegistry& registry, StateSaver& saver)
      : class_state_(class_state), registry_(registry), saver_(saver) {}

  void handle(const Participant& participant, const protocol::Record& request, const Reply& reply);
  void handle(const Participant& participant, const protocol::Withdraw& request, const Reply& reply);
  void handle(const Participant& participant, const protocol::ListRows& request, const Reply& reply);
  void handle(const Participant& participant, const protocol::ListColumns& request, const Reply& reply);

 private:
  void store_row(store::Row row, Message confirmation, const Reply& reply);
  void mark_secrets(std::vector<store::Row>& rows);

  ClassState& class_state_;
  RoomRegistry& registry_;
  StateSaver& saver_;
};

}  // namespace physroom::server
