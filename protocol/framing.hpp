#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "common/bytes.hpp"
#include "common/result.hpp"

namespace physroom::protocol {

/// Cuts a byte stream into size-prefixed messages, however it was split on the way.
class StreamReader {
 public:
  explicit StreamReader(std::size_t max_message_bytes) : max_message_bytes_(max_message_bytes) {}

  void feed(ByteView bytes);
  std::size_t unread() const { return buffer_.size() - consumed_; }

  /// The next whole message with its prefix, good until the next feed(), or nothing yet. A message
  /// that is too large is refused on its prefix alone, and the stream cannot go on.
  Result<std::optional<ByteView>> next();

  /// The next message that `decode` knows, past any that it does not, or nothing yet.
  template <class Message>
  Result<std::optional<Message>> next_with(Result<std::optional<Message>> (*decode)(ByteView)) {
    while (true) {
      const auto framed = next();
      if (!framed) return tl::unexpected(framed.error());
      const auto whole = *framed;
      if (!whole) return std::nullopt;
      if (auto message = decode(*whole); !message || *message) return message;
    }
  }

 private:
  std::size_t max_message_bytes_;
  Bytes buffer_;
  std::size_t consumed_ = 0;
};

/// The messages of a datagram, which they must fill exactly.
Result<std::vector<ByteView>> split_datagram(ByteView datagram);

}  // namespace physroom::protocol
