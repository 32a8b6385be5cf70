#include "client/ctl/school_subcommands.hpp"

#include <fmt/chrono.h>

#include "client/ctl/school.hpp"
#include "client/ctl/teacher.hpp"
#include "common/number.hpp"
#include "common/text_file.hpp"

namespace physroom::ctl {

using protocol::OrderKind;

SchoolSubcommands::SchoolSubcommands(Subcommands& subcommands) : subcommands_(subcommands) {
  add_class_orders();
  add_student_orders();
  add_administrator_orders();
}

void SchoolSubcommands::add_class_orders() {
  heading_ = "A teacher's classes";
  add_list("classes", "Print your classes and their join codes, as JSON", print_classes);
  take_name(add_order("add-class", "Add a class beside the others, and print its join code as JSON",
                      OrderKind::add_class, "code"),
            "NAME", "The class's name", order_.name);
  take_name(add_order("rename-class", "Rename the class", OrderKind::rename_class), "NAME", "The new name",
            order_.name);
  add_order("archive-class", "Dismiss the students, and let none in again; the rows stay",
            OrderKind::archive_class);
  add_order("reopen-class", "Undo that for the class that --class names", OrderKind::reopen_class);
  add_order("delete-class", "Delete the class that --class names, with its students and rows",
            OrderKind::delete_class);
  take_name(add_order("share-class", "Let another teacher run the class too", OrderKind::share_class),
            "TEACHER", "Their name", order_.who);
  take_name(add_order("unshare-class", "Undo that", OrderKind::unshare_class), "TEACHER", "Their name",
            order_.who);
}

void SchoolSubcommands::add_student_orders() {
  heading_ = "A class's students";
  const auto take_subject = [this](Flags flags) {
    take_student(flags, "STUDENT", order_.who,
                 [this](std::uint32_t id) { order_.student_id = protocol::StudentId{id}; });
    return flags;
  };
  add_list("students", "Print the students, with their ids and personal codes, as JSON", print_students);
  add_order("class-list", "Add these names to the class list, from which students then choose theirs",
            OrderKind::add_class_list)
      .value("file", "FILE", "Text or CSV in UTF-8, with a student on each line",
             [this](const std::string& path) {
               order_.text =
                   argument(read_text_file(path, "class list", protocol::max_class_list_bytes)).text;
             })
      .required();
  add_order("drop-class-list", "Let students type their own names again", OrderKind::drop_class_list);
  take_subject(add_order("new-personal-code",
                         "Sign a student out everywhere, and print their new personal code as JSON",
                         OrderKind::new_personal_code, "personal_code"));
  take_student(
      take_subject(add_order("merge-students", "Give the first student's rows and devices to the second",
                             OrderKind::merge_students)),
      "KEPT", order_.name, [this](std::uint32_t id) { order_.number = id; });
  take_subject(
      add_order("delete-student", "Delete a student, with all their rows", OrderKind::delete_student));
}

void SchoolSubcommands::add_administrator_orders() {
  heading_ = "The administrator's, with the server's own key";
  add_list("teachers", "Print the teachers, as JSON; any teacher may", print_teachers);
  take_name(
      add_order("add-teacher", "Add a teacher, and print their key as JSON", OrderKind::add_teacher, "key"),
      "NAME", "The teacher's name", order_.name);
  take_name(add_order("new-teacher-key", "Void a teacher's key, and print their new one as JSON",
                      OrderKind::new_teacher_key, "key"),
            "TEACHER", "Their name", order_.who);
  take_name(
      add_order("remove-teacher", "Remove a teacher, whose classes become yours", OrderKind::remove_teacher),
      "TEACHER", "Their name", order_.who);
  backup_path_ = fmt::format("physroom-{:%Y%m%d-%H%M%S}.sqlite", fmt::gmtime(std::time(nullptr)));
  const auto backup = subcommands_.add_for_teacher(
      heading_, "backup", "Save a copy of all the server's data, for physroom-server --restore",
      [this](const auto& server) { save_backup(server, subcommands_.as_teacher(), backup_path_); });
  backup.value("--output", "FILE", "The same as FILE", into(backup_path_))
      .excludes(backup.value("file", "FILE", "A new file (default: physroom-DATE-TIME.sqlite)",
                             into(backup_path_)));
}

void SchoolSubcommands::add_list(const std::string& name, const std::string& help, Lister print) {
  subcommands_.add_for_teacher(
      heading_, name, help, [this, print](const auto& server) { print(server, subcommands_.as_teacher()); });
}

Flags SchoolSubcommands::add_order(const std::string& name, const std::string& help, OrderKind kind,
                                   const char* secret) {
  return subcommands_.add_for_teacher(
      heading_, name, help, [this, kind, secret](const net::Destination& server) {
        const auto join = subcommands_.as_teacher();
        if ((kind == OrderKind::delete_class || kind == OrderKind::reopen_class) &&
            join.hello.class_name.empty())
          throw BadArgument("name the class with --class");
        order_.kind = kind;
        secret != nullptr ? print_issued(server, join, order_, secret) : give_orders(server, join, {order_});
      });
}

void SchoolSubcommands::take_name(Flags flags, const char* placeholder, const std::string& help,
                                  std::string& name) {
  flags.value("name", placeholder, help, into(name, cli::text_of("name"))).required();
}

void SchoolSubcommands::take_student(Flags flags, const char* placeholder, std::string& name,
                                     const std::function<void(std::uint32_t)>& take_id) {
  flags
      .value(fold(placeholder), placeholder, "A name, or a student_id",
             [&name, take_id](const std::string& text) {
               name = argument(cli::text_of("name")(text));
               if (name.empty()) throw BadArgument("name someone");
               if (std::ranges::all_of(name, is_digit))
                 take_id(argument(parse_whole_number_in(name, 1, INT32_MAX)));
             })
      .required();
}

}  // namespace physroom::ctl
