#pragma once

#include "server/class_data/exporter.hpp"
#include "server/class_data/row_service.hpp"
#include "server/class_data/work_service.hpp"
#include "server/requests/draft_service.hpp"
#include "server/requests/hosting.hpp"
#include "server/requests/scene_requests.hpp"
#include "server/requests/shelf_service.hpp"

namespace physroom::server {

/// Checks that its sender has the right to make a request, and passes it to the code that handles it.
class RequestDispatcher {
 public:
  /// What requests read or change.
  struct Services {
    School& school;
    ConnectionTable& connections;
    const Hosting& hosting;
    ShelfService& shelf;
    DraftService& drafts;
    StateSaver& saver;
    RowService& rows;
    Exporter& exporter;
    WorkService& work;
  };

  explicit RequestDispatcher(Services services) : services_(services) {}

  void dispatch(Participant& sender, const protocol::Request& request, const Reply& reply,
                const SingleStep& step, Instant now);

 private:
  void handle_order(Participant& teacher, const protocol::Order& order, const Reply& reply, Instant now);
  void conclude_order(const std::string& teacher, const Verdict<orders::Outcome>& done, const Reply& reply);

  Services services_;
};

}  // namespace physroom::server
