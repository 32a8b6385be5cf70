#include "protocol/datagram_seal.hpp"

#include <algorithm>
#include <cstring>

#include "protocol/limits.hpp"

namespace physroom::protocol {
namespace {

constexpr std::size_t counter_bytes = sizeof(std::uint32_t);
static_assert(max_sealed_datagram_bytes ==
              max_datagram_bytes + sizeof(LinkId) + counter_bytes + aead::tag_bytes);

aead::Nonce nonce_for(LinkId link, std::uint32_t counter) {
  aead::Nonce nonce{};
  std::memcpy(nonce.data(), &link, sizeof link);
  std::memcpy(nonce.data() + sizeof link, &counter, sizeof counter);
  return nonce;
}

/// What stands before the ciphertext. It is the end of the nonce: all of it from a viewer, and from the
/// server only the counter.
ByteView header_of(const aead::Nonce& nonce, bool is_from_viewer) {
  return ByteView(nonce).last(is_from_viewer ? nonce.size() : counter_bytes);
}

}  // namespace

bool ReplayWindow::is_new(std::uint32_t counter) const {
  return counter > highest_ || (highest_ - counter < size && !seen_[highest_ - counter]);
}

void ReplayWindow::add(std::uint32_t counter) {
  if (counter > highest_) {
    seen_ <<= counter - highest_;
    highest_ = counter;
  }
  seen_.set(highest_ - counter);
}

DatagramSeal::DatagramSeal(End end, LinkId link, ByteView keys) : end_(end), link_(link) {
  std::ranges::copy(keys.first(sizeof(aead::Key)), sending_key_.begin());
  std::ranges::copy(keys.last(sizeof(aead::Key)), receiving_key_.begin());
  if (end == End::server) std::swap(sending_key_, receiving_key_);
}

LinkId DatagramSeal::link_of(ByteView datagram) {
  LinkId link{};
  if (datagram.size() >= sizeof link) std::memcpy(&link, datagram.data(), sizeof link);
  return link;
}

ByteView DatagramSeal::seal(ByteView plain, Bytes& buffer) {
  if (last_counter_ == UINT32_MAX) return {};
  const auto nonce = nonce_for(link_, ++last_counter_);
  const auto header = header_of(nonce, end_ == End::viewer);
  buffer.resize(header.size() + plain.size() + aead::tag_bytes);
  std::ranges::copy(header, buffer.begin());
  aead::seal(sending_key_, nonce, plain, std::span(buffer).subspan(header.size()));
  return buffer;
}

// The window moves only for a datagram that is genuine, or a forger could push it past those.
std::optional<Bytes> DatagramSeal::open(ByteView datagram) {
  const std::size_t header_bytes = header_of({}, end_ == End::server).size();
  if (datagram.size() <= header_bytes + aead::tag_bytes || datagram.size() > max_sealed_datagram_bytes ||
      (end_ == End::server && link_of(datagram) != link_))
    return std::nullopt;
  std::uint32_t counter = 0;
  std::memcpy(&counter, datagram.data() + header_bytes - counter_bytes, counter_bytes);
  const auto nonce = nonce_for(link_, counter);
  Bytes plain(datagram.size() - header_bytes - aead::tag_bytes);
  if (!window_.is_new(counter) || !aead::open(receiving_key_, nonce, datagram.subspan(header_bytes), plain))
    return std::nullopt;
  window_.add(counter);
  return plain;
}

}  // namespace physroom::protocol
