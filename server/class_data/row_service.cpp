#include "server/class_data/row_service.hpp"

#include <algorithm>
#include <set>

#include "common/text.hpp"
#include "protocol/columns.hpp"
#include "server/class_data/row_pages.hpp"
#include "server/class_data/storage_refusals.hpp"
#include "server/scenes/files/formula.hpp"
#include "server/scenes/headings.hpp"

namespace physroom::server {
namespace {

using store::Database;

Message recorded() { return say("recorded", "Recorded"); }

/// The confirmation names a measurement that is missing from the row. If the scene has columns of the
/// student's own, only those count.
Message confirmation_of(const store::Row& row, const Room& room) {
  const auto is_own = [](const store::Cell& cell) { return cell.column.starts_with("my_"); };
  const bool has_own = std::ranges::any_of(row.cells, is_own);
  const auto* setup = room.class_state().lesson().setup_for(row.scene, room.setup());
  const bool has_policy = setup != nullptr && setup->readouts;
  const auto missing = std::ranges::find_if(row.cells, [&](const store::Cell& cell) {
    return !cell.value && cell.text.empty() && !(cell.secret && has_policy) && is_own(cell) == has_own;
  });
  if (missing == row.cells.end()) return recorded();
  const auto instance = room.scenes().find(row.scene);
  const auto headings = instance != room.scenes().end() ? scenes::headings_of(instance->second.run())
                                                        : std::vector<protocol::Heading>();
  const auto heading = std::ranges::find(headings, missing->column, &protocol::Heading::column);
  return say("recorded-incomplete", "Recorded, but {readout} has not been measured yet",
             {{"readout",
               Insert::term(heading != headings.end() ? heading->label : missing->column, missing->column)}});
}

struct Listing {
  std::vector<store::Row> rows;
  std::size_t left_out = 0;
};

/// With `newest` above 0, it starts at the oldest of the class's newest so many rows.
Listing read_listing(Database& database, store::RowQuery query, std::size_t newest) {
  const auto count = newest > 0 ? database.count_rows(query.class_id) : 0;
  if (count <= newest) return {database.rows(query)};
  query.after = database.row_before_newest(query.class_id, newest);
  return {database.rows(query), count - newest};
}

/// They come first, as they are what the student has just measured.
void add_hand_readings(store::Row& row, const std::vector<protocol::HandReading>& readings) {
  for (const auto& [instrument, value] : readings) {
    const auto* heading = protocol::heading_of(instrument);
    if (heading != nullptr && std::ranges::count(row.cells, heading->column, &store::Cell::column) == 0)
      row.cells.insert(row.cells.begin(), {heading->column, value});
  }
}

Result<store::Cell> cell_typed(const protocol::TypeCell& request) {
  constexpr std::size_t longest_unit = 24;
  const auto name = scene_files::check_name(request.name);
  if (!name) return tl::unexpected(name.error());
  if (request.unit.size() > longest_unit || !scene_files::parse_unit(request.unit))
    return fail("{} is not a unit", quote(request.unit));
  store::Cell cell{protocol::typed_column(*name, request.unit)};
  if (trim(request.text).empty()) return cell;
  return lessons::parse_quantity(request.text, request.unit).map([&](double value) {
    cell.value = value;
    return cell;
  });
}

Denial no_such_row() {
  return {Reason::not_allowed, say("no-such-row", "you have no such row in this class")};
}

/// Those whose students' tables have the row: its own room, and the one that its student is in now.
std::set<Room*> rooms_showing(const store::Row& row, const SchoolClass& school_class) {
  if (!school_class.is_awake()) return {};
  const auto* recorder = school_class.registry().participant_of(row.student_id);
  std::set rooms{school_class.registry().find_room(row.room),
                 recorder != nullptr ? &recorder->room() : nullptr};
  rooms.erase(nullptr);
  return rooms;
}

}  // namespace

Verdict<SchoolClass*> class_wanted(const Participant& participant, const std::string& name, School& school) {
  if (trim(name).empty()) return &school.class_of(participant);
  if (participant.is_teacher()) return school.find_for(participant.teacher_id(), {}, name);
  return deny(Reason::not_allowed, say("other-class", "only the teacher can see another class's rows"));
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
    auto& school_class = school_.class_of(participant);
    if (school_class.state.is_lobby()) return reply.refuse({Reason::not_allowed, no_class_yet()});
    if (const auto instance = participant.room().scenes().find(row->scene);
        request.later_ticks > 0 && instance != participant.room().scenes().end())
      instance->second.history().bring_forward(*row, request);
    add_hand_readings(*row, request.readings);
    row->key = request.key;
    row->class_id = school_class.id();
    row->student_id = participant.student_id();
    row->student = participant.name();
    row->recorded_at_s = saver_.unix_s();
    return saver_.when_writable([this, reply, confirmation = confirmation_of(*row, participant.room()),
                                 ready = *row](const Result<>& writable) {
      writable ? store_row(ready, confirmation, reply)
               : reply.refuse(not_saved(say("not-recorded", "not recorded"), writable.error()));
    });
  }
  // The snapshot has been forgotten. But this may be a retry of a row that was stored, whose answer was lost.
  saver_.database_of(participant.room().class_state().id())
      .read([key = request.key](Database& database) { return database.has_row(key); },
            [reply](const Result<bool>& is_stored) {
              if (is_stored.value_or(false)) return reply.accept(recorded());
              reply.refuse({Reason::timed_out,
                            say("moment-gone",
                                "not recorded, as the server no longer has that moment: record again")});
            });
}

