#pragma once

#include <optional>

#include "common/bytes.hpp"
#include "common/result.hpp"
#include "protocol/to_server.hpp"
#include "protocol/to_viewer.hpp"

namespace physroom::protocol {

/// A size-prefixed FlatBuffer.
Bytes encode(const ToServer& message);
Bytes encode(const ToViewer& message);

/// Appends one.
void encode_onto(Bytes& bytes, const ToViewer& message);

/// Verifies one whole message, prefix included, and checks its meaning. A sound message of a type
/// that this release does not know gives nothing, and is to be skipped.
Result<std::optional<ToServer>> decode_to_server(ByteView message);
Result<std::optional<ToViewer>> decode_to_viewer(ByteView message);

}  // namespace physroom::protocol
