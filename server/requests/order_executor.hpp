#pragma once

#include "server/connections/connection_table.hpp"
#include "server/requests/hosting.hpp"
#include "server/requests/shelf_service.hpp"

namespace physroom::server {

/// Carries out the teacher's orders. Those to rooms it passes on to apply_to_rooms(), and those to the shelf
/// to the ShelfService.
class OrderExecutor {
 public:
  /// What orders read or change.
  struct Targets {
    ShelfService& shelf;
    ClassState& class_state;
    RoomRegistry& registry;
    TokenStore& tokens;
    Authenticator& authenticator;
    ConnectionTable& connections;
    const Hosting& hosting;
  };

  explicit OrderExecutor(Targets targets) : targets_(targets) {}

  /// Does all that the order asks and tells `done` what that was, or does nothing. An order with files is
  /// done later.
  void execute(const orders::Order& order, Participant& teacher, Instant now, const ShelfService::Done& done);

 private:
  using Done = Verdict<Message>;

  Done move(Participant& subject, const std::string& room, Instant now);
  Done rename(Participant& subject, const std::string& name);
  Done kick(Participant& subject, Instant now);
  Done new_code();
  Done set_door(bool closed);
  Done new_class(const std::string& name, Instant now);
  Done stop_server();
  void expel(Participant& participant, Message why, Instant now);

  Targets targets_;
};

}  // namespace physroom::server
