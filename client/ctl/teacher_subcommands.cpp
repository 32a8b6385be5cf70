#include "client/ctl/teacher_subcommands.hpp"

#include <filesystem>

#include "client/ctl/answer.hpp"
#include "common/name_lookup.hpp"
#include "common/number.hpp"
#include "protocol/lesson_file.hpp"
#include "protocol/settings.hpp"

namespace physroom::ctl {
namespace {

using enum protocol::OrderKind;

Result<protocol::Assignment> parse_name_or_assignment(std::string_view text) {
  if (text.find('=') != std::string_view::npos) return protocol::parse_assignment(text);
  return cli::text_of("setting's name")(text).map(
      [](std::string name) { return protocol::Assignment{std::move(name)}; });
}

}  // namespace

TeacherSubcommands::TeacherSubcommands(Subcommands& subcommands) : subcommands_(subcommands) {
  add("roster", "Print everyone in every room, and the join code, as JSON",
      [this](const auto& server) { print_roster(server, subcommands_.as_teacher()); });
  add_room_orders();
  add_class_orders();
  add_worksheet_orders();
  const auto exporting =
      add("export", "Print the class's rows, answers or marks as CSV",
          [this](const auto& server) { export_rows(server, subcommands_.as_teacher(), export_); });
  const auto answers = exporting.toggle("--answers", "A row for each student and question that they answered",
                                        export_.answers);
  exporting
      .toggle("--gradebook", "A row for each student, and their points for each question", export_.gradebook)
      .excludes(answers);
  exporting.value("--lesson", "TITLE", "With either of those: one lesson (default: all)",
                  into(export_.lesson, cli::text_of("lesson's title", protocol::max_title_characters)));
  exporting.toggle("--semicolons", "Semicolons and decimal commas", export_.semicolons);
  exporting.value("--output", "FILE", "Write a new file, which Excel will read as UTF-8", into(export_.file));
}

void TeacherSubcommands::add_room_orders() {
  add_room_order("freeze", "Stop every scene, and all that students do to them", freeze);
  add_room_order("unfreeze", "Lift a freeze", unfreeze);
  add_settings_order("lock", "Keep students from changing settings (default: all of them)", lock);
  add_settings_order("unlock", "Let them again", unlock);
  add_settings_order("hide", "Lock settings, and keep their values from students", hide).required();
  add_settings_order("reveal", "Show hidden settings, which stay locked", reveal);
  add_room_order("send", "Send everyone to a scene", send)
      .value("scene", "SCENE", "As physroom-sim --list shows it",
             into(order_.scene, cli::text_of("scene's name")))
      .required();
  take_student(add_room_order("follow", "Make students follow someone's camera and scene", follow));
  add_room_order("unfollow", "Let them go", unfollow);
}

void TeacherSubcommands::add_class_orders() {
  const auto take_name = [this](Flags flags, const char* placeholder, const std::string& help) {
    flags.value("name", placeholder, help, into(order_.name, cli::text_of("name"))).required();
  };
  const auto moving = add_order("move", "Move a student to another room", move);
  take_student(moving);
  take_name(moving, "ROOM", "It is made if need be");
  const auto renaming = add_order("rename", "Change a student's name, in their earlier rows too", rename);
  renaming.toggle("--id", "WHO is a student's id, and not their number in the roster", is_student_id_);
  take_student(renaming);
  take_name(renaming, "NAME", "The new name");
  const auto kicking = add_order("kick", "Remove a student, and void their token", kick);
  take_student(kicking);
  kicking.toggle("--new-code", "Change the join code too, so that they cannot come back", changes_code_);
  add_order("groups", "Put the students into groups of this size; with 1, each has their own apparatus",
            group_size)
      .value("size", "1..5", "The most in a room",
             into(order_.number,
                  [](std::string_view text) {
                    return parse_whole_number_in(text, 1, protocol::seats_per_room);
                  }))
      .required();
  add_order("shuffle", "Put the students into new groups, at random", shuffle);
  add_order("new-code", "Change the join code; those who have joined stay", new_code);
  add_order("close-door", "Turn newcomers away", close_door);
  add_order("open-door", "Let them in again", open_door);
  add_order("lesson", "Start a lesson in every room", lesson)
      .value("file", "FILE",
             "A lesson in TOML, whose scene files go with it, or the name of one on the shelf",
             [this](const std::string& path) { take_lesson(path); })
      .required();
  add_order("shelve", "Put a scene or a lesson on the server's shelf, in place of any of that name", shelve)
      .value("file", "FILE", "A scene file, or a lesson, whose scene files go with it",
             into(files_, protocol::read_for_shelf))
      .required();
  take_name(add_order("unshelve", "Take a scene or a lesson of your own off the shelf", unshelve), "NAME",
            "Its file's name, without the ending");
  take_name(add_order("new-class", "Archive the class, and start its lesson afresh in a new one", new_class),
            "NAME", "The new class's name, which its rows will carry");
}

void TeacherSubcommands::add_worksheet_orders() {
  const auto take_step = [this](Flags flags) {
    flags
        .value(
            "step", "STEP", "Its number, from 1",
            into(order_.number,
                 [](std::string_view text) { return parse_whole_number_in(text, 1, protocol::max_steps); }))
        .required();
  };
  const auto take_question = [this](Flags flags, const std::string& help) {
    return flags.value("question", "QUESTION", help, into(order_.name, cli::text_of("question's name")));
  };
  take_step(add_order("hold", "Let no student go beyond a step of the worksheet", hold_step));
  add_order("release", "Let them go at their own pace", hold_step);
  take_step(add_order("gather", "Bring every student to a step", gather_at_step));
  take_question(add_order("reveal-answers", "Show students the answers, and take no more", reveal_answers),
                "Default: all");
  take_question(add_order("conceal-answers", "Take answers again", conceal_answers), "Default: all");
  const auto marking = add_order("mark", "Mark an answer, or change its mark", mark);
  marking
      .value("student", "STUDENT", "A name, or an id from the list of students",
             [this](const std::string& text) {
               order_.who = argument(cli::text_of("name")(text));
               order_.student_id =
                   static_cast<protocol::StudentId>(parse_whole_number_in(text, 1, INT32_MAX).value_or(0));
             })
      .required();
  take_question(marking, "Its name").required();
  marking.value("points", "POINTS", "Default: take your mark away", into(order_.text, cli::text_of("mark")));
  add_order("share-rows", "Let students graph the whole class's rows of this lesson, or not", share_rows)
      .value("shared", "on|off", "",
             into(order_.number,
                  [](std::string_view text) {
                    constexpr std::array<std::string_view, 2> in_order{"off", "on"};
                    return look_up_name("choice", text, in_order).map([](std::size_t index) {
                      return static_cast<std::uint32_t>(index);
                    });
                  }))
      .required();
  add("notes", "Print a lesson's notes for the teacher, and its answers",
      [this](const auto& server) { print_notes(server, subcommands_.as_teacher(), order_.name); })
      .value("name", "NAME", "A lesson on the shelf (default: the class's)",
             into(order_.name, cli::text_of("lesson's name", 60)));
}

// A bare name that is no file here is left to the server, whose shelf may have more than this computer's.
void TeacherSubcommands::take_lesson(const std::string& path) {
  std::error_code absent;
  is_on_shelf_ =
      path.find_first_of("/.") == std::string::npos && !std::filesystem::is_regular_file(path, absent);
  if (is_on_shelf_) {
    order_.name = argument(cli::text_of("lesson's name")(path));
    return;
  }
  auto [file, scenes] = argument(protocol::read_lesson(path));
  files_ = std::move(scenes);
  // A server of the first release takes no uploads, so a lesson that fits goes in the order itself.
  if (file.text.size() > protocol::max_upload_bytes) return files_.push_back(std::move(file));
  order_.name = std::move(file.name);
  order_.text = std::move(file.text);
}

Flags TeacherSubcommands::add(const std::string& name, const std::string& help,
                              const Subcommands::Action& action) {
  return subcommands_.add_for_teacher("The teacher's, with --teacher-key or PHYSROOM_TEACHER_KEY", name, help,
                                      action);
}

Flags TeacherSubcommands::add_order(const std::string& name, const std::string& help,
                                    protocol::OrderKind kind) {
  return add(name, help, [this, kind](const net::Destination& server) {
    order_.kind = is_on_shelf_ ? shelf_lesson : kind;
    if (is_student_id_)
      order_.student_id = static_cast<protocol::StudentId>(std::exchange(order_.viewer, {}));
    std::vector<protocol::Request> orders;
    std::ranges::move(protocol::uploads_of(files_), std::back_inserter(orders));
    orders.emplace_back(order_);
    if (changes_code_) orders.emplace_back(protocol::Order{.kind = new_code});
    give_orders(server, subcommands_.as_teacher(), orders);
    if (kind == kick && !changes_code_)
      print_now(
          "They can join again as a newcomer. To prevent that, use new-code, which disturbs nobody else, or "
          "close-door.\n");
  });
}

Flags TeacherSubcommands::add_room_order(const std::string& name, const std::string& help,
                                         protocol::OrderKind kind) {
  const auto own = add_order(name, help, kind);
  own.value("--room", "R", "One room (default: all, and those to come)",
            into(order_.room, cli::text_of("room's name")));
  return own;
}

Flag TeacherSubcommands::add_settings_order(const std::string& name, const std::string& help,
                                            protocol::OrderKind kind) {
  const auto own = add_room_order(name, help, kind);
  own.value("--scene", "S", "Default: the lesson's, or the one last sent to",
            into(order_.scene, cli::text_of("scene's name")));
  return own
      .value("settings", "NAME[=VALUE]", "With a value, it is set in the same step",
             onto(order_.values, parse_name_or_assignment))
      .repeatable();
}

// Digits are always a number, or a student could dodge an order by taking another's number for a name.
void TeacherSubcommands::take_student(Flags flags) {
  flags
      .value("who", "WHO", "A name, or a number from the roster",
             [this](const std::string& text) {
               order_.who = argument(cli::text_of("name")(text));
               if (order_.who.empty()) throw BadArgument("name someone");
               if (order_.who.find_first_not_of("0123456789") != std::string::npos) return;
               order_.viewer =
                   static_cast<protocol::ViewerId>(argument(parse_whole_number_in(order_.who, 1, INT32_MAX)));
             })
      .required();
}

}  // namespace physroom::ctl
