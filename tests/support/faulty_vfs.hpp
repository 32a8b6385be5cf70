#pragma once

#include <sqlite3.h>

#include <functional>
#include <map>

namespace physroom::test {

/// While it lives it is SQLite's default file system: the usual one, with writes and syncs that fail on
/// request. For speed, a sync that succeeds does nothing.
class FaultyVfs {
 public:
  /// It is asked before each write and sync, and gives SQLITE_OK or the error.
  explicit FaultyVfs(std::function<int()> fault) : fault_(std::move(fault)) {
    vfs_.zName = "faulty";
    vfs_.xOpen = open;
    current = this;
    sqlite3_vfs_register(&vfs_, 1);
  }
  FaultyVfs(const FaultyVfs&) = delete;
  ~FaultyVfs() {
    sqlite3_vfs_unregister(&vfs_);
    current = nullptr;
  }

 private:
  struct Methods : sqlite3_io_methods {
    const sqlite3_io_methods* real = nullptr;
  };

  static int open(sqlite3_vfs* /*vfs*/, const char* name, sqlite3_file* file, int flags, int* out_flags) {
    const int code = current->real_->xOpen(current->real_, name, file, flags, out_flags);
    if (code != SQLITE_OK) return code;
    auto& methods = current->methods_[file->pMethods] = {*file->pMethods, file->pMethods};
    methods.xSync = [](sqlite3_file* /*file*/, int /*flags*/) { return current->fault_(); };
    methods.xWrite = [](sqlite3_file* to, const void* bytes, int count, sqlite3_int64 offset) {
      const int fault = current->fault_();
      return fault != SQLITE_OK
                 ? fault
                 : static_cast<const Methods*>(to->pMethods)->real->xWrite(to, bytes, count, offset);
    };
    file->pMethods = &methods;
    return code;
  }

  static inline FaultyVfs* current = nullptr;
  std::function<int()> fault_;
  sqlite3_vfs* real_ = sqlite3_vfs_find(nullptr);
  sqlite3_vfs vfs_ = *real_;
  std::map<const sqlite3_io_methods*, Methods> methods_;
};

}  // namespace physroom::test
