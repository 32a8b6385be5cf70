#include "server/requests/worksheet_orders.hpp"

#include "common/name_lookup.hpp"
#include "common/number.hpp"
#include "common/text.hpp"

namespace physroom::server {
namespace {

/// A visitor of the order.
struct WorksheetAction {
  Verdict<Message> operator()(const orders::HoldAtStep& order) const {
    if (order.step > lesson.steps.size()) return bad_value(no_such_step());
    state.edit_lesson_state().held_at = static_cast<int>(order.step);
    return order.step == 0 ? say("class-runs-free", "students go at their own pace")
                           : say("held-class", "the class is held at step {step}", {{"step", order.step}});
  }

  Verdict<Message> operator()(const orders::GatherAtStep& order) const {
    if (order.step < 1 || order.step > lesson.steps.size()) return bad_value(no_such_step());
    const int step = static_cast<int>(order.step);
    if (step > state.last_open_step()) state.edit_lesson_state().held_at = step;
    for (auto* each : school_class.everyone()) {
      if (!each->is_student()) continue;
      auto& progress = school_class.workbook.edit_progress(each->student_id());
      progress.step = step;
      progress.furthest = std::max(progress.furthest, step);
      each->watch(lesson.steps[order.step - 1].scene);
    }
    return say("gathered-class", "everyone is on step {step}", {{"step", order.step}});
  }

  Verdict<Message> operator()(const orders::SetRevealed& order) const {
    if (lesson.keys.empty()) return bad_value(say("no-questions", "this lesson has no questions"));
    const auto named = look_up("question", order.question, lesson.keys);
    if (!order.question.empty() && !named) return bad_value(named.error());
    auto& revealed = state.edit_lesson_state().revealed;
    for (const auto& key :
         order.question.empty() ? std::span(lesson.keys) : std::span(lesson.keys).subspan(*named, 1))
      order.revealed ? (void)revealed.insert(key.name) : (void)revealed.erase(key.name);
    if (order.question.empty())
      return order.revealed ? say("revealed-all", "revealed every answer")
                            : say("concealed-all", "every question is open again");
    const auto name = Insert::quoted(lesson.keys[*named].name);
    return order.revealed ? say("revealed-answer", "revealed the answer to {question}", {{"question", name}})
                          : say("concealed-answer", "{question} is open again", {{"question", name}});
  }

  Verdict<Message> operator()(const orders::Mark& order) const {
    const auto student = school_class.students.resolve(order.subject.student, order.subject.name);
    if (!student) return tl::unexpected(student.error());
    const auto named = look_up("question", order.question, lesson.keys);
    if (!named) return bad_value(named.error());
    const auto& question = lesson.question_of(lesson.keys[*named]);
    std::optional<double> points;
    if (!trim(order.points).empty()) {
      const auto typed = parse_number_in(order.points, 0, question.points);
      if (!typed) return bad_value(typed.error());
      points = *typed;
    }
    school_class.students.note_work(*student, {});
    auto& response = school_class.workbook.edit_response(*student, question);
    response.mark = points;
    if (points) response.worth = question.points;
    return points
               ? say("marked", "marked: {points} of {most}", {{"points", *points}, {"most", question.points}})
               : say("unmarked", "took the mark away");
  }

  Verdict<Message> operator()(const orders::ShareRows& order) const {
    state.edit_lesson_state().shares_rows = order.shared;
    school_class.renew_tables();
    return order.shared ? say("shared-rows", "students can graph the whole class's rows")
                        : say("unshared-rows", "students see only their own room's rows");
  }

  Verdict<Message> operator()(const orders::ClearHelp& order) const {
    return school_class.students.resolve(order.subject.student, order.subject.name)
        .map([&](StudentId student) {
          school_class.workbook.edit_progress(student).wants_help = false;
          return Message();
        });
  }

  Message no_such_step() const {
    return say("no-such-step", "the lesson has {count} steps", {{"count", lesson.steps.size()}});
  }

  SchoolClass& school_class;
  ClassState& state = school_class.state;
  const lessons::Lesson& lesson = state.lesson();
};

}  // namespace

Verdict<Message> apply_to_worksheet(const orders::ToWorksheet& order, SchoolClass& school_class) {
  return std::visit(WorksheetAction{school_class}, order);
}

}  // namespace physroom::server
