#include "server/store/format_4.hpp"

namespace physroom::store {
namespace {

// Every old table but `cells` and `course` gives its name to a new one. With legacy_alter_table, `cells` goes
// on referring to whichever table is called `rows`.
constexpr const char* set_aside = R"(
DROP TRIGGER row_added;
DROP TRIGGER row_deleted;
PRAGMA legacy_alter_table = ON;
ALTER TABLE classes RENAME TO old_classes;
ALTER TABLE shelf RENAME TO old_shelf;
ALTER TABLE rooms RENAME TO old_rooms;
ALTER TABLE seats RENAME TO old_seats;
ALTER TABLE settings RENAME TO old_settings;
ALTER TABLE layouts RENAME TO old_layouts;
ALTER TABLE rows RENAME TO old_rows;
PRAGMA legacy_alter_table = OFF;
)";

// salvage() tells whose a record is by its columns' types, so no two tables may have the same, and a table
// WITHOUT ROWID must have its key first and differ from every index.
constexpr const char* new_tables = R"(
CREATE TABLE server (
  only INTEGER PRIMARY KEY CHECK (only = 1), saved_at_s INTEGER NOT NULL DEFAULT 0,
  given_lesson TEXT NOT NULL DEFAULT '', last_class INTEGER NOT NULL DEFAULT 0,
  needs_vacuum INTEGER NOT NULL DEFAULT 0, incident INTEGER NOT NULL DEFAULT 0,
  incident_at_s INTEGER NOT NULL DEFAULT 0, lost_rows INTEGER NOT NULL DEFAULT 0,
  incomplete_rows INTEGER NOT NULL DEFAULT 0, kept_as TEXT NOT NULL DEFAULT '');
CREATE TABLE teachers (
  id INTEGER PRIMARY KEY, name TEXT NOT NULL, key_digest BLOB NOT NULL, current_class INTEGER NOT NULL);
CREATE TABLE shelf (teacher INTEGER NOT NULL, file_name TEXT NOT NULL, text TEXT NOT NULL);
CREATE TABLE classes (
  id INTEGER PRIMARY KEY, name TEXT NOT NULL, owner INTEGER NOT NULL DEFAULT 1, code TEXT NOT NULL DEFAULT '',
  archived INTEGER NOT NULL DEFAULT 1, door_closed INTEGER NOT NULL DEFAULT 0,
  group_size INTEGER NOT NULL DEFAULT 5, chosen_group_size INTEGER NOT NULL DEFAULT 5,
  shelf INTEGER NOT NULL DEFAULT 1, lesson_name TEXT NOT NULL DEFAULT '', lesson_text TEXT NOT NULL DEFAULT '',
  last_student INTEGER NOT NULL DEFAULT 0);
CREATE TABLE shares (class INTEGER NOT NULL, teacher INTEGER NOT NULL);
CREATE TABLE students (
  class INTEGER NOT NULL, id INTEGER NOT NULL, name TEXT NOT NULL, personal_code TEXT NOT NULL, room TEXT NOT NULL,
  listed INTEGER NOT NULL, named_by_teacher INTEGER NOT NULL, joined INTEGER NOT NULL, recorded INTEGER NOT NULL,
  PRIMARY KEY (class, id)) WITHOUT ROWID;
CREATE TABLE tokens (
  class INTEGER NOT NULL, digest BLOB NOT NULL, student INTEGER NOT NULL, status INTEGER NOT NULL,
  UNIQUE (class, digest));
CREATE TABLE rooms (
  class INTEGER NOT NULL, name TEXT NOT NULL, maker BLOB NOT NULL, scene TEXT NOT NULL, frozen INTEGER NOT NULL,
  PRIMARY KEY (class, name)) WITHOUT ROWID;
CREATE TABLE seats (
  class INTEGER NOT NULL, room TEXT NOT NULL, number INTEGER NOT NULL, token_digest BLOB NOT NULL,
  name TEXT NOT NULL, scene TEXT NOT NULL, PRIMARY KEY (class, room, number),
  FOREIGN KEY (class, room) REFERENCES rooms ON DELETE CASCADE) WITHOUT ROWID;
CREATE TABLE settings (
  class INTEGER NOT NULL, room TEXT NOT NULL, scene TEXT NOT NULL, name TEXT NOT NULL, value REAL NOT NULL,
  access INTEGER NOT NULL, PRIMARY KEY (class, room, scene, name),
  FOREIGN KEY (class, room) REFERENCES rooms ON DELETE CASCADE) WITHOUT ROWID;
CREATE TABLE layouts (
  id INTEGER PRIMARY KEY, class INTEGER NOT NULL, columns TEXT NOT NULL, row_count INTEGER NOT NULL,
  UNIQUE (class, columns));
CREATE TABLE rows (
  number INTEGER PRIMARY KEY AUTOINCREMENT, key INTEGER NOT NULL UNIQUE, class INTEGER NOT NULL,
  student_id INTEGER NOT NULL, lesson TEXT NOT NULL, room TEXT NOT NULL, student TEXT NOT NULL,
  seat INTEGER NOT NULL, scene TEXT NOT NULL, recorded_at_s INTEGER NOT NULL, folded_room TEXT NOT NULL,
  layout INTEGER NOT NULL);
)";

