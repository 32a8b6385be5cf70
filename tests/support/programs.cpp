#include "tests/support/programs.hpp"

#include <fstream>
#include <thread>

namespace physroom::test {
namespace {

Environment with_defaults(Environment environment, const std::string& folder) {
  environment.insert(
      {{"PHYSROOM_BIND", "127.0.0.1"}, {"PHYSROOM_LISTEN_PORT", "0"}, {"PHYSROOM_DATA", folder + "/data"}});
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

bool eventually(const std::function<bool()>& condition) {
  for (const auto deadline = Clock::now() + 30s; Clock::now() < deadline; std::this_thread::sleep_for(20ms)) {
    if (condition()) return true;
  }
  return false;
}

Server::Server(const Words& flags, const Environment& environment)
    : process_(Words{sibling_program("physroom-server")} + flags, with_defaults(environment, folder_.path()),
               folder_.path() + "/log") {
  while (lines_.empty() || !lines_.back().starts_with("The teacher key")) {
    const auto line = process_.read_line(20s);
    if (!line) throw std::runtime_error("the server did not start: " + log());
    lines_.push_back(*line);
  }
  address_ = parse_address(lines_[0].substr(std::string_view("listening on ").size())).value();
}

}  // namespace physroom::test
