#pragma once

#include "server/school/school_class.hpp"
#include "server/school/teacher_register.hpp"

namespace physroom::server {

struct Secrets {
  /// That of the default class. With none, anyone may join that class.
  std::optional<std::string> join_code;
  /// The administrator's.
  std::string teacher_key;
};

inline Message no_class_yet() { return say("no-class", "you have no class yet: add one"); }

/// Owns the server's teachers and classes. The administrator's current class is the *default class*, which
/// the server's flags are about.
class School {
 public:
  /// It has no class until restore() has been called.
  School(Secrets secrets, lessons::Shelf given, ServerPools& pools, const StorageStatus& storage)
      : teachers(secrets.teacher_key, std::move(given)),
        first_code_(std::move(secrets.join_code)),
        pools_(pools),
        storage_(storage) {}

  /// Replaces everything, so nobody may be connected. A class whose lesson cannot be used is archived,
  /// since that lesson may hide settings.
  void restore(store::State saved, bool keeps_seats, Instant now);
  /// What has changed since the last call, or everything if `changes.is_whole`. With `only`, other classes
  /// wait.
  void take_changes(store::State& changes, SchoolClass* only = nullptr);
  void edit_rows(store::RowEdit edit) { row_edits_.push_back(std::move(edit)); }

  /// Null if there is none.
  SchoolClass* find(ClassId id);
  SchoolClass& class_of(const Participant& participant) {
    return classes_.at(participant.room().class_state().id());
  }
  SchoolClass& default_class() { return classes_.at(teachers.current_class_of(TeacherId::administrator)); }
  /// Lobbies too.
  std::vector<SchoolClass*> all();
  std::vector<SchoolClass*> taught_by(TeacherId teacher);
  /// Finds one of those by its id, or else by its name as a person typed it.
  Verdict<SchoolClass*> find_for(TeacherId teacher, ClassId id, std::string_view name = {});
  /// Their current class, or else another of theirs, or else their lobby.
  SchoolClass& home_of(TeacherId teacher);

  /// Of those that students can join.
  bool has_several_classes() const;
  /// Whether the default class asks for no code.
  bool is_open() const { return !first_code_; }
  /// Empty for a class that is open, or that nobody can join.
  std::string code_of(const SchoolClass& of) const;
  const std::string& change_code(SchoolClass& of);

  /// Refuses a name that another of the owner's classes has.
  Verdict<> check_name(const std::string& name, TeacherId owner, const SchoolClass* bearer = nullptr);
  /// It has a new code, and no lesson.
  Verdict<SchoolClass*> add_class(const std::string& name, TeacherId owner);
  /// Nobody may be in it, and it may not be the default class. Its rows go too.
  void erase(SchoolClass& gone);

  /// Starts the lesson in the teacher's preview: a class that is not saved or listed, and has a shelf of its
  /// own. Whoever is in it stays, and loses their work. It goes when it would fall asleep.
  SchoolClass& start_preview(TeacherId teacher, lessons::Shelf shelf, lessons::Lesson lesson, Instant now);

  const std::vector<SchoolClass*>& awake() const { return awake_; }
  /// Whether anyone but a teacher is connected.
  bool has_students() const;
  void wake(SchoolClass& sleeper, Instant now);
  /// Attends to the deadlines of seats and rooms, and puts the classes that are deserted to sleep.
  void expire(Instant now);

  TeacherRegister teachers;

 private:
  SchoolClass& put(store::ClassChanges&& saved);
  SchoolClass* saved_default_class();
  void restore_class(store::ClassChanges saved, Instant now);
  void give_default_code(const std::string& code);

  std::optional<std::string> first_code_;
  ServerPools& pools_;
  const StorageStatus& storage_;
  std::map<ClassId, lessons::Shelf> preview_shelves_;
  std::map<ClassId, SchoolClass> classes_;
  std::vector<SchoolClass*> awake_;
  std::uint32_t last_id_ = 0;
  std::vector<store::RowEdit> row_edits_;
};

}  // namespace physroom::server
