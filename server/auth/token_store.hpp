#pragma once

#include <array>
#include <functional>
#include <set>

#include "server/store/records.hpp"

namespace physroom::server {

using TokenStatus = store::TokenRecord::Status;

/// The tokens that this class's students have been given, by their digests. A token lets its student back in
/// after their seat has gone, and says which student they are. Authenticator does the checking.
class TokenStore {
 public:
  std::optional<store::TokenRecord> find(const std::string& digest) const;
  bool has(const std::string& digest, TokenStatus status) const;
  /// Does nothing to a token that is not here.
  void set_status(const std::string& digest, TokenStatus status);
  /// Adds or replaces one.
  void put(const store::TokenRecord& record);
  /// Forgets the oldest that are not in use, until they are within the limit.
  void trim(const std::function<bool(const std::string&)>& is_in_use);
  /// Changes each that `change` gives true for.
  void change_each(const std::function<bool(store::TokenRecord&)>& change);
  void erase_those_of(protocol::StudentId student);
  /// For what was saved, which then does not count as changed.
  void restore(const std::vector<store::TokenRecord>& saved);

  /// Puts the tokens that have changed since the last call among the changes to be saved, or all of them.
  void take_changes(store::ClassChanges& changes, bool is_whole);

 private:
  /// A long lesson leaves thousands of these, so they are kept small.
  struct Entry {
    std::array<char, 32> bytes{};
    /// The highest is the one that was put last.
    std::uint32_t turn = 0;
    protocol::StudentId student{};
    TokenStatus status = TokenStatus::admitted;
    std::uint8_t size = 0;

    std::string_view digest() const { return {bytes.data(), size}; }
  };

  static store::TokenRecord record_of(const Entry& entry) {
    return {std::string(entry.digest()), entry.student, entry.status};
  }

  /// In the order of their digests.
  std::vector<Entry> entries_;
  std::uint32_t last_turn_ = 0;
  std::set<std::string> changed_;
};

}  // namespace physroom::server
