#include "common/platform/program.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <utility>

namespace physroom {

void set_up_program() {}  // Linux is like that already

void survive_failed_writes() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

std::size_t raise_descriptor_limit() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  const auto before = std::exchange(limit.rlim_cur, limit.rlim_max);
  return setrlimit(RLIMIT_NOFILE, &limit) == 0 ? limit.rlim_cur : before;
}

int own_process_id() { return getpid(); }

// To kill(), any other number means a whole group of processes.
void ask_to_stop(int process_id) {
  if (process_id > 0) kill(process_id, SIGTERM);
}

}  // namespace physroom
