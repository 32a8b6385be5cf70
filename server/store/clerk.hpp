#pragma once

#include <thread>

#include "common/result.hpp"
#include "server/store/database.hpp"

namespace physroom::store {

/// Where the class's data goes.
struct Storage {
  /// With none and no problem, one in memory.
  std::shared_ptr<Database> database;
  /// Why there is none.
  std::string problem;
  /// Without one, the work is done in Clerk::collect(), so that a test on virtual time repeats exactly.
  bool has_own_thread = false;
  /// Writes a new join code where the next start will find it. It may throw.
  std::function<void(const std::string&)> keep_code;
};

/// Does the database's work on another thread, so that no tick waits for the disk. All the writes that are
/// waiting go into one commit.
class Clerk {
 public:
  explicit Clerk(Storage storage);
  Clerk(const Clerk&) = delete;
  Clerk& operator=(const Clerk&) = delete;
  /// Waits a short while for the work that is left.
  ~Clerk();

  /// What the database held at the start.
  State take_saved() { return std::move(saved_); }

  /// `work` is given the Database on the clerk's thread. `done` is given a Result of what that returned, from
  /// collect(), and for a write only after the commit. Reads wait for the writes that came before them.
  template <class Work, class Done>
  void write(Work work, Done done) {
    post(true, std::move(work), std::move(done));
  }
  template <class Work, class Done>
  void read(Work work, Done done) {
    post(false, std::move(work), std::move(done));
  }

  void collect();
  /// So much is waiting that no more should be asked.
  bool is_swamped() const { return uncollected_ >= 4096; }

 private:
  struct Job {
    bool writes = false;
    std::function<void(Database&)> work;
    std::function<void(const Result<>&)> done;
    Result<> outcome;
  };
  struct Tray;

  template <class Work, class Done>
  void post(bool writes, Work work, Done done) {
    auto value = std::make_shared<std::invoke_result_t<Work, Database&>>();
    post({writes, [value, work = std::move(work)](Database& database) { *value = work(database); },
          [value, done = std::move(done)](const Result<>& outcome) {
            done(outcome.map([&] { return std::move(*value); }));
          }});
  }
  void post(Job job);

  State saved_;
  /// Shared with the thread, which outlives this if the disk hangs.
  std::shared_ptr<Tray> tray_;
  std::thread thread_;
  std::size_t uncollected_ = 0;
};

}  // namespace physroom::store
