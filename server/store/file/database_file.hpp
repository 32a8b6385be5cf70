#pragma once

#include <filesystem>

#include "common/time.hpp"
#include "server/store/data_source.hpp"

namespace physroom::store {

/// class.sqlite, on a disk that may go wrong. It checks the file, salvages one that is damaged, writes out
/// one that has been removed, and keeps the daily backups.
///
/// While it is open the file has a write-ahead log, so that no reader holds up a commit. The log is emptied
/// into the file after each commit, so the file alone nearly always has all the data. On closing the log is
/// given up, and the file can then be read from a full disk or a read-only folder.
class DatabaseFile final : public DataSource {
 public:
  struct Config {
    std::filesystem::path path;
    /// Makes the file's folder, and whatever else belongs there, if they are missing. It may throw.
    std::function<void()> prepare_folder = [] {};
    /// Gives the seconds since 1970, UTC.
    std::function<std::int64_t()> clock = [] { return std::int64_t{std::time(nullptr)}; };
    /// Up to this size, checking or rebuilding the file takes too little time to be felt, and is done at
    /// once.
    std::uintmax_t small_bytes = 16 << 20;
  };

  explicit DatabaseFile(Config config) : DataSource(nullptr), config_(std::move(config)) {}
  ~DatabaseFile() override;

  State load() override;
  void read(const Work& work) override;
  void write(const Work& work) override;
  std::optional<Incident> upkeep(const Conditions& conditions) override;
  std::future<std::shared_ptr<const std::string>> copy() override;

 private:
  struct Findings {
    std::string damage;
    std::vector<std::string> warnings;
  };

  bool is_small() const;
  bool has_backups() const;
  std::string copy_stem() const { return config_.path.string() + ".copy-"; }
  void open();
  /// Does the work, and if it meets damage, salvages the file and does it again.
  void mending(const std::function<void()>& work);
  void salvage_file();
  void rewrite_if_removed();
  void use_log();
  void settle(bool may_take_long);
  void check_and_back_up(bool keeps_old_backups);

  Config config_;
  bool is_loaded_ = false;
  bool uses_log_ = false;
  /// What is wrong with the file, from when that is found until it has been salvaged.
  std::string damage_;
  /// At the last commit.
  std::int64_t known_rows_ = 0;
  std::uintmax_t known_bytes_ = 0;
  std::string salvage_problem_;
  Instant next_salvage_;
  Instant next_vacuum_;
  std::optional<Incident> incident_;
  /// The day's check, on a thread of its own.
  std::future<Findings> check_;
  std::int64_t checked_day_ = -1;
  int copies_ = 0;
};

}  // namespace physroom::store
