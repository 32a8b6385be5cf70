#pragma once

#include "server/requests/order_context.hpp"

namespace physroom::server {

/// Does all that the order asks, or nothing.
Verdict<orders::Outcome> apply_to_students(const orders::ToStudents& order, const OrderContext& context);

}  // namespace physroom::server
