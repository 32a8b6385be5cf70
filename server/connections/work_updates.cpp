#include "server/connections/work_updates.hpp"

#include "protocol/codec.hpp"
#include "server/rooms/pacing.hpp"
#include "server/worksheets/marking.hpp"

namespace physroom::server {
namespace {

// A later step may give away the answer to this one.
protocol::Worksheet worksheet_for(const Participant& reader) {
  const auto& class_state = reader.room().class_state();
  auto sheet = class_state.lesson().worksheet();
  sheet.held_at = static_cast<std::uint8_t>(class_state.lesson_state().held_at);
  sheet.shares_rows = class_state.lesson_state().shares_rows;
  if (reader.is_teacher() || sheet.held_at == 0) return sheet;
  for (std::size_t i = sheet.held_at; i < sheet.steps.size(); ++i)
    sheet.steps[i] = {.title = sheet.steps[i].title};
  std::erase_if(sheet.tables, [&](const auto& table) { return table.step > sheet.held_at; });
  return sheet;
}

/// With no `since`, it adds every response that there is anything to say of.
void add_responses(const Participant& student, const Workbook& book, std::optional<std::uint32_t> since,
                   Bytes& bytes) {
  const auto& class_state = student.room().class_state();
  for (const auto& key : class_state.lesson().keys) {
    const auto& question = class_state.lesson().question_of(key);
    const auto* response = book.response(student.student_id(), question);
    const bool is_revealed = class_state.is_revealed(key.name);
    const bool is_news =
        since ? response != nullptr && book.find(student.student_id())->entries.at(key.name).revision > *since
              : response != nullptr || is_revealed;
    if (!is_news || key.step > class_state.last_open_step()) continue;
    auto view = view_of(question, response, is_revealed);
    if (is_revealed) {
      view.is_revealed = true;
      view.expected_choice = key.choice;
      view.expected_number = response != nullptr && response->expected_number
                                 ? response->expected_number
                                 : expected_in(student.room(), key);
      view.explanation = key.explanation;
    }
    protocol::encode_onto(bytes, std::move(view));
  }
}

}  // namespace

void send_work_updates(Room& room, const Workbook& book, ConnectionTable& connections) {
  for (auto* member : room.members()) {
    auto* presence = member->presence();
    if (presence == nullptr || !presence->takes_answers) continue;
    auto& last = presence->last_sent.work;
    const auto* work = book.find(member->student_id());
    const std::pair edition(room.class_state().worksheet_revision(), book.edition());
    const bool is_afresh = std::exchange(last.edition, edition) != edition;
    const std::uint32_t revision = work != nullptr ? work->revision : 0;
    Bytes bytes;
    if (is_afresh) protocol::encode_onto(bytes, worksheet_for(*member));
    if (member->is_student()) {
      if (is_afresh)
        protocol::encode_onto(bytes, protocol::Notebook{work != nullptr ? work->progress.notebook : ""});
      if (is_afresh || last.revision != revision)
        add_responses(*member, book, is_afresh ? std::nullopt : std::optional(last.revision), bytes);
      if (is_afresh || last.progress != member->progress)
        protocol::encode_onto(bytes, last.progress = member->progress);
      last.revision = revision;
    }
    if (!bytes.empty()) connections.send(presence->connection, bytes);
  }
}

}  // namespace physroom::server
