// Measures, against a real server on loopback, how soon a key shows, how far behind the picture is drawn,
// how soon a frozen viewer's key is let go, and the size of a datagram. Exits with 1 if a target is missed.

#include <csignal>
#include <random>

#include "protocol/codec.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/observer.hpp"
#include "tests/support/programs.hpp"

namespace physroom::test::latency_bench {
namespace {

constexpr double tick_ms = 1000.0 / default_tick_rate_hz;

double to_ms(Duration time) { return 1000 * to_seconds(time); }

double quantile(std::vector<double> values, double share) {
  std::ranges::sort(values);
  return values.at(static_cast<std::size_t>(share * static_cast<double>(values.size() - 1)));
}

/// Sleeps for a random part of a few ticks, so that events fall at every phase of the tick.
void dawdle() {
  static std::mt19937 random(1);
  std::this_thread::sleep_for(std::uniform_int_distribution(20'000, 70'000)(random) * 1us);
}

Instant first_arrival_with(Observer& observer, bool lifted) {
  const auto scene = observer.room().description;
  for (const auto deadline = Clock::now() + 5s; Clock::now() < deadline; std::this_thread::sleep_for(2ms)) {
    for (const auto& arrival : observer.take()) {
      if (Sample{*scene, arrival.snapshot}.is_lifted(1) == lifted) return arrival.at;
    }
  }
  throw std::runtime_error("the key never showed");
}

/// With deltas, snapshots stop coming at every tick once the ball has landed.
void await_rest(Observer& student) {
  for (student.take(); std::this_thread::sleep_for(150ms), student.take().size() > 1;) {
  }
}

std::vector<double> key_to_snapshot_ms(Observer& student, bool is_from_rest) {
  std::vector<double> times;
  for (int press = 0; press < (is_from_rest ? 100 : 200); ++press) {
    if (is_from_rest) await_rest(student);
    dawdle();
    student.take();
    const auto pressed = Clock::now();
    student.client().with([](session::Session& session) { session.hold(1); });
    times.push_back(to_ms(first_arrival_with(student, true) - pressed));
    student.client().with([](session::Session& session) { session.hold(0); });
    first_arrival_with(student, false);
  }
  return times;
}

// The quickest arrival dates the server's ticks on this clock, with no help from the code being measured.
std::vector<double> drawn_behind_ms(Observer& student) {
  student.take();
  std::vector<double> lags_s;
  for (int frame = 0; frame < 600; ++frame) {
    std::this_thread::sleep_for(16ms);
    student.client().with([&](session::Session& session) {
      const auto now = Clock::now();
      lags_s.push_back(to_seconds(now.time_since_epoch()) - session.picture(now).value().server_s);
    });
  }
  double offset_s = std::numeric_limits<double>::infinity();
  for (const auto& [at, snapshot] : student.take()) {
    offset_s = std::min(offset_s, to_seconds(at.time_since_epoch()) -
                                      static_cast<double>(snapshot.tick) / default_tick_rate_hz);
  }
  for (double& lag : lags_s) lag = 1000 * (lag - offset_s);
  return lags_s;
}

std::vector<double> freeze_to_release_ms(const Server& server, const std::string& transport) {
  Observer observer(server.address());
  const Process holder({sibling_program("physroom-ctl"), "watch", server.where(), "--transport", transport,
                        "--hold", "a@0:600"});
  std::vector<double> times;
  for (int freeze = 0; freeze < 15; ++freeze) {
    first_arrival_with(observer, true);
    dawdle();
    kill(holder.id(), SIGSTOP);
    const auto frozen = Clock::now();
    times.push_back(to_ms(first_arrival_with(observer, false) - frozen));
    kill(holder.id(), SIGCONT);
  }
  return times;
}

bool report(const std::string& what, const std::vector<double>& ms, double judged_share, double target_ms) {
  const double ratio = quantile(ms, judged_share) / target_ms;
  fmt::print("{:32} median {:6.1f} ms, 99% {:6.1f}, most {:6.1f}; {:.2f} of the {:.1f} ms target\n", what,
             quantile(ms, 0.5), quantile(ms, 0.99), quantile(ms, 1), ratio, target_ms);
  return ratio <= 1;
}

}  // namespace

bool measure_all() {
  bool met = true;
  for (const auto& [name, transport] :
       {std::pair<std::string, session::Transport>("udp", session::Transport::udp),
        {"tcp", session::Transport::tcp}}) {
    const Server server;
    met &= report(name + ": freeze to release", freeze_to_release_ms(server, name), 1, 500 + tick_ms);
    Observer student(server.address(), {{.room = "timing"}, transport});
    met &= report(name + ": key to snapshot", key_to_snapshot_ms(student, false), 0.5, tick_ms + 3);
    met &= report(name + ": drawn behind", drawn_behind_ms(student), 0.99, 40);
    Observer resting(server.address(), {{.room = "rest", .deltas = true}, transport});
    met &= report(name + ": key from rest", key_to_snapshot_ms(resting, true), 0.5, tick_ms + 3);
    met &= report(name + ": drawn behind, at rest", drawn_behind_ms(resting), 0.99, 40);
    if (transport != session::Transport::udp) continue;

    const auto snapshot = protocol::encode(student.record(100ms).back().snapshot).size();
    protocol::Frame frame{.input = 1, .edge = 1, .echo_us = 1, .sent = 1};
    const auto usual = snapshot + protocol::encode(frame).size();
    frame.camera = {1, 1, 2};
    const auto following = snapshot + protocol::encode(frame).size();
    fmt::print("{:32} {} bytes, or {} while following a camera; the target is 500\n", "udp: datagram", usual,
               following);
    met &= following <= 500;
  }
  return met;
}

}  // namespace physroom::test::latency_bench
