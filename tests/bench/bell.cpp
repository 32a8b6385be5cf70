// A school's worst minute. Everyone loads the page and joins within 10 s. At the bell they all leave, and as
// many others join. A teacher's desk is open and an export runs throughout. Exits with 1 if the cost of a
// student grows with their number.

#include <atomic>
#include <thread>

#include "tests/bench/bench.hpp"
#include "tests/bench/crowd.hpp"
#include "tests/support/large_class.hpp"
#include "tests/support/observer.hpp"
#include "tests/support/status.hpp"
#include "tests/support/taught_class.hpp"
#include "tests/support/web_client.hpp"

namespace physroom::test::bell_bench {
namespace {

constexpr Duration arrival_time = 10s;

std::string fetch(const Address& web, const std::string& path, std::string_view headers) {
  const RawClient socket(web);
  socket.send(web::bytes_of(request_for(path, headers)));
  const auto bytes = socket.take_until_closed();
  const HttpReply reply{{bytes.begin(), bytes.end()}};
  if (reply.status() != 200) throw std::runtime_error("the server did not serve " + path);
  return reply.body();
}

/// The page, and each file that it names.
Words files_of_page(const Address& web) {
  Words paths{"/"};
  const auto page = fetch(web, "/", "");
  for (const std::string_view attribute : {"src=\"", "href=\""}) {
    for (auto at = page.find(attribute); at != std::string::npos; at = page.find(attribute, at)) {
      at += attribute.size();
      paths.push_back("/" + page.substr(at, page.find('"', at) - at));
    }
  }
  return paths;
}

/// Gives the time from the first page load to the last student's picture.
Duration arrive(Crowd& crowd, const Address& web, std::size_t students) {
  const auto files = files_of_page(web);
  const auto start = Clock::now();
  std::atomic<std::size_t> loaded = 0;
  const std::jthread loader([&] {
    for (; loaded < students; ++loaded) {
      std::this_thread::sleep_until(start + arrival_time * loaded.load() / students);
      for (const auto& file : files) fetch(web, file, "Accept-Encoding: gzip\r\n");
    }
  });
  for (auto round = start; crowd.pictured() < students; std::this_thread::sleep_until(round += 90ms)) {
    while (crowd.size() < loaded) crowd.join();
    crowd.attend();
  }
  return Clock::now() - start;
}

/// How much later than the earliest, for its tick, the latest snapshot came.
Duration latest_of(const std::vector<Observer::Arrival>& arrivals) {
  const auto transit = [](const Observer::Arrival& each) {
    return each.at -
           static_cast<std::int64_t>(number_of(each.snapshot.tick)) * Duration(1s) / default_tick_rate_hz;
  };
  const auto [earliest, latest] = std::ranges::minmax_element(arrivals, {}, transit);
  return transit(*latest) - transit(*earliest);
}

/// Gives the processor time of the server's main thread, in seconds.
double measure(const std::string& data, std::size_t students) {
  Server server({"--open", "--teacher-key", teacher_key, "--data", data});
  Observer desk(server.address(), {{.teacher_key = teacher_key}, session::Transport::tcp});
  desk.client().with([](session::Session& session) { session.want_table(""); });
  std::atomic<int> exports = 0;
  const std::jthread lister([&](const std::stop_token& stop) {
    for (; !stop.stop_requested(); std::this_thread::sleep_for(1s)) desk.ask(protocol::ListClass{});
  });
  const std::jthread exporter([&](const std::stop_token& stop) {
    for (const auto file = data + "/rows.csv"; !stop.stop_requested(); std::remove(file.c_str()))
      exports +=
          run({"physroom-ctl", "export", server.where(), "--teacher-key", teacher_key, "--output", file})
                      .status == 0
              ? 1
              : 0;
  });

  Crowd crowd(server, true);
  desk.take();
  const auto before = main_thread_time_of(server.process().id());
  const auto first = arrive(crowd, server.web(), students);
  crowd.leave();
  const auto second = arrive(crowd, server.web(), students);
  const double busy_s = to_seconds(main_thread_time_of(server.process().id()) - before);
  const auto latest = latest_of(desk.take());
  const auto status = status_of(server.where());
  fmt::print("{:8} {:7.2f} {:8.2f} {:9.1f} {:10.1f} {:4} {:7} {:5.1f} {:7.2f} {:7}\n", students,
             to_seconds(first), to_seconds(second), 1000 * to_seconds(latest),
             status["tick_ms"]["max"].get<double>(), status["late_ticks"].get<int>(),
             status["skipped_ticks"].get<int>(), memory_mib(server.process().id(), "VmHWM"), busy_s,
             exports.load());
  std::fflush(stdout);
  crowd.leave();
  return busy_s;
}

}  // namespace

bool measure_all() {
  raise_descriptor_limit();
  const TemporaryFolder data;
  write_large_class(data.path() + "/class.sqlite", 200'000);
  (void)Server({"--open", "--data", data.path()});  // which migrates it
  fmt::print("students first s second s latest ms longest ms late skipped   MiB  busy s exports\n");
  // The desk and the export cost the same for any number of students, so the run with 10 is taken off.
  const double base_s = measure(data.path(), 10);
  const double quarter_ms = 1000 * (measure(data.path(), 260) - base_s) / 250;
  const double whole_ms = 1000 * (measure(data.path(), 1000) - base_s) / 990;
  fmt::print("A student costs {:.1f} ms among 260, and {:.1f} ms among 1,000.\n", quarter_ms, whole_ms);
  return whole_ms <= 1.25 * quarter_ms;
}

}  // namespace physroom::test::bell_bench
