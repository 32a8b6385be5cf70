#pragma once

#include "client/ctl/menu.hpp"
#include "client/ctl/teacher.hpp"

namespace physroom::ctl {

/// The subcommands that need the teacher key.
class TeacherMenu {
 public:
  explicit TeacherMenu(Menu& menu);

 private:
  Flags add(const std::string& name, const std::string& help, const Menu::Action& action);
  Flags add_order(const std::string& name, const std::string& help, protocol::OrderKind kind);
  Flags add_room_order(const std::string& name, const std::string& help, protocol::OrderKind kind);
  Flag add_settings_order(const std::string& name, const std::string& help, protocol::OrderKind kind);
  void take_student(Flags flags);
  void add_room_orders();
  void add_class_orders();

  Menu& menu_;
  protocol::Order order_;
  bool changes_code_ = false;
  Export export_;
};

}  // namespace physroom::ctl
