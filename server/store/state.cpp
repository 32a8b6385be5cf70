// The SQL that saves and loads everything but the rows.

#include "server/store/database.hpp"

namespace physroom::store {

State Database::load() {
  State state{.is_whole = true};
  if (sql_.is_blank()) return state;
  auto& class_record = state.class_record.emplace();
  sql_.run("SELECT saved_at_s, lesson_name, lesson_text, door_closed, given_lesson FROM course", {},
           [&](Sql::Reader row) {
             state.saved_at_s = row.integer();
             class_record.lesson = {row.bytes(), row.bytes()};
             class_record.door_closed = row.flag();
             class_record.given_lesson = row.bytes();
           });
  sql_.run("SELECT name FROM classes ORDER BY rowid", {},
           [&](Sql::Reader row) { class_record.classes.push_back(row.bytes()); });
  sql_.run("SELECT token_digest, given_name, standing FROM passes ORDER BY rowid", {}, [&](Sql::Reader row) {
    state.tokens.push_back({row.bytes(), row.bytes(), static_cast<TokenRecord::Status>(row.small())});
  });
  sql_.run("SELECT name, maker, scene, frozen FROM rooms ORDER BY name", {}, [&](Sql::Reader row) {
    state.rooms.push_back({row.bytes(), row.bytes(), row.bytes(), row.flag()});
  });
  for (auto& room : state.rooms) {
    sql_.run("SELECT scene, name, value, access FROM settings WHERE room = ?", {room.name},
             [&](Sql::Reader row) {
               room.settings.push_back({row.bytes(), row.bytes(), row.number().value_or(0), row.small()});
             });
    sql_.run(
        "SELECT number, token_digest, name, scene FROM seats WHERE room = ?", {room.name},
        [&](Sql::Reader row) { room.seats.push_back({row.small(), row.bytes(), row.bytes(), row.bytes()}); });
  }
  return state;
}

ShelfFiles Database::load_shelf() {
  ShelfFiles shelf;
  if (sql_.is_blank()) return shelf;
  sql_.run("SELECT file_name, text FROM shelf ORDER BY rowid", {}, [&](Sql::Reader row) {
    shelf.push_back(std::make_shared<TextFile>(TextFile{row.bytes(), row.bytes()}));
  });
  return shelf;
}

void Database::save(const State& changes) {
  if (changes.is_whole) sql_.script("DELETE FROM rooms; DELETE FROM passes");
  sql_.run("UPDATE course SET saved_at_s = ?", {changes.saved_at_s});
  if (const auto& class_record = changes.class_record) {
    sql_.run("UPDATE course SET lesson_name = ?, lesson_text = ?, door_closed = ?, given_lesson = ?",
             {class_record->lesson.name, class_record->lesson.text, std::int64_t{class_record->door_closed},
              class_record->given_lesson});
    for (const auto& name : class_record->classes)
      sql_.run("INSERT OR IGNORE INTO classes VALUES (?)", {name});
  }
  if (changes.shelf) {
    sql_.script("DELETE FROM shelf");
    for (const auto& file : *changes.shelf)
      sql_.run("INSERT INTO shelf VALUES (?, ?)", {file->name, file->text});
  }
  for (const auto& name : changes.gone_rooms) sql_.run("DELETE FROM rooms WHERE name = ?", {name});
  for (const auto& room : changes.rooms) save(room);
  for (const auto& digest : changes.gone_tokens)
    sql_.run("DELETE FROM passes WHERE token_digest = ?", {Blob{digest}});
  for (const auto& token : changes.tokens) {
    sql_.run("INSERT OR REPLACE INTO passes VALUES (?, ?, ?)",
             {Blob{token.token_digest}, token.given_name, static_cast<std::int64_t>(token.status)});
  }
}

void Database::save(const Room& room) {
  sql_.run("DELETE FROM rooms WHERE name = ?", {room.name});
  sql_.run("INSERT INTO rooms VALUES (?, ?, ?, ?)",
           {room.name, Blob{room.maker}, room.scene, std::int64_t{room.frozen}});
  for (const auto& each : room.settings) {
    sql_.run("INSERT INTO settings VALUES (?, ?, ?, ?, ?)",
             {room.name, each.scene, each.name, std::optional(each.value), std::int64_t{each.access}});
  }
  for (const auto& seat : room.seats) {
    sql_.run("INSERT INTO seats VALUES (?, ?, ?, ?, ?)",
             {room.name, std::int64_t{seat.number}, Blob{seat.token_digest}, seat.name, seat.scene});
  }
}

}  // namespace physroom::store
