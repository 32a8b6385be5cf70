// Most benchmarks are one program, so that their headers are compiled and linted once. The name by which it
// is started says which to run.

#include <filesystem>
#include <map>

#include "tests/bench/bench.hpp"

namespace physroom::test {
namespace activities_bench {
bool measure_all();
}
namespace bad_link_bench {
bool measure_all();
}
namespace bell_bench {
bool measure_all();
}
namespace browsers_bench {
bool measure_all();
}
namespace export_bench {
bool measure_all();
}
namespace isolation_bench {
bool measure_all();
}
namespace latency_bench {
bool measure_all();
}
namespace leaf_stream_bench {
bool measure_all();
}
namespace other_builds_bench {
bool measure_all();
}
namespace rest_bench {
bool measure_all();
}
namespace scenes_bench {
bool measure_all();
}
namespace school_bench {
bool measure_all();
}
namespace sealing_bench {
bool measure_all();
}
namespace shelf_bench {
bool measure_all();
}
}  // namespace physroom::test

int main(int /*argc*/, char** argv) {
  using namespace physroom::test;
  return run_benchmark([&] {
    const std::map<std::string, bool (*)()> all{
        {"physroom-bench-activities", activities_bench::measure_all},
        {"physroom-bench-bad-link", bad_link_bench::measure_all},
        {"physroom-bench-bell", bell_bench::measure_all},
        {"physroom-bench-browsers", browsers_bench::measure_all},
        {"physroom-bench-export", export_bench::measure_all},
        {"physroom-bench-isolation", isolation_bench::measure_all},
        {"physroom-bench-latency", latency_bench::measure_all},
        {"physroom-bench-leaf-stream", leaf_stream_bench::measure_all},
        {"physroom-bench-other-builds", other_builds_bench::measure_all},
        {"physroom-bench-rest", rest_bench::measure_all},
        {"physroom-bench-scenes", scenes_bench::measure_all},
        {"physroom-bench-school", school_bench::measure_all},
        {"physroom-bench-sealing", sealing_bench::measure_all},
        {"physroom-bench-shelf", shelf_bench::measure_all}};
    const auto found = all.find(std::filesystem::path(argv[0]).filename().string());
    if (found == all.end())
      throw std::runtime_error("start it by one of its links, such as physroom-bench-latency");
    return found->second();
  });
}