// The last class was the current one, and the rest were over. A student was known by their token, so each
// token that has a row, a seat or a name from the teacher becomes a student. The server makes up the codes
// when it starts.
constexpr const char* carry_over = R"(
INSERT INTO classes (name) SELECT DISTINCT class FROM old_layouts WHERE class NOT IN old_classes;
INSERT INTO classes (name) SELECT name FROM old_classes ORDER BY rowid;
INSERT INTO classes (name) SELECT 'default' FROM course WHERE saved_at_s != 0 AND NOT EXISTS (SELECT * FROM classes);
INSERT INTO server (only, saved_at_s, given_lesson, last_class)
  SELECT 1, saved_at_s, given_lesson, (SELECT count(*) FROM classes) FROM course;
UPDATE classes SET archived = 0, (door_closed, lesson_name, lesson_text) =
  (SELECT door_closed, lesson_name, lesson_text FROM course) WHERE id = (SELECT last_class FROM server);
INSERT INTO teachers SELECT 1, '', x'', last_class FROM server;
INSERT INTO shelf SELECT 1, file_name, text FROM old_shelf ORDER BY rowid;
INSERT INTO rooms SELECT last_class, old_rooms.* FROM server, old_rooms;
INSERT INTO seats SELECT last_class, old_seats.* FROM server, old_seats;
INSERT INTO settings SELECT last_class, old_settings.* FROM server, old_settings;
INSERT INTO layouts
  SELECT old_layouts.id, classes.id, columns, row_count FROM old_layouts JOIN classes ON name = class;

CREATE TABLE owners (
  class INTEGER, digest BLOB, name TEXT, is_given INTEGER, has_rows INTEGER, id INTEGER, UNIQUE (class, digest));
INSERT INTO owners SELECT id, latest.owner, student, 0, 1, 0
  FROM (SELECT class, owner, student, max(number) AS newest FROM old_rows GROUP BY class, owner) AS latest
  JOIN classes ON name = latest.class ORDER BY newest;
INSERT OR IGNORE INTO owners SELECT class, token_digest, name, 0, 0, 0 FROM seats;
INSERT INTO owners SELECT last_class, token_digest, given_name, 1, 0, 0 FROM server, passes WHERE given_name != ''
  ON CONFLICT (class, digest) DO UPDATE SET name = excluded.name, is_given = 1;
UPDATE owners SET id = place
  FROM (SELECT rowid AS entry, row_number() OVER (PARTITION BY class ORDER BY rowid) AS place FROM owners)
  WHERE owners.rowid = entry;
INSERT INTO students SELECT class, id, name, '', '', 0, is_given, 1, has_rows FROM owners;
UPDATE classes SET last_student = (SELECT count(*) FROM owners WHERE class = classes.id);
INSERT INTO tokens SELECT last_class, token_digest, coalesce(id, 0), standing
  FROM server, passes LEFT JOIN owners ON class = last_class AND digest = token_digest ORDER BY passes.rowid;

INSERT INTO sqlite_sequence SELECT 'rows', seq FROM sqlite_sequence WHERE name = 'old_rows';
INSERT INTO rows
  SELECT number, key, classes.id, owners.id, lesson, room, student, seat, scene, recorded_at_s, folded_room, layout
  FROM old_rows JOIN classes ON classes.name = old_rows.class
  JOIN owners ON owners.class = classes.id AND digest = old_rows.owner ORDER BY number;
)";

constexpr const char* finish = R"(
DROP TABLE owners;
DROP TABLE course;
DROP TABLE passes;
DROP TABLE old_classes;
DROP TABLE old_shelf;
DROP TABLE old_seats;
DROP TABLE old_settings;
DROP TABLE old_rooms;
DROP TABLE old_layouts;
DROP TABLE old_rows;
CREATE INDEX rows_by_class ON rows (class);
CREATE INDEX rows_by_room ON rows (class, folded_room);
CREATE INDEX rows_by_student ON rows (class, student_id);
CREATE TRIGGER row_added AFTER INSERT ON rows BEGIN
  UPDATE layouts SET row_count = row_count + 1 WHERE id = NEW.layout; END;
CREATE TRIGGER row_deleted AFTER DELETE ON rows BEGIN
  UPDATE layouts SET row_count = row_count - 1 WHERE id = OLD.layout; END;
)";

}  // namespace

void make_format_4(Sql& sql) {
  for (const char* part : {set_aside, new_tables, carry_over, finish}) sql.script(part);
}

}  // namespace physroom::store
