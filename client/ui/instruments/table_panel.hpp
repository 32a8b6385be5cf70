#pragma once

#include "client/session/export_file.hpp"
#include "client/ui/widgets/frame_context.hpp"
#include "client/ui/widgets/widgets.hpp"

namespace physroom::ui {

/// The rows that the room has recorded, or for the teacher the class. The newest is on top.
class TablePanel {
 public:
  void draw(const FrameContext& context, const Rect& area);
  /// The class whose rows are shown. Empty for the current one.
  const std::string& class_name() const { return class_name_; }
  /// Writes what has come of an export. Call it every frame, drawn or not.
  void continue_export(const FrameContext& context);

 private:
  void save(const FrameContext& context, const session::Table& table);
  void draw_header(const FrameContext& context, const session::Table& table);

  std::string class_name_;
  /// The scene whose headings were asked for last, and how many columns the table had then.
  std::pair<std::string, std::size_t> headings_for_;
  std::optional<session::ExportFile> export_;
  std::uint32_t export_request_ = 0;
};

}  // namespace physroom::ui
