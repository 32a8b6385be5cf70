#include "server/class_data/state_saver.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "common/text.hpp"
#include "server/class_data/incident_text.hpp"

namespace physroom::server {
namespace {

constexpr Duration between_saves = 200ms;
constexpr Duration between_retries = 2s;
/// The time is saved this often, so that a start can tell how long the server was down.
constexpr std::int64_t heartbeat_s = 60;
/// After a longer outage the saved seats are dropped: their students have gone, and the next class needs
/// them.
constexpr std::int64_t longest_outage_s = 600;

/// Teachers are told of an incident for this long, so that each of them sees it.
constexpr std::int64_t notice_s = std::int64_t{7} * 86400;

/// What was lost is not forgotten because something else has happened since.
store::Incident combined(const store::Incident& earlier, store::Incident later) {
  if (earlier.kind != store::Incident::Kind::was_damaged) return later;
  if (later.kind != earlier.kind) return later.kind == store::Incident::Kind::was_removed ? earlier : later;
  later.lost_rows += earlier.lost_rows;
  later.incomplete_rows += earlier.incomplete_rows;
  return later;
}

}  // namespace

StateSaver::StateSaver(store::Storage storage, WallClock wall_clock, School& school, StorageStatus& status,
                       Reload reload, Instant now)
    : wall_clock_(std::move(wall_clock)),
      school_(school),
      status_(status),
      reload_(std::move(reload)),
      keep_code_(storage.keep_code),
      has_file_(storage.file != nullptr),
      now_(now),
      database_(std::move(storage)) {
  auto saved = database_.take_saved();
  is_loaded_ = saved.has_value();
  if (!saved) set_problem(saved.error().english);
  restore(std::move(saved).value_or(store::State()));
  saved_code_ = school_.code_of(school_.default_class());
}

void StateSaver::restore(store::State saved) {
  server_ = saved.server;
  was_down_for_long_ = !saved.classes.empty() && unix_s() - server_.saved_at_s > longest_outage_s;
  school_.restore(std::move(saved), !was_down_for_long_, now_);
}

bool StateSaver::should_start(const std::optional<std::string>& given) {
  const auto text = given.value_or("");
  const bool is_same_command = std::exchange(server_.given_lesson, text) == text;
  const auto& current = school_.default_class().state.lesson();
  if (!given || text == current.file.text) return false;
  if (!is_same_command || was_down_for_long_) return true;
  spdlog::warn("going on with the lesson {}, which the teacher loaded; physroom-ctl lesson starts another",
               quote(current.title));
  return false;
}

void StateSaver::poll(Instant now) {
  const bool is_first = next_save_ == Instant();
  now_ = now;
  database_.collect();
  if (previews_database_) previews_database_->collect();
  if (has_file_ && is_loaded_ && now >= next_upkeep_ && !is_in_upkeep_ && !is_first) upkeep();
  if (now < next_save_ || saves_under_way_ > 0 || is_retrying_) return;
  next_save_ = now + between_saves;
  if (status_.problem.empty()) {
    is_first&& has_file_ ? retry() : save();
  } else if (!waiting_.empty() || now - last_retry_ >= between_retries) {
    retry();
  }
}

void StateSaver::save(const Done& done, SchoolClass* only) {
  if (!is_loaded_) return done ? done(fail("{}", status_.problem)) : void();
  store::State changes{.is_whole = std::exchange(needs_whole_, false), .server = server_};
  school_.take_changes(changes, only);
  apply_to_previews(changes.row_edits);
  const auto code = school_.code_of(school_.default_class());
  const auto new_code = code != saved_code_ && keep_code_ ? code : "";
  const bool heartbeat_is_due = unix_s() - server_.saved_at_s >= heartbeat_s;
  if (changes.is_empty() && new_code.empty() && !heartbeat_is_due && !has_unsaved_server_record_ && !done)
    return;

  changes.server.saved_at_s = server_.saved_at_s = unix_s();
  has_unsaved_server_record_ = false;
  unsaved_edits_.insert(unsaved_edits_.end(), changes.row_edits.begin(), changes.row_edits.end());
  changes.row_edits.assign(unsaved_edits_.begin(), unsaved_edits_.end());
  ++saves_under_way_;
  database_.write(
      [changes = std::move(changes), new_code, keep_code = keep_code_](store::Database& database) {
        if (!new_code.empty()) keep_code(new_code);
        database.save(changes);
        return std::string(new_code);
      },
      [this, done, edits = saved_edits_ + unsaved_edits_.size()](const Result<std::string>& kept_code) {
        --saves_under_way_;
        if (kept_code && !kept_code->empty()) saved_code_ = *kept_code;
        for (; kept_code && saved_edits_ < edits; ++saved_edits_) unsaved_edits_.pop_front();
        needs_whole_ = needs_whole_ || !kept_code;
        if (!kept_code) note_failure(kept_code.error());
        if (done) done(kept_code.map([](const auto&) {}));
      });
}

store::DatabaseWorker& StateSaver::database_of(ClassId id) {
  if (store::is_saved(id)) return database_;
  return previews_database_ ? *previews_database_ : previews_database_.emplace(store::Storage());
}

/// Takes their edits out of the list.
void StateSaver::apply_to_previews(std::vector<store::RowEdit>& edits) {
  std::erase_if(edits, [this](const store::RowEdit& edit) {
    if (store::is_saved(edit.class_id)) return false;
    const auto apply = [edit](store::Database& database) {
      database.save({.row_edits = {edit}});
      return true;
    };
    if (previews_database_) previews_database_->write(apply, [](const Result<bool>& /*done*/) {});
    return true;
  });
}

void StateSaver::when_writable(Done done) {
  status_.problem.empty() ? done({}) : waiting_.push_back(std::move(done));
}

void StateSaver::note_failure(const Message& why) { set_problem(why.english); }

// The probe has a transaction of its own, so that what frees space can be saved while the probe still fails.
void StateSaver::retry() {
  is_retrying_ = true;
  last_retry_ = now_;
  if (!is_loaded_) return load_late();
  save([this](const Result<>& saved) { saved ? probe() : conclude(saved); });
}

void StateSaver::probe() {
  database_.write(
      [](store::Database& database) {
        database.probe();
        return true;
      },
      [this](const Result<bool>& stored) { conclude(stored.map([](bool) {})); });
}

void StateSaver::load_late() {
  database_.use_source([](store::DataSource& source) { return source.load(); },
                       [this](Result<store::State> saved) {
                         if (!saved) return conclude(tl::unexpected(saved.error()));
                         is_loaded_ = true;
                         needs_whole_ = saved->classes.empty();
                         if (!needs_whole_) {
                           spdlog::warn(
                               "class.sqlite can be read now, so its classes take the place of the one that "
                               "was run meanwhile");
                           for (const auto& done : std::exchange(waiting_, {}))
                             done(fail("{}", status_.problem));
                           reload_.hang_up_on_everyone();
                           restore(*std::move(saved));
                           reload_.afterwards(now_);
                         }
                         saved_code_.clear();
                         retry();
                       });
}

void StateSaver::conclude(const Result<>& outcome) {
  is_retrying_ = false;
  set_problem(outcome ? "" : outcome.error().english);
  for (const auto& done : std::exchange(waiting_, {})) done(outcome);
}

void StateSaver::set_problem(const std::string& problem) {
  if (std::exchange(status_.problem, problem) == problem) return;
  ++status_.revision;
  if (problem.empty()) return spdlog::info("class data is being saved again");
  spdlog::error("cannot save class data: {}. The lesson goes on, but no row can be recorded", problem);
}

bool StateSaver::is_incident_recent() const {
  return server_.incident.kind != store::Incident::Kind::none && unix_s() - server_.incident.at_s < notice_s;
}

// After an incident the file may lack anything, and the server has all but the rows.
void StateSaver::upkeep() {
  is_in_upkeep_ = true;
  next_upkeep_ = now_ + 1s;
  const store::DataSource::Conditions conditions{!school_.has_students(), is_incident_recent()};
  database_.use_source([conditions](store::DataSource& source) { return source.upkeep(conditions); },
                       [this](const Result<std::optional<store::Incident>>& incident) {
                         is_in_upkeep_ = false;
                         if (!incident) return note_failure(incident.error());
                         if (const auto& happened = *incident) {
                           server_.incident =
                               is_incident_recent() ? combined(server_.incident, *happened) : *happened;
                           spdlog::error("{}", describe(*happened));
                           needs_whole_ = true;
                           saved_code_.clear();
                           for (auto* each : school_.all()) each->renew_tables();
                         }
                         auto notice = is_incident_recent() ? describe(server_.incident) : Message();
                         if (std::exchange(status_.notice, notice) != notice) ++status_.revision;
                       });
}

}  // namespace physroom::server
