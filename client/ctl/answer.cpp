#include "client/ctl/answer.hpp"

#include <nlohmann/json.hpp>

#include "client/cli/remembered_student.hpp"
#include "client/ctl/blocking_client.hpp"
#include "common/name_lookup.hpp"

namespace physroom::ctl {
namespace {

std::filesystem::path folder_for(const cli::JoinFlags& form) {
  const auto& hello = form.join.hello;
  if (hello.name.empty() || !hello.personal_code.empty()) return {};
  const auto who = fmt::format("{} {}", to_string(form.destination().address), fold(hello.name));
  return cli::own_data_folder(fmt::format("ctl/{:016x}", std::hash<std::string>()(who)));
}

const protocol::Question* question_named(const session::RoomState& room, std::string_view name) {
  if (!room.worksheet) return nullptr;
  for (const auto& step : room.worksheet->steps) {
    if (const auto found = look_up("question", trim(name), step.questions)) return &step.questions[*found];
  }
  return nullptr;
}

nlohmann::ordered_json outcome_of(const protocol::Question* question, const session::RoomState& room) {
  using enum protocol::AnswerState;
  nlohmann::ordered_json outcome{{"correct", nullptr}, {"tries_left", nullptr}};
  if (question == nullptr) return outcome;
  const auto response = room.response_to(question->name);
  if (response.state >= right) outcome["correct"] = response.state == right;
  outcome["tries_left"] = std::max(question->tries - response.tries, 0);
  return outcome;
}

}  // namespace

void answer(const cli::JoinFlags& form, const std::vector<protocol::Assignment>& answers) {
  cli::RememberedStudent student(folder_for(form));
  auto join = form.as(protocol::Role::student);
  join.hello.takes_answers = true;
  join.hello.token = student.token_for(form);
  BlockingClient client(form.destination(), join);
  client.client().with(
      [&](session::Session& session) { student.remember(form, join.hello.name, session.token()); });

  auto outcomes = nlohmann::ordered_json::object();
  std::vector<std::string> refusals;
  for (const auto& [name, text] : answers) {
    const auto [room, refusal] = client.try_to(session::answer_to(name, text));
    const auto* question = question_named(room, name);
    auto& outcome = outcomes[question != nullptr ? question->name : name] = outcome_of(question, room);
    if (!refusal) continue;
    outcome["refused"] = refusal->text;
    refusals.push_back(fmt::format("{}: {}", name, refusal->text));
  }
  print_now(outcomes.dump() + "\n");
  if (!refusals.empty()) throw std::runtime_error(fmt::format("{}", fmt::join(refusals, "; ")));
}

void print_notes(const net::Destination& server, const session::Join& join, const std::string& lesson) {
  const auto notes = *BlockingClient(server, join).ask(protocol::ReadNotes{.name = lesson}).notes;
  auto text = fmt::format("# {}\n\n{}\n", notes.title, notes.text);
  for (const auto& key : notes.keys) {
    text += fmt::format("\n## {}\n\n{}\n", key.question, key.ask);
    if (!key.answer.empty()) text += fmt::format("\nAnswer: `{}`\n", key.answer);
    if (!key.explanation.empty()) text += fmt::format("\n{}\n", key.explanation);
  }
  print_now(text);
}

}  // namespace physroom::ctl
