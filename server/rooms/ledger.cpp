#include "server/rooms/ledger.hpp"

#include <algorithm>

#include "common/lookup.hpp"
#include "common/text.hpp"
#include "server/rooms/room_record.hpp"

namespace physroom::rooms {
namespace {

using namespace protocol;
using store::Database;

constexpr std::size_t most_rows_in_a_page = 64;

Denial not_saved(std::string_view what, const std::string& why) {
  return {Reason::not_saved, fmt::format("{}, as the server cannot save: {}. Tell your teacher", what, why)};
}

/// It points out a measurement that is missing: among the student's own, if the scene has such.
std::string receipt_for(const store::Row& row) {
  const auto is_own = [](const store::Cell& cell) { return cell.column.starts_with("my_"); };
  const bool has_own = std::ranges::any_of(row.cells, is_own);
  const auto missing = std::ranges::find_if(row.cells, [&](const store::Cell& cell) {
    return !cell.value && cell.text.empty() && is_own(cell) == has_own;
  });
  return missing == row.cells.end()
             ? "Recorded"
             : fmt::format("Recorded, but {} has not been measured yet", missing->column);
}

Verdict<std::string> class_wanted(const Viewer& viewer, const ListRows& request, const Course& course) {
  if (trim(request.class_name).empty()) return course.class_name();
  if (!viewer.teacher) return deny(Reason::not_allowed, "only the teacher can see another class's rows");
  const std::vector<std::string_view> names(course.classes.begin(), course.classes.end());
  const auto index = look_up_name("class", request.class_name, names);
  if (!index) return bad_value(index.error());
  return course.classes[*index];
}

std::uint16_t column_of(const std::string& name, Rows& page) {
  auto found = std::ranges::find(page.columns, name);
  if (found == page.columns.end()) found = page.columns.insert(found, name);
  return static_cast<std::uint16_t>(found - page.columns.begin());
}

/// Takes as many rows as fit in about this many bytes.
void fill(Rows& page, const std::vector<store::Row>& rows, const std::string& reader,
          std::size_t most_bytes) {
  std::size_t bytes = 0;
  for (const auto& row : rows) {
    if (bytes > most_bytes) break;
    auto& sent =
        page.rows.emplace_back(Row{row.number, row.recorded_at_s, row.lesson, row.room, row.student,
                                   static_cast<std::uint8_t>(row.seat), row.scene, row.owner == reader});
    for (const auto& cell : row.cells) {
      const auto column = column_of(cell.column, page);
      if (cell.value || !cell.text.empty()) sent.cells.push_back({column, cell.value.value_or(0), cell.text});
    }
    bytes += 150 + row.lesson.size() + row.room.size() + row.student.size() + 30 * sent.cells.size();
    page.last = row.number;
  }
  page.more = page.rows.size() < rows.size() || rows.size() == most_rows_in_a_page;
}

}  // namespace

void Ledger::take(const Viewer& viewer, const Record& request, const Reply& reply) {
  if (viewer.seat == 0 && !viewer.teacher)
    return reply.refuse({Reason::not_allowed, "spectators only watch: take a seat to record"});
  const auto& course = registry_.commons().course;
  for (const auto* station : viewer.room->stations()) {
    auto cells = station->history().cells_at(request, viewer.seat);
    if (!cells) continue;
    return add({.key = request.key,
                .owner = viewer.token_digest,
                .class_name = course.class_name(),
                .lesson = course.lesson.title,
                .room = viewer.room->name(),
                .student = viewer.name,
                .seat = viewer.seat,
                .scene = station->run().description().scene,
                .recorded_at_s = keeper_.unix_s(),
                .cells = *std::move(cells)},
               reply);
  }
  // It may be a retry of one that was stored, whose answer was lost.
  keeper_.clerk().read(
      [key = request.key](Database& database) { return database.has_row(key); },
      [reply](const Result<bool>& is_stored) {
        if (is_stored.value_or(false)) return reply.accept("Recorded");
        reply.refuse(
            {Reason::timed_out, "not recorded, as the server no longer has that moment: record again"});
      });
}

void Ledger::add(store::Row row, const Reply& reply) {
  using enum Database::Added;
  auto confirm = [this, reply, room_name = row.room,
                  receipt = receipt_for(row)](const Result<Database::Added>& added) {
    if (!added) {
      keeper_.note(tl::unexpected(added.error()));
      return reply.refuse(not_saved("not recorded", added.error()));
    }
    if (*added == student_is_full) {
      return reply.refuse({Reason::over_limit,
                           fmt::format("not recorded, as you have {} rows, which is the limit: withdraw some",
                                       max_student_rows)});
    }
    if (*added == class_is_full) {
      return reply.refuse(
          {Reason::over_limit,
           fmt::format("not recorded, as the class has {} rows, which is the limit", max_class_rows)});
    }
    ++registry_.commons().course.table.additions;
    if (auto* room = registry_.find_room(room_name)) room->row_added();
    reply.accept(receipt);
  };
  keeper_.clerk().write([row = std::move(row)](Database& database) { return database.add(row); },
                        std::move(confirm));
}

void Ledger::take(const Viewer& viewer, const Withdraw& request, const Reply& reply) {
  keeper_.clerk().write([number = request.row, class_name = registry_.commons().course.class_name(),
                         owner = viewer.teacher ? std::nullopt : std::optional(viewer.token_digest)](
                            Database& database) { return database.withdraw(number, class_name, owner); },
                        [this, reply](const Result<std::optional<std::string>>& withdrawn) {
                          if (!withdrawn) return reply.refuse(not_saved("not withdrawn", withdrawn.error()));
                          const auto& room_name = *withdrawn;
                          if (!room_name)
                            return reply.refuse({Reason::not_allowed, "you have no such row in this class"});
                          registry_.commons().course.table.edition = registry_.commons().new_serial();
                          if (auto* room = registry_.find_room(*room_name)) room->table_changed();
                          reply.accept("Withdrawn");
                        });
}

// A student's pages are small, since their keys may have to wait while one is paid off.
void Ledger::take(const Viewer& viewer, const ListRows& request, const Reply& reply) {
  const auto class_name = class_wanted(viewer, request, registry_.commons().course);
  if (!class_name) return reply.refuse(class_name.error());
  const store::RowQuery query{*class_name, viewer.teacher ? std::nullopt : std::optional(viewer.room->name()),
                              request.after, most_rows_in_a_page};
  keeper_.clerk().read(
      [query](Database& database) { return database.rows(query); },
      [this, reply, query, reader = viewer.token_digest](Result<std::vector<store::Row>> rows) {
        if (!rows)
          return reply.refuse({Reason::not_saved, "the server cannot read its class data: " + rows.error()});
        const bool is_student = query.room.has_value();
        if (is_student) withhold_secrets(*rows);
        Rows page{.after = query.after, .last = query.after, .class_name = query.class_name};
        fill(page, *rows, reader, is_student ? 12000 : 44000);
        reply.accept_with(page);
      });
}

// What was hidden then stays so, and what is hidden now may have had the same value then.
void Ledger::withhold_secrets(std::vector<store::Row>& rows) {
  std::map<std::string, Sheet> sheets;
  for (auto& row : rows) {
    if (!sheets.contains(row.scene)) {
      auto* room = registry_.find_room(row.room);
      sheets.emplace(
          row.scene,
          Sheet((room != nullptr ? *room : registry_.model()).station(scene_named(row.scene)).run()));
    }
    for (auto& cell : row.cells) {
      if (cell.secret || sheets.at(row.scene).is_secret(cell.column, row.seat)) cell = {cell.column};
    }
  }
}

}  // namespace physroom::rooms
