#include "client/ui/instruments/table_panel.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "client/session/labels.hpp"
#include "common/number.hpp"

namespace physroom::ui {
namespace {

/// ImGui's tables hold 64 columns, of which two go to the button and the name.
constexpr std::size_t most_columns = 62;

/// The rows of the scene being looked at, and the columns in which any of them has a value.
struct Selection {
  std::vector<const protocol::Row*> rows;
  std::vector<std::uint16_t> columns;
  /// For each of the table's columns. One with no fraction in it, such as a count, is shown with no decimals.
  std::vector<bool> is_whole;

  Selection(const session::Table& table, const std::string& scene) : is_whole(table.columns.size(), true) {
    std::vector<bool> is_used(table.columns.size());
    for (const auto& row : table.rows | std::views::reverse) {
      if (row->scene != scene) continue;
      rows.push_back(row.get());
      for (const auto& cell : row->cells) {
        is_used[cell.column] = true;
        if (cell.text.empty() && std::trunc(cell.value) != cell.value) is_whole[cell.column] = false;
      }
    }
    for (std::size_t i = 0; i < is_used.size(); ++i) {
      if (is_used[i]) columns.push_back(static_cast<std::uint16_t>(i));
    }
    // The fullest row has the server's order, which puts what matters first.
    if (rows.empty()) return;
    const auto& fullest =
        (*std::ranges::max_element(rows, {}, [](const auto* row) { return row->cells.size(); }))->cells;
    std::ranges::sort(columns, {}, [&](std::uint16_t column) {
      return std::tuple(!table.columns[column].starts_with("my_"),
                        std::ranges::find(fullest, column, &protocol::Cell::column), column);
    });
    columns.resize(std::min(columns.size(), most_columns));
  }

  std::string text_of(const protocol::Cell& cell) const {
    if (!cell.text.empty()) return cell.text;
    return is_whole[cell.column] ? fmt::format("{:.0f}", cell.value + 0.0) : format_reading(cell.value);
  }
};

void draw_row(const FrameContext& context, const session::Table& table, const Selection& shown,
              const protocol::Row& row, bool may_withdraw) {
  ImGui::TableNextRow();
  ImGui::TableNextColumn();
  ImGui::PushID(&row);
  if (may_withdraw && (row.mine || context.room.is_teacher())) {
    if (chip("×", false, px(22), Font::small)) ImGui::OpenPopup("sure");
    tooltip("Withdraw this row");
    if (ImGui::BeginPopup("sure")) {
      ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, im(px(8, 5)));
      if (chip("Withdraw this row", true, 0, Font::small)) {
        context.ask(protocol::Withdraw{.row = row.number});
        ImGui::CloseCurrentPopup();
      }
      ImGui::PopStyleVar();
      ImGui::EndPopup();
    }
  }
  ImGui::PopID();
  ImGui::TableNextColumn();
  const auto who = context.room.is_teacher() ? fmt::format("{} ({})", row.student, row.room) : row.student;
  text(fit_text(who, px(150), Font::small), row.mine ? colour::accent : colour::text, Font::small);
  const auto cells = table.cells_of(row);
  for (const auto column : shown.columns) {
    if (!ImGui::TableNextColumn()) continue;
    const auto* cell = cells[column];
    text(cell == nullptr ? "–" : shown.text_of(*cell), colour::text, Font::small);
  }
}

void draw_rows(const FrameContext& context, const session::Table& table, const Selection& shown,
               bool may_withdraw) {
  constexpr ImGuiTableFlags flags = ImGuiTableFlags_ScrollX | ImGuiTableFlags_ScrollY |
                                    ImGuiTableFlags_BordersInnerH | ImGuiTableFlags_SizingFixedFit |
                                    ImGuiTableFlags_NoSavedSettings;
  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, im(px(7, 3)));
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, im(px(4, 0)));
  if (ImGui::BeginTable("rows", static_cast<int>(shown.columns.size()) + 2, flags)) {
    ImGui::TableSetupScrollFreeze(2, 1);
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    ImGui::TableNextColumn();
    text(context.room.is_teacher() ? "Student (room)" : "Student", colour::muted, Font::small);
    const auto& headings = context.room.columns;
    const bool has_headings = headings && headings->scene == context.room.values.scene;
    for (const auto column : shown.columns) {
      ImGui::TableNextColumn();
      const auto& name = table.columns[column];
      text(has_headings ? session::title_of(name, *headings) : name, colour::muted, Font::small);
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(shown.rows.size()));
    while (clipper.Step()) {
      for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i)
        draw_row(context, table, shown, *shown.rows[i], may_withdraw);
    }
    ImGui::EndTable();
  }
  ImGui::PopStyleVar(2);
}

}  // namespace

