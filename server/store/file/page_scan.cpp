#include "server/store/file/page_scan.hpp"

#include <bit>
#include <fstream>

#include "common/text.hpp"

namespace physroom::store {
namespace {

/// SQLite's default, which every release has used.
constexpr std::size_t page_bytes = 4096;
constexpr std::size_t file_header_bytes = 100;

std::string read_at(std::ifstream& file, std::uint64_t offset, std::size_t count) {
  std::string bytes(count, '\0');
  file.clear();
  file.seekg(static_cast<std::streamoff>(offset)).read(bytes.data(), std::ssize(bytes));
  bytes.resize(file.gcount());
  return bytes;
}

/// Reads from left to right, and throws std::out_of_range at the end of its bytes.
class Cursor {
 public:
  explicit Cursor(std::string_view bytes) : rest_(bytes) {}

  bool is_done() const { return rest_.empty(); }

  std::string_view bytes(std::uint64_t count) {
    if (count > rest_.size()) throw std::out_of_range("a record runs off its page");
    const auto taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  std::uint64_t big_endian(std::size_t count) {
    std::uint64_t value = 0;
    for (const unsigned char each : bytes(count)) value = value << 8 | each;
    return value;
  }

  std::uint64_t varint() {
    std::uint64_t value = 0;
    for (int i = 0; i < 8; ++i) {
      const auto each = big_endian(1);
      value = value << 7 | (each & 0x7F);
      if (each < 0x80) return value;
    }
    return value << 8 | big_endian(1);
  }

 private:
  std::string_view rest_;
};

/// A file's pages, as its last commit left them.
class Pages {
 public:
  explicit Pages(const std::filesystem::path& path)
      : file_(path, std::ios::binary), log_(path.string() + "-wal", std::ios::binary) {
    if (!file_) throw SqlError("it cannot be opened", SqlError::Cause::circumstances);
    count_ = (file_size(path) + page_bytes - 1) / page_bytes;
    index_log();
  }

  std::uint64_t count() const { return count_; }

  /// They count from 1. One that is cut short is given as it is, since SQLite's zeros would pass for values.
  std::string at(std::uint64_t number) {
    const auto logged = logged_.find(number);
    if (logged != logged_.end()) return read_at(log_, logged->second, page_bytes);
    return number == 0 ? "" : read_at(file_, (number - 1) * page_bytes, page_bytes);
  }

 private:
  // A frame has its page's number, the file's size if it ends a commit, and the log's salt unless it is
  // stale.
  void index_log() {
    constexpr std::size_t log_header_bytes = 32;
    constexpr std::size_t frame_header_bytes = 24;
    const auto salt = read_at(log_, 16, 8);
    std::map<std::uint64_t, std::uint64_t> uncommitted;
    for (std::uint64_t at = log_header_bytes;; at += frame_header_bytes + page_bytes) {
      const auto frame = read_at(log_, at, frame_header_bytes + page_bytes);
      if (frame.size() < frame_header_bytes + page_bytes || frame.substr(8, 8) != salt) return;
      Cursor header(frame);
      uncommitted[header.big_endian(4)] = at + frame_header_bytes;
      if (const auto size = header.big_endian(4); size != 0) {
        count_ = size;
        uncommitted.merge(logged_);
        logged_ = std::exchange(uncommitted, {});
      }
    }
  }

