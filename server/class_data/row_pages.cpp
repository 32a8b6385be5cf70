#include "server/class_data/row_pages.hpp"

#include "protocol/columns.hpp"
#include "protocol/room_name.hpp"
#include "protocol/settings.hpp"
#include "server/scenes/headings.hpp"

namespace physroom::server {
namespace {

std::uint16_t find_or_add_column(const std::string& name, protocol::Rows& page) {
  auto found = std::ranges::find(page.columns, name);
  if (found == page.columns.end()) found = page.columns.insert(found, name);
  return static_cast<std::uint16_t>(found - page.columns.begin());
}

// In a student's formula an angle is a plain number, as it is in v = r ω.
void add_unit_entry(protocol::Columns& columns, const std::string& symbol) {
  const auto unit = scene_files::parse_unit(symbol);
  if (!unit || std::ranges::count(columns.units, symbol, &protocol::UnitEntry::symbol) > 0) return;
  auto& entry = columns.units.emplace_back(
      protocol::UnitEntry{symbol, unit->factor, {}, protocol::column_name({}, symbol)});
  for (const int power : std::span(unit->dimension).first(3))
    entry.powers.push_back(static_cast<std::int8_t>(power));
}

}  // namespace

// A setting that is hidden now may have had the same value then.
void mark_secrets(std::vector<store::Row>& rows, RoomRegistry& registry, const RowReader& reader) {
  std::map<std::pair<Room*, std::string>, SceneInstance::SecretTest> tests;  // by room and scene
  for (auto& row : rows) {
    auto* found = registry.find_room(row.room);
    auto& room = found != nullptr ? *found : registry.template_room();
    const auto [entry, is_new] = tests.try_emplace({&room, row.scene});
    auto& is_hidden_now = entry->second;
    if (is_new) is_hidden_now = room.secret_test(row.scene);
    for (auto& cell : row.cells) cell.secret = cell.secret || is_hidden_now(cell.column, row.seat);

    const auto* setup = room.class_state().lesson().setup_for(row.scene, room.setup());
    if (reader.is_student && setup != nullptr && setup->readouts)
      std::erase_if(row.cells, [&](const store::Cell& cell) {
        return cell.secret && setup->readouts->hides(cell.column);
      });
  }
}

void fill_page(protocol::Rows& page, const std::vector<store::Row>& rows, const RowReader& reader) {
  const std::size_t most_bytes = reader.is_student ? 12000 : 44000;
  std::size_t bytes = 0;
  for (const auto& row : rows) {
    if (bytes > most_bytes) break;
    const bool is_mine = row.student_id == reader.id && (reader.id != StudentId{} || !reader.is_student);
    const bool is_named = is_mine || reader.own_room.empty() ||
                          protocol::room_key(row.room) == protocol::room_key(reader.own_room);
    auto& sent = page.rows.emplace_back(
        protocol::Row{row.number, row.recorded_at_s, row.lesson, row.room, is_named ? row.student : "",
                      static_cast<std::uint8_t>(row.seat), row.scene, is_mine});
    if (is_named) sent.student_id = row.student_id;
    for (const auto& cell : row.cells) {
      const auto column = find_or_add_column(cell.column, page);
      if ((cell.value || !cell.text.empty()) && !(cell.secret && reader.is_student))
        sent.cells.push_back({column, cell.value.value_or(0), cell.text, cell.secret});
    }
    bytes += 150 + row.lesson.size() + row.room.size() + row.student.size() + 30 * sent.cells.size();
    page.last = row.number;
  }
  page.more = page.rows.size() < rows.size() || rows.size() == most_rows_in_a_page;
}

protocol::Columns columns_for(const Participant& reader, const std::string& scene) {
  auto& room = reader.room();
  protocol::Columns columns{scene, scenes::headings_of(room.scene(scene).run())};
  const auto* setup = room.class_state().lesson().setup_for(scene, room.class_state().last_open_step());
  auto typed = setup != nullptr ? setup->table.added : std::vector<protocol::AddedColumn>();
  std::erase_if(typed, [](const auto& each) { return !each.formula.empty(); });
  protocol::add_hand_columns(columns.headings, typed);
  columns.headings.push_back({.column = std::string(protocol::step_column),
                              .label = "Step",
                              .is_setting = true,
                              .name = std::string(protocol::step_column)});

  for (const auto* symbol :
       {"", "m", "cm", "mm", "kg", "g", "s", "ms", "°", "m/s", "m/s²", "N", "N s", "J", "Hz"})
    add_unit_entry(columns, symbol);
  for (const auto& each : columns.headings) add_unit_entry(columns, each.unit);
  return columns;
}

}  // namespace physroom::server
