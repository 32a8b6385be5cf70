#pragma once

#include "server/class_data/state_saver.hpp"
#include "server/connections/reply.hpp"

namespace physroom::server {

/// The class whose rows someone asks for: with an empty name, the one that they are in.
Verdict<SchoolClass*> class_wanted(const Participant& participant, const std::string& name, School& school);

/// Answers the requests to record, type into, withdraw and list rows. It decides who may do what, and leaves
/// the SQL to store::Database. Each reply waits for the database.
class RowService {
 public:
  RowService(School& school, StateSaver& saver) : school_(school), saver_(saver) {}

  void handle(const Participant& participant, const protocol::Record& request, const Reply& reply);
  void handle(const Participant& participant, const protocol::Withdraw& request, const Reply& reply);
  void handle(const Participant& participant, const protocol::TypeCell& request, const Reply& reply);
  void handle(const Participant& participant, const protocol::ListRows& request, const Reply& reply);
  void handle(const Participant& participant, const protocol::ListColumns& request, const Reply& reply);

 private:
  void store_row(store::Row row, const Message& confirmation, const Reply& reply);

  School& school_;
  StateSaver& saver_;
};

}  // namespace physroom::server
