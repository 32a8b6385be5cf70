#include "server/net/host_monitor.hpp"

#include <spdlog/spdlog.h>

#include <condition_variable>
#include <mutex>
#include <optional>

#include "common/platform/desktop.hpp"
#include "common/time.hpp"

namespace physroom::net {

HostMonitor::HostMonitor(std::function<void()> check, bool keeps_awake)
    : thread_([this, check = std::move(check), keeps_awake](const std::stop_token& stop) {
        std::optional<StayAwake> awake;
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any stopped;
        while (!stopped.wait_for(lock, stop, 2s, [&] { return stop.stop_requested(); })) {
          try {
            check();
            if (!has_students_) awake.reset();
            if (has_students_ && keeps_awake && !awake) awake.emplace();
          } catch (const std::system_error& error) {
            spdlog::warn("{}", error.what());
          }
        }
      }) {}

}  // namespace physroom::net
