#pragma once

#include "common/message.hpp"
#include "server/store/records.hpp"

namespace physroom::server {

/// What teachers and the log are told of it.
Message describe(const store::Incident& incident);

}  // namespace physroom::server
