#include "server/store/database_worker.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>

#include "common/overloaded.hpp"
#include "common/time.hpp"

namespace physroom::store {

struct DatabaseWorker::Queue {
  static Result<> attempt(const std::function<void()>& work) try {
    work();
    return {};
  } catch (const std::runtime_error& error) {
    return fail("{}", error.what());
  }

  // Reads are kept out of the transaction, so that the data can still be exported from a full disk.
  void run_jobs(std::vector<Job>& jobs) const {
    auto& source = *storage.file;
    const auto write_all = [&](Database& database) {
      for (auto& job : jobs) {
        if (job.writes()) std::get<DataSource::Work>(job.work)(database);
      }
    };
    const auto committed =
        std::ranges::any_of(jobs, &Job::writes) ? attempt([&] { source.write(write_all); }) : Result<>();
    const Overloaded run{[&](const DataSource::Work& work) { source.read(work); },
                         [&](const std::function<void(DataSource&)>& work) { work(source); }};
    for (auto& job : jobs)
      job.outcome = job.writes() ? committed : attempt([&] { std::visit(run, job.work); });
  }

  /// Gives false once it has been closed, and has nothing left to do.
  bool run_batch(bool waits) {
    std::unique_lock lock(mutex);
    if (waits) changed.wait(lock, [this] { return is_closed || !waiting.empty(); });
    auto jobs = std::exchange(waiting, {});
    lock.unlock();
    run_jobs(jobs);
    lock.lock();
    for (auto& job : jobs)
      (job.kind == Kind::prompt_read ? finished_prompt : finished).push_back(std::move(job));
    if (!finished_prompt.empty() && !is_closed && storage.wake) storage.wake();
    is_done = is_closed && waiting.empty();
    changed.notify_all();
    return !is_done;
  }

  Storage storage;
  std::mutex mutex;
  std::condition_variable changed;
  std::vector<Job> waiting;
  std::vector<Job> finished;
  std::vector<Job> finished_prompt;
  bool is_closed = false;
  bool is_done = false;
};

DatabaseWorker::DatabaseWorker(Storage storage) : queue_(std::make_shared<Queue>()) {
  if (!storage.file) {
    storage.file = std::make_shared<DataSource>(
        storage.database ? std::move(storage.database) : std::make_shared<Database>(Database::in_memory));
  }
  try {
    saved_ = storage.file->load();
  } catch (const SqlError& error) {
    if (error.cause != SqlError::Cause::circumstances) throw;
    saved_ = fail("{}", error.what());
  }
  queue_->storage = std::move(storage);
  if (!queue_->storage.has_own_thread) return;
  thread_ = std::thread([queue = queue_] {
    while (queue->run_batch(true)) continue;
  });
}

DatabaseWorker::~DatabaseWorker() {
  if (!thread_.joinable()) {
    queue_->run_batch(false);
    return;
  }
  std::unique_lock lock(queue_->mutex);
  queue_->is_closed = true;
  queue_->changed.notify_all();
  const bool is_done = queue_->changed.wait_for(lock, 600ms, [this] { return queue_->is_done; });
  lock.unlock();
  is_done ? thread_.join() : thread_.detach();
}

void DatabaseWorker::post(Job job) {
  ++uncollected_;
  const std::scoped_lock lock(queue_->mutex);
  queue_->waiting.push_back(std::move(job));
  queue_->changed.notify_all();
}

void DatabaseWorker::collect() {
  if (uncollected_ == 0) return;
  if (!thread_.joinable()) queue_->run_batch(false);
  hand_back(queue_->finished);
  collect_prompt();
}

void DatabaseWorker::collect_prompt() { hand_back(queue_->finished_prompt); }

void DatabaseWorker::hand_back(std::vector<Job>& finished) {
  std::unique_lock lock(queue_->mutex);
  const auto jobs = std::exchange(finished, {});
  lock.unlock();
  uncollected_ -= jobs.size();
  for (const auto& job : jobs) job.done(job.outcome);
}

}  // namespace physroom::store
