#include "server/class_data/row_service.hpp"

#include <algorithm>

#include "common/text.hpp"

namespace physroom::server {
namespace {

using store::Database;

constexpr std::size_t most_rows_in_a_page = 64;

Denial not_saved(const Message& outcome, const Message& why) {
  return {Reason::not_saved,
          say("not-saved", "{outcome}, as the server cannot save: {why}. Tell your teacher",
              {{"outcome", outcome}, {"why", why}})};
}

Message recorded() { return say("recorded", "Recorded"); }

/// The confirmation names a measurement that is missing from the row. If the scene has columns of the
/// student's own, only those count.
Message confirmation_of(const store::Row& row, const Room& room) {
  const auto is_own = [](const store::Cell& cell) { return cell.column.starts_with("my_"); };
  const bool has_own = std::ranges::any_of(row.cells, is_own);
  const auto missing = std::ranges::find_if(row.cells, [&](const store::Cell& cell) {
    return !cell.value && cell.text.empty() && is_own(cell) == has_own;
  });
  if (missing == row.cells.end()) return recorded();
  const auto instance = room.scenes().find(row.scene);
  const auto headings = instance != room.scenes().end() ? headings_of(instance->second.run())
                                                        : std::vector<protocol::Heading>();
  const auto heading = std::ranges::find(headings, missing->column, &protocol::Heading::column);
  return say("recorded-incomplete", "Recorded, but {readout} has not been measured yet",
             {{"readout",
               Insert::term(heading != headings.end() ? heading->label : missing->column, missing->column)}});
}

Verdict<std::string> class_wanted(const Participant& participant, const protocol::ListRows& request,
                                  const ClassState& class_state) {
  if (!participant.is_teacher() && !trim(request.class_name).empty())
    return deny(Reason::not_allowed, say("other-class", "only the teacher can see another class's rows"));
  const auto name = class_state.find_class(request.class_name);
  if (!name) return bad_value(name.error());
  return *name;
}

struct Listing {
  std::vector<store::Row> rows;
  std::size_t left_out = 0;
};

/// With `newest` above 0, it starts at the oldest of the class's newest so many rows.
Listing read_listing(Database& database, store::RowQuery query, std::size_t newest) {
  const auto count = newest > 0 ? database.count_rows(query.class_name) : 0;
  if (count <= newest) return {database.rows(query)};
  query.after = database.row_before_newest(query.class_name, newest);
  return {database.rows(query), count - newest};
}

std::uint16_t find_or_add_column(const std::string& name, protocol::Rows& page) {
  auto found = std::ranges::find(page.columns, name);
  if (found == page.columns.end()) found = page.columns.insert(found, name);
  return static_cast<std::uint16_t>(found - page.columns.begin());
}

/// Adds as many rows as fit, with no secrets for a student. `reader` is the digest of the reader's token.
void fill_page(protocol::Rows& page, const std::vector<store::Row>& rows, const std::string& reader,
               bool is_student) {
  const std::size_t most_bytes = is_student ? 12000 : 44000;
  std::size_t bytes = 0;
  for (const auto& row : rows) {
    if (bytes > most_bytes) break;
    auto& sent = page.rows.emplace_back(protocol::Row{row.number, row.recorded_at_s, row.lesson, row.room,
                                                      row.student, static_cast<std::uint8_t>(row.seat),
                                                      row.scene, row.owner == reader});
    for (const auto& cell : row.cells) {
      const auto column = find_or_add_column(cell.column, page);
      if ((cell.value || !cell.text.empty()) && !(cell.secret && is_student))
        sent.cells.push_back({column, cell.value.value_or(0), cell.text, cell.secret});
    }
    bytes += 150 + row.lesson.size() + row.room.size() + row.student.size() + 30 * sent.cells.size();
    page.last = row.number;
  }
  page.more = page.rows.size() < rows.size() || rows.size() == most_rows_in_a_page;
}

}  // namespace

Denial unreadable(const Message& why) {
  return {Reason::not_saved,
          say("unreadable", "the server cannot read its class data: {why}", {{"why", why}})};
}

void RowService::handle(const Participant& participant, const protocol::Record& request, const Reply& reply) {
  if (participant.seat() == 0 && !participant.is_teacher())
    return reply.refuse(
        {Reason::not_allowed, say("spectator-records", "spectators only watch: take a seat to record")});
  const int seat = request.seat != 0 ? request.seat : participant.seat();
  if (seat != participant.seat() &&
      (seat > protocol::seats_per_room || participant.room().occupant(seat) != nullptr))
    return reply.refuse({Reason::not_allowed, "a row can be for your own seat, or for one that is free"});
  auto row = request.seat == 0 ? participant.history_hold.row_at(request) : std::nullopt;
  // A teacher who has lost the connection comes back as someone new, with no hold.
  for (const auto& [scene, instance] : participant.room().scenes()) {
    if (!row) row = instance.history().row_at(request, seat);
  }
  if (row) {
    row->key = request.key;
    row->owner = participant.token_digest();
    row->class_name = class_state_.class_name();
    row->student = participant.name();
    row->recorded_at_s = saver_.unix_s();
    auto confirmation = confirmation_of(*row, participant.room());
    return store_row(*std::move(row), std::move(confirmation), reply);
  }
  // The snapshot has been forgotten. But this may be a retry of a row that was stored, whose answer was lost.
  saver_.database().read(
      [key = request.key](Database& database) { return database.has_row(key); },
      [reply](const Result<bool>& is_stored) {
        if (is_stored.value_or(false)) return reply.accept(recorded());
        reply.refuse(
            {Reason::timed_out,
             say("moment-gone", "not recorded, as the server no longer has that moment: record again")});
      });
}

void RowService::store_row(store::Row row, Message confirmation, const Reply& reply) {
  using enum Database::Added;
  auto confirm = [this, reply, room_name = row.room,
                  confirmation = std::move(confirmation)](const Result<Database::Added>& added) {
    if (!added) {
      saver_.note_write(tl::unexpected(added.error()));
      return reply.refuse(not_saved(say("not-recorded", "not recorded"), added.error()));
    }
    if (*added == student_is_full) {
      return reply.refuse(
          {Reason::over_limit, say("student-rows-full",
                                   "not recorded, as you have {most} rows, which is the limit: withdraw some",
                                   {{"most", protocol::max_student_rows}})});
    }
    if (*added == class_is_full) {
      return reply.refuse(
          {Reason::over_limit,
           say("class-rows-full", "not recorded, as the class has {most} rows, which is the limit",
               {{"most", protocol::max_class_rows}})});
    }
    class_state_.row_added();
    if (auto* room = registry_.find_room(room_name)) room->row_added();
    reply.accept(confirmation);
  };
  saver_.database().write([row = std::move(row)](Database& database) { return database.add_row(row); },
                          std::move(confirm));
}

void RowService::handle(const Participant& participant, const protocol::Withdraw& request,
                        const Reply& reply) {
  const auto owner = participant.is_teacher() ? std::nullopt : std::optional(participant.token_digest());
  saver_.database().write(
      [number = request.row, class_name = class_state_.class_name(), owner](Database& database) {
        return database.withdraw_row(number, class_name, owner);
      },
      [this, reply](const Result<std::optional<std::string>>& withdrawn) {
        if (!withdrawn)
          return reply.refuse(not_saved(say("not-withdrawn", "not withdrawn"), withdrawn.error()));
        const auto& room_name = *withdrawn;
        if (!room_name)
          return reply.refuse(
              {Reason::not_allowed, say("no-such-row", "you have no such row in this class")});
        class_state_.row_withdrawn();
        if (auto* room = registry_.find_room(*room_name)) room->row_withdrawn();
        reply.accept(say("withdrawn", "Withdrawn"));
      });
}

// A student's pages are small. A page counts against their answer limiter, and their keys wait while it is
// full.
void RowService::handle(const Participant& participant, const protocol::ListRows& request,
                        const Reply& reply) {
  const auto class_name = class_wanted(participant, request, class_state_);
  if (!class_name) return reply.refuse(class_name.error());
  const store::RowQuery query{
      *class_name, participant.is_teacher() ? std::nullopt : std::optional(participant.room().name()),
      request.after, most_rows_in_a_page};
  const std::size_t newest = participant.is_teacher() && request.after == 0 ? request.newest : 0;
  saver_.database().read(
      [query, newest](Database& database) { return read_listing(database, query, newest); },
      [this, reply, query, reader = participant.token_digest()](Result<Listing> listing) {
        if (!listing) return reply.refuse(unreadable(listing.error()));
        const bool is_student = query.room.has_value();
        mark_secrets(listing->rows);
        protocol::Rows page{.after = query.after,
                            .last = query.after,
                            .class_name = query.class_name,
                            .left_out = static_cast<std::uint32_t>(listing->left_out)};
        fill_page(page, listing->rows, reader, is_student);
        reply.accept_with(page);
      });
}

void RowService::handle(const Participant& participant, const protocol::ListColumns& request,
                        const Reply& reply) {
  auto& room = participant.room();
  const auto scene = room.library().resolve(request.scene);
  if (!scene) return reply.refuse({Reason::bad_value, scene.error()});
  reply.accept_with(protocol::Columns{*scene, headings_of(room.scene(*scene).run())});
}

// A cell is secret if it was hidden when it was recorded. So is one that is hidden now, as the setting may
// have had the same value then.
void RowService::mark_secrets(std::vector<store::Row>& rows) {
  std::map<std::pair<Room*, std::string>, SceneInstance::SecretTest> tests;  // by room and scene
  for (auto& row : rows) {
    auto* room = registry_.find_room(row.room);
    const auto [entry, is_new] = tests.try_emplace({room, row.scene});
    auto& is_hidden_now = entry->second;
    if (is_new) is_hidden_now = (room != nullptr ? *room : registry_.template_room()).secret_test(row.scene);
    for (auto& cell : row.cells) cell.secret = cell.secret || is_hidden_now(cell.column, row.seat);
  }
}

}  // namespace physroom::server
