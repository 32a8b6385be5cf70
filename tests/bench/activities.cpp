// A scripted student in each of 100 seeded rooms, for every activity on the shelf. Exits with 1 if fewer than
// 99 get everything right in any activity, or if over a tenth of the neighbours' answers are right in any.

#include "server/lessons/shelf.hpp"
#include "tests/activities/scripted_class.hpp"
#include "tests/bench/bench.hpp"

namespace physroom::test::activities_bench {

bool measure_all() {
  const auto library = lessons::installed_scenes();
  bool is_met = true;
  fmt::print(
      "| Activity | Rooms with every answer right | Neighbour's answers that were right |\n|---|---|---|\n");
  for (const auto& [file, heading, scenes] : lessons::installed_lessons(library)) {
    ScriptedClass all(heading.name, library, 100, 2026);
    activity_scripts().at(heading.name)(all);
    const auto outcome = all.outcome();
    fmt::print("| `{}` | {} | {} of {} | {}\n", heading.name, outcome.right, outcome.neighbours_right,
               outcome.neighbours_tried, fmt::join(outcome.mistakes, " "));
    std::fflush(stdout);
    is_met = is_met && outcome.right >= 99 && 10 * outcome.neighbours_right <= outcome.neighbours_tried;
  }
  return is_met;
}

}  // namespace physroom::test::activities_bench
