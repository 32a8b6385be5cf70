#pragma once

#include "server/connections/reply.hpp"

namespace physroom::server {

/// The refusal for a read that failed.
Denial unreadable(const Message& why);

/// The refusal for a write that failed. `outcome` is such as "not recorded".
Denial not_saved(const Message& outcome, const Message& why);

}  // namespace physroom::server