  std::ifstream file_;
  std::ifstream log_;
  std::uint64_t count_ = 0;
  /// Where each page is in the log.
  std::map<std::uint64_t, std::uint64_t> logged_;
};

enum PageKind : std::uint8_t { index_interior = 2, index_leaf = 10, table_leaf = 13 };

// What does not fit the cell goes on in a chain of pages, each of which begins with the number of the next.
std::string payload_of(Cursor& cell, std::uint64_t size, bool is_of_table, Pages& pages) {
  constexpr std::size_t largest_record_bytes = 1 << 20;
  constexpr std::size_t overflow_bytes = page_bytes - 4;
  constexpr std::size_t least_local = (page_bytes - 12) * 32 / 255 - 23;
  const std::size_t most_local = is_of_table ? page_bytes - 35 : (page_bytes - 12) * 64 / 255 - 23;
  if (size <= most_local) return std::string(cell.bytes(size));
  if (size > largest_record_bytes) throw std::out_of_range("a record is too large");
  const auto fitted = least_local + (size - least_local) % overflow_bytes;
  std::string payload(cell.bytes(fitted <= most_local ? fitted : least_local));
  for (auto next = cell.big_endian(4); payload.size() < size;) {
    const auto page = pages.at(next);
    Cursor overflow(page);
    next = overflow.big_endian(4);
    payload += overflow.bytes(std::min<std::uint64_t>(overflow_bytes, size - payload.size()));
  }
  return payload;
}

Sql::Value value_of(std::uint64_t serial_type, Cursor& body) {
  if (serial_type == 0) return std::optional<double>();
  if (serial_type == 7) return std::optional(std::bit_cast<double>(body.big_endian(8)));
  if (serial_type == 8 || serial_type == 9) return std::int64_t{serial_type == 9};
  if (serial_type < 7) {
    const std::size_t size = serial_type == 6 ? 8 : serial_type == 5 ? 6 : serial_type;
    const std::size_t spare_bits = 64 - 8 * size;
    return static_cast<std::int64_t>(body.big_endian(size) << spare_bits) >> spare_bits;
  }
  const auto bytes = body.bytes((serial_type - 12) / 2);
  if (serial_type % 2 == 0) return Blob{bytes};
  if (!is_text(bytes)) throw std::out_of_range("a text is damaged");
  return bytes;
}

std::vector<Sql::Value> values_of(std::string_view payload) {
  Cursor body(payload);
  Cursor header(body.bytes(Cursor(payload).varint()));
  header.varint();
  std::vector<Sql::Value> values;
  while (!header.is_done()) values.push_back(value_of(header.varint(), body));
  if (!body.is_done()) throw std::out_of_range("a record is shorter than its cell");
  return values;
}

void scan_cell(std::string_view from_cell, PageKind kind, Pages& pages,
               const std::function<void(ScannedRecord&)>& take) {
  ScannedRecord record;
  std::string payload;
  try {
    Cursor cell(from_cell);
    if (kind == index_interior) cell.bytes(4);
    const auto size = cell.varint();
    if (kind == table_leaf) record.rowid = static_cast<std::int64_t>(cell.varint());
    payload = payload_of(cell, size, kind == table_leaf, pages);
    record.values = values_of(payload);
  } catch (const std::out_of_range& /*it is lost, and the next may be whole*/) {
    return;
  }
  take(record);
}

}  // namespace

std::int64_t scan_user_version(const std::filesystem::path& file) {
  const auto first = Pages(file).at(1);
  return first.size() < file_header_bytes ? 0
                                          : static_cast<std::int64_t>(Cursor(first.substr(60)).big_endian(4));
}

// The first page has only the schema. No freed page holds a record, as SQLite is told to overwrite those.
void scan_records(const std::filesystem::path& file, const std::function<void(ScannedRecord&)>& take) {
  Pages pages(file);
  for (std::uint64_t number = 2; number <= pages.count(); ++number) {
    const auto bytes = pages.at(number);
    const std::string_view page = bytes;
    const auto kind = static_cast<PageKind>(page.empty() ? 0 : page[0]);
    const std::size_t header_bytes = kind == index_interior ? 12 : 8;
    if ((kind != index_interior && kind != index_leaf && kind != table_leaf) || page.size() < header_bytes)
      continue;
    const auto cells =
        std::min<std::uint64_t>(Cursor(page.substr(3)).big_endian(2), (page.size() - header_bytes) / 2);
    Cursor offsets(page.substr(header_bytes));
    for (std::uint64_t i = 0; i < cells; ++i)
      scan_cell(page.substr(std::min<std::uint64_t>(offsets.big_endian(2), page.size())), kind, pages, take);
  }
}

}  // namespace physroom::store
