#pragma once

#include <map>

#include "server/store/records.hpp"

namespace physroom::server {

/// The students' work on the lesson that their class is in. It is read from the database when it is needed,
/// so earlier lessons and sleeping classes take no memory.
class Workbook {
 public:
  struct Entry {
    store::Response response;
    /// What StudentWork::revision was when it last changed by more than its draft.
    std::uint32_t revision = 0;
  };

  struct StudentWork {
    store::Progress progress;
    std::map<std::string, Entry> entries;  // by question
    std::uint32_t revision = 0;
  };

  bool is_loaded() const { return is_loaded_; }
  /// It changes with each unload(), so that a read which was begun before can be told from a current one.
  std::uint32_t edition() const { return edition_; }
  void load(std::string lesson, store::Work saved);
  /// What has not been saved yet still will be.
  void unload();

  // For one that is loaded. What is edited is then saved.

  /// Each is null if there is none.
  const StudentWork* find(protocol::StudentId student) const;
  /// An edited lesson may have given the name to another kind of question, which has not been answered.
  const store::Response* response(protocol::StudentId student, const protocol::Question& question) const;

  store::Progress& edit_progress(protocol::StudentId student);
  store::Response& edit_response(protocol::StudentId student, const protocol::Question& question,
                                 bool is_draft = false);

  void take_changes(store::ClassChanges& changes, bool is_whole);

 private:
  StudentWork& work_of(protocol::StudentId student);
  void collect_changes(bool is_whole);

  std::string lesson_;
  bool is_loaded_ = false;
  std::uint32_t edition_ = 0;
  std::map<protocol::StudentId, StudentWork> students_;
  /// A student's progress has no question's name.
  std::set<std::pair<protocol::StudentId, std::string>> changed_;
  store::Work unsaved_;
};

}  // namespace physroom::server
