#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace physroom {

/// Changes to this process's environment. An empty value removes the variable.
using Environment = std::map<std::string, std::string>;

/// A child whose standard output can be read. It ends with this object, or with this program.
class Process {
 public:
  using Clock = std::chrono::steady_clock;

  /// With a `log` path, the child's standard error goes there. The calling thread must outlive the child.
  explicit Process(const std::vector<std::string>& command, const Environment& environment = {},
                   const std::string& log = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  int id() const { return id_; }

  /// The next line of its output. Gives nothing at the end of the output, or when the time is up.
  std::optional<std::string> read_line(Clock::duration timeout) {
    const auto deadline = Clock::now() + timeout;
    while (unread_.find('\n') == std::string::npos) {
      const auto more = read(deadline);
      if (more.empty()) return std::nullopt;
      unread_ += more;
    }
    auto line = unread_.substr(0, unread_.find('\n'));
    unread_.erase(0, line.size() + 1);
    return line;
  }

  /// The exit status, or 128 plus the signal that ended it. Nothing if it is still running.
  std::optional<int> wait(Clock::duration timeout);

 private:
  struct Handles;

  /// Waits for some output. Empty at its end, or at the deadline.
  std::string read(Clock::time_point deadline);

  std::unique_ptr<Handles> handles_;
  int id_ = 0;
  std::string unread_;
};

}  // namespace physroom
