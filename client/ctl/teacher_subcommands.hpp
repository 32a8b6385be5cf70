#pragma once

#include "client/ctl/subcommands.hpp"
#include "client/ctl/teacher.hpp"
#include "common/text_file.hpp"

namespace physroom::ctl {

/// The subcommands that need the teacher key.
class TeacherSubcommands {
 public:
  explicit TeacherSubcommands(Subcommands& subcommands);

 private:
  Flags add(const std::string& name, const std::string& help, const Subcommands::Action& action);
  Flags add_order(const std::string& name, const std::string& help, protocol::OrderKind kind);
  Flags add_room_order(const std::string& name, const std::string& help, protocol::OrderKind kind);
  Flag add_settings_order(const std::string& name, const std::string& help, protocol::OrderKind kind);
  void take_student(Flags flags);
  void take_lesson(const std::string& path);
  void add_room_orders();
  void add_class_orders();
  void add_worksheet_orders();

  Subcommands& subcommands_;
  protocol::Order order_;
  std::vector<TextFile> files_;
  bool is_on_shelf_ = false;
  bool changes_code_ = false;
  bool is_student_id_ = false;
  Export export_;
};

}  // namespace physroom::ctl