void TablePanel::draw_header(const FrameContext& context, const session::Table& table) {
  const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
  const auto& room = context.room;
  if (room.is_teacher()) {
    if (chip("Class " + table.class_name, false, 0, Font::small)) {
      context.ask(protocol::ListClass{});
      ImGui::OpenPopup("classes");
    }
    if (ImGui::BeginPopup("classes")) {
      for (const auto& name : room.class_list ? room.class_list->classes : std::vector<std::string>()) {
        if (!chip(name, name == table.class_name, px(200), Font::small)) continue;
        class_name_ = name == room.briefing.class_name ? "" : name;
        ImGui::CloseCurrentPopup();
      }
      ImGui::EndPopup();
    }
    ImGui::SameLine();
  }
  ImGui::AlignTextToFramePadding();
  const auto here = std::ranges::count(table.rows, room.values.scene,
                                       [](const auto& row) { return std::string_view(row->scene); });
  const auto elsewhere = std::ssize(table.rows) - here;
  const auto count =
      fmt::format("{} {}{}{}", here, here == 1 ? "row" : "rows",
                  elsewhere == 0 ? "" : fmt::format(", and {} in other scenes", elsewhere),
                  table.left_out == 0 ? "" : fmt::format(", and {} older ones in the CSV", table.left_out));
  text(fit_text(count, right - ImGui::GetCursorPosX() - px(90), Font::small), colour::muted, Font::small);
  ImGui::SameLine(right - px(82));
  if (chip(export_ ? "Saving" : "Save CSV", false, px(82), Font::small) && !export_) save(context, table);
}

void TablePanel::save(const FrameContext& context, const session::Table& table) {
  if (table.left_out == 0) return context.save("rows", table.csv(context.csv_style));
  auto file = create_csv_file(new_csv_path("rows"));
  if (!file) return context.tell(tl::unexpected(file.error()));
  export_.emplace(*std::move(file));
  export_request_ = context.ask(
      protocol::Export{.class_name = class_name_, .semicolons = context.csv_style == CsvStyle::semicolons});
}

void TablePanel::continue_export(const FrameContext& context) {
  if (const auto& refusal = context.room.last_refusal; refusal && refusal->request == export_request_)
    export_.reset();
  if (!export_) return;
  if (const auto rows = export_->write(context.export_parts)) {
    context.tell(rows->map([this](std::size_t /*rows*/) { return "Saved " + export_->path(); }));
    export_.reset();
  }
}

void TablePanel::draw(const FrameContext& context, const Rect& area) {
  begin_pane("table", area);
  if (const auto& table = context.room.table) {
    const std::pair wanted(context.room.values.scene, table->columns.size());
    if (context.room.server_revision >= 2 && !context.room.is_replay && !wanted.first.empty() &&
        std::exchange(headings_for_, wanted) != wanted)
      context.ask(protocol::ListColumns{.scene = wanted.first});
    draw_header(context, *table);
    if (const Selection shown(*table, context.room.values.scene); !shown.rows.empty()) {
      draw_rows(context, *table, shown, class_name_.empty() && !context.room.is_replay);
    } else {
      wrapped_text("Press Record to store the settings and readouts of the moment that you are looking at.",
                   colour::muted, Font::small);
    }
  } else {
    text(context.room.is_replay ? "The table had not been opened yet" : "Asking the server…", colour::muted,
         Font::small);
  }
  ImGui::End();
}

}  // namespace physroom::ui