// The student is saved first, so that no crash leaves a row whose student the server does not know.
void RowService::store_row(store::Row row, const Message& confirmation, const Reply& reply) {
  using enum Database::Added;
  auto* school_class = school_.find(row.class_id);
  const auto* student = school_class != nullptr ? school_class->students.find(row.student_id) : nullptr;
  if (school_class == nullptr || (student == nullptr && row.student_id != StudentId{}))
    return reply.refuse({Reason::not_allowed, say("not-recorded", "not recorded")});
  school_class->students.note_work(row.student_id, row.student);
  saver_.save({}, school_class);
  const store::Row heading{.class_id = row.class_id, .student_id = row.student_id, .room = row.room};
  auto confirm = [this, reply, heading, confirmation](const Result<Database::Added>& added) {
    if (!added) {
      saver_.note_failure(added.error());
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
    if (auto* owner = school_.find(heading.class_id)) {
      owner->state.row_added();
      for (auto* room : rooms_showing(heading, *owner)) room->row_added();
    }
    reply.accept(confirmation);
  };
  saver_.database_of(heading.class_id)
      .write([row = std::move(row)](Database& database) { return database.add_row(row); },
             std::move(confirm));
}

void RowService::handle(const Participant& participant, const protocol::Withdraw& request,
                        const Reply& reply) {
  const auto student = participant.is_teacher() ? std::nullopt : std::optional(participant.student_id());
  const auto class_id = participant.room().class_state().id();
  if (student == StudentId{}) return reply.refuse(no_such_row());
  saver_.database_of(class_id).write(
      [number = request.row, class_id, student](Database& database) {
        return database.withdraw_row(number, class_id, student);
      },
      [this, reply, class_id](const Result<std::optional<store::Row>>& withdrawn) {
        if (!withdrawn) {
          saver_.note_failure(withdrawn.error());
          return reply.refuse(not_saved(say("not-withdrawn", "not withdrawn"), withdrawn.error()));
        }
        const auto& row = *withdrawn;
        if (!row) return reply.refuse(no_such_row());
        if (auto* owner = school_.find(class_id)) owner->renew_tables(rooms_showing(*row, *owner));
        reply.accept(say("withdrawn", "Withdrawn"));
      });
}

void RowService::handle(const Participant& participant, const protocol::TypeCell& request,
                        const Reply& reply) {
  const auto student = participant.is_teacher() ? std::nullopt : std::optional(participant.student_id());
  const auto class_id = participant.room().class_state().id();
  if (student == StudentId{}) return reply.refuse(no_such_row());
  const auto cell = cell_typed(request);
  if (!cell) return reply.refuse({Reason::bad_value, cell.error()});
  saver_.database_of(class_id).write(
      [number = request.row, class_id, student, typed = *cell](Database& database) {
        return database.type_cell(number, class_id, student, typed);
      },
      [this, reply, class_id](const Result<Database::Typed>& typed) {
        if (!typed) {
          saver_.note_failure(typed.error());
          return reply.refuse(not_saved(say("work-not-saved", "not saved yet"), typed.error()));
        }
        const auto& row = typed->row;
        if (!row) return reply.refuse(no_such_row());
        if (typed->is_full)
          return reply.refuse(
              {Reason::over_limit,
               say("typed-columns-full",
                   "a row has at most {row} typed columns, and a class {class} names for them",
                   {{"row", protocol::max_typed_cells}, {"class", protocol::max_typed_columns}})});
        if (auto* owner = school_.find(class_id)) owner->renew_tables(rooms_showing(*row, *owner));
        reply.accept();
      });
}

// A student's pages are small. A page counts against their answer limiter, and their keys wait while it is
// full.
void RowService::handle(const Participant& participant, const protocol::ListRows& request,
                        const Reply& reply) {
  const auto wanted = class_wanted(participant, request.class_name, school_);
  if (!wanted) return reply.refuse(wanted.error());
  const auto& state = (*wanted)->state;
  const bool is_student = !participant.is_teacher();
  store::RowQuery query{.class_id = state.id(), .after = request.after, .most = most_rows_in_a_page};
  if (participant.is_student()) query.student = participant.student_id();
  if (is_student && !state.is_individual()) query.room = participant.room().name();
  if (is_student && !query.room && !query.student) query.most = 0;
  const std::size_t newest = !is_student && request.after == 0 ? request.newest : 0;
  RowReader reader{is_student, participant.student_id()};
  if (participant.is_student() && request.whole_class && state.lesson_state().shares_rows) {
    query.lesson = state.lesson().title;
    reader.own_room = participant.room().name();
  }
  saver_.database_of(state.id())
      .read([query, newest](Database& database) { return read_listing(database, query, newest); },
            [this, reply, query, reader, name = state.name()](Result<Listing> listing) {
              if (!listing) return reply.refuse(unreadable(listing.error()));
              // Nobody is in a class that is asleep, so only a teacher can be asking.
              if (const auto* owner = school_.find(query.class_id); owner != nullptr && owner->is_awake())
                mark_secrets(listing->rows, owner->registry(), reader);
              protocol::Rows page{.after = query.after,
                                  .last = query.after,
                                  .class_name = name,
                                  .left_out = static_cast<std::uint32_t>(listing->left_out)};
              fill_page(page, listing->rows, reader);
              reply.accept_with(page);
            });
}

void RowService::handle(const Participant& participant, const protocol::ListColumns& request,
                        const Reply& reply) {
  auto& room = participant.room();
  const auto scene = room.library().resolve(request.scene);
  if (!scene) return reply.refuse({Reason::bad_value, scene.error()});
  reply.accept_with(columns_for(participant, *scene));
}

}  // namespace physroom::server
