#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace physroom::store {

struct SqlError : std::runtime_error {
  enum class Cause : std::uint8_t {
    /// The disk, the file's permissions, or another program. It may pass.
    circumstances,
    /// Some of the file's bytes are not as SQLite wrote them.
    damage,
    /// The file is sound, but is not one that this release can use.
    contents
  };

  SqlError(const std::string& what, Cause why) : std::runtime_error(what), cause(why) {}

  Cause cause;
};

/// An id or a status, as SQLite has it.
template <class Enum>
  requires std::is_enum_v<Enum>
std::int64_t stored(Enum value) {
  return static_cast<std::int64_t>(value);
}

/// Bytes that are not text.
struct Blob {
  std::string_view bytes;
};

/// One SQLite connection, for one thread at a time. Every failure throws SqlError.
class Sql {
 public:
  using Value = std::variant<std::int64_t, std::optional<double>, std::string_view, Blob>;

  /// One row of a result, read from left to right.
  class Reader {
   public:
    explicit Reader(sqlite3_stmt* statement) : statement_(statement) {}
    std::int64_t integer();
    int small() { return static_cast<int>(integer()); }
    bool flag() { return integer() != 0; }
    template <class Enum>
    Enum as() {
      return static_cast<Enum>(integer());
    }
    std::optional<double> number();
    std::string bytes();

   private:
    sqlite3_stmt* statement_;
    int column_ = 0;
  };

  enum class IfMissing : std::uint8_t { create, fail };

  explicit Sql(const std::string& path, IfMissing if_missing = IfMissing::create);

  /// Any number of statements, with no parameters.
  void script(const char* text);
  /// `text` must be a literal, as its prepared statement is cached by its address. Values are bound, not
  /// pasted.
  void run(const char* text, std::initializer_list<Value> values = {},
           const std::function<void(Reader)>& each = {}) {
    run_with(text, values, each);
  }
  /// The same, for a text that is no literal but outlives this connection.
  void run_with(const char* text, std::span<const Value> values,
                const std::function<void(Reader)>& each = {});
  /// The first column of the last row, or 0.
  std::int64_t integer(const char* text, std::initializer_list<Value> values = {});

  /// Whether the file has no tables.
  bool is_blank() { return integer("SELECT count(*) FROM sqlite_schema") == 0; }

  /// Writes a copy of the whole database. That is one transaction on the copy, so any file that was there
  /// before is replaced whole or not at all. The copy has no write-ahead log, so it is one file.
  void copy_to(const std::string& path);

  /// Reads every page, and throws if any is damaged.
  void check_pages();
  /// Moves the write-ahead log into the file, if there is one. What a reader or a full disk prevents is left
  /// for later.
  void empty_log();
  /// Whether the file is no longer at its path.
  bool has_moved();

  /// All of the work reaches the disk, or none.
  void transact(const std::function<void()>& work);

 private:
  void check(int code) const;

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
  std::map<const char*, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>> statements_;
};

}  // namespace physroom::store
