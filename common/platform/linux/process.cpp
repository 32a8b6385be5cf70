#include "common/platform/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <system_error>
#include <thread>

namespace physroom {

using namespace std::chrono_literals;

namespace {

[[noreturn]] void cannot_start(const std::string& program) {
  throw std::system_error(errno, std::generic_category(), "cannot start " + program);
}

std::vector<std::string> changed_environment(const Environment& changes) {
  std::vector<std::string> entries;
  for (char** each = environ; *each != nullptr; ++each) {
    const std::string entry = *each;
    if (!changes.contains(entry.substr(0, entry.find('=')))) entries.push_back(entry);
  }
  for (const auto& [name, value] : changes) {
    if (!value.empty()) entries.emplace_back(name).append("=").append(value);
  }
  return entries;
}

std::vector<char*> pointers_to(const std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (const auto& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace

struct Process::Handles {
  int output = -1;
  /// Only one wait can collect it.
  std::optional<int> status;
};

Process::Process(const std::vector<std::string>& command, const Environment& environment,
                 const std::string& log)
    : handles_(std::make_unique<Handles>()) {
  // Other threads may hold the allocator's lock at the fork, so the child must find everything ready.
  const auto entries = changed_environment(environment);
  const auto arguments = pointers_to(command);
  const auto variables = pointers_to(entries);
  std::array<int, 2> pipe_ends{};
  if (pipe2(pipe_ends.data(), O_CLOEXEC) != 0) cannot_start(command[0]);
  id_ = fork();
  if (id_ < 0) cannot_start(command[0]);
  if (id_ == 0) {
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    dup2(pipe_ends[1], STDOUT_FILENO);
    const int errors = log.empty() ? -1 : open(log.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    if (errors >= 0) dup2(errors, STDERR_FILENO);
    closefrom(STDERR_FILENO + 1);  // Asio's sockets would be inherited
    execvpe(arguments[0], arguments.data(), variables.data());
    _exit(127);
  }
  close(pipe_ends[1]);
  handles_->output = pipe_ends[0];
}

Process::~Process() {
  for (const int number : {SIGTERM, SIGKILL}) {
    if (handles_->status) break;
    kill(id_, number);
    wait(2s);
  }
  close(handles_->output);
}

std::string Process::read(Clock::time_point deadline) {
  pollfd waiting{.fd = handles_->output, .events = POLLIN};
  int ready = 0;
  do {
    ready = poll(&waiting, 1, static_cast<int>(std::max<Clock::duration>(deadline - Clock::now(), 0s) / 1ms));
  } while (ready < 0 && errno == EINTR);
  std::array<char, 4096> chunk{};
  const auto size = ready > 0 ? ::read(waiting.fd, chunk.data(), chunk.size()) : 0;
  return {chunk.data(), size > 0 ? static_cast<std::size_t>(size) : 0};
}

std::optional<int> Process::wait(Clock::duration timeout) {
  const auto deadline = Clock::now() + timeout;
  while (!handles_->status) {
    if (int status = 0; waitpid(id_, &status, WNOHANG) == id_) {
      handles_->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    } else if (Clock::now() >= deadline) {
      break;
    } else {
      std::this_thread::sleep_for(2ms);
    }
  }
  return handles_->status;
}

}  // namespace physroom
