#include "server/rooms/keeper.hpp"

#include <spdlog/spdlog.h>

#include "common/text.hpp"
#include "server/rooms/room_record.hpp"

namespace physroom::rooms {
namespace {

constexpr Duration between_saves = 200ms;
constexpr Duration between_retries = 2s;
/// While there are rooms the time is saved this often, so that a start can tell how long the server was down.
constexpr std::int64_t heartbeat_s = 60;
/// After longer, the seats' students have gone home, and the next class must find the seats free.
constexpr std::int64_t longest_outage_s = 600;

bool is_empty(const store::State& changes) {
  return !changes.course && changes.rooms.empty() && changes.gone_rooms.empty() && changes.passes.empty() &&
         changes.gone_passes.empty();
}

}  // namespace

Keeper::Keeper(store::Storage storage, Calendar calendar, Registry& registry, const Gate& gate, Instant now)
    : calendar_(std::move(calendar)),
      registry_(registry),
      gate_(gate),
      keep_code_(storage.keep_code),
      saved_code_(gate.code()),
      clerk_(std::move(storage)) {
  restore(clerk_.take_saved(), now);
}

void Keeper::restore(store::State saved, Instant now) {
  if (!saved.course) return;
  auto& course = registry_.commons().course;
  if (!saved.course->classes.empty()) course.classes = saved.course->classes;
  course.door_closed = saved.course->door_closed;
  given_lesson_ = saved.course->given_lesson;
  was_down_for_long_ = unix_s() - saved.saved_at_s > longest_outage_s;
  if (!saved.course->lesson.text.empty()) {
    auto lesson = lessons::parse(saved.course->lesson);
    if (!lesson) throw std::runtime_error("the saved lesson cannot be used: " + lesson.error());
    course.lesson = *std::move(lesson);
  }
  for (auto& pass : saved.passes) registry_.passes().put(std::move(pass));
  for (auto& room : saved.rooms) {
    if (was_down_for_long_) room.seats.clear();
    room.name.empty() ? apply(room, registry_.model()) : registry_.restore(room, now);
  }
}

std::optional<lessons::Lesson> Keeper::lesson_to_start(std::optional<lessons::Lesson> given) {
  const auto text = given ? given->file.text : "";
  const bool is_same_command = std::exchange(given_lesson_, text) == text;
  const auto& current = registry_.commons().course.lesson;
  if (!given || text == current.file.text) return std::nullopt;
  if (!is_same_command || was_down_for_long_) return given;
  spdlog::warn("going on with the lesson {}, which the teacher loaded; physroom-ctl lesson starts another",
               quote(current.title));
  return std::nullopt;
}

void Keeper::attend(Instant now) {
  clerk_.collect();
  if (now < next_look_ || saves_under_way_ > 0) return;
  next_look_ = now + (needs_whole_ && saved_at_s_ != 0 ? between_retries : between_saves);
  save();
}

store::State Keeper::take_changes() {
  store::State changes{.is_whole = std::exchange(needs_whole_, false), .saved_at_s = unix_s()};
  const auto& course = registry_.commons().course;
  if (std::exchange(saved_course_, course.revision) != course.revision || changes.is_whole)
    changes.course = {course.classes, course.lesson.file, course.door_closed, given_lesson_};
  registry_.passes().take_changes(changes);

  for (const auto* room : registry_.rooms_and_model()) {
    const auto version = room->version();
    if (std::exchange(saved_rooms_[room->name()], version) != version || changes.is_whole)
      changes.rooms.push_back(record_of(*room));
  }
  if (saved_rooms_.size() == registry_.rooms().size() + 1) return changes;
  std::erase_if(saved_rooms_, [&](const auto& entry) {
    const auto* room = registry_.find_room(entry.first);
    const bool is_gone = !entry.first.empty() && (room == nullptr || room->name() != entry.first);
    if (is_gone) changes.gone_rooms.push_back(entry.first);
    return is_gone;
  });
  return changes;
}

void Keeper::save(const std::function<void(const Result<>&)>& done) {
  auto changes = take_changes();
  auto new_code = gate_.code() != saved_code_ && keep_code_ ? gate_.code() : std::nullopt;
  const bool beats = !registry_.rooms().empty() && changes.saved_at_s - saved_at_s_ >= heartbeat_s;
  if (is_empty(changes) && !new_code && !beats && !done) return;
  saved_at_s_ = changes.saved_at_s;
  ++saves_under_way_;
  clerk_.write(
      [changes = std::move(changes), new_code, keep_code = keep_code_](store::Database& database) {
        if (new_code) keep_code(*new_code);
        database.save(changes);
        return new_code;
      },
      [this, done](const Result<std::optional<std::string>>& kept_code) {
        --saves_under_way_;
        if (kept_code && *kept_code) saved_code_ = *kept_code;
        const auto written = kept_code.map([](const auto&) {});
        note(written);
        if (done) done(written);
      });
}

void Keeper::note(const Result<>& written) {
  auto& course = registry_.commons().course;
  const auto problem = written ? "" : written.error();
  needs_whole_ = needs_whole_ || !written;
  if (std::exchange(course.problem, problem) == problem) return;
  ++course.revision;
  if (written) {
    spdlog::info("class data is being saved again");
  } else {
    spdlog::error("cannot save class data: {}. The lesson goes on, but no row can be recorded", problem);
  }
}

}  // namespace physroom::rooms
