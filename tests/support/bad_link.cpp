#include "tests/support/bad_link.hpp"

#include <deque>

namespace physroom::test {
namespace {

struct Player {
  Student* student;
  protocol::ViewerId id;
  int seat;
  Instant let_go_at;
  bool is_lifted = false;
  double drawn_s = 0;
};

void watch_over(Classroom& classroom, Player& player, LessonRecord& record) {
  player.student->on_picture = [&](const session::Picture& picture) {
    const auto& student = *player.student;
    ++record.frames;
    record.frames_between_snapshots += picture.between_snapshots ? 1 : 0;
    record.frames_gone_back += std::exchange(player.drawn_s, picture.server_s) > picture.server_s ? 1 : 0;
    record.mean_delay_s +=
        (student.status().delay_s - record.mean_delay_s) / static_cast<double>(record.frames);
    const bool is_there =
        student.session->join_state() == session::JoinState::joined && student.room().viewer == player.id;
    record.frames_away += is_there ? 0 : 1;
    if (player.is_lifted && student.keys.none())
      record.longest_overrun = std::max(record.longest_overrun, classroom.now() - player.let_go_at);
  };
}

}  // namespace

LessonRecord run_lesson(int students, const Link& link, Duration period, Duration length, bool deltas) {
  Classroom classroom;
  LessonRecord record;
  std::deque<Player> players;
  for (int i = 0; i < students; ++i) {
    auto& student = classroom.join({.deltas = deltas}, link);
    auto& player = players.emplace_back(Player{&student, student.room().viewer, student.room().my_seat()});
    if (player.seat == 0) throw std::runtime_error("a student could not join: " + student.status().problem);
    if (player.seat != 1) continue;
    classroom.join({.room = student.room().roster.room, .role = protocol::Role::spectator}).on_snapshot =
        [&, first = players.size() - 1](const Sample& sample) {
          for (std::size_t k = first; k < std::min(first + 5, players.size()); ++k) {
            const bool is_lifted = sample.is_lifted(players[k].seat);
            record.lifts += !std::exchange(players[k].is_lifted, is_lifted) && is_lifted ? 1 : 0;
          }
        };
  }
  classroom.run_for(4s);
  for (auto& player : players) watch_over(classroom, player, record);

  const auto end = classroom.now() + length;
  for (int round = 0; classroom.now() < end; ++round) {
    const Duration held = round % 2 == 0 ? 3ms : 400ms;
    for (auto& player : players) classroom.hold(*player.student, key_names.substr(player.seat - 1, 1));
    classroom.run_for(held);
    for (auto& player : players) {
      classroom.hold(*player.student, "");
      player.let_go_at = classroom.now();
    }
    record.presses += players.size();
    classroom.run_for(period - held);
  }
  classroom.run_for(3 * link.delay);
  return record;
}

}  // namespace physroom::test
