#include "client/ui/screens/join_screen.hpp"

#include "common/text.hpp"

namespace physroom::ui {
namespace {

/// True if Enter was pressed in it.
bool field(const char* label, const char* hint, std::string& value, bool focus, float spare = FLT_MIN,
           ImGuiInputTextFlags more = 0) {
  text(label, colour::muted, Font::small);
  if (focus) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(-spare);
  ImGui::PushID(label);
  const bool entered =
      ImGui::InputTextWithHint("", hint, &value, ImGuiInputTextFlags_EnterReturnsTrue | more);
  ImGui::PopID();
  return entered;
}

}  // namespace

JoinScreen::JoinScreen(cli::JoinFlags given, const cli::RememberedStudent& student)
    : form_(std::move(given)),
      address_(student.complete(form_)),
      is_teacher_(!form_.join.hello.teacher_key.empty()) {
  if (form_.address) address_ = to_string(*form_.address);
}

void JoinScreen::forget_student() {
  form_.join.hello.name.clear();
  form_.join.hello.personal_code.clear();
}

JoinScreen::Choice JoinScreen::draw(vec2 screen, bool is_joining) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(px(28, 22)));
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, im(px(10, 7)));
  begin_card("join", screen / 2.0F, {0.5F, 0.5F}, px(420), px(16));
  text("physroom", colour::text, Font::title);
  text("A physics lab that your class shares", colour::muted);
  ImGui::Spacing();

  const float width = ImGui::GetContentRegionAvail().x;
  auto choice = Choice::none;
  if (is_joining) {
    text("Joining…", colour::accent);
    if (chip("Cancel", false, width)) choice = Choice::cancel;
    needs_focus_ = true;
  } else {
    const bool entered = draw_fields();
    draw_seats();
    ImGui::Spacing();
    if (!problem_.empty()) wrapped_text(problem_, colour::error);
    if ((chip("Join", true, width, Font::strong) || entered) && check()) choice = Choice::join;
    if (chip("Practise alone", false, width)) choice = Choice::solo;
  }
  ImGui::End();
  ImGui::PopStyleVar(2);
  return choice;
}

bool JoinScreen::draw_fields() {
  auto& hello = form_.join.hello;
  // A card is hidden in its first frame, while it is measured.
  const bool focus = std::exchange(needs_focus_, ImGui::IsWindowAppearing());
  if (focus) ImGui::SetWindowFocus();
  const bool has_address = form_.address.has_value();
  bool entered =
      field("Server", "from your teacher, such as lab.local:7400", address_, focus && !has_address, px(56));
  ImGui::SameLine(0, px(6));
  if (chip("TLS", form_.tls, px(50))) form_.tls = !form_.tls;
  tooltip("Encrypt the connection. Turn it on if the server's join command has --tls");
  entered |= is_teacher_
                 ? field("Teacher key", "from the server's teacher-key file", hello.teacher_key,
                         focus && has_address, px(82), ImGuiInputTextFlags_Password)
                 : field("Join code", "eight letters and digits", hello.code, focus && has_address, px(82));
  ImGui::SameLine(0, px(6));
  if (chip("Teacher", is_teacher_, px(76))) is_teacher_ = !is_teacher_;
  if (!is_teacher_) hello.teacher_key.clear();
  entered |=
      field("Your name", "as the room will see it", hello.name, false, names_.empty() ? FLT_MIN : px(96));
  if (!names_.empty()) draw_names();
  entered |= field("Room", "leave empty for the first with a free seat", hello.room, false);
  if (!is_teacher_)
    entered |=
        field("Personal code", "only if you have joined before, elsewhere", hello.personal_code, false);
  return entered;
}

void JoinScreen::draw_names() {
  ImGui::SameLine(0, px(6));
  if (chip("Class list", false, px(90))) ImGui::OpenPopup("names");
  ImGui::SetNextWindowSizeConstraints({0, 0}, im(px(320, 360)));
  if (!ImGui::BeginPopup("names")) return;
  for (const auto& name : names_) {
    if (!chip(name, name == form_.join.hello.name, px(260))) continue;
    form_.join.hello.name = name;
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndPopup();
}

void JoinScreen::draw_seats() {
  auto& seat = form_.join.hello.seat;
  text("Seat", colour::muted, Font::small);
  const auto option = [&](const std::string& label, int number, bool spectate, float width) {
    if (!chip(label, seat == number && form_.spectate == spectate, px(width))) return;
    seat = static_cast<std::uint8_t>(number);
    form_.spectate = spectate;
  };
  option("Any", 0, false, 58);
  for (int number = 1; number <= protocol::seats_per_room; ++number) {
    ImGui::SameLine(0, px(6));
    option(std::to_string(number), number, false, 39);
  }
  ImGui::SameLine(0, px(6));
  option("Watch", 0, true, 75);
}

bool JoinScreen::check() {
  const auto& hello = form_.join.hello;
  const auto address = trim(address_).empty() ? fail("type the server's address") : parse_address(address_);
  form_.address = address ? std::optional(*address) : std::nullopt;
  problem_ = address ? "" : address.error().english;
  for (const auto& [what, value] : {std::pair("name", &hello.name),
                                    {"room's name", &hello.room},
                                    {"code", &hello.code},
                                    {"personal code", &hello.personal_code}}) {
    if (const auto clean = clean_name(*value, what, protocol::max_name_characters); !clean)
      problem_ = clean.error().english;
  }
  needs_focus_ = !problem_.empty();
  return problem_.empty();
}

}  // namespace physroom::ui
