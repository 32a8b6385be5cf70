#pragma once

#include "client/ui/panels/class_panel.hpp"
#include "client/ui/panels/lesson_card.hpp"
#include "client/ui/panels/settings_panel.hpp"
#include "client/ui/panels/view_panel.hpp"
#include "client/ui/panels/worksheet_panel.hpp"

namespace physroom::ui {

/// The lesson, the buttons that run the scene, and the tabs under them.
class SidePanel {
 public:
  /// The picture is null until there is one.
  void draw(const FrameContext& context, const session::Picture* picture, const Rect& area);

  const ViewPanel& view() const { return view_; }

 private:
  enum class Tab : std::uint8_t { worksheet, settings, readouts, view, teacher };

  Tab tab_ = Tab::settings;
  /// The lesson whose worksheet has been brought to the front.
  std::string offered_;
  LessonCard lesson_;
  WorksheetPanel worksheet_;
  SettingsPanel settings_;
  ViewPanel view_;
  ClassPanel class_;
};

}  // namespace physroom::ui
