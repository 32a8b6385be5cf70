#include "server/class_data/state_saver.hpp"

#include <spdlog/spdlog.h>

#include "common/text.hpp"
#include "server/rooms/saved_room.hpp"

namespace physroom::server {
namespace {

constexpr Duration between_saves = 200ms;
constexpr Duration between_retries = 2s;
/// While there are rooms the time is saved this often, so that a start can tell how long the server was down.
constexpr std::int64_t heartbeat_s = 60;
/// After a longer outage the saved seats are dropped: their students have gone, and the next class needs
/// them.
constexpr std::int64_t longest_outage_s = 600;

bool is_empty(const store::State& changes) {
  return !changes.class_record && !changes.shelf && changes.rooms.empty() && changes.gone_rooms.empty() &&
         changes.tokens.empty() && changes.gone_tokens.empty();
}

}  // namespace

StateSaver::StateSaver(store::Storage storage, WallClock wall_clock, Subjects subjects, Instant now)
    : wall_clock_(std::move(wall_clock)),
      shelf_(subjects.shelf),
      class_state_(subjects.class_state),
      registry_(subjects.registry),
      tokens_(subjects.tokens),
      authenticator_(subjects.authenticator),
      keep_code_(storage.keep_code),
      saved_code_(authenticator_.code()),
      database_(std::move(storage)) {
  restore(database_.take_saved(), now);
}

void StateSaver::restore(store::State saved, Instant now) {
  if (saved.shelf) shelf_.restore(*saved.shelf);
  if (!saved.class_record) return;
  const auto& record = *saved.class_record;
  if (!record.classes.empty()) class_state_.restore_classes(record.classes);
  class_state_.set_door_closed(record.door_closed);
  given_lesson_ = record.given_lesson;
  was_down_for_long_ = unix_s() - saved.saved_at_s > longest_outage_s;
  if (!record.lesson.text.empty()) {
    auto lesson = lessons::parse(record.lesson, shelf_.library());
    if (!lesson) throw std::runtime_error("the saved lesson cannot be used: " + lesson.error().english);
    class_state_.set_lesson(*std::move(lesson));
  }
  for (const auto& token : saved.tokens) tokens_.put(token);
  for (auto& room : saved.rooms) {
    if (was_down_for_long_) room.seats.clear();
    registry_.restore(room, now);
  }
}

bool StateSaver::should_start(const std::optional<std::string>& given) {
  const auto text = given.value_or("");
  const bool is_same_command = std::exchange(given_lesson_, text) == text;
  const auto& current = class_state_.lesson();
  if (!given || text == current.file.text) return false;
  if (!is_same_command || was_down_for_long_) return true;
  spdlog::warn("going on with the lesson {}, which the teacher loaded; physroom-ctl lesson starts another",
               quote(current.title));
  return false;
}

void StateSaver::poll(Instant now) {
  database_.collect();
  if (now < next_save_ || saves_under_way_ > 0) return;
  next_save_ = now + (needs_whole_ && saved_at_s_ != 0 ? between_retries : between_saves);
  save();
}

store::State StateSaver::take_changes() {
  store::State changes{.is_whole = std::exchange(needs_whole_, false), .saved_at_s = unix_s()};
  const auto revision = class_state_.revision();
  if (std::exchange(saved_class_revision_, revision) != revision || changes.is_whole) {
    changes.class_record = {class_state_.classes(), class_state_.lesson().file, class_state_.is_door_closed(),
                            given_lesson_};
  }
  const auto edition = shelf_.library().edition;
  if (std::exchange(saved_shelf_edition_, edition) != edition || changes.is_whole)
    changes.shelf = shelf_.own_files();
  tokens_.take_changes(changes);

  for (const auto* room : registry_.rooms_and_template()) {
    const auto version = room->version();
    if (std::exchange(saved_rooms_[room->name()], version) != version || changes.is_whole)
      changes.rooms.push_back(record_of(*room));
  }
  if (saved_rooms_.size() == registry_.rooms().size() + 1) return changes;  // so no room has gone
  std::erase_if(saved_rooms_, [&](const auto& entry) {
    const auto* room = registry_.find_room(entry.first);
    const bool is_gone = !entry.first.empty() && (room == nullptr || room->name() != entry.first);
    if (is_gone) changes.gone_rooms.push_back(entry.first);
    return is_gone;
  });
  return changes;
}

void StateSaver::save(const std::function<void(const Result<>&)>& done) {
  auto changes = take_changes();
  auto new_code = authenticator_.code() != saved_code_ && keep_code_ ? authenticator_.code() : std::nullopt;
  const bool heartbeat_is_due = !registry_.rooms().empty() && changes.saved_at_s - saved_at_s_ >= heartbeat_s;
  if (is_empty(changes) && !new_code && !heartbeat_is_due && !done) return;
  saved_at_s_ = changes.saved_at_s;
  ++saves_under_way_;
  database_.write(
      [changes = std::move(changes), new_code, keep_code = keep_code_](store::Database& database) {
        if (new_code) keep_code(*new_code);
        database.save(changes);
        return new_code;
      },
      [this, done](const Result<std::optional<std::string>>& kept_code) {
        --saves_under_way_;
        if (kept_code && *kept_code) saved_code_ = *kept_code;
        const auto written = kept_code.map([](const auto&) {});
        note_write(written);
        if (done) done(written);
      });
}

void StateSaver::note_write(const Result<>& written) {
  const auto problem = written ? "" : written.error().english;
  needs_whole_ = needs_whole_ || !written;
  if (class_state_.saving_problem() == problem) return;
  class_state_.set_saving_problem(problem);
  if (written) {
    spdlog::info("class data is being saved again");
  } else {
    spdlog::error("cannot save class data: {}. The lesson goes on, but no row can be recorded", problem);
  }
}

}  // namespace physroom::server
