#include "protocol/framing.hpp"

#include "protocol/limits.hpp"

namespace physroom::protocol {
namespace {

Result<std::optional<ByteView>> first_message(ByteView bytes, std::size_t max_bytes) {
  constexpr std::size_t prefix_bytes = 4;
  if (bytes.size() < prefix_bytes) return std::nullopt;
  std::uint64_t size = prefix_bytes;
  for (std::size_t i = 0; i < prefix_bytes; ++i) size += std::uint64_t{bytes[i]} << (8 * i);
  if (size > max_bytes) return fail("a message of {} bytes is over the limit of {}", size, max_bytes);
  if (size > bytes.size()) return std::nullopt;
  return bytes.first(static_cast<std::size_t>(size));
}

}  // namespace

void StreamReader::feed(ByteView bytes) {
  buffer_.erase(buffer_.begin(), buffer_.begin() + static_cast<std::ptrdiff_t>(consumed_));
  consumed_ = 0;
  append(buffer_, bytes);
}

Result<std::optional<ByteView>> StreamReader::next() {
  return first_message(ByteView(buffer_).subspan(consumed_), max_message_bytes_)
      .map([this](std::optional<ByteView> message) {
        if (message) consumed_ += message->size();
        return message;
      });
}

Result<std::vector<ByteView>> split_datagram(ByteView datagram) {
  if (datagram.size() > max_datagram_bytes) {
    return fail("a datagram of {} bytes is over the limit of {}", datagram.size(), max_datagram_bytes);
  }
  std::vector<ByteView> messages;
  while (!datagram.empty()) {
    const auto message = first_message(datagram, max_datagram_bytes).value_or(std::nullopt);
    if (!message) return fail("a datagram ends inside a message");
    messages.push_back(*message);
    datagram = datagram.subspan(message->size());
  }
  return messages;
}

}  // namespace physroom::protocol
