#pragma once

#include <map>

#include "client/ui/context.hpp"

namespace physroom::ui {

/// The scene's presets and settings, made from its description: a slider and a typed box for each number.
class SettingsPanel {
 public:
  void draw(const Context& context, const protocol::Description& scene);
  void draw_speed(const Context& context);

 private:
  struct Row {
    std::string typed;
    bool typing = false;
    /// Where the slider was put. It is shown until the server has answered, so the knob never jumps back.
    std::optional<double> slid_to;
    std::optional<double> sent;
    std::uint32_t request = 0;
    Instant sent_at;
  };

  void draw_row(const Context& context, const protocol::Setting& setting, double value);
  void draw_number(const Context& context, const protocol::Setting& setting, double value);
  static void draw_slider(const Context& context, const protocol::Setting& setting, Row& row, double value,
                          float width);
  static void draw_box(const Context& context, const protocol::Setting& setting, Row& row, double value);

  std::map<std::string, Row> rows_;
};

}  // namespace physroom::ui
