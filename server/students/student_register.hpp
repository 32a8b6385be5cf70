#pragma once

#include <functional>
#include <set>

#include "protocol/verdict.hpp"
#include "server/store/records.hpp"

namespace physroom::server {

using protocol::StudentId;

/// Everyone who is a student of one class, whether or not they are in it now.
class StudentRegister {
 public:
  using Students = std::map<StudentId, store::Student>;

  const Students& all() const { return students_; }
  /// Each is null if there is none.
  const store::Student* find(StudentId id) const;
  const store::Student* with_code(std::string_view typed) const;
  const store::Student* listed_as(std::string_view typed) const;
  /// By their id, or with 0 by their name. A name that several share is refused, with their ids.
  Verdict<StudentId> resolve(StudentId id, std::string_view name) const;

  /// The class list. Empty if the class has none.
  std::vector<std::string> listed_names() const;

  StudentId next_id() const { return StudentId{last_id_ + 1}; }
  /// Gives them an id and a personal code.
  store::Student& add(std::string name);
  /// Makes way for one more, if need be by forgetting the oldest who has left nothing behind and is not here.
  Verdict<> make_way(const std::function<bool(StudentId)>& is_here);
  /// The student must exist. The change is then saved. Leave the id and the personal code alone.
  store::Student& edit(StudentId id);
  /// They have a row or an answer, so they are never forgotten. One who has no name is given this one.
  void note_work(StudentId id, const std::string& name);
  const std::string& renew_code(StudentId id);
  void erase(StudentId id);

  /// A student who has no personal code is given one.
  void restore(const store::ClassChanges& saved);
  void take_changes(store::ClassChanges& changes, bool is_whole);

 private:
  Students students_;
  std::map<std::string, StudentId> by_code_;  // by the code's digest
  std::uint32_t last_id_ = 0;
  std::set<StudentId> changed_;
};

}  // namespace physroom::server
