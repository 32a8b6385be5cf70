#include "client/cli/interrupt.hpp"
#include "client/cli/join_flags.hpp"
#include "client/ctl/commands.hpp"
#include "client/ctl/status.hpp"
#include "client/ctl/swarm.hpp"
#include "client/ctl/watch.hpp"
#include "common/number.hpp"
#include "protocol/settings.hpp"

namespace physroom::ctl {
namespace {

using protocol::Role;
using protocol::Verb;

class Tool {
 public:
  void declare(Flags flags) {
    const auto watching =
        joining(flags, "watch", "Print a CSV row for each snapshot", [this](const net::Destination& server) {
          watch(server, join_.as(script_.holds.empty() ? Role::spectator : Role::student), script_);
        });
    watching.value("--hold", "KEY@FROM:TO", "Hold a key between two times", onto(script_.holds, parse_hold))
        .repeatable();
    watching.value(
        "--duration", "S", "Seconds to watch (default: until stopped)",
        into(script_.duration_s, [](std::string_view text) { return parse_number_in(text, 0, 1e6); }));

    joining(flags, "set", "Change settings, all or none",
            [this](const net::Destination& server) {
              request_once(server, join_.as(Role::commander), protocol::SetValues{.values = assignments_});
            })
        .value("values", "NAME=VALUE", "As physroom-sim --list SCENE shows them",
               onto(assignments_, protocol::parse_assignment))
        .required()
        .repeatable();

    button(flags, "start", "Start the scene, or let it go on", Verb::start);
    button(flags, "pause", "Pause the scene", Verb::pause);
    button(flags, "restart", "Start the scene over, with the same settings", Verb::restart);
    command(flags, "status", "Print the server's status as JSON", print_status);

    const auto swarming =
        joining(flags, "swarm", "Join many students who press their keys, and print how they fared as JSON",
                [this](const net::Destination& server) { swarm(server, join_.as(Role::student), swarm_); });
    swarming
        .value("--clients", "N", "How many students",
               into(swarm_.clients,
                    [](std::string_view text) {
                      return parse_whole_number_in(text, 1, 2 * protocol::max_viewers);
                    }))
        .required();
    swarming.value(
        "--duration", "S", "Seconds to measure, once all have joined (default 10)",
        into(swarm_.duration_s, [](std::string_view text) { return parse_number_in(text, 0.1, 1e6); }));
  }

  void run() const {
    cli::catch_interrupts();
    if (join_.address) chosen_(join_.destination());
  }

 private:
  using Action = std::function<void(const net::Destination&)>;

  Flags command(Flags flags, const std::string& name, const std::string& help, const Action& action) {
    const auto own = flags.subcommand(name, help, [this, action] { chosen_ = action; });
    join_.declare_address(own).required();
    return own;
  }

  Flags joining(Flags flags, const std::string& name, const std::string& help, const Action& action) {
    const auto own = command(flags, name, help, action);
    join_.declare(own);
    return own;
  }

  void button(Flags flags, const std::string& name, const std::string& help, Verb verb) {
    joining(flags, name, help, [this, verb](const net::Destination& server) {
      request_once(server, join_.as(Role::commander), protocol::Command{.verb = verb});
    });
  }

  cli::JoinFlags join_;
  WatchScript script_;
  SwarmScript swarm_;
  std::vector<protocol::Assignment> assignments_;
  Action chosen_;
};

}  // namespace
}  // namespace physroom::ctl

int main(int argc, char** argv) {
  using namespace physroom;
  ctl::Tool tool;
  return run_program({.name = "physroom-ctl",
                      .summary = "A physroom client with no window, for scripts.",
                      .declare = [&](Flags flags) { tool.declare(flags); },
                      .run = [&] { tool.run(); }},
                     argc, argv);
}
