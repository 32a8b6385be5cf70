#include "client/cli/interrupt.hpp"
#include "client/cli/join_flags.hpp"
#include "client/ctl/commands.hpp"
#include "client/ctl/status.hpp"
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
        joining(flags, "watch", "Print a CSV row for each snapshot", [this](const Address& address) {
          watch(address, join_.as(script_.holds.empty() ? Role::spectator : Role::student), script_);
        });
    watching.value("--hold", "KEY@FROM:TO", "Hold a key between two times", onto(script_.holds, parse_hold))
        .repeatable();
    watching.value(
        "--duration", "S", "Seconds to watch (default: until stopped)",
        into(script_.duration_s, [](std::string_view text) { return parse_number_in(text, 0, 1e6); }));

    joining(flags, "set", "Change settings, all or none",
            [this](const Address& address) {
              request_once(address, join_.as(Role::commander), protocol::SetValues{.values = assignments_});
            })
        .value("values", "NAME=VALUE", "As physroom-sim --list SCENE shows them",
               onto(assignments_, protocol::parse_assignment))
        .required()
        .repeatable();

    button(flags, "start", "Start the scene, or let it go on", Verb::start);
    button(flags, "pause", "Pause the scene", Verb::pause);
    button(flags, "restart", "Start the scene over, with the same settings", Verb::restart);
    command(flags, "status", "Print the server's status as JSON", print_status);
  }

  void run() const {
    cli::catch_interrupts();
    if (join_.address) chosen_(*join_.address);
  }

 private:
  using Action = std::function<void(const Address&)>;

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
    joining(flags, name, help, [this, verb](const Address& address) {
      request_once(address, join_.as(Role::commander), protocol::Command{.verb = verb});
    });
  }

  cli::JoinFlags join_;
  WatchScript script_;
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
