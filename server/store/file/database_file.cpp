#include "server/store/file/database_file.hpp"

#include <spdlog/spdlog.h>

#include <thread>

#include "server/store/file/copies.hpp"
#include "server/store/file/salvage.hpp"

namespace physroom::store {
namespace {

using Cause = SqlError::Cause;

/// Unlike std::async, this lets the server stop while the disk hangs. So the task may outlast main(), and
/// must use no static that has a destructor, such as the log.
template <class Task>
auto in_background(Task task) {
  std::packaged_task<std::invoke_result_t<Task>()> packaged(std::move(task));
  auto outcome = packaged.get_future();
  std::thread(std::move(packaged)).detach();
  return outcome;
}

bool has_cause(const std::exception& error, Cause cause) {
  const auto* of_sql = dynamic_cast<const SqlError*>(&error);
  return of_sql != nullptr && of_sql->cause == cause;
}

/// For housekeeping that loses nothing by failing, and is tried again later.
bool try_script(Sql& sql, const char* text) try {
  sql.script(text);
  return true;
} catch (const SqlError&) {
  return false;
}

}  // namespace

DatabaseFile::~DatabaseFile() {
  if (database_ && !database_->sql().has_moved())
    try_script(database_->sql(), "PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE");
}

bool DatabaseFile::is_small() const { return size_or_zero(config_.path) <= config_.small_bytes; }

bool DatabaseFile::has_backups() const { return exists(config_.path.parent_path() / "backups"); }

State DatabaseFile::load() try {
  config_.prepare_folder();
  if (exists(config_.path) ? is_empty(config_.path) : has_backups())
    incident_ = {.kind = Incident::Kind::was_empty, .at_s = config_.clock()};
  State state;
  mending([&] { state = database_->load(); });
  is_loaded_ = true;
  if (state.classes.empty()) checked_day_ = config_.clock() / day_s;  // there is nothing to back up
  for (const auto& entry : std::filesystem::directory_iterator(config_.path.parent_path())) {
    if (entry.path().string().starts_with(copy_stem())) std::filesystem::remove(entry);  // a crash left it
  }
  return state;
} catch (const std::system_error& error) {
  throw SqlError(error.what(), Cause::circumstances);
}

// An upgrade reads the whole file anyway, and would stop at damage.
void DatabaseFile::open() {
  const auto path = config_.path.string();
  const auto needs_upgrade = [&] {
    Sql sql(path);
    return format_of(sql, migrations()) < std::ssize(migrations());
  };
  if (exists(config_.path) && (is_small() || needs_upgrade())) check_file(config_.path);
  database_ = std::make_shared<Database>(path);
  uses_log_ = false;
  known_bytes_ = size_or_zero(config_.path);
}

void DatabaseFile::mending(const std::function<void()>& work) {
  for (bool is_first_try = true;; is_first_try = false) {
    try {
      if (!damage_.empty()) salvage_file();
      if (!database_) open();
      return work();
    } catch (const SqlError& error) {
      if (error.cause != Cause::damage || !is_first_try) throw;
      damage_ = error.what();
    }
  }
}

void DatabaseFile::salvage_file() {
  if (Clock::now() < next_salvage_) throw SqlError(salvage_problem_, Cause::circumstances);
  spdlog::error("{} is damaged ({}): copying all that can be read to a new file", config_.path.string(),
                damage_);
  database_.reset();
  check_ = {};
  try {
    const auto draft = fresh_draft(config_.path);
    auto incident = salvage(config_.path, draft, known_rows_);
    known_rows_ = 0;
    incident.at_s = config_.clock();
    incident.kept_as = replace_file(config_.path, draft, "damaged", incident.at_s);
    incident_ = incident;
    damage_.clear();
  } catch (const std::runtime_error& error) {
    std::error_code never_made;
    std::filesystem::remove(config_.path.string() + ".draft", never_made);
    if (has_cause(error, Cause::contents) && !is_loaded_) throw;
    salvage_problem_ = fmt::format(
        "class.sqlite is damaged, and what is left of it cannot be copied: {}. That needs as much free space "
        "as the file takes",
        error.what());
    next_salvage_ = Clock::now() + 30s;
    throw SqlError(salvage_problem_, Cause::circumstances);
  }
}

void DatabaseFile::read(const Work& work) {
  if (!is_loaded_) throw SqlError("class.sqlite has not been opened", Cause::circumstances);
  mending([&] { work(*database_); });
}

// A file that is removed stays whole for as long as it is open, and one that is cut short may be whole in
// SQLite's cache. A commit to either would succeed, and be lost.
void DatabaseFile::write(const Work& work) {
  try {
    read([&](Database& /*it may be replaced*/) {
      rewrite_if_removed();
      use_log();
      std::int64_t rows = 0;
      database_->transact([&] {
        work(*database_);
        rows = database_->sql().integer("SELECT sum(row_count) FROM layouts");
      });
      known_rows_ = rows;
    });
  } catch (const SqlError&) {
    settle(false);
    throw;
  }
  mending([this] { rewrite_if_removed(); });
  settle(false);
}

void DatabaseFile::rewrite_if_removed() try {
  if (!database_->sql().has_moved() && size_or_zero(config_.path) >= known_bytes_) return;
  config_.prepare_folder();
  const auto draft = fresh_draft(config_.path);
  database_->sql().copy_to(draft.string());
  const auto kept_as = replace_file(config_.path, draft, "replaced", config_.clock());
  incident_ = {.kind = Incident::Kind::was_removed, .at_s = config_.clock(), .kept_as = kept_as};
  checked_day_ = -1;
  database_.reset();
  open();
} catch (const std::runtime_error& error) {
  if (has_cause(error, Cause::damage)) throw;
  throw SqlError(
      fmt::format("class.sqlite is gone, and cannot be written again ({}): export now", error.what()),
      Cause::circumstances);
}

// The switch fails while another program is reading. On a full disk it can succeed and leave no room for the
// log's index, without which nothing can be read. An exclusive connection needs no index, and so can switch
// back.
void DatabaseFile::use_log() {
  auto& sql = database_->sql();
  if (uses_log_ || !try_script(sql, "PRAGMA journal_mode = WAL")) return;
  uses_log_ = try_script(sql, "SELECT count(*) FROM sqlite_schema");
  if (uses_log_) return;
  database_.reset();
  Sql(config_.path.string(), Sql::IfMissing::fail)
      .script("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = DELETE");
  open();
}

void DatabaseFile::settle(bool may_take_long) {
  if (!database_) return;
  try {
    if ((may_take_long || is_small()) && Clock::now() >= next_vacuum_) database_->vacuum_if_due();
  } catch (const SqlError& error) {
    spdlog::warn("traces of what was deleted may stay in class.sqlite until it can be rebuilt: {}",
                 error.what());
    next_vacuum_ = Clock::now() + 10min;
  }
  database_->sql().empty_log();
  if (!database_->sql().has_moved()) known_bytes_ = size_or_zero(config_.path);
}

std::optional<Incident> DatabaseFile::upkeep(const Conditions& conditions) {
  if (check_.valid() && check_.wait_for(0s) == std::future_status::ready) {
    const auto findings = check_.get();
    damage_ = findings.damage;
    for (const auto& warning : findings.warnings) spdlog::warn("{}", warning);
  }
  read([this](Database& /*it may be replaced*/) { rewrite_if_removed(); });
  settle(conditions.is_idle);
  check_and_back_up(conditions.keeps_old_backups || incident_);
  return std::exchange(incident_, std::nullopt);
}

// Without the log, this reader would hold up every commit.
void DatabaseFile::check_and_back_up(bool keeps_old_backups) {
  const auto now_s = config_.clock();
  const auto day = now_s / day_s;
  if (day == checked_day_ || check_.valid() || (!uses_log_ && !is_small())) return;
  checked_day_ = day;
  check_ = in_background([path = config_.path, now_s, keeps_old_backups] {
    Findings findings;
    const auto or_warn = [&](const char* failure, const std::function<void()>& work) {
      try {
        work();
      } catch (const std::runtime_error& error) {
        if (has_cause(error, Cause::damage)) throw;
        findings.warnings.push_back(fmt::format("{}: {}", failure, error.what()));
      }
    };
    try {
      or_warn("today's backup was not made", [&] {
        check_file(path);
        make_daily_backup(path, now_s);
      });
    } catch (const SqlError& damage) {
      findings.damage = damage.what();
      return findings;
    }
    if (!keeps_old_backups) or_warn("an old backup was not deleted", [&] { delete_old_copies(path, now_s); });
    return findings;
  });
}

std::future<std::shared_ptr<const std::string>> DatabaseFile::copy() {
  read([this](Database& /*it may be replaced*/) { rewrite_if_removed(); });
  const auto discard = [](const std::string* path) {
    std::error_code absent;
    std::filesystem::remove(*path, absent);
    delete path;
  };
  std::shared_ptr<const std::string> to(new std::string(copy_stem() + std::to_string(++copies_)), discard);
  return in_background([from = config_.path, to]() mutable {
    check_file(from);
    copy_whole(from, *to);
    return std::move(to);
  });
}

}  // namespace physroom::store
