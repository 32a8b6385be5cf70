#include "server/rooms/passes.hpp"

#include "protocol/limits.hpp"

namespace physroom::rooms {

const store::Pass* Passes::find(const std::string& digest) const {
  const auto found = by_digest_.find(digest);
  return found == by_digest_.end() ? nullptr : &*found->second;
}

bool Passes::has(const std::string& digest, store::Pass::Standing standing) const {
  const auto* pass = find(digest);
  return pass != nullptr && pass->standing == standing;
}

void Passes::set_standing(const std::string& digest, store::Pass::Standing standing) {
  if (const auto* pass = find(digest)) put({digest, pass->given_name, standing});
}

void Passes::put(store::Pass pass) {
  changed_.insert(pass.token_digest);
  const auto [entry, is_new] = by_digest_.try_emplace(pass.token_digest);
  if (!is_new) in_order_.erase(entry->second);
  entry->second = in_order_.insert(in_order_.end(), std::move(pass));
}

void Passes::trim(const std::function<bool(const std::string&)>& is_in_use) {
  static_assert(protocol::max_passes > protocol::max_viewers);
  while (in_order_.size() > protocol::max_passes) {
    const auto& oldest = in_order_.front().token_digest;
    if (is_in_use(oldest)) {
      in_order_.splice(in_order_.end(), in_order_, in_order_.begin());
    } else {
      changed_.insert(oldest);
      by_digest_.erase(oldest);
      in_order_.pop_front();
    }
  }
}

void Passes::clear() {
  for (const auto& pass : in_order_) changed_.insert(pass.token_digest);
  in_order_.clear();
  by_digest_.clear();
}

void Passes::take_changes(store::State& state) {
  const auto changed = std::exchange(changed_, {});
  if (state.is_whole) {
    state.passes.assign(in_order_.begin(), in_order_.end());
    return;
  }
  for (const auto& digest : changed) {
    const auto* pass = find(digest);
    pass != nullptr ? state.passes.push_back(*pass) : state.gone_passes.push_back(digest);
  }
}

}  // namespace physroom::rooms
