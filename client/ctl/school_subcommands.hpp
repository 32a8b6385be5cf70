#pragma once

#include "client/ctl/subcommands.hpp"

namespace physroom::ctl {

/// The subcommands that keep a server's classes, students and teachers.
class SchoolSubcommands {
 public:
  explicit SchoolSubcommands(Subcommands& subcommands);

 private:
  using Lister = void (*)(const net::Destination&, const session::Join&);

  void add_class_orders();
  void add_student_orders();
  void add_administrator_orders();
  void add_list(const std::string& name, const std::string& help, Lister print);
  /// With `secret`, it prints what the order has made, as JSON.
  Flags add_order(const std::string& name, const std::string& help, protocol::OrderKind kind,
                  const char* secret = nullptr);
  static void take_name(Flags flags, const char* placeholder, const std::string& help, std::string& name);
  /// Digits are an id, and anything else a name.
  static void take_student(Flags flags, const char* placeholder, std::string& name,
                           const std::function<void(std::uint32_t)>& take_id);

  Subcommands& subcommands_;
  /// What --help lists the next subcommands under.
  std::string heading_;
  protocol::Order order_;
  std::string backup_path_;
};

}  // namespace physroom::ctl
