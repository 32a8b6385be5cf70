#include "server/store/clerk.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>

#include "common/time.hpp"

namespace physroom::store {

struct Clerk::Tray {
  Result<> attempt(const std::function<void(Database&)>& work) const {
    if (!storage.database) return tl::unexpected(storage.problem);
    try {
      work(*storage.database);
      return {};
    } catch (const std::runtime_error& error) {
      return fail("{}", error.what());
    }
  }

  // Reads are kept out of the transaction, so that the data can still be exported from a full disk.
  void work_through(std::vector<Job>& jobs) const {
    Result<> committed;
    if (std::ranges::any_of(jobs, &Job::writes)) {
      committed = attempt([&](Database& database) {
        database.transact([&] {
          for (auto& job : jobs) {
            if (job.writes) job.work(database);
          }
        });
      });
    }
    for (auto& job : jobs) job.outcome = job.writes ? committed : attempt(job.work);
  }

  /// Gives false once it has been closed, and has nothing left to do.
  bool take_turn(bool waits) {
    std::unique_lock lock(mutex);
    if (waits) changed.wait(lock, [this] { return is_closed || !waiting.empty(); });
    auto jobs = std::exchange(waiting, {});
    lock.unlock();
    work_through(jobs);
    lock.lock();
    std::ranges::move(jobs, std::back_inserter(finished));
    is_done = is_closed && waiting.empty();
    changed.notify_all();
    return !is_done;
  }

  Storage storage;
  std::mutex mutex;
  std::condition_variable changed;
  std::vector<Job> waiting;
  std::vector<Job> finished;
  bool is_closed = false;
  bool is_done = false;
};

Clerk::Clerk(Storage storage) : tray_(std::make_shared<Tray>()) {
  if (!storage.database && storage.problem.empty())
    storage.database = std::make_shared<Database>(Database::in_memory);
  if (storage.database) saved_ = storage.database->load();
  tray_->storage = std::move(storage);
  if (!tray_->storage.has_own_thread) return;
  thread_ = std::thread([tray = tray_] {
    while (tray->take_turn(true)) continue;
  });
}

Clerk::~Clerk() {
  if (!thread_.joinable()) {
    tray_->take_turn(false);
    return;
  }
  std::unique_lock lock(tray_->mutex);
  tray_->is_closed = true;
  tray_->changed.notify_all();
  const bool is_done = tray_->changed.wait_for(lock, 600ms, [this] { return tray_->is_done; });
  lock.unlock();
  is_done ? thread_.join() : thread_.detach();
}

void Clerk::post(Job job) {
  ++uncollected_;
  const std::scoped_lock lock(tray_->mutex);
  tray_->waiting.push_back(std::move(job));
  tray_->changed.notify_all();
}

void Clerk::collect() {
  if (uncollected_ == 0) return;
  if (!thread_.joinable()) tray_->take_turn(false);
  std::unique_lock lock(tray_->mutex);
  const auto jobs = std::exchange(tray_->finished, {});
  lock.unlock();
  uncollected_ -= jobs.size();
  for (const auto& job : jobs) job.done(job.outcome);
}

}  // namespace physroom::store
