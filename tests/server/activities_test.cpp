// The shelf's course. physroom-bench-activities runs the same scripts in 100 rooms.

#include "tests/activities/scripted_class.hpp"
#include "tests/support/shelf.hpp"

namespace physroom::test::activities_test {

TEST_CASE("the shelf has twelve weeks of activities, each with an unknown, notes and a script") {
  const auto shelf = lessons::installed_lessons(all_scenes());
  std::set<int> weeks;
  for (const auto& [file, heading, scenes] : shelf) {
    CAPTURE(heading.name);
    const auto lesson = lessons::parse(*file, all_scenes());
    REQUIRE(refusal_of(lesson) == "accepted");
    weeks.insert(lesson->week);
    for (const auto* part :
         {"**Aim.**", "**Timing.**", "**Usual mistakes.**", "**Answers.**", "A language model wrote"})
      CHECK_THAT(lesson->notes, says(part));
    CHECK_FALSE(lesson->topic.empty());
    CHECK_FALSE(lesson->setup_for(lesson->scene, protocol::max_steps)->unknowns.empty());
    CHECK(std::ranges::any_of(lesson->keys,
                              [&](const auto& key) { return lesson->question_of(key).before_run; }));
    CHECK(activity_scripts().contains(heading.name));
  }
  CHECK(shelf.size() == activity_scripts().size());
  CHECK(weeks.size() == 12);
}

TEST_CASE("a student who does what each activity says gets its answers, from what students are sent") {
  const auto& [name, script] =
      *std::next(activity_scripts().begin(), GENERATE(range(0, static_cast<int>(activity_scripts().size()))));
  CAPTURE(name);
  ScriptedClass all(name, all_scenes(), 2, 1);
  script(all);
  const auto outcome = all.outcome();
  CAPTURE(outcome.mistakes);
  CHECK(outcome.mistakes.empty());
  CHECK(outcome.neighbours_tried > 0);
  CHECK(outcome.neighbours_right == 0);
}

}  // namespace physroom::test::activities_test
