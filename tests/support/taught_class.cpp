#include "tests/support/taught_class.hpp"

namespace physroom::test {
namespace {

server::CoreConfig with_lesson(std::string_view text, server::CoreConfig config) {
  config.secrets = {join_code, teacher_key};
  if (!config.storage.database && !config.storage.file)
    config.storage.database = std::make_shared<store::Database>(store::Database::in_memory);
  if (!text.empty()) config.lesson = {{{"test.toml", std::string(text)}}};
  return config;
}

std::string answer_to(const Student& student, std::uint32_t request) {
  const auto& room = student.room();
  return room.last_refusal && room.last_refusal->request == request ? room.last_refusal->text
                                                                    : room.last_report.text;
}

}  // namespace

std::string source_path(const std::string& relative) { return PHYSROOM_SOURCE_DIR "/" + relative; }

TaughtClass::TaughtClass(std::string_view lesson_text, server::CoreConfig config)
    : Classroom(with_lesson(lesson_text, std::move(config))), teacher(join({.teacher_key = teacher_key})) {}

Student& TaughtClass::admit(protocol::Hello hello, const Link& link) {
  if (hello.code.empty()) hello.code = join_code;
  return join(std::move(hello), link);
}

std::string TaughtClass::order(Student& giver, protocol::Order what) {
  const auto verdict = ask(giver, std::move(what));
  run_for(50ms);
  return verdict == "accepted" ? giver.room().last_report.text : verdict;
}

std::string TaughtClass::issue(Student& giver, protocol::Order what) {
  if (const auto verdict = ask(giver, std::move(what)); verdict != "accepted")
    throw std::runtime_error(verdict);
  return giver.room().last_issued.secret;
}

Student& TaughtClass::add_teacher(const std::string& name) {
  return join({.name = name,
               .teacher_key = issue(teacher, {.kind = protocol::OrderKind::add_teacher, .name = name})});
}

std::string TaughtClass::add_class(Student& owner, const std::string& name) {
  auto code = issue(owner, {.kind = protocol::OrderKind::add_class, .name = name});
  order(owner, {.kind = protocol::OrderKind::enter_class,
                .class_id = protocol::ClassId{owner.room().last_issued.id}});
  return code;
}

std::vector<protocol::StudentEntry> TaughtClass::students_of(Student& viewer) {
  ask(viewer, protocol::ListStudents{});
  return viewer.room().student_page->students;
}

std::vector<protocol::ClassEntry> TaughtClass::classes_of(Student& viewer) {
  ask(viewer, protocol::ListSchool{});
  return viewer.room().school_page->classes;
}

std::string TaughtClass::record(Student& student) {
  const auto request = student.session->record(picture_of(student));
  run_until([&] { return student.room().last_answered >= request; });
  return answer_to(student, request);
}

session::Table TaughtClass::table_of(Student& student, const std::string& class_name) {
  student.session->want_table(class_name);
  // Pages come at least this often until there are no more.
  for (std::uint32_t answered = UINT32_MAX;
       std::exchange(answered, student.room().last_answered) != student.room().last_answered;)
    run_for(300ms + 6 * student.link.delay);
  return student.room().table ? *student.room().table : session::Table();
}

std::vector<std::optional<double>> column_of(const session::Table& table, std::string_view name) {
  const std::size_t column = std::ranges::find(table.columns, name) - table.columns.begin();
  std::vector<std::optional<double>> values;
  values.reserve(table.rows.size());
  for (const auto& row : table.rows) {
    const auto* cell = table.cells_of(*row).at(column);
    values.push_back(cell != nullptr ? std::optional(cell->value) : std::nullopt);
  }
  return values;
}

std::vector<std::string> names_in(const session::Table& table) {
  std::vector<std::string> names;
  names.reserve(table.rows.size());
  for (const auto& row : table.rows) names.push_back(row->student);
  return names;
}

}  // namespace physroom::test
