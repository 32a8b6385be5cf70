#include "client/ctl/watch.hpp"

#include <spdlog/spdlog.h>

#include <condition_variable>
#include <mutex>

#include "client/cli/interrupt.hpp"
#include "client/ctl/commands.hpp"
#include "common/program.hpp"
#include "protocol/settings.hpp"

namespace physroom::ctl {
namespace {

using session::Standing;

/// Carries rows from the network's thread to this one, so that a slow reader never blocks the session.
class Rows {
 public:
  void add(const protocol::Description& scene, const protocol::Snapshot& snapshot) {
    constexpr std::size_t most_waiting_bytes = std::size_t{16} << 20;
    const std::scoped_lock lock(mutex_);
    if (waiting_.size() > most_waiting_bytes) return;
    if (std::exchange(description_, scene.id) != scene.id) {
      auto header = protocol::readout_header(scene);
      if (std::exchange(header_, header) != header) waiting_ += header;
    }
    waiting_ += protocol::readout_row(scene, snapshot);
    arrived_.notify_one();
  }

  std::string take(Duration patience) {
    std::unique_lock lock(mutex_);
    arrived_.wait_for(lock, patience, [this] { return !waiting_.empty(); });
    return std::exchange(waiting_, {});
  }

 private:
  std::mutex mutex_;
  std::condition_variable arrived_;
  std::string waiting_;
  std::string header_;
  std::optional<std::uint32_t> description_;
};

void check_keys(const session::RoomState& room, const WatchScript& script) {
  for (const auto& hold : script.holds) {
    const auto key = argument(protocol::find_key(*room.description, hold.key));
    if (!room.may_use(key.seat))
      spdlog::warn("key {} does nothing: {}", key_names[key.key], room.why_not(key.seat));
  }
}

// Passes through every change between the two times, so that a tap shorter than a wake-up is not missed.
void hold_keys(net::Client& client, const WatchScript& script, double from_s, double to_s) {
  client.with([&](session::Session& session) {
    for (double at_s = from_s; at_s <= to_s; at_s = next_change_s(script.holds, at_s)) {
      session.hold(held_at(script.holds, at_s));
    }
  });
}

}  // namespace

void watch(const net::Destination& server, session::Join join, const WatchScript& script) {
  constexpr double renewal_s = 0.02;
  Rows rows;
  net::Client client(server, std::move(join),
                     [&](const auto& scene, const auto& snapshot) { rows.add(scene, snapshot); });
  check_keys(await_welcome(client, server.address), script);

  const auto start = Clock::now();
  hold_keys(client, script, 0, 0);
  auto link = client.link();
  for (double now_s = 0;
       now_s < script.duration_s && !cli::interrupted() && link.standing != Standing::ended;) {
    const double until_s =
        std::min({next_change_s(script.holds, now_s), script.duration_s, now_s + renewal_s});
    print_now(rows.take(start + from_seconds(until_s) - Clock::now()));
    const double before_s = std::exchange(now_s, to_seconds(Clock::now() - start));
    hold_keys(client, script, before_s, now_s);

    const auto was = std::exchange(link, client.link());
    if (link.standing == Standing::rejoining && link.problem != was.problem)
      spdlog::warn("{}; trying again", link.problem);
    if (link.standing == Standing::joined && was.standing == Standing::rejoining)
      spdlog::info("joined again");
  }
  if (link.standing != Standing::joined)
    throw std::runtime_error(fmt::format("{}: {}", to_string(server.address), link.problem));
}

}  // namespace physroom::ctl
