#include "server/store/database.hpp"

namespace physroom::store {

Database::Database(const std::string& path, std::span<const Migration> steps) : sql_(path), steps_(steps) {
  sql_.script("PRAGMA secure_delete = ON");
  migrate(sql_, path, steps_);
  sql_.script("PRAGMA cache_size = -256");  // KiB. The system caches the file too.
}

// Foreign keys cannot be turned off inside a transaction, so a blank file gets its tables in one of their
// own.
void Database::transact(const std::function<void()>& work) {
  if (sql_.is_blank()) {
    sql_.script("PRAGMA foreign_keys = OFF");
    sql_.transact([this] { create_tables(sql_, steps_); });
  }
  sql_.script("PRAGMA foreign_keys = ON");
  sql_.transact(work);
}

void Database::vacuum_if_due() {
  if (!sql_.is_blank() && sql_.integer("SELECT needs_vacuum FROM server") != 0)
    sql_.script("VACUUM; UPDATE server SET needs_vacuum = 0");
}

}  // namespace physroom::store
