#include "client/ui/panels/class_panel.hpp"

#include <algorithm>
#include <filesystem>

#include "common/text.hpp"
#include "protocol/lesson_file.hpp"

namespace physroom::ui {
namespace {

using protocol::Order;
using protocol::OrderKind;

std::vector<std::string> find_lessons() {
  std::vector<std::string> paths;
  std::error_code absent;
  for (const auto& entry : std::filesystem::directory_iterator(".", absent)) {
    if (entry.path().extension() == ".toml") paths.push_back(entry.path().filename().string());
  }
  std::ranges::sort(paths);
  return paths;
}

void load_lesson(const FrameContext& context, std::string_view typed) {
  auto path = trim(typed);
  // A file manager's "Copy as path" adds quotes.
  if (path.size() > 1 && path.front() == path.back() && (path.front() == '"' || path.front() == '\''))
    path = path.substr(1, path.size() - 2);
  auto files = protocol::read_for_shelf(std::string(path));
  if (!files) return context.tell(tl::unexpected(files.error()));
  // A lesson goes in the order itself, where a server of any release takes it.
  Order order{.kind = OrderKind::lesson};
  if (!protocol::is_scene_file(files->back()) && files->back().text.size() <= protocol::max_upload_bytes) {
    order.name = files->back().name;
    order.text = files->back().text;
    files->pop_back();
  }
  for (auto& piece : protocol::uploads_of(*files)) context.ask(std::move(piece));
  context.ask(std::move(order));
  ImGui::CloseCurrentPopup();
}

}  // namespace

void ClassPanel::draw(const FrameContext& context) {
  const auto& room = context.room;
  if (context.link.join_state == session::JoinState::joined &&
      (context.now >= next_listing_ || listed_after_ != room.last_report.request)) {
    context.ask(protocol::ListClass{});
    next_listing_ = context.now + 1s;
    listed_after_ = room.last_report.request;
  }
  if (!room.class_list) return;
  if (!room.briefing.notice.empty()) wrapped_text(room.briefing.notice, colour::error, Font::small);
  if (!room.briefing.problem.empty())
    wrapped_text("The server cannot save: " + room.briefing.problem, colour::error, Font::small);
  draw_door(context, *room.class_list);
  draw_lessons(context, *room.class_list);
  ImGui::SameLine();
  draw_new_class(context);
  draw_room_orders(context, *room.class_list);
  roster_.draw(context, *room.class_list);
}

void ClassPanel::draw_door(const FrameContext& context, const protocol::ClassList& list) {
  heading("Class " + context.room.briefing.class_name);
  const float width = share_of_row(3);
  const float left = ImGui::GetCursorPosX();
  ImGui::AlignTextToFramePadding();
  text(list.code.empty() ? "No code" : list.code, list.door_closed ? colour::muted : colour::text,
       Font::strong);
  tooltip("The join code");
  ImGui::SameLine(left + width + ImGui::GetStyle().ItemSpacing.x);
  ImGui::BeginDisabled(list.code.empty());
  if (chip("New code", false, width, Font::small)) context.ask(Order{.kind = OrderKind::new_code});
  ImGui::EndDisabled();
  tooltip("Those who have joined are not disturbed");
  ImGui::SameLine();
  if (chip(list.door_closed ? "Open door" : "Close door", list.door_closed, width, Font::small))
    context.ask(Order{.kind = list.door_closed ? OrderKind::open_door : OrderKind::close_door});
  tooltip("A closed door turns newcomers away, even with the code");
}

void ClassPanel::draw_lessons(const FrameContext& context, const protocol::ClassList& list) {
  if (chip("Load a lesson…", false, share_of_row(2), Font::small)) {
    lessons_at_hand_ = find_lessons();
    ImGui::OpenPopup("lesson");
  }
  if (!ImGui::BeginPopup("lesson")) return;
  text("It starts at once, in every room.", colour::muted, Font::small);
  ImGui::BeginChild("shelf", {px(300), px(170)});
  for (const auto& each : list.shelf) {
    if (!chip(each.title, false, ImGui::GetContentRegionAvail().x, Font::small)) continue;
    context.ask(Order{.kind = OrderKind::shelf_lesson, .name = each.name});
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndChild();
  for (const auto& path : lessons_at_hand_) {
    if (chip(path, false, px(300), Font::small)) load_lesson(context, path);
  }
  if (entry("the path of a .toml file", lesson_path_, "Load", px(300))) load_lesson(context, lesson_path_);
  ImGui::EndPopup();
}

void ClassPanel::draw_new_class(const FrameContext& context) {
  if (chip("New class…", false, ImGui::GetContentRegionAvail().x, Font::small)) ImGui::OpenPopup("class");
  if (!ImGui::BeginPopup("class")) return;
  text(
      "This dismisses every student, changes the code,\nand puts the rooms back to the lesson.\nThe rows so "
      "far are kept under their class.",
      colour::muted, Font::small);
  if (entry("its name, such as 9B 12 March", class_name_, "Start", px(300))) {
    context.ask(Order{.kind = OrderKind::new_class, .name = std::exchange(class_name_, {})});
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndPopup();
}

void ClassPanel::draw_room_orders(const FrameContext& context, const protocol::ClassList& list) {
  using enum OrderKind;
  const auto& room = context.room;
  draw_scope("Orders go to", all_rooms_);
  const std::string scope = all_rooms_ ? "" : room.roster.room;
  const auto button = [&](const char* label, bool is_on, protocol::OrderKind kind, const char* help,
                          float width) {
    if (chip(label, is_on, width, Font::small))
      context.ask(Order{.kind = kind, .room = scope, .scene = room.values.scene});
    tooltip(help);
  };
  const float width = share_of_row(4);
  const auto frozen_share = session::share_in_state(list, scope, &protocol::Person::frozen);
  const auto led_share = session::share_in_state(list, scope, &protocol::Person::led);
  const bool frozen = frozen_share == session::Share::all;
  const bool led = led_share == session::Share::all;
  button(frozen ? "Unfreeze" : "Freeze", frozen, frozen ? unfreeze : freeze,
         "Stop every scene, and all that students do to them", width);
  ImGui::SameLine();
  button("Restart", false, restart, "Start this scene over, with the settings that it has", width);
  ImGui::SameLine();
  button("Gather", false, send, "Send everyone to the scene that you are looking at", width);
  ImGui::SameLine();
  button(led ? "Let go" : "Lead", led, led ? unfollow : follow, "Make students follow your camera and scene",
         width);

  // While only some rooms are in a state, the orders into it and out of it are both offered.
  if (frozen_share == session::Share::some)
    button("Unfreeze", true, unfreeze, "Some rooms are frozen", width);
  if (frozen_share == session::Share::some && led_share == session::Share::some) ImGui::SameLine();
  if (led_share == session::Share::some) button("Let go", true, unfollow, "Some rooms are led", width);
}

}  // namespace physroom::ui
