#include "server/rooms/route.hpp"

#include "server/rooms/secrets.hpp"

namespace physroom::rooms {

bool Route::is_proven(const Peer& peer, std::uint64_t proof) {
  if (challenged_ == peer && proof == nonce_) proven_ = peer;
  return proven_ == peer;
}

protocol::Challenge Route::challenge(const Peer& peer) {
  if (challenged_ != peer) {
    challenged_ = peer;
    nonce_ = random_id();
  }
  return {nonce_};
}

}  // namespace physroom::rooms
