#pragma once

#include <functional>
#include <list>
#include <set>
#include <unordered_map>

#include "server/store/records.hpp"

namespace physroom::rooms {

constexpr std::string_view kicked_text = "the teacher has removed you from the class";

/// The tokens that this class has been given, by their digests. One lets its student back in after the seat
/// has gone, and keeps their rows theirs.
class Passes {
 public:
  /// Null if there is none.
  const store::Pass* find(const std::string& digest) const;
  bool has(const std::string& digest, store::Pass::Standing standing) const;
  /// Only if there is such a pass.
  void set_standing(const std::string& digest, store::Pass::Standing standing);
  /// Adds or replaces one.
  void put(store::Pass pass);
  /// Forgets the oldest that are not in use, until they are within the limit.
  void trim(const std::function<bool(const std::string&)>& is_in_use);
  void clear();

  /// Adds those that have changed since the last call, or all of them if the state is to be whole.
  void take_changes(store::State& state);

 private:
  std::list<store::Pass> in_order_;
  std::unordered_map<std::string, std::list<store::Pass>::iterator> by_digest_;
  std::set<std::string> changed_;
};

}  // namespace physroom::rooms
