#pragma once

#include "client/render/palette.hpp"
#include "common/csv.hpp"
#include "common/platform/speaker.hpp"

namespace physroom::ui {

/// What is this viewer's alone: its two colours, its sound, and its kind of CSV.
class ViewPanel {
 public:
  void draw();

  const render::Palette& palette() const { return palette_; }
  CsvStyle csv_style() const { return csv_style_; }
  /// Null while the sound is off.
  Speaker* speaker() const { return speaker_.get(); }

 private:
  render::Palette palette_;
  std::unique_ptr<Speaker> speaker_;
  CsvStyle csv_style_ = CsvStyle::commas;
  bool found_no_sound_ = false;
};

}  // namespace physroom::ui
