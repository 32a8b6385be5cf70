#pragma once

#include <algorithm>
#include <deque>
#include <future>

#include "protocol/verdict.hpp"

namespace physroom::server {

/// A large scene file takes longer than a tick to read, so that is done on another thread. The jobs finish in
/// the order in which they came.
class FileJobs {
 public:
  /// What is left to do on the server's own thread.
  using Rest = std::function<void(Instant)>;

  /// With no thread, the work is done in poll(), so that a test on virtual time repeats exactly.
  explicit FileJobs(bool has_thread) : launch_(has_thread ? std::launch::async : std::launch::deferred) {}

  std::ptrdiff_t waiting_for(protocol::TeacherId teacher) const {
    return std::ranges::count(jobs_, teacher, &Job::teacher);
  }

  /// `work` must not throw.
  Verdict<> submit(protocol::TeacherId teacher, std::function<Rest()> work) {
    constexpr std::ptrdiff_t most_waiting = 4;
    if (waiting_for(teacher) == most_waiting)
      return deny(Reason::over_limit,
                  say("still-reading", "the server is still reading the last files: try again"));
    jobs_.push_back({teacher, std::async(launch_, std::move(work))});
    return {};
  }

  /// Finishes the first job, if its work is done.
  void poll(Instant now) {
    if (jobs_.empty() || jobs_.front().rest.wait_for(0s) == std::future_status::timeout) return;
    const auto rest = jobs_.front().rest.get();
    jobs_.pop_front();
    rest(now);
  }

 private:
  struct Job {
    protocol::TeacherId teacher;
    std::future<Rest> rest;
  };

  std::launch launch_;
  std::deque<Job> jobs_;
};

}  // namespace physroom::server
