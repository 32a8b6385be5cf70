#pragma once

#include "server/class_data/state_saver.hpp"
#include "server/connections/reply.hpp"

namespace physroom::server {

/// Answers a student's requests about their worksheet, and reads each class's Workbook when it is needed. An
/// answer, a draft or a notebook is confirmed only after its commit.
class WorkService {
 public:
  using Retry = std::function<void(Participant&, Instant)>;

  WorkService(School& school, StateSaver& saver, ConnectionTable& connections)
      : school_(school), saver_(saver), connections_(connections) {}

  /// Call it each tick.
  void poll(Instant now);

  /// If the sender's class has no Workbook loaded, it gives true, and calls `retry` once there is one.
  bool defers(const Participant& sender, const Reply& reply, const Retry& retry);

  // The Workbook must be loaded.
  void handle(Participant& student, const protocol::OpenStep& request, const Reply& reply);
  void handle(Participant& student, const protocol::Respond& request, const Reply& reply);
  void handle(Participant& student, const protocol::SaveNotebook& request, const Reply& reply);
  void handle(Participant& student, const protocol::AskForHelp& request, const Reply& reply);

  /// Tells the class's viewers at once of what an order has changed.
  void send_updates(SchoolClass& school_class);
  /// Sets the room's apparatus up for its students' steps, and tells each of them what has changed.
  void update(Room& room, const Workbook& book);

 private:
  struct Waiter {
    ConnectionId connection;
    Reply reply;
    Retry retry;
  };

  void load(SchoolClass& school_class);
  void finish_loading(ClassId id, std::uint32_t edition, Result<store::Work> work);
  Verdict<> take_answer(Participant& student, const protocol::Respond& request);
  void confirm_when_saved(Participant& student, const Reply& reply);

  School& school_;
  StateSaver& saver_;
  ConnectionTable& connections_;
  /// An entry is a read that is under way.
  std::map<ClassId, std::vector<Waiter>> loading_;
  Instant now_;
  Instant next_updates_;
  Instant next_load_;
};

}  // namespace physroom::server
