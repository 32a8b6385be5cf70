#pragma once

// A classroom with a teacher in it.

#include "tests/support/classroom.hpp"

namespace physroom::test {

inline const std::string join_code = "ABCD2345";
inline const std::string teacher_key = "a key that is long enough";

/// A path in the source tree.
std::string source_path(const std::string& relative);

/// Its database outlasts restart_server().
class TaughtClass : public Classroom {
 public:
  explicit TaughtClass(std::string_view lesson_text = {}, server::CoreConfig config = {});

  Student& admit(protocol::Hello hello = {}, const Link& link = {});
  /// Gives what was done, or the refusal.
  std::string order(protocol::Order what) { return order(teacher, std::move(what)); }
  std::string order(Student& giver, protocol::Order what);
  /// Gives the code or the key that the order makes, or throws.
  std::string issue(Student& giver, protocol::Order what);
  /// A new teacher, who joins with their own key.
  Student& add_teacher(const std::string& name);
  /// Gives its join code. The teacher goes into it.
  std::string add_class(Student& owner, const std::string& name);
  std::vector<protocol::StudentEntry> students_of(Student& viewer);
  std::vector<protocol::ClassEntry> classes_of(Student& viewer);
  /// Presses Record, and gives the answer.
  std::string record(Student& student);
  /// As it is once the student's viewer has caught up.
  session::Table table_of(Student& student, const std::string& class_name = {});

  Student& teacher;
};

/// A column's value in each row.
std::vector<std::optional<double>> column_of(const session::Table& table, std::string_view name);

/// Whose each row is.
std::vector<std::string> names_in(const session::Table& table);

}  // namespace physroom::test
