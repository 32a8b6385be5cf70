#pragma once

#include "client/instruments/stopwatch.hpp"
#include "client/ui/instruments/arrows.hpp"
#include "client/ui/instruments/energy_bars.hpp"
#include "client/ui/instruments/graph_panel.hpp"
#include "client/ui/instruments/ruler_protractor.hpp"
#include "client/ui/instruments/table_panel.hpp"

namespace physroom::ui {

/// The bar of instruments under the picture, and those that are switched on.
class InstrumentDock {
 public:
  /// Call it for each picture, with the session to itself.
  void observe(session::Session& session, const session::Picture& picture);

  /// Draws the bar, and the graph, bars and table above it. Gives what is left of the area for the picture.
  Rect draw_dock(const FrameContext& context, const session::Picture* picture, Rect area);
  /// Draws the instruments that lie over the picture. Call it in the canvas's window.
  std::vector<Tag> draw_over(const FrameContext& context, const session::Pose& pose,
                             const session::Projection& projection, const render::Palette& palette,
                             LabelLayout& layout);
  /// True once for each press of Record.
  bool take_record() { return std::exchange(wants_record_, false); }
  /// What the instruments that are out show, to the digits that they show.
  std::vector<protocol::HandReading> hand_readings() const;

 private:
  void draw_bar(const FrameContext& context, const Rect& area);
  void draw_stopwatch(const Rect& area);

  struct Shown {
    bool table = false;
    bool graph = false;
    bool energy = false;
    ArrowsShown arrows;
    bool stopwatch = false;
    bool ruler = false;
    bool protractor = false;
  } shown_;
  bool wants_record_ = false;
  bool has_recorded_ = false;
  std::string scene_;

  GraphPanel graph_;
  EnergyBars energy_;
  TablePanel table_;
  instruments::Stopwatch stopwatch_;
  Ruler ruler_;
  Protractor protractor_;
};

}  // namespace physroom::ui
