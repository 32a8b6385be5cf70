#pragma once

#include <thread>

#include "common/result.hpp"
#include "server/store/data_source.hpp"

namespace physroom::store {

/// Where the server's data goes.
struct Storage {
  /// For a database that is open already. With neither this nor `file`, one in memory is used.
  std::shared_ptr<Database> database;
  std::shared_ptr<DataSource> file;
  /// If it is false, the work is done in DatabaseWorker::collect(), so that a test on virtual time repeats
  /// exactly.
  bool has_own_thread = false;
  /// Writes a new join code where the next start will find it. It may throw.
  std::function<void(const std::string&)> keep_code;
  /// Is called on the worker's thread when a prompt read has finished. It should have collect_prompt()
  /// called.
  std::function<void()> wake;
};

/// Does the database's work on another thread, so that no tick waits for the disk. All the writes that are
/// waiting go into one commit.
class DatabaseWorker {
 public:
  explicit DatabaseWorker(Storage storage);
  DatabaseWorker(const DatabaseWorker&) = delete;
  DatabaseWorker& operator=(const DatabaseWorker&) = delete;
  /// Waits a short while for the work that is left.
  ~DatabaseWorker();

  /// What the database held at the start, or why it could not be opened for now. The constructor throws if it
  /// never could be.
  Result<State> take_saved() { return std::move(saved_); }

  /// `work` is given the Database on the worker's thread. `done` is given a Result of what that returned,
  /// from collect(), and for a write only after the commit. Reads wait for the writes that came before them.
  template <class Work, class Done>
  void write(Work work, Done done) {
    post<Database>(Kind::write, std::move(work), std::move(done));
  }
  template <class Work, class Done>
  void read(Work work, Done done) {
    post<Database>(Kind::read, std::move(work), std::move(done));
  }
  /// For one of a long series of reads, which would take a tick each if they waited for collect().
  template <class Work, class Done>
  void read_promptly(Work work, Done done) {
    post<Database>(Kind::prompt_read, std::move(work), std::move(done));
  }
  /// Like read(), for work that is given the DataSource.
  template <class Work, class Done>
  void use_source(Work work, Done done) {
    post<DataSource>(Kind::read, std::move(work), std::move(done));
  }

  void collect();
  /// Collects only the prompt reads. Other answers keep to the tick, which paces the viewers that ask for
  /// page after page.
  void collect_prompt();
  /// Whether so many jobs are waiting that new requests should be refused.
  bool is_overloaded() const { return uncollected_ >= 4096; }

 private:
  enum class Kind : std::uint8_t { write, read, prompt_read };
  struct Job {
    Kind kind = Kind::read;
    std::variant<DataSource::Work, std::function<void(DataSource&)>> work;
    std::function<void(const Result<>&)> done;
    Result<> outcome;

    bool writes() const { return kind == Kind::write; }
  };
  struct Queue;

  template <class Subject, class Work, class Done>
  void post(Kind kind, Work work, Done done) {
    auto value = std::make_shared<std::invoke_result_t<Work, Subject&>>();
    post({kind, std::function<void(Subject&)>([value, work = std::move(work)](Subject& subject) {
            *value = work(subject);
          }),
          [value, done = std::move(done)](const Result<>& outcome) {
            done(outcome.map([&] { return std::move(*value); }));
          }});
  }
  void post(Job job);
  void hand_back(std::vector<Job>& finished);

  Result<State> saved_;
  /// Shared with the thread, which outlives this if the disk hangs.
  std::shared_ptr<Queue> queue_;
  std::thread thread_;
  std::size_t uncollected_ = 0;
};

}  // namespace physroom::store
