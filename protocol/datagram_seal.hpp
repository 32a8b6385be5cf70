#pragma once

#include <bitset>
#include <optional>

#include "common/bytes.hpp"
#include "common/platform/crypto.hpp"
#include "protocol/viewer.hpp"

namespace physroom::protocol {

/// Lets each counter through once. One that is too far behind the highest to be remembered is refused.
class ReplayWindow {
 public:
  static constexpr std::uint32_t size = 1024;

  bool is_new(std::uint32_t counter) const;
  void add(std::uint32_t counter);

 private:
  std::uint32_t highest_ = 0;
  /// Bit n is for the highest counter less n.
  std::bitset<size> seen_;
};

/// One end of one link's sealed datagrams. docs/protocol.md gives their layout.
class DatagramSeal {
 public:
  enum class End : std::uint8_t { viewer, server };
  static constexpr std::size_t keys_bytes = 2 * sizeof(aead::Key);

  /// `keys` are a Welcome's.
  DatagramSeal(End end, LinkId link, ByteView keys);

  /// The link that a datagram to the server names, if it is a sealed one.
  static LinkId link_of(ByteView datagram);

  /// Gives nothing once the counters are used up, after months on one connection. That is a UDP link that has
  /// died.
  ByteView seal(ByteView plain, Bytes& buffer);
  /// Gives nothing for a datagram that was altered, is a repeat, or was made for another link or direction.
  std::optional<Bytes> open(ByteView datagram);

 private:
  End end_;
  LinkId link_;
  aead::Key sending_key_{};
  aead::Key receiving_key_{};
  std::uint32_t last_counter_ = 0;
  ReplayWindow window_;
};

}  // namespace physroom::protocol
