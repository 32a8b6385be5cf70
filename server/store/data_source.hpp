#pragma once

#include <future>

#include "server/store/database.hpp"

namespace physroom::store {

/// Where the DatabaseWorker gets its database. Any call may throw. As it stands it is one that is open
/// already and needs no care, as in a test or a web page. DatabaseFile is the one for a file on a disk.
class DataSource {
 public:
  using Work = std::function<void(Database&)>;

  /// What the rest of the server knows, and upkeep() needs.
  struct Conditions {
    /// No student would be kept waiting by slow work.
    bool is_idle = false;
    /// Something has lately happened to the file, so an old backup may be the only good one.
    bool keeps_old_backups = false;
  };

  explicit DataSource(std::shared_ptr<Database> database) : database_(std::move(database)) {}
  DataSource(const DataSource&) = delete;
  DataSource& operator=(const DataSource&) = delete;
  virtual ~DataSource() = default;

  /// Nothing else works until this has.
  virtual State load() { return database_->load(); }
  virtual void read(const Work& work) { work(*database_); }
  /// As one transaction.
  virtual void write(const Work& work) {
    database_->transact([&] { work(*database_); });
  }

  /// Call it every second. Gives what has happened to the file since the last call.
  virtual std::optional<Incident> upkeep(const Conditions& /*conditions*/) { return std::nullopt; }

  /// Begins a consistent copy. Its file is deleted when the last pointer to its path goes.
  virtual std::future<std::shared_ptr<const std::string>> copy() {
    throw std::runtime_error("it has no file");
  }

 protected:
  std::shared_ptr<Database> database_;
};

}  // namespace physroom::store
