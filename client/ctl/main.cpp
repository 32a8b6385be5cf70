#include "client/cli/interrupt.hpp"
#include "client/ctl/answer.hpp"
#include "client/ctl/blocking_client.hpp"
#include "client/ctl/school_subcommands.hpp"
#include "client/ctl/status.hpp"
#include "client/ctl/swarm.hpp"
#include "client/ctl/teacher_subcommands.hpp"
#include "client/ctl/watch.hpp"
#include "common/number.hpp"
#include "protocol/settings.hpp"

namespace physroom::ctl {
namespace {

using protocol::OrderKind;
using protocol::Role;
using protocol::Verb;

Result<double> parse_time(std::string_view text) { return parse_number_in(text, 0, 1e6); }

class Tool {
 public:
  explicit Tool(Flags flags) : subcommands_(flags) {
    add_watch();
    const auto setting =
        joining("set", "Change settings, all or none", [this](const net::Destination& server) {
          request_or_order(server, protocol::SetValues{.values = assignments_}, OrderKind::set);
        });
    setting
        .value("values", "NAME=VALUE", "As physroom-sim --list SCENE shows them",
               onto(assignments_, protocol::parse_assignment))
        .required()
        .repeatable();
    offer_all_rooms(setting);
    add_button("start", "Start the scene, or let it go on", Verb::start);
    add_button("pause", "Pause the scene", Verb::pause);
    offer_all_rooms(add_button("restart", "Start the scene over, with the same settings", Verb::restart));
    add_button("reset", "Go back to the lesson's settings, or the defaults", Verb::reset);
    joining("answer", "Take a seat, answer questions of the lesson, and print the outcomes as JSON",
            [this](const net::Destination& /*server*/) { answer(subcommands_.join, assignments_); })
        .value("answers", "QUESTION=VALUE", "A choice by its text, or a number with or without its unit",
               onto(assignments_, protocol::parse_assignment))
        .required()
        .repeatable();
    subcommands_.add("status", "Print the server's status as JSON", print_status);
    add_swarm();
    teacher_.emplace(subcommands_);
    school_.emplace(subcommands_);
  }

  void run() const {
    cli::catch_interrupts();
    subcommands_.run();
  }

 private:
  Flags joining(const std::string& name, const std::string& help, const Subcommands::Action& action) {
    const auto own = subcommands_.add(name, help, action);
    subcommands_.join.declare(own);
    return own;
  }

  void add_watch() {
    const auto own =
        joining("watch", "Print a CSV row for each snapshot", [this](const net::Destination& server) {
          const bool acts = !script_.holds.empty() || !script_.row_times_s.empty();
          watch(server, subcommands_.as(acts ? Role::student : Role::spectator), script_);
        });
    own.value("--hold", "KEY@FROM:TO", "Hold a key between two times", onto(script_.holds, parse_hold))
        .repeatable();
    own.value("--row-at", "S", "Press Record at this time", onto(script_.row_times_s, parse_time))
        .repeatable();
    own.value("--duration", "S", "Seconds to watch (default: until stopped)",
              into(script_.duration_s, parse_time));
    own.value("--record", "FILE", "Write what is received, for physroom-viewer --replay",
              into(script_.recording));
  }

  void add_swarm() {
    const auto own = joining(
        "swarm", "Join many students who press their keys, and print how they fared as JSON",
        [this](const net::Destination& server) { swarm(server, subcommands_.as(Role::student), swarm_); });
    own.value("--clients", "N", "How many students",
              into(swarm_.clients,
                   [](std::string_view text) {
                     return parse_whole_number_in(text, 1, 2 * protocol::max_viewers);
                   }))
        .required();
    own.value("--duration", "S", "Seconds to measure, once all have joined (default 10)",
              into(swarm_.duration_s, [](std::string_view text) { return parse_number_in(text, 0.1, 1e6); }));
  }

  Flags add_button(const std::string& name, const std::string& help, Verb verb) {
    return joining(name, help, [this, verb](const net::Destination& server) {
      request_or_order(server, protocol::Command{.verb = verb}, OrderKind::restart);
    });
  }

  void offer_all_rooms(Flags own) {
    own.toggle("--all-rooms", "In every room, and those to come; needs the teacher key", all_rooms_);
  }

  void request_or_order(const net::Destination& server, protocol::Request request, OrderKind kind) {
    if (!all_rooms_) return request_once(server, subcommands_.as(Role::commander), std::move(request));
    const auto join = subcommands_.as_teacher();
    if (!join.hello.room.empty()) throw BadArgument("--all-rooms cannot go with --room");
    give_orders(server, join,
                {protocol::Order{.kind = kind, .scene = join.hello.scene, .values = assignments_}});
  }

  Subcommands subcommands_;
  std::optional<TeacherSubcommands> teacher_;
  std::optional<SchoolSubcommands> school_;
  WatchScript script_;
  SwarmScript swarm_;
  std::vector<protocol::Assignment> assignments_;
  bool all_rooms_ = false;
};

}  // namespace
}  // namespace physroom::ctl

int main(int argc, char** argv) {
  using namespace physroom;
  std::unique_ptr<ctl::Tool> tool;
  return run_program({.name = "physroom-ctl",
                      .summary = "A physroom client with no window, for scripts and for the teacher.",
                      .declare = [&](Flags flags) { tool = std::make_unique<ctl::Tool>(flags); },
                      .run = [&] { tool->run(); }},
                     argc, argv);
}
