#pragma once

#include <atomic>
#include <functional>
#include <thread>

namespace physroom::net {

/// The thread for what the server asks of its computer, since that can take longer than a tick. Every two
/// seconds it calls `check`, and can keep the computer awake while students are in.
class HostMonitor {
 public:
  HostMonitor(std::function<void()> check, bool keeps_awake);

  void set_has_students(bool has_students) { has_students_ = has_students; }

 private:
  std::atomic<bool> has_students_ = false;
  std::jthread thread_;
};

}  // namespace physroom::net
