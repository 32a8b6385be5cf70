#include "client/cli/interrupt.hpp"

#include <atomic>
#include <csignal>
#include <initializer_list>

#include "common/platform/program.hpp"

namespace physroom::cli {
namespace {

std::atomic<bool> flag = false;

}  // namespace

void catch_interrupts() {
  for (const int number : {SIGINT, SIGTERM}) {
    // A second signal ends a program that is too stuck to look at the flag.
    std::signal(number, [](int caught) {
      flag = true;
      std::signal(caught, SIG_DFL);
    });
  }
  survive_failed_writes();
}

bool interrupted() { return flag; }

}  // namespace physroom::cli
