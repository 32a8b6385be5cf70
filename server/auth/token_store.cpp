#include "server/auth/token_store.hpp"

#include <algorithm>
#include <utility>

#include "protocol/limits.hpp"

namespace physroom::server {

std::optional<store::TokenRecord> TokenStore::find(const std::string& digest) const {
  const auto found = std::ranges::lower_bound(entries_, digest, {}, &Entry::digest);
  return found != entries_.end() && found->digest() == digest ? std::optional(record_of(*found))
                                                              : std::nullopt;
}

bool TokenStore::has(const std::string& digest, TokenStatus status) const {
  const auto record = find(digest);
  return record && record->status == status;
}

void TokenStore::set_status(const std::string& digest, TokenStatus status) {
  if (const auto record = find(digest)) put({digest, record->student, status});
}

void TokenStore::put(const store::TokenRecord& record) {
  Entry entry{.turn = ++last_turn_, .student = record.student, .status = record.status};
  entry.size = static_cast<std::uint8_t>(record.token_digest.copy(entry.bytes.data(), entry.bytes.size()));
  const auto place = std::ranges::lower_bound(entries_, entry.digest(), {}, &Entry::digest);
  if (place != entries_.end() && place->digest() == entry.digest()) {
    *place = entry;
  } else {
    entries_.insert(place, entry);
  }
  changed_.insert(record.token_digest);
}

void TokenStore::trim(const std::function<bool(const std::string&)>& is_in_use) {
  static_assert(protocol::max_tokens > protocol::max_viewers);
  while (entries_.size() > protocol::max_tokens) {
    const auto oldest = std::ranges::min_element(entries_, {}, &Entry::turn);
    const std::string digest(oldest->digest());
    if (is_in_use(digest)) {
      oldest->turn = ++last_turn_;
    } else {
      changed_.insert(digest);
      entries_.erase(oldest);
    }
  }
}

void TokenStore::change_each(const std::function<bool(store::TokenRecord&)>& change) {
  for (const auto& entry : entries_) {
    if (auto record = record_of(entry); change(record)) put(record);
  }
}

void TokenStore::erase_those_of(protocol::StudentId student) {
  std::erase_if(entries_, [&](const Entry& entry) {
    if (entry.student == student) changed_.emplace(entry.digest());
    return entry.student == student;
  });
}

void TokenStore::restore(const std::vector<store::TokenRecord>& saved) {
  for (const auto& record : saved) put(record);
  changed_.clear();
}

// They are saved the oldest first, and come back in that order.
void TokenStore::take_changes(store::ClassChanges& changes, bool is_whole) {
  const auto changed = std::exchange(changed_, {});
  if (is_whole) {
    auto in_order = entries_;
    std::ranges::sort(in_order, {}, &Entry::turn);
    for (const auto& entry : in_order) changes.tokens.push_back(record_of(entry));
    return;
  }
  for (const auto& digest : changed) {
    auto record = find(digest);
    record ? changes.tokens.push_back(*std::move(record)) : changes.gone_tokens.push_back(digest);
  }
}

}  // namespace physroom::server
