#pragma once

#include "server/class_data/row_exporter.hpp"
#include "server/class_data/row_service.hpp"
#include "server/requests/class_list.hpp"
#include "server/requests/order_executor.hpp"
#include "server/requests/scene_requests.hpp"

namespace physroom::server {

/// Passes each request to the code that handles it, and keeps students from the teacher's requests.
class RequestDispatcher {
 public:
  RequestDispatcher(RowService& rows, RowExporter& exporter, OrderExecutor& executor,
                    const ClassLister& lister, StateSaver& saver)
      : rows_(rows), exporter_(exporter), executor_(executor), lister_(lister), saver_(saver) {}

  void dispatch(Participant& sender, const protocol::Request& request, const Reply& reply,
                const SingleStep& step, Instant now);

 private:
  void handle_order(Participant& teacher, const protocol::Order& order, const Reply& reply, Instant now);

  RowService& rows_;
  RowExporter& exporter_;
  OrderExecutor& executor_;
  const ClassLister& lister_;
  StateSaver& saver_;
};

}  // namespace physroom::server
