#include "tests/support/programs.hpp"

#include <ctime>
#include <fstream>
#include <thread>

namespace physroom::test {
namespace {

Environment with_defaults(Environment environment, const std::string& folder) {
  environment.insert({{"PHYSROOM_BIND", "127.0.0.1"},
                      {"PHYSROOM_LISTEN_PORT", "0"},
                      {"PHYSROOM_WEB_PORT", "0"},
                      {"PHYSROOM_DATA", folder + "/data"},
                      {"XDG_STATE_HOME", folder}});
  return environment;
}

}  // namespace

Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Outcome run(Words command, const Environment& environment) {
  if (command[0].starts_with("physroom-")) command[0] = sibling_program(command[0]);
  const TemporaryFolder folder;
  Process process(command, with_defaults(environment, folder.path()), folder.path() + "/log");
  Outcome outcome;
  while (auto line = process.read_line(60s)) outcome.lines.push_back(*std::move(line));
  outcome.status = process.wait(20s).value_or(-1);
  outcome.errors = read_file(folder.path() + "/log");
  return outcome;
}

std::string read_file(const std::string& path) {
  std::ifstream file(path);
  return {std::istreambuf_iterator<char>(file), {}};
}

Duration cpu_time_of(pid_t process) {
  clockid_t clock{};
  timespec time{};
  if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &time) != 0)
    throw std::runtime_error("the process has gone");
  return time.tv_sec * 1s + time.tv_nsec * 1ns;
}

Duration main_thread_time_of(pid_t process) {
  return std::stoll(read_file(fmt::format("/proc/{}/schedstat", process))) * 1ns;
}

double memory_mib(pid_t process, const std::string& kind) {
  const auto status = read_file(fmt::format("/proc/{}/status", process));
  return std::stod(status.substr(status.find(kind + ":") + kind.size() + 1)) / 1024;
}

bool eventually(const std::function<bool()>& condition) {
  for (const auto deadline = Clock::now() + 30s; Clock::now() < deadline; std::this_thread::sleep_for(20ms)) {
    if (condition()) return true;
  }
  return false;
}

Server::Server(const Words& flags, const Environment& environment, const Words& launcher)
    : process_(launcher + Words{sibling_program("physroom-server")} + flags,
               with_defaults(environment, folder_.path()), folder_.path() + "/log") {
  while (lines_.empty() || !lines_.back().starts_with("The teacher key")) {
    const auto line = process_.read_line(60s);
    if (!line) throw std::runtime_error("the server did not start: " + log());
    lines_.push_back(*line);
  }
  address_ = parse_address(lines_[0].substr(std::string_view("listening on ").size())).value();
  web_ = parse_address(lines_[1].substr(std::string_view("web on ").size())).value();
}

Words Server::lines_with(std::string_view words) const {
  Words found = lines_;
  std::erase_if(found, [&](const std::string& line) { return line.find(words) == std::string::npos; });
  return found;
}

}  // namespace physroom::test
