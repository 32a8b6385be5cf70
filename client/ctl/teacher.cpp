#include "client/ctl/teacher.hpp"

#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>

#include "client/ctl/blocking_client.hpp"
#include "client/session/export_file.hpp"
#include "common/command_line.hpp"
#include "common/platform/files.hpp"

namespace physroom::ctl {
namespace {

template <class T>
T or_throw(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().english);
  if constexpr (!std::is_void_v<T>) return *std::move(result);
}

std::vector<protocol::ExportPart> next_parts(BlockingClient& client) {
  std::vector<protocol::ExportPart> parts;
  client.await([&](const session::RoomState& /*room*/) {
    client.client().with([&](session::Session& session) { parts = session.take_export(); });
    return !parts.empty();
  });
  return parts;
}

void read_parts(BlockingClient& client, const std::function<void(const protocol::ExportPart&)>& take) {
  for (bool has_more = true; has_more;) {
    for (const auto& part : next_parts(client)) {
      if (!part.problem.empty()) throw std::runtime_error(part.problem);
      take(part);
      has_more = part.more;
    }
  }
}

void print_export(BlockingClient& client) {
  read_parts(client, [](const protocol::ExportPart& part) { print_now(part.text); });
}

void save_export(BlockingClient& client, const std::string& path) {
  session::ExportFile file(or_throw(create_csv_file(path)));
  while (true) {
    if (const auto rows = file.write(next_parts(client)))
      return spdlog::info("wrote {} rows to {}", or_throw(*rows), path);
  }
}

}  // namespace

void give_orders(const net::Destination& server, const session::Join& join,
                 const std::vector<protocol::Request>& orders) {
  BlockingClient client(server, join);
  for (const auto& order : orders) {
    const auto room = client.ask(order);
    if (std::holds_alternative<protocol::Order>(order)) print_now(room.last_report.text + "\n");
  }
}

void print_roster(const net::Destination& server, const session::Join& join) {
  using Json = nlohmann::ordered_json;
  BlockingClient client(server, join);
  client.ask(protocol::ListClass{});
  const auto room = client.await([](const session::RoomState& state) { return state.class_list != nullptr; });
  const auto& list = *room.class_list;
  auto rooms = Json::array();
  for (const auto& people : session::by_room(list)) {
    auto members = Json::array();
    for (const auto* person : people) {
      const bool is_away = person->carrier == protocol::Carrier::none;
      members.push_back(
          {{"number", static_cast<std::uint32_t>(person->viewer)},
           {"name", person->name},
           {"seat", person->seat == 0 ? Json() : Json(person->seat)},
           {"teacher", person->teacher},
           {"scene", person->scene},
           {"transport", is_away ? Json() : Json(name_of(person->carrier))},
           {"lag_ms", is_away ? Json() : Json(person->lag_ms)},
           {"student_id", person->student_id == protocol::StudentId{} ? Json() : Json(person->student_id)}});
    }
    rooms.push_back({{"name", people[0]->room},
                     {"frozen", people[0]->frozen},
                     {"led", people[0]->led},
                     {"people", members}});
  }
  const auto or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
  const Json json{{"class", room.briefing.class_name},
                  {"classes", list.classes},
                  {"lesson", or_null(room.briefing.lesson)},
                  {"code", or_null(list.code)},
                  {"door_closed", list.door_closed},
                  {"saving", room.briefing.problem.empty()},
                  {"saving_problem", or_null(room.briefing.problem)},
                  {"storage_notice", or_null(room.briefing.notice)},
                  {"archived", list.archived},
                  {"group_size", list.group_size},
                  {"rooms", rooms}};
  print_now(json.dump(2) + "\n");
}

void export_rows(const net::Destination& server, const session::Join& join, const Export& wanted) {
  using enum protocol::ExportKind;
  const auto kind = wanted.answers ? answers : wanted.gradebook ? gradebook : rows;
  if (kind == rows && !wanted.lesson.empty())
    throw BadArgument("--lesson goes with --answers or --gradebook");
  BlockingClient client(server, join);
  client.ask(protocol::Export{.semicolons = wanted.semicolons, .kind = kind, .lesson = wanted.lesson});
  wanted.file ? save_export(client, *wanted.file) : print_export(client);
  if (const auto notice = client.client().room().briefing.notice; !notice.empty()) spdlog::warn("{}", notice);
}

void save_backup(const net::Destination& server, const session::Join& join, const std::string& path) {
  BlockingClient client(server, join);
  auto file = or_throw(NewFile::create(path));
  make_private(path);
  client.ask(protocol::Backup{});
  read_parts(client, [&](const protocol::ExportPart& part) {
    file.append({reinterpret_cast<const char*>(part.bytes.data()), part.bytes.size()});
  });
  or_throw(std::move(file).finish());
  print_now(fmt::format("saved the backup as {}\n", path));
}

}  // namespace physroom::ctl
