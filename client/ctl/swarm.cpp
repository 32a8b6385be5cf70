#include "client/ctl/swarm.hpp"

#include <cmath>
#include <deque>
#include <map>
#include <nlohmann/json.hpp>
#include <random>
#include <thread>

#include "client/cli/interrupt.hpp"
#include "client/net/session_sockets.hpp"
#include "common/command_line.hpp"
#include "common/platform/program.hpp"
#include "common/quantile.hpp"

namespace physroom::ctl {
namespace {

using session::JoinState;
using session::Session;

/// The key of the student's own seat, or else the scene's first shared one.
KeySet own_key(const session::RoomState& room) {
  if (!room.description) return {};
  const auto& keys = room.description->keys;
  const auto key =
      std::ranges::find_if(keys, [&](auto& each) { return each.seat == 0 || each.seat == room.my_seat(); });
  return key == keys.end() ? KeySet() : KeySet().set(key->key);
}

struct Tally {
  Instant since = Clock::now();
  std::uint64_t snapshots = 0;
  /// The ticks that have passed, each of which should have brought a snapshot.
  std::uint64_t ticks = 0;
  std::uint64_t presses = 0;
  std::uint64_t lost_connections = 0;
};

class Student {
 public:
  Student(asio::io_context& io, const net::Destination& server, const session::Join& join, Tally& tally)
      : sockets(io, server, join,
                [this](const auto& /*scene*/, const protocol::Snapshot& snapshot) { count(snapshot); }),
        tally_(tally) {}

  /// Does what a viewer would do in one frame.
  void play(Instant now, std::mt19937& random) {
    constexpr Duration press = 100ms;
    sockets.with([&](Session& session) {
      const auto was = std::exchange(join_state, session.join_state());
      if (was == JoinState::joined && join_state != JoinState::joined) ++tally_.lost_connections;
      if (join_state != JoinState::joined) {
        newest_ = 0;  // a restarted server counts from 0 again
        return;
      }
      tick_rate_hz_ = session.room().tick_rate_hz;
      if (now >= next_press_) {
        // The first comes at any time, so that they do not all press together.
        const bool is_first = next_press_ == Instant();
        next_press_ = now + 1ms * std::uniform_int_distribution(is_first ? 0 : 750, 1250)(random);
        key_ = is_first ? KeySet() : own_key(session.room());
        tally_.presses += key_.count();
        release_at_ = now + press;
      }
      session.hold(now < release_at_ ? key_ : KeySet());
    });
    sockets.poll();
  }

  bool has_settled() const { return join_state == JoinState::ended || heard_at_; }

  /// Counts the ticks that have passed with no snapshot, beyond those that may be on their way.
  void count_silence() {
    const auto silence = heard_at_ ? Clock::now() - std::max(*heard_at_, tally_.since) : 0s;
    if (silence > 250ms) tally_.ticks += silence * tick_rate_hz_ / 1s;
  }

  net::SessionSockets sockets;
  JoinState join_state = JoinState::joining;

 private:
  void count(const protocol::Snapshot& snapshot) {
    const auto tick = number_of(snapshot.tick);
    ++tally_.snapshots;
    if (newest_ == 0) {
      count_silence();
      newest_ = tick - 1;
    }
    if (tick > newest_) tally_.ticks += tick - std::exchange(newest_, tick);
    heard_at_ = Clock::now();
  }

  Tally& tally_;
  std::uint64_t newest_ = 0;
  std::optional<Instant> heard_at_;
  int tick_rate_hz_ = 0;
  KeySet key_;
  Instant next_press_;
  Instant release_at_;
};

class Swarm {
 public:
  Swarm(const net::Destination& server, const session::Join& join, std::size_t size)
      : server_(server), join_(join), size_(size) {}

