#pragma once

// What a student is told in place of the whole truth.

#include <span>

#include "protocol/description.hpp"
#include "protocol/snapshot.hpp"

namespace physroom::scenes {

/// Hidden settings lose all their numbers, since the value may be the default, a mark or an end of the range.
protocol::Description veiled(protocol::Description description);

/// These channels become blank.
protocol::Snapshot veiled(protocol::Snapshot snapshot, std::span<const protocol::Index> channels);

}  // namespace physroom::scenes
