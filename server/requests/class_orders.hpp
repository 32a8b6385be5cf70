#pragma once

#include "server/requests/order_context.hpp"

namespace physroom::server {

/// Each does all that the order asks, or nothing. A teacher with whom a class is shared may run it, but only
/// its owner and the administrator may rename, share, archive or delete it.
Verdict<orders::Outcome> apply_to_class(const orders::ToClass& order, const OrderContext& context);
Verdict<orders::Outcome> apply_to_teachers(const orders::ToTeachers& order, const OrderContext& context);

}  // namespace physroom::server
