#include "server/store/format_2.hpp"

#include <algorithm>
#include <set>

#include "common/text.hpp"
#include "protocol/limits.hpp"
#include "protocol/room_name.hpp"
#include "server/store/layouts.hpp"

namespace physroom::store {
namespace {

constexpr const char* layout_tables = R"(
CREATE TABLE layouts (
  id INTEGER PRIMARY KEY, class TEXT NOT NULL, columns TEXT NOT NULL, row_count INTEGER NOT NULL,
  UNIQUE (class, columns));
ALTER TABLE rows ADD COLUMN layout INTEGER NOT NULL DEFAULT 0;
CREATE TRIGGER row_added AFTER INSERT ON rows BEGIN
  UPDATE layouts SET row_count = row_count + 1 WHERE id = NEW.layout; END;
CREATE TRIGGER row_deleted AFTER DELETE ON rows BEGIN
  UPDATE layouts SET row_count = row_count - 1 WHERE id = OLD.layout; END;
)";

/// Format 1 could hold rooms whose names are now one room's, such as "1" and "Room 1". Each stays a room of
/// its own, with a number after its name if need be. Gives each new name by the old.
std::map<std::string, std::string> rename_rooms(Sql& sql) {
  const auto cleaned = [](const std::string& name) { return protocol::clean_room_name(name).value_or(name); };
  std::vector<std::string> old_names;
  sql.run("SELECT name FROM rooms WHERE name != ''", {},
          [&](Sql::Reader row) { old_names.push_back(row.bytes()); });
  // A name that is clean already is kept, so those choose first.
  std::ranges::sort(old_names, {}, [&](const std::string& name) {
    return std::tuple(cleaned(name) != name, name.size(), name);
  });

  std::map<std::string, std::string> new_names;
  std::set<std::string> keys;
  for (const auto& old_name : old_names) {
    const auto stem = cleaned(old_name).empty() ? "Unnamed" : cleaned(old_name);
    auto name = stem;
    const auto is_anothers = [&] { return name != old_name && std::ranges::count(old_names, name) > 0; };
    for (int number = 2; is_anothers() || !keys.insert(protocol::room_key(name)).second; ++number)
      name =
          with_number(stem, number, protocol::max_name_characters);  // a viewer sends it when it comes back
    sql.run("UPDATE rooms SET name = ? WHERE name = ?", {name, old_name});
    sql.run("UPDATE seats SET room = ? WHERE room = ?", {name, old_name});
    sql.run("UPDATE settings SET room = ? WHERE room = ?", {name, old_name});
    new_names[old_name] = name;
  }
  return new_names;
}

}  // namespace

// A row keeps the room's name that it was recorded under.
void make_format_2(Sql& sql) {
  sql.script(layout_tables);
  const auto new_names = rename_rooms(sql);
  sql.run("SELECT number, class, room FROM rows ORDER BY number", {}, [&](Sql::Reader row) {
    const auto number = row.integer();
    const auto class_name = row.bytes();
    const auto room = row.bytes();
    const auto renamed = new_names.find(room);
    const auto key = protocol::room_key(renamed != new_names.end() ? renamed->second : room);
    assign_layout(sql, number, class_name);
    sql.run("UPDATE rows SET folded_room = ?1 WHERE number = ?2 AND folded_room != ?1", {key, number});
  });
}

}  // namespace physroom::store
