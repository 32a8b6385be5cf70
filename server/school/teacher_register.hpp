#pragma once

#include "protocol/verdict.hpp"
#include "server/lessons/shelf.hpp"
#include "server/store/records.hpp"

namespace physroom::server {

/// The server's teachers, each with a key and a shelf. The first is the administrator, who has the server's
/// own key. A teacher who is removed keeps their id and their shelf, for the classes whose lessons came from
/// it.
class TeacherRegister {
 public:
  using Id = protocol::TeacherId;

  /// Each teacher's shelf begins as a copy of `given`.
  TeacherRegister(const std::string& administrator_key, lessons::Shelf given);

  /// Gives 0 if it is nobody's.
  Id with_key(std::string_view typed) const;
  Verdict<Id> named(std::string_view typed) const;
  bool is_active(Id id) const;
  /// Those who have not been removed.
  std::vector<protocol::TeacherEntry> list() const;
  /// These take an id that has been given out.
  const std::string& name_of(Id id) const { return teachers_.at(id).record.name; }
  protocol::ClassId current_class_of(Id id) const { return teachers_.at(id).record.current_class; }
  /// It stays at one address. Change it by assigning another.
  lessons::Shelf& shelf_of(Id id) { return teachers_.at(id).shelf; }
  bool has_shelf(Id id) const { return teachers_.contains(id); }

  /// Each gives the key, of which only the digest is kept.
  Verdict<protocol::Issued> add(const std::string& name);
  protocol::Issued renew_key(Id id);
  void remove(Id id);
  void set_current_class(Id id, protocol::ClassId current) { edit(id).current_class = current; }

  /// Replaces them all.
  void restore(const store::State& saved);
  void take_changes(store::State& changes);

 private:
  struct Teacher {
    store::TeacherRecord record;
    lessons::Shelf shelf;
    std::uint32_t saved_edition = 0;
  };

  Teacher& put(store::TeacherRecord record);
  store::TeacherRecord& edit(Id id);

  std::string administrator_digest_;
  lessons::Shelf given_;
  std::map<Id, Teacher> teachers_;
  bool has_changed_ = false;
};

}  // namespace physroom::server
