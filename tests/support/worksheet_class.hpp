#pragma once

// A class that is in a lesson with a worksheet.

#include "tests/support/programs.hpp"
#include "tests/support/shelf.hpp"
#include "tests/support/taught_class.hpp"

namespace physroom::test {

using CsvRecord = std::map<std::string, std::string>;

/// Each line after the header, by the header's names.
inline std::vector<CsvRecord> records_in(std::string_view csv) {
  std::vector<std::vector<std::string>> lines{{""}};
  bool is_quoted = false;
  for (std::size_t i = 0; i < csv.size(); ++i) {
    if (csv[i] == '"' && !(is_quoted && csv.substr(i).starts_with("\"\"")))
      is_quoted = !is_quoted;
    else if (csv[i] == ',' && !is_quoted)
      lines.back().emplace_back();
    else if (csv[i] == '\n' && !is_quoted)
      lines.push_back({""});
    else
      lines.back().back() += csv[csv[i] == '"' ? ++i : i];
  }
  std::vector<CsvRecord> records(lines.size() - 2);
  for (std::size_t row = 0; row < records.size(); ++row) {
    for (std::size_t cell = 0; cell < lines[0].size(); ++cell)
      records[row][lines[0][cell]] = lines[row + 1].at(cell);
  }
  return records;
}

struct WorksheetClass : TaughtClass {
  explicit WorksheetClass(const std::string& lesson = read_file(source_path("tests/fixtures/lesson-6.toml")),
                          server::CoreConfig config = {})
      : TaughtClass(lesson, with_shelf(std::move(config))) {
    keeps_bytes = true;
  }

  static server::CoreConfig with_shelf(server::CoreConfig config) {
    config.library = all_scenes();
    return config;
  }

  Student& seat(const std::string& name, const std::string& room = {}, const Link& link = {}) {
    auto& student = admit({.name = name, .room = room, .takes_answers = true, .takes_sketches = true}, link);
    run_until([&] { return student.room().progress.has_value(); });
    return student;
  }

  std::string answer(Student& student, const std::string& question, const std::string& text) {
    return ask(student, session::answer_to(question, text));
  }

  std::string open(Student& student, std::uint8_t step, bool sets_up = false) {
    auto verdict = ask(student, protocol::OpenStep{.step = step, .sets_up = sets_up});
    run_for(200ms);
    return verdict;
  }

  static protocol::Progress progress_of(const Student& student) { return student.room().progress.value(); }

  /// As a teacher who goes into the student's room sees it.
  double true_value(const Student& student, const std::string& setting) {
    auto& visitor = join({.room = student.room().roster.room, .teacher_key = teacher_key});
    const double value = visitor.room().value(setting).value();
    leave(visitor);
    return value;
  }

  std::string export_text(const protocol::Export& request) {
    REQUIRE(ask(teacher, request) == "accepted");
    std::string text;
    bool is_whole = false;
    run_until([&] {
      for (const auto& part : teacher.session->take_export()) {
        text += part.text;
        is_whole = !part.more;
      }
      return is_whole;
    });
    return text;
  }

  std::vector<CsvRecord> exported(protocol::ExportKind kind = protocol::ExportKind::answers) {
    return records_in(export_text({.kind = kind}));
  }

  std::vector<protocol::WorkEntry> grid(const std::string& question = {}) {
    REQUIRE(ask(teacher, protocol::ListWork{.question = question}) == "accepted");
    return teacher.room().work_page->students;
  }

  void restart() {
    restart_server();
    run_for(3s);
  }
};

}  // namespace physroom::test
