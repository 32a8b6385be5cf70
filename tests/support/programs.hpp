#pragma once

#include <sys/types.h>

#include <functional>

#include "common/address.hpp"
#include "common/platform/files.hpp"
#include "common/platform/folders.hpp"
#include "common/platform/process.hpp"
#include "common/platform/program.hpp"
#include "common/time.hpp"

namespace physroom::test {

using Words = std::vector<std::string>;

Words operator+(Words first, const Words& second);

struct Outcome {
  int status = -1;
  Words lines;
  std::string errors;
};

/// Runs a program to its end. A first word that starts with "physroom-" names one of this build's.
Outcome run(Words command, const Environment& environment = {});

std::string read_file(const std::string& path);

Duration cpu_time_of(pid_t process);
Duration main_thread_time_of(pid_t process);
/// A line of /proc/PID/status, such as "VmRSS".
double memory_mib(pid_t process, const std::string& kind);

/// Whether the condition comes true in a time that is generous even for a loaded machine.
bool eventually(const std::function<bool()>& condition);

/// A real physroom-server on a free loopback port.
class Server {
 public:
  explicit Server(const Words& flags = {"--open"}, const Environment& environment = {},
                  const Words& launcher = {});

  const Address& address() const { return address_; }
  const Address& web() const { return web_; }
  std::string where() const { return to_string(address_); }
  /// What it printed on starting.
  const Words& lines() const { return lines_; }
  /// Those of them that hold these words.
  Words lines_with(std::string_view words) const;
  std::string log() const { return read_file(folder_.path() + "/log"); }
  Process& process() { return process_; }

 private:
  TemporaryFolder folder_;
  Process process_;
  Words lines_;
  Address address_;
  Address web_;
};

}  // namespace physroom::test
