#pragma once

#include "client/cli/remembered_student.hpp"
#include "client/ui/widgets/widgets.hpp"

namespace physroom::ui {

/// The form that asks where to join, and as whom.
class JoinScreen {
 public:
  enum class Choice : std::uint8_t { none, join, solo, cancel };

  /// The form starts with what was given on the command line, and else with what is remembered.
  JoinScreen(cli::JoinFlags given, const cli::RememberedStudent& student);

  /// After Choice::join, form() has an address.
  Choice draw(vec2 screen, bool is_joining);
  const cli::JoinFlags& form() const { return form_; }

  void show_problem(std::string problem) { problem_ = std::move(problem); }
  /// The class list.
  void offer_names(std::vector<std::string> names) { names_ = std::move(names); }
  /// So that the next person at this computer is not taken for the last.
  void forget_student();

 private:
  bool draw_fields();
  void draw_names();
  void draw_seats();
  bool check();

  cli::JoinFlags form_;
  std::string address_;
  bool is_teacher_;
  std::vector<std::string> names_;
  std::string problem_;
  bool needs_focus_ = true;
};

}  // namespace physroom::ui