  /// The students are polled a slice at a time, so that their inputs are spread out as a class's are.
  void run_until(const std::function<bool()>& is_done) {
    constexpr std::size_t slices = 10;
    for (auto due = Clock::now(); !is_done() && !cli::interrupted(); ++slice_) {
      if (students_.size() < size_) students_.emplace_back(io_, server_, join_, tally_);
      const auto now = Clock::now();
      for (std::size_t i = slice_ % slices; i < students_.size(); i += slices)
        students_[i].play(now, random_);
      due = std::max(due + session::poll_time / int{slices}, now);
      std::this_thread::sleep_until(due);
      io_.restart();
      io_.poll();
    }
  }

  bool has_gathered() const {
    return students_.size() == size_ && std::ranges::all_of(students_, &Student::has_settled);
  }
  bool has_ended() const {
    return std::ranges::count(students_, JoinState::ended, &Student::join_state) == std::ssize(students_);
  }
  void start_counting() { tally_ = {}; }

  nlohmann::ordered_json report(double duration_s) {
    std::map<std::string, int> problems;
    std::vector<double> trips_ms;
    int udp = 0;
    int seated = 0;
    for (auto& student : students_) {
      student.count_silence();
      const auto link = student.sockets.with(&Session::link);
      if (link.join_state != JoinState::joined) {
        ++problems[link.problem.empty() ? "it was stopped while joining" : link.problem];
        continue;
      }
      seated +=
          student.sockets.with([](const Session& session) { return session.room().my_seat() != 0 ? 1 : 0; });
      udp += link.uses_udp ? 1 : 0;
      trips_ms.push_back(std::round(1e6 * to_seconds(link.round_trip)) / 1000);
    }
    const auto trip_ms = [&](double share) {
      return trips_ms.empty() ? nlohmann::ordered_json() : nlohmann::ordered_json(quantile(trips_ms, share));
    };
    return {{"clients", size_},
            {"joined", trips_ms.size()},
            {"seated", seated},
            {"viewers", {{"tcp", std::ssize(trips_ms) - udp}, {"udp", udp}}},
            {"duration_s", std::round(1000 * duration_s) / 1000},
            {"snapshots_expected", tally_.ticks},
            {"snapshots_received", tally_.snapshots},
            {"presses", tally_.presses},
            {"round_trip_ms", {{"p50", trip_ms(0.5)}, {"p99", trip_ms(0.99)}}},
            {"lost_connections", tally_.lost_connections},
            {"problems", problems}};
  }

  void leave() {
    for (auto& student : students_) {
      student.sockets.with(&Session::leave);
      student.sockets.poll();
    }
    io_.restart();
    io_.run_for(1s);
  }

 private:
  const net::Destination& server_;
  const session::Join& join_;
  std::size_t size_;
  asio::io_context io_{1};
  std::mt19937 random_;
  Tally tally_;
  std::deque<Student> students_;
  std::size_t slice_ = 0;
};

}  // namespace

void swarm(const net::Destination& server, const session::Join& join, const SwarmScript& script) {
  constexpr std::size_t spare_files = 32;
  if (const std::size_t needed = std::size_t{2} * script.clients + spare_files;
      raise_descriptor_limit() < needed)
    throw std::runtime_error(
        fmt::format("{} clients need {} open files: raise ulimit -n", script.clients, needed));

  Swarm students(server, join, script.clients);
  const auto too_long = Clock::now() + 30s;
  students.run_until([&] { return students.has_gathered() || Clock::now() > too_long; });
  students.start_counting();
  const auto start = Clock::now();
  const auto elapsed_s = [&] { return to_seconds(Clock::now() - start); };
  students.run_until([&] { return elapsed_s() >= script.duration_s || students.has_ended(); });
  const auto report = students.report(elapsed_s());
  students.leave();
  print_now(report.dump(2) + "\n");
  if (const auto& problems = report["problems"]; !problems.empty()) {
    throw std::runtime_error(fmt::format("{}: {} of {} are not joined: {}", to_string(server.address),
                                         script.clients - report["joined"].get<int>(), script.clients,
                                         problems.begin().key()));
  }
}

}  // namespace physroom::ctl
