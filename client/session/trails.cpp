#include "client/session/trails.hpp"

#include <utility>

#include "client/session/viewer_constants.hpp"

namespace physroom::session {

void Trails::add(const Pose& pose) {
  const auto& picture = pose.picture();
  const auto& trails = pose.description().trails;
  if (description_ != picture.description || run_ != picture.run || picture.time_s < time_s_)
    paths_.assign(trails.size(), {});
  const auto earlier_jumps = std::exchange(jumps_, picture.jumps);
  const auto has_jumped = [&](protocol::Index counter) {
    const auto index = static_cast<std::size_t>(counter);
    return index < std::min(jumps_.size(), earlier_jumps.size()) ? jumps_[index] != earlier_jumps[index]
                                                                 : jumps_ != earlier_jumps;
  };
  description_ = picture.description;
  run_ = picture.run;
  time_s_ = picture.time_s;

  for (std::size_t i = 0; i < trails.size(); ++i) {
    auto& path = paths_[i];
    if (has_jumped(trails[i].jump)) path.clear();
    const auto at = pose.place(trails[i].of);
    const bool has_moved = at && (path.empty() || path.back().at != *at);
    // A point that moves while time stands still was dragged or set, so its trail starts afresh.
    if (!at || (has_moved && !path.empty() && picture.phase != protocol::Phase::running &&
                picture.time_s == path.back().time_s)) {
      path.clear();
    }
    if (at && has_moved) path.push_back({*at, picture.time_s});
    while (path.size() > max_trail_marks ||
           (!path.empty() && picture.time_s - path.front().time_s > trails[i].seconds))
      path.pop_front();
  }
}

}  // namespace physroom::session
