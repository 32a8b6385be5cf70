#pragma once

// The plain form of schema/class.fbs, which documents each field.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/bytes.hpp"
#include "common/message.hpp"
#include "common/time.hpp"
#include "protocol/school.hpp"
#include "protocol/viewer.hpp"
#include "protocol/worksheet.hpp"

namespace physroom::protocol {

struct Translation {
  std::string language;
  std::string original;
  std::string text;
  bool operator==(const Translation&) const = default;
};

enum class Instrument : std::uint8_t { stopwatch, ruler, protractor };

struct HandReading {
  Instrument instrument = Instrument::stopwatch;
  double value = 0;
  bool operator==(const HandReading&) const = default;
};

struct Record {
  std::uint32_t request = 0;
  std::uint64_t key = 0;
  std::uint32_t description = 0;
  Tick tick{};
  double time_s = 0;
  std::uint8_t seat = 0;
  std::uint16_t later_ticks = 0;
  std::vector<HandReading> readings;
  bool operator==(const Record&) const = default;
};

struct Withdraw {
  std::uint32_t request = 0;
  std::uint64_t row = 0;
  bool operator==(const Withdraw&) const = default;
};

struct ListRows {
  std::uint32_t request = 0;
  std::uint64_t after = 0;
  std::string class_name;
  std::uint32_t newest = 0;
  bool whole_class = false;
  bool operator==(const ListRows&) const = default;
};

enum class ExportKind : std::uint8_t { rows, answers, gradebook };

struct Export {
  std::uint32_t request = 0;
  std::string class_name;
  bool semicolons = false;
  ExportKind kind = ExportKind::rows;
  std::string lesson;
  bool operator==(const Export&) const = default;
};

struct ExportPart {
  std::uint32_t request = 0;
  std::string text;
  std::uint32_t rows = 0;
  bool more = false;
  std::string problem;
  Bytes bytes;
  bool operator==(const ExportPart&) const = default;
};

struct ListClass {
  std::uint32_t request = 0;
  std::uint64_t after = 0;
  std::string scene;
  bool operator==(const ListClass&) const = default;
};

struct ListColumns {
  std::uint32_t request = 0;
  std::string scene;
  bool operator==(const ListColumns&) const = default;
};

struct ShowHidden {
  std::uint32_t request = 0;
  bool shown = false;
  bool operator==(const ShowHidden&) const = default;
};

enum class OrderKind : std::uint8_t {
  freeze,
  unfreeze,
  restart,
  set,
  lock,
  unlock,
  hide,
  reveal,
  send,
  follow,
  unfollow,
  move,
  rename,
  kick,
  new_code,
  close_door,
  open_door,
  lesson,
  new_class,
  shelf_lesson,
  shelve,
  unshelve,
  stop_server,
  add_class,
  enter_class,
  rename_class,
  archive_class,
  reopen_class,
  delete_class,
  share_class,
  unshare_class,
  add_teacher,
  remove_teacher,
  new_teacher_key,
  add_class_list,
  drop_class_list,
  merge_students,
  delete_student,
  new_personal_code,
  group_size,
  shuffle,
  hold_step,
  gather_at_step,
  reveal_answers,
  conceal_answers,
  mark,
  share_rows,
  clear_help,
  preview,
};

struct Assignment {
  std::string name;
  std::string value;
  bool operator==(const Assignment&) const = default;
};

struct Order {
  std::uint32_t request = 0;
  OrderKind kind = OrderKind::freeze;
  std::string room;
  std::string scene;
  ViewerId viewer{};
  std::string who;
  std::string name;
  std::string text;
  std::vector<Assignment> values;
  ClassId class_id{};
  StudentId student_id{};
  std::uint32_t number = 0;
  bool operator==(const Order&) const = default;
};

struct Upload {
  std::uint32_t request = 0;
  std::string name;
  std::uint32_t offset = 0;
  Bytes bytes;
  bool operator==(const Upload&) const = default;
};

struct Briefing {
  std::string class_name;
  std::string lesson;
  std::string instructions;
  bool frozen = false;
  std::string leader;
  std::string problem;
  std::vector<Translation> translations;
  std::vector<std::string> tools;
  ClassId class_id{};
  std::string personal_code;
  std::string notice;
  Wording notice_wording;
  bool operator==(const Briefing&) const = default;
};

struct TableNews {
  std::uint32_t edition = 0;
  std::uint32_t additions = 0;
  bool operator==(const TableNews&) const = default;
};

struct Cell {
  std::uint16_t column = 0;
  double value = 0;
  std::string text;
  bool hidden = false;
  bool operator==(const Cell&) const = default;
};

struct Row {
  std::uint64_t number = 0;
  std::int64_t recorded_at_s = 0;
  std::string lesson;
  std::string room;
  std::string student;
  std::uint8_t seat = 0;
  std::string scene;
  bool mine = false;
  std::vector<Cell> cells;
  StudentId student_id{};
  bool operator==(const Row&) const = default;
};

struct Rows {
  std::uint64_t after = 0;
  std::uint64_t last = 0;
  bool more = false;
  std::string class_name;
  std::vector<std::string> columns;
  std::vector<Row> rows;
  std::uint32_t left_out = 0;
  bool operator==(const Rows&) const = default;
};

struct Heading {
  std::string column;
  std::string label;
  std::string group;
  std::string unit;
  bool is_setting = false;
  bool is_own = false;
  std::string name;
  bool operator==(const Heading&) const = default;
};

struct UnitEntry {
  std::string symbol;
  double factor = 0;
  std::vector<std::int8_t> powers;
  std::string ending;
  bool operator==(const UnitEntry&) const = default;
};

struct Columns {
  std::string scene;
  std::vector<Heading> headings;
  std::vector<UnitEntry> units;
  bool operator==(const Columns&) const = default;
};

enum class Carrier : std::uint8_t { none, tcp, udp, web };

constexpr std::string_view name_of(Carrier carrier) {
  switch (carrier) {
    case Carrier::tcp: return "tcp";
    case Carrier::udp: return "udp";
    case Carrier::web: return "web";
    default: return "away";
  }
}

struct Person {
  ViewerId viewer{};
  std::string name;
  std::string room;
  std::uint8_t seat = 0;
  std::string scene;
  bool teacher = false;
  Carrier carrier = Carrier::none;
  std::uint16_t lag_ms = 0;
  bool frozen = false;
  bool led = false;
  StudentId student_id{};
  bool operator==(const Person&) const = default;
};

struct ShelfLesson {
  std::string name;
  std::string title;
  std::vector<Translation> translations;
  std::string topic;
  std::string summary;
  std::string scene;
  std::uint8_t week = 0;
  std::uint8_t steps = 0;
  bool operator==(const ShelfLesson&) const = default;
};

struct ShelfPage {
  std::uint32_t last = 0;
  bool more = false;
  std::vector<ShelfLesson> lessons;
  bool operator==(const ShelfPage&) const = default;
};

struct SettingSurvey {
  std::string name;
  std::uint16_t open = 0;
  std::uint16_t locked = 0;
  std::uint16_t hidden = 0;
  bool differs = false;
  bool operator==(const SettingSurvey&) const = default;
};

struct ClassList {
  std::uint64_t after = 0;
  std::uint64_t last = 0;
  bool more = false;
  std::string code;
  bool door_closed = false;
  std::vector<std::string> classes;
  std::vector<Person> people;
  std::vector<std::string> links;
  std::vector<ShelfLesson> shelf;
  std::vector<SettingSurvey> settings;
  bool may_stop = false;
  bool reached = false;
  std::uint8_t group_size = 0;
  bool archived = false;
  bool operator==(const ClassList&) const = default;
};

}  // namespace physroom::protocol
