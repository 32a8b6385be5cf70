#pragma once

#include "client/render/palette.hpp"
#include "client/sound/tones.hpp"

namespace physroom::ui {

/// What is this viewer's alone: its two colours, and its sound.
class ViewPanel {
 public:
  void draw();

  const render::Palette& palette() const { return palette_; }
  /// Null while the sound is off.
  sound::Tones* tones() const { return tones_.get(); }

 private:
  render::Palette palette_;
  std::unique_ptr<sound::Tones> tones_;
  bool found_no_sound_ = false;
};

}  // namespace physroom::ui
