#include "server/lessons/lesson_format.hpp"

#include <array>

namespace physroom::lessons {
namespace {

using Key = toml_reading::KeyFormat;
using Type = Key::Type;

Key tools() {
  static constexpr auto names = std::to_array<std::string_view>(
      {"table", "graph", "readouts", "energy", "velocity", "forces", "stopwatch", "ruler", "protractor"});
  return Key{"tools", Type::word_list, "The instruments that the page offers first."}
      .of(names)
      .cosmetic()
      .rare();
}

}  // namespace

const TableFormat& lesson_format() {
  static const TableFormat format{
      "lesson",
      "",
      {Key{"title", Type::text,
           "Up to 80 characters. By default it is the file's name. A class's answers and unknowns go by the "
           "title, so a corrected file with the same title keeps them, and a new title starts afresh."},
       Key{"scene", Type::nested,
           "Where students start: a scene on the shelf, or [one of your own](#your-own-scenes-and-lessons)"},
       Key{"summary", Type::text, "Its description on the desk's shelf"}.cosmetic(),
       Key{"group_size", Type::whole, "1 to 5 students in a room. With 1, it is [homework](school.md)."}
           .cosmetic(),
       tools(),
       Key{"topic", Type::text, "Its heading on the desk's shelf"}.cosmetic().rare(),
       Key{"week", Type::whole, "Its place on the desk's shelf"}.cosmetic().rare(),
       Key{"notes", Type::paragraphs, "Markdown for the teacher. Students are never sent it."}
           .cosmetic()
           .rare(),
       Key{"instructions", Type::paragraphs,
           "Plain text beside the scene, for a lesson with no steps, and for viewers of the first release"}
           .cosmetic()
           .rare(),
       {"scenes", Type::nested},
       {"steps", Type::nested},
       Key{"translations", Type::nested}.cosmetic(),
       {"scene_files", Type::nested}}};
  return format;
}

const TableFormat& setup_format() {
  static const TableFormat format{
      "setup",
      "",
      {{"set", Type::nested,
        R"(Such as `{ pulse = 0.5, gravity = "Moon" }`. A value is a number in the setting's unit, or text as you would type it.)"},
       {"random", Type::nested,
        "Such as `{ mass = { from = 1, to = 2, step = 0.01 } }`, which is an [unknown](#unknowns) for each "
        "room"},
       {"locked", Type::nested, R"(A list of settings that students cannot change, such as `["gravity"]`)"},
       {"hidden", Type::nested,
        "A list of those that they cannot [see either](teacher-guide.md#hidden-settings)"},
       {"unlocked", Type::nested,
        "Opens those that an earlier step locked. A hidden setting must be `set` to another value first."},
       {"seats", Type::nested,
        "With `{ mass1 = 1 }`, the setting is seat 1's own while its student is there. A seat of 0 frees one "
        "that the scene gives to a seat."},
       {"readouts", Type::nested, "Hides all readouts but those in this list."},
       {"hidden_readouts", Type::nested,
        "Students get no number, graph, column or arrow for those in this list."},
       {"sensors", Type::nested,
        R"(With `{ period = { noise = "2%", resolution = 0.01 } }`, what students read is [noisy and rounded](#sensors).)"},
       Key{"typed", Type::named_values,
           R"(Columns, with their units, that students type numbers into, such as `{ laps = "", stretch = "cm" }`)"}
           .rare(),
       Key{"calculated", Type::named_values,
           R"(Columns that are [worked out](student-guide.md#your-table-and-graph) from the others in SI units, such as `{ square = "period^2" }`)"}
           .rare(),
       Key{"columns", Type::text_list,
           "The columns that a student's table begins with. `stopwatch`, `ruler` and `protractor` are "
           "columns too."}
           .cosmetic()
           .rare()}};
  return format;
}

const TableFormat& step_format() {
  static const TableFormat format{"step",
                                  "",
                                  {Key{"title", Type::text, "Its heading"}.cosmetic(),
                                   Key{"text", Type::paragraphs, "What students are to do"}.cosmetic(),
                                   Key{"scene", Type::nested, "Another scene, from this step on"},
                                   tools(),
                                   {"questions", Type::nested}}};
  return format;
}

const TableFormat& question_format() {
  static const TableFormat format{
      "question",
      "",
      {Key{"ask", Type::paragraphs, "The question"}.required(),
       Key{"choices", Type::text_list, "2 to 10 answers to choose from"},
       Key{"answer", Type::number, "The right choice's text, or else a number in the unit, or a formula"},
       Key{"unit", Type::unit, "That of the answer"},
       Key{"within", Type::typed,
           R"(How near an answer must be: a percentage, or an amount such as `"20 g"`. By default, 2%.)"},
       Key{"sketch", Type::nested,
           R"(The axes of a graph to draw on, such as `{ y = "v", x_range = [0, 2], y_range = [0, 4] }`)"},
       Key{"before_run", Type::flag,
           "It is a prediction. The step starts the scene afresh, and the student cannot run it or go on "
           "until they have answered. Room-mates on that step wait for each other."}
           .usually(0),
       Key{"name", Type::text, "It heads the question's column in the gradebook."}.required().rare(),
       Key{"tries", Type::whole, "By default 3, and 1 for a prediction. After the last, the answer stands."}
           .rare(),
       Key{"points", Type::typed, "A poll or a sketch earns them by being handed in."}.usually(1).rare(),
       Key{"explanation", Type::paragraphs, "Students see it with the answer, once you reveal that."}
           .cosmetic()
           .rare()}};
  return format;
}

}  // namespace physroom::lessons
