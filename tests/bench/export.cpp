// Exports a full class from a real server, beside a bare read of the same cells, while a student records.
// Exits with 1 if a target is missed.

#include <filesystem>
#include <thread>

#include "common/quantile.hpp"
#include "server/store/sql.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/large_class.hpp"
#include "tests/support/observer.hpp"
#include "tests/support/status.hpp"
#include "tests/support/taught_class.hpp"

namespace physroom::test::export_bench {
namespace {

constexpr int class_rows = 199'500;  // the student adds up to 500

template <class Work>
double seconds_for(const Work& work) {
  const auto start = Clock::now();
  work();
  return to_seconds(Clock::now() - start);
}

double bare_read_s(const std::string& path) {
  std::size_t bytes = 0;
  store::Sql sql(path);
  const double took_s = seconds_for([&] {
    sql.run("SELECT name, value, text FROM cells", {}, [&](store::Sql::Reader cell) {
      bytes += cell.bytes().size();
      bytes += cell.number() ? sizeof(double) : cell.bytes().size();
    });
  });
  fmt::print("a bare read of {} MB of cells: {:.2f} s\n", bytes / 1'000'000, took_s);
  return took_s;
}

/// Presses Record until told to stop, and gives the time from each press to its answer.
std::vector<double> record_times_ms(Observer& student, const std::function<bool()>& is_done) {
  std::vector<double> times_ms;
  for (; !is_done() && times_ms.size() < 400; std::this_thread::sleep_for(37ms)) {
    student.take();
    times_ms.push_back(1000 * seconds_for([&] {
                         student.client().with([](session::Session& session) {
                           session.record(session.picture(Clock::now()).value());
                         });
                         while (student.room().rows_waiting > 0) std::this_thread::sleep_for(1ms);
                       }));
  }
  return times_ms;
}

}  // namespace

bool measure_all() {
  const TemporaryFolder data;
  const auto output = data.path() + "/rows.csv";
  write_large_class(data.path() + "/class.sqlite", class_rows);
  const double bare_s = bare_read_s(data.path() + "/class.sqlite");
  std::optional<Server> server;
  const Words flags{"--open", "--teacher-key", teacher_key, "--data", data.path()};
  fmt::print("the first start, which migrates it: {:.2f} s\n", seconds_for([&] { server.emplace(flags); }));
  server.reset();
  fmt::print("a later start: {:.2f} s\n", seconds_for([&] { server.emplace(flags); }));

  Observer student(server->address(), {});
  auto calm_ms = record_times_ms(student, [end = Clock::now() + 3s] { return Clock::now() > end; });
  const auto before = status_of(server->where());
  const double before_mib = memory_mib(server->process().id(), "VmHWM");

  const auto start = Clock::now();
  Process exporter({sibling_program("physroom-ctl"), "export", server->where(), "--teacher-key", teacher_key,
                    "--output", output},
                   {}, data.path() + "/log");
  double exporter_mib = 0;
  std::optional<int> status;
  auto busy_ms = record_times_ms(student, [&] {
    status = exporter.wait(0s);
    if (!status) exporter_mib = memory_mib(exporter.id(), "VmHWM");
    return status.has_value();
  });
  if ((status ? status : exporter.wait(10min)) != 0)
    throw std::runtime_error(read_file(data.path() + "/log"));
  const double export_s = to_seconds(Clock::now() - start);
  const int late = status_of(server->where())["late_ticks"].get<int>() - before["late_ticks"].get<int>();
  const double growth_mib = memory_mib(server->process().id(), "VmHWM") - before_mib;

  fmt::print("the export of {} MB: {:.2f} s, {:.2f} times the bare read; the target is 3\n",
             std::filesystem::file_size(output) / 1'000'000, export_s, export_s / bare_s);
  fmt::print("the server grew by {:.1f} MiB, physroom-ctl held {:.1f} MiB, and {} ticks were late\n",
             growth_mib, exporter_mib, late);
  for (auto& [name, times_ms] : {std::pair("before", calm_ms), {"during", busy_ms}}) {
    auto sorted = times_ms;
    fmt::print("Record {} it: median {:.1f} ms, longest {:.1f} ms\n", name, quantile(sorted, 0.5),
               std::ranges::max(sorted));
  }
  return export_s <= 3 * bare_s && late == 0 && growth_mib < 4 &&
         quantile(busy_ms, 0.5) <= 1.5 * quantile(calm_ms, 0.5);
}

}  // namespace physroom::test::export_bench
