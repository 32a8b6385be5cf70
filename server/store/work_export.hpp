#pragma once

#include "common/csv.hpp"
#include "server/store/database.hpp"

namespace physroom::store {

/// Writes a class's answers or its gradebook as CSV, a few students at a time.
class WorkExport {
 public:
  /// With no `lesson`, it has every lesson that anyone has worked on.
  WorkExport(Database& database, ClassId class_id, std::string class_name, const protocol::Export& wanted);

  /// The next pieces of the text, each of which fits a message.
  std::vector<std::string> next(Database& database);
  bool is_done() const { return is_done_; }
  std::uint32_t rows_written() const { return rows_written_; }

 private:
  struct Column {
    std::string lesson;
    std::string question;
    double worth = 0;
  };

  void add_answers(StudentId student, const std::string& name, const std::vector<Response>& responses);
  void add_marks(StudentId student, const std::string& name, const std::vector<Response>& responses);
  std::size_t column_of(const Response& response) const;

  std::weak_ptr<const void> database_;
  ClassId class_id_;
  std::string class_name_;
  bool is_gradebook_;
  Csv csv_;
  /// Each question, in the order of the lessons and of their steps.
  std::vector<Column> columns_;
  std::int64_t after_ = 0;
  std::uint32_t rows_written_ = 0;
  bool is_done_ = false;
};

}  // namespace physroom::store
