#pragma once

#include "server/rooms/keeper.hpp"
#include "server/rooms/reply.hpp"

namespace physroom::rooms {

/// The class's rows: who may add, withdraw and see them. Each reply waits for the database.
class Ledger {
 public:
  Ledger(Registry& registry, Keeper& keeper) : registry_(registry), keeper_(keeper) {}

  void take(const Viewer& viewer, const protocol::Record& request, const Reply& reply);
  void take(const Viewer& viewer, const protocol::Withdraw& request, const Reply& reply);
  void take(const Viewer& viewer, const protocol::ListRows& request, const Reply& reply);

 private:
  void add(store::Row row, const Reply& reply);
  void withhold_secrets(std::vector<store::Row>& rows);

  Registry& registry_;
  Keeper& keeper_;
};

}  // namespace physroom::rooms
