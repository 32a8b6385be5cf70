#include "client/ui/panels/worksheet_panel.hpp"

#include "client/ui/widgets/plain_text.hpp"
#include "common/number.hpp"

namespace physroom::ui {
namespace {

using protocol::AnswerState;
using protocol::QuestionKind;

void draw_steps(const FrameContext& context, const protocol::Worksheet& sheet,
                const protocol::Progress& progress) {
  const int count = static_cast<int>(sheet.steps.size());
  const auto go_to = [&](const char* label, int step) {
    ImGui::BeginDisabled(step < 1 || step > count);
    if (chip(label, false, px(56), Font::small))
      context.ask(protocol::OpenStep{.step = static_cast<std::uint8_t>(step)});
    ImGui::EndDisabled();
    ImGui::SameLine();
  };
  go_to("Back", progress.step - 1);
  go_to("Next", progress.step + 1);
  if (chip("Help, please", progress.wants_help, 0, Font::small))
    context.ask(protocol::AskForHelp{.wanted = !progress.wants_help});
  ImGui::SameLine();
  ImGui::AlignTextToFramePadding();
  text(fmt::format("Step {} of {}", progress.step, count), colour::muted, Font::small);
}

void draw_outcome(const protocol::Question& question, const protocol::Response& response,
                  bool holds_verdict) {
  const int left = question.tries - response.tries;
  if (holds_verdict && response.tries > 0)
    return wrapped_text("Prediction made. Now test it.", colour::muted, Font::small);
  switch (response.state) {
    case AnswerState::none:
    case AnswerState::drafted: return;
    case AnswerState::handed_in: return wrapped_text("Handed in.", colour::good, Font::small);
    case AnswerState::right: return wrapped_text("Right.", colour::good, Font::small);
    case AnswerState::partly_right:
      return wrapped_text(fmt::format("{} of {} points.", response.points.value_or(0), question.points),
                          colour::warning, Font::small);
    case AnswerState::wrong:
      return wrapped_text(fmt::format("Not yet. Tries left: {}.", left), colour::warning, Font::small);
    case AnswerState::out_of_tries:
      return wrapped_text("Not right, and no tries are left.", colour::error, Font::small);
  }
}

}  // namespace

const std::string& WorksheetPanel::plain(const std::string& markdown) {
  const auto [entry, is_new] = plain_texts_.try_emplace(markdown);
  if (is_new) entry->second = plain_text_of(markdown);
  return entry->second;
}

void WorksheetPanel::save_drafts(const FrameContext& context) {
  constexpr Duration longest_unsaved = 700ms;
  const auto& sheet = context.room.worksheet;
  if (sheet && std::exchange(lesson_, sheet->lesson) != sheet->lesson) {
    boxes_.clear();
    plain_texts_.clear();
  }
  for (auto& [question, box] : boxes_) {
    if (!box.changed_at || context.now - *box.changed_at < longest_unsaved) continue;
    box.changed_at.reset();
    context.ask(
        protocol::Respond{.lesson = lesson_, .question = question, .text = box.typed, .is_draft = true});
  }
}

void WorksheetPanel::draw(const FrameContext& context) {
  const auto& sheet = *context.room.worksheet;
  const auto progress = context.room.progress.value_or(protocol::Progress());
  if (progress.step < 1 || progress.step > sheet.steps.size()) return;
  const auto& step = sheet.steps[progress.step - 1];
  draw_steps(context, sheet, progress);
  if (progress.step == sheet.held_at)
    wrapped_text("The teacher is holding the class here.", colour::warning, Font::small);
  if (!progress.awaited.empty())
    wrapped_text(fmt::format("Wait for {} to make a prediction.", progress.awaited), colour::warning,
                 Font::small);
  if (!progress.setup_user.empty()) {
    wrapped_text(
        fmt::format("The apparatus is set up for another step, which {} is on.", progress.setup_user),
        colour::warning, Font::small);
    if (chip("Set it up for this step", false, 0, Font::small))
      context.ask(protocol::OpenStep{.step = progress.step, .sets_up = true});
  }

  ImGui::BeginChild(fmt::format("step {}", progress.step).c_str());
  wrapped_text(step.title, colour::accent, Font::strong);
  wrapped_text(plain(step.text));
  for (const auto& question : step.questions) {
    ImGui::PushID(question.name.c_str());
    ImGui::Separator();
    draw_question(context, question);
    ImGui::PopID();
  }
  ImGui::EndChild();
}

bool WorksheetPanel::draw_input(const FrameContext& context, const protocol::Question& question, Box& box) {
  const auto before = box.typed;
  const float width = ImGui::GetContentRegionAvail().x;
  bool hands_in = false;
  if (question.kind == QuestionKind::number) {
    hands_in = entry(question.unit.c_str(), box.typed, "Hand in", width);
  } else {
    if (question.kind == QuestionKind::text) ImGui::InputTextMultiline("##text", &box.typed, {width, px(90)});
    for (const auto& choice : question.choices) {
      ImGui::PushID(choice.c_str());
      if (ImGui::RadioButton("##choice", box.typed == choice)) box.typed = choice;
      ImGui::SameLine();
      wrapped_text(plain_text_of(choice));
      if (ImGui::IsItemClicked()) box.typed = choice;
      ImGui::PopID();
    }
    hands_in = chip("Hand in", !box.typed.empty(), 0, Font::small);
  }
  if (box.typed != before && !box.changed_at) box.changed_at = context.now;
  return hands_in;
}

void WorksheetPanel::draw_question(const FrameContext& context, const protocol::Question& question) {
  const auto& room = context.room;
  const auto response = room.response_to(question.name);
  wrapped_text(plain(question.ask), colour::text, Font::strong);
  if (question.kind == QuestionKind::sketch)
    return wrapped_text("Sketch this on paper, or in the web page.", colour::muted, Font::small);

  auto& box =
      boxes_.try_emplace(question.name, Box{response.draft.empty() ? response.answer : response.draft})
          .first->second;
  if (response.is_closed) box.typed = response.answer;
  if (room.last_refusal && room.last_refusal->request == box.request) box.refusal = room.last_refusal->text;
  // A second click must not cost a second try.
  const bool is_same = response.tries > 0 && box.typed == response.answer;
  ImGui::BeginDisabled(response.is_closed || room.answers_waiting > 0);
  if (draw_input(context, question, box) && !is_same) {
    auto answer = session::answer_to(question.name, box.typed);
    answer.lesson = lesson_;
    box = {.typed = box.typed, .request = context.ask(std::move(answer))};
  }
  ImGui::EndDisabled();

  if (room.answers_waiting > 0) return wrapped_text("Saving...", colour::muted, Font::small);
  if (!box.refusal.empty()) wrapped_text(box.refusal, colour::error, Font::small);
  const auto progress = room.progress.value_or(protocol::Progress());
  draw_outcome(question, response,
               question.before_run && progress.step == progress.furthest && !response.is_revealed);
  const auto expected = response.expected_number
                            ? add_unit(format_reading(*response.expected_number), question.unit)
                            : plain(response.expected_choice);
  if (!expected.empty()) wrapped_text("The answer: " + expected, colour::accent);
  if (!response.explanation.empty()) wrapped_text(plain(response.explanation), colour::accent, Font::small);
}

}  // namespace physroom::ui
