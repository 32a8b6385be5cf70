// A real server and a real swarm over UDP on loopback, beside a bare loop that sends the same datagrams at
// the same pace. Exits with 1 if a target is missed.

#include <sys/socket.h>

#include <asio/ip/udp.hpp>
#include <deque>
#include <thread>

#include "common/quantile.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/status.hpp"

namespace physroom::test::school_bench {
namespace {

using asio::ip::udp;

constexpr Duration measured = 10s;

/// Microseconds a datagram, to sockets that another thread reads as the swarm does: every 2 ms.
double floor_us(int viewers, std::size_t datagram_bytes) {
  const udp::endpoint any_port(asio::ip::address_v4::loopback(), 0);
  asio::io_context io(1);
  std::deque<udp::socket> readers;
  std::vector<udp::endpoint> places;
  std::array<char, 1201> received{};
  const std::function<void(udp::socket&)> read = [&](udp::socket& socket) {
    socket.async_receive(asio::buffer(received), [&](asio::error_code, std::size_t) { read(socket); });
  };
  for (int i = 0; i < viewers; ++i) {
    read(readers.emplace_back(io, any_port));
    places.push_back(readers.back().local_endpoint());
  }
  const std::jthread reader([&](const std::stop_token& stop) {
    for (; !stop.stop_requested(); std::this_thread::sleep_for(2ms)) io.poll();
  });

  const int sender = socket(AF_INET, SOCK_DGRAM, 0);
  const std::string datagram(datagram_bytes, 'x');
  const auto ticks = measured * default_tick_rate_hz / 1s;
  const auto start = Clock::now();
  const auto before = thread_cpu_time();
  for (int tick = 1; tick <= ticks; ++tick) {
    std::this_thread::sleep_until(start + tick * Duration(1s) / default_tick_rate_hz);
    for (const auto& place : places)
      sendto(sender, datagram.data(), datagram.size(), 0, place.data(), static_cast<socklen_t>(place.size()));
  }
  const auto took = thread_cpu_time() - before;
  close(sender);
  return 1e6 * to_seconds(took) / static_cast<double>(ticks * viewers);
}

struct Figures {
  double server_us = 0;
  double floor_us = 0;
  double memory_mib = 0;
  double arrived = 0;
};

Figures measure(int students) {
  Server server;
  const auto id = server.process().id();
  // It outlasts the measuring, which begins when the status shows that all have joined.
  Process swarm({sibling_program("physroom-ctl"), "swarm", server.where(), "--clients",
                 std::to_string(students), "--transport", "udp", "--duration",
                 std::to_string(measured / 1s + 2)});
  if (!eventually([&] { return status_of(server.where())["viewers"]["udp"] == students; }))
    throw std::runtime_error("the swarm did not gather");
  const auto first = status_of(server.where());
  const auto before = cpu_time_of(id);
  std::this_thread::sleep_for(measured);
  const auto last = status_of(server.where());
  const auto took = cpu_time_of(id) - before;
  Outcome outcome{.status = 0};
  while (auto line = swarm.read_line(30s)) outcome.lines.push_back(*std::move(line));
  const auto report = json_of(outcome);

  const auto growth = [&](const char* path) {
    const nlohmann::json::json_pointer place(path);
    return last[place].get<double>() - first[place].get<double>();
  };
  const double datagrams = growth("/datagrams_sent");
  const auto datagram_bytes = static_cast<std::size_t>(std::lround(growth("/bytes_sent/udp") / datagrams));
  const Figures figures{
      .server_us = 1e6 * to_seconds(took) / datagrams,
      .floor_us = floor_us(students, datagram_bytes),
      .memory_mib = memory_mib(id, "VmHWM"),
      .arrived = report["snapshots_received"].get<double>() / report["snapshots_expected"].get<double>()};
  fmt::print("{:8} {:5} {:5} {:9.2f} {:8.2f} {:5.2f} {:6.1f} {:5.1f} {:9.3f} {:7.2f} {:7.2f} {:4}\n",
             students, last["rooms"].get<int>(), datagram_bytes, figures.server_us, figures.floor_us,
             figures.server_us / figures.floor_us, 100 * to_seconds(took) / to_seconds(measured),
             figures.memory_mib, 100 * figures.arrived, last["tick_ms"]["p50"].get<double>(),
             last["tick_ms"]["p99"].get<double>(), growth("/late_ticks"));
  std::fflush(stdout);
  return figures;
}

}  // namespace

bool measure_all() {
  raise_descriptor_limit();
  fmt::print("students rooms bytes server us floor us ratio  CPU %   MiB arrived % tick ms  p99 ms late\n");
  const auto one_class = measure(30);
  const auto hundred = measure(100);
  measure(300);
  bool is_sound = one_class.memory_mib <= 20;
  std::vector<double> ratios;
  while (ratios.size() < 5) {
    const auto school = measure(1000);
    ratios.push_back(school.server_us / school.floor_us);
    is_sound = is_sound && school.memory_mib <= 32 && school.arrived >= 0.999 &&
               school.server_us <= 1.1 * hundred.server_us;
  }
  const double median = quantile(ratios, 0.5);
  fmt::print("the median ratio at 1,000 is {:.2f}; the target is 1.2\n", median);
  return is_sound && median <= 1.2;
}

}  // namespace physroom::test::school_bench
