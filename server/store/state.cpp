// The SQL that saves and loads everything but the rows.

#include "server/store/database.hpp"

namespace physroom::store {

// A row can be stored while its student or its class cannot, so the rows count towards the ids that have been
// used.
State Database::load() {
  State state{.is_whole = true};
  if (sql_.is_blank()) return state;
  sql_.run(
      "SELECT saved_at_s, given_lesson, max(last_class, (SELECT coalesce(max(class), 0) FROM rows)), "
      "incident, "
      "incident_at_s, lost_rows, incomplete_rows, kept_as FROM server",
      {}, [&](Sql::Reader row) {
        state.server = {row.integer(),
                        row.bytes(),
                        row.as<ClassId>(),
                        {row.as<Incident::Kind>(), row.integer(), row.integer(), row.integer(), row.bytes()}};
      });
  sql_.run("SELECT * FROM teachers ORDER BY id", {}, [&teachers = state.teachers.emplace()](Sql::Reader row) {
    teachers.push_back({row.as<TeacherId>(), row.bytes(), row.bytes(), row.as<ClassId>()});
  });
  sql_.run("SELECT * FROM shelf ORDER BY rowid", {}, [&](Sql::Reader row) {
    auto& files = state.shelves[row.as<TeacherId>()];
    files.push_back(std::make_shared<TextFile>(TextFile{row.bytes(), row.bytes()}));
  });
  sql_.run(
      "SELECT *, max(last_student, (SELECT coalesce(max(student_id), 0) FROM rows WHERE class = classes.id)) "
      "FROM classes ORDER BY id",
      {}, [&](Sql::Reader row) {
        const ClassRecord record{row.as<ClassId>(),   row.bytes(),
                                 row.as<TeacherId>(), row.bytes(),
                                 row.flag(),          row.flag(),
                                 row.small(),         row.small(),
                                 row.as<TeacherId>(), {row.bytes(), row.bytes()}};
        row.integer();
        load_class(state.classes.emplace_back(ClassChanges{record.id, record, row.as<StudentId>()}));
      });
  return state;
}

void Database::load_class(ClassChanges& saved) {
  const auto id = stored(saved.id);
  sql_.run("SELECT teacher FROM shares WHERE class = ?", {id},
           [&](Sql::Reader row) { saved.record.value().shared_with.push_back(row.as<TeacherId>()); });
  sql_.run(
      "SELECT id, name, personal_code, room, listed, named_by_teacher, joined, recorded FROM students WHERE "
      "class = ?",
      {id}, [&](Sql::Reader row) {
        saved.students.push_back({row.as<StudentId>(), row.bytes(), row.bytes(), row.bytes(), row.flag(),
                                  row.flag(), row.flag(), row.flag()});
      });
  sql_.run("SELECT digest, student, status FROM tokens WHERE class = ? ORDER BY rowid", {id},
           [&](Sql::Reader row) {
             saved.tokens.push_back({row.bytes(), row.as<StudentId>(), row.as<TokenRecord::Status>()});
           });
  sql_.run(
      "SELECT name, maker, scene, frozen FROM rooms WHERE class = ? ORDER BY name", {id},
      [&](Sql::Reader row) { saved.rooms.push_back({row.bytes(), row.bytes(), row.bytes(), row.flag()}); });
  load_lessons(saved);
  for (auto& room : saved.rooms) {
    room.setup = std::max(1, static_cast<int>(sql_.integer(
                                 "SELECT step FROM setups WHERE class = ? AND room = ?", {id, room.name})));
    sql_.run("SELECT scene, name, value, access FROM settings WHERE class = ? AND room = ?", {id, room.name},
             [&](Sql::Reader row) {
               room.settings.push_back({row.bytes(), row.bytes(), row.number().value_or(0), row.small()});
             });
    sql_.run(
        "SELECT number, token_digest, name, scene FROM seats WHERE class = ? AND room = ?", {id, room.name},
        [&](Sql::Reader row) { room.seats.push_back({row.small(), row.bytes(), row.bytes(), row.bytes()}); });
  }
}

void Database::save(const State& changes) {
  if (changes.is_whole) sql_.script("DELETE FROM tokens; DELETE FROM students");
  const auto& [saved_at_s, given_lesson, last_class, incident] = changes.server;
  sql_.run(
      "UPDATE server SET saved_at_s = ?, given_lesson = ?, last_class = ?, incident = ?, incident_at_s = ?, "
      "lost_rows = ?, incomplete_rows = ?, kept_as = ?",
      {saved_at_s, given_lesson, stored(last_class), stored(incident.kind), incident.at_s, incident.lost_rows,
       incident.incomplete_rows, incident.kept_as});
  if (changes.teachers) {
    for (const auto& each : *changes.teachers) {
      sql_.run("INSERT OR REPLACE INTO teachers VALUES (?, ?, ?, ?)",
               {stored(each.id), each.name, Blob{each.key_digest}, stored(each.current_class)});
    }
  }
  for (const auto& [teacher, files] : changes.shelves) {
    sql_.run("DELETE FROM shelf WHERE teacher = ?", {stored(teacher)});
    for (const auto& file : files)
      sql_.run("INSERT INTO shelf VALUES (?, ?, ?)", {stored(teacher), file->name, file->text});
  }
  for (const auto& each : changes.classes) save(each);
  for (const auto& edit : changes.row_edits) apply(edit);
}

void Database::save(const ClassChanges& changes) {
  const auto id = stored(changes.id);
  if (const auto& record = changes.record) {
    sql_.run(
        "INSERT OR REPLACE INTO classes VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, "
        "coalesce((SELECT last_student FROM classes WHERE id = ?1), 0))",
        {id, record->name, stored(record->owner), record->code, std::int64_t{record->is_archived},
         std::int64_t{record->is_door_closed}, std::int64_t{record->group_size},
         std::int64_t{record->chosen_group_size}, stored(record->shelf), record->lesson.name,
         record->lesson.text});
    sql_.run("DELETE FROM shares WHERE class = ?", {id});
    for (const auto teacher : record->shared_with)
      sql_.run("INSERT INTO shares VALUES (?, ?)", {id, stored(teacher)});
  }
  if (changes.last_student)
    sql_.run("UPDATE classes SET last_student = ? WHERE id = ?", {stored(*changes.last_student), id});
  if (changes.replaces_rooms) sql_.run("DELETE FROM rooms WHERE class = ?", {id});
  for (const auto& name : changes.gone_rooms)
    sql_.run("DELETE FROM rooms WHERE class = ? AND name = ?", {id, name});
  for (const auto& room : changes.rooms) save(changes.id, room);
  for (const auto& digest : changes.gone_tokens)
    sql_.run("DELETE FROM tokens WHERE class = ? AND digest = ?", {id, Blob{digest}});
  for (const auto& token : changes.tokens) {
    sql_.run("INSERT OR REPLACE INTO tokens VALUES (?, ?, ?, ?)",
             {id, Blob{token.token_digest}, stored(token.student), stored(token.status)});
  }
  for (const auto student : changes.gone_students)
    sql_.run("DELETE FROM students WHERE class = ? AND id = ?", {id, stored(student)});
  for (const auto& each : changes.students) {
    sql_.run("INSERT OR REPLACE INTO students VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
             {id, stored(each.id), each.name, each.personal_code, each.room, std::int64_t{each.is_listed},
              std::int64_t{each.is_named_by_teacher}, std::int64_t{each.has_joined},
              std::int64_t{each.has_recorded}});
  }
  save_work(changes);
}

void Database::save(ClassId class_id, const Room& room) {
  const auto id = stored(class_id);
  sql_.run("DELETE FROM rooms WHERE class = ? AND name = ?", {id, room.name});
  sql_.run("INSERT INTO rooms VALUES (?, ?, ?, ?, ?)",
           {id, room.name, Blob{room.maker}, room.scene, std::int64_t{room.frozen}});
  if (room.setup > 1)
    sql_.run("INSERT INTO setups VALUES (?, ?, ?)", {id, room.name, std::int64_t{room.setup}});
  for (const auto& each : room.settings) {
    sql_.run("INSERT INTO settings VALUES (?, ?, ?, ?, ?, ?)",
             {id, room.name, each.scene, each.name, std::optional(each.value), std::int64_t{each.access}});
  }
  for (const auto& seat : room.seats) {
    sql_.run("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?)",
             {id, room.name, std::int64_t{seat.number}, Blob{seat.token_digest}, seat.name, seat.scene});
  }
}

}  // namespace physroom::store
