#include "client/ctl/school.hpp"

#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>

#include "client/ctl/blocking_client.hpp"
#include "common/command_line.hpp"

namespace physroom::ctl {
namespace {

using nlohmann::ordered_json;

void print_json(const ordered_json& json) { print_now(json.dump(2) + "\n"); }

protocol::SchoolList whole_school(const net::Destination& server, const session::Join& join) {
  BlockingClient client(server, join);
  auto school = *client.ask(protocol::ListSchool{}).school_page;
  for (auto page = school; page.more;) {
    page = *client.ask(protocol::ListSchool{.after = page.last}).school_page;
    school.classes.insert(school.classes.end(), page.classes.begin(), page.classes.end());
  }
  return school;
}

}  // namespace

void print_classes(const net::Destination& server, const session::Join& join) {
  const auto school = whole_school(server, join);
  const auto name_of = [&](auto id) {
    const auto teacher =
        std::ranges::find(school.teachers, protocol::TeacherId{id}, &protocol::TeacherEntry::id);
    return teacher != school.teachers.end() ? teacher->name : "";
  };
  const auto or_null = [](const std::string& text) {
    return text.empty() ? ordered_json() : ordered_json(text);
  };
  auto classes = ordered_json::array();
  for (const auto& each : school.classes) {
    auto colleagues = ordered_json::array();
    for (const auto id : each.shared_with) colleagues.push_back(name_of(id));
    classes.push_back({{"name", each.name},
                       {"code", or_null(each.code)},
                       {"lesson", or_null(each.lesson)},
                       {"teacher", name_of(each.owner)},
                       {"shared_with", colleagues},
                       {"students", each.students},
                       {"present", each.present},
                       {"archived", each.archived}});
  }
  print_json(classes);
}

void print_teachers(const net::Destination& server, const session::Join& join) {
  auto teachers = ordered_json::array();
  for (const auto& each : whole_school(server, join).teachers)
    teachers.push_back(
        {{"name", each.name}, {"administrator", each.id == protocol::TeacherId::administrator}});
  print_json(teachers);
}

void print_students(const net::Destination& server, const session::Join& join) {
  BlockingClient client(server, join);
  auto students = ordered_json::array();
  for (protocol::StudentList page{.more = true}; page.more;) {
    page = *client.ask(protocol::ListStudents{.after = page.last}).student_page;
    for (const auto& each : page.students) {
      students.push_back({{"student_id", each.id},
                          {"name", each.name},
                          {"personal_code", each.personal_code},
                          {"listed", each.listed},
                          {"joined", each.joined},
                          {"present", each.present}});
    }
  }
  print_json(students);
}

void print_issued(const net::Destination& server, const session::Join& join, const protocol::Order& order,
                  const char* secret) {
  const auto room = BlockingClient(server, join).ask(order);
  if (!room.briefing.problem.empty()) spdlog::warn("{}", room.last_report.text);
  print_json({{"name", room.last_issued.name}, {secret, room.last_issued.secret}});
}

}  // namespace physroom::ctl
