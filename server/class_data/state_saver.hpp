#pragma once

#include <deque>

#include "server/school/school.hpp"
#include "server/store/database_worker.hpp"

namespace physroom::server {

/// Gives the seconds since 1970, UTC.
using WallClock = std::function<std::int64_t()>;

/// Saves the school as it changes, restores it at the start, and keeps the StorageStatus true. Rows are not
/// its job: RowService stores those.
///
/// A problem stands from any failed write until Database::probe() has been committed, and no row is stored
/// meanwhile. So what the teacher is shown is what a student who presses Record is told.
class StateSaver {
 public:
  using Done = std::function<void(const Result<>&)>;

  /// For a file that could be read only after the start. The school that was run meanwhile gives way to the
  /// saved one.
  struct Reload {
    std::function<void()> hang_up_on_everyone;
    std::function<void(Instant)> afterwards;
  };

  /// Restores what was saved, or throws if that can never be used.
  StateSaver(store::Storage storage, WallClock wall_clock, School& school, StorageStatus& status,
             Reload reload, Instant now);

  /// Call it after each restoring, with the text of the lesson that --lesson names, if any. That should not
  /// be started if the default class is in it already. Nor should it if the server is back from a short
  /// outage with the same
  /// --lesson, and the teacher had loaded another meanwhile.
  bool should_start(const std::optional<std::string>& given);

  /// Call it each tick. It runs the callbacks of finished database work, and saves changes when that is due.
  void poll(Instant now);
  /// Saves what has changed, at once. With `only`, the other classes' changes wait.
  void save(const Done& done = {}, SchoolClass* only = nullptr);

  /// Says whether a row may be stored. While a problem stands, the answer waits for the next try at mending
  /// it.
  void when_writable(Done done);
  /// Takes the failure of any write.
  void note_failure(const Message& why);

  store::DatabaseWorker& database() { return database_; }
  /// Where a class's rows are. Those of a preview are only in memory.
  store::DatabaseWorker& database_of(ClassId id);
  bool has_read_file() const { return is_loaded_; }
  std::int64_t unix_s() const { return wall_clock_(); }

 private:
  void restore(store::State saved);
  void apply_to_previews(std::vector<store::RowEdit>& edits);
  void retry();
  void load_late();
  void probe();
  void upkeep();
  void set_problem(const std::string& problem);
  /// Ends a try at mending the problem, or with none the probe at the start.
  void conclude(const Result<>& outcome);
  bool is_incident_recent() const;

  WallClock wall_clock_;
  School& school_;
  StorageStatus& status_;
  Reload reload_;
  std::function<void(const std::string&)> keep_code_;
  bool has_file_;
  Instant now_;

  store::ServerRecord server_;
  bool was_down_for_long_ = false;
  /// Nothing is written until the file has been read.
  bool is_loaded_ = false;
  /// The first save to a new file, and the one after a failure, write everything and not only the changes.
  bool needs_whole_ = false;
  bool has_unsaved_server_record_ = true;
  /// They are done again with each save, until one has worked.
  std::deque<store::RowEdit> unsaved_edits_;
  /// How many came before those.
  std::size_t saved_edits_ = 0;
  std::string saved_code_;

  int saves_under_way_ = 0;
  bool is_retrying_ = false;
  bool is_in_upkeep_ = false;
  std::vector<Done> waiting_;
  Instant next_save_;
  Instant last_retry_;
  Instant next_upkeep_;
  store::DatabaseWorker database_;
  std::optional<store::DatabaseWorker> previews_database_;
};

}  // namespace physroom::server
