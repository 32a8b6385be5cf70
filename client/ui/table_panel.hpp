#pragma once

#include "client/ui/context.hpp"
#include "client/ui/widgets.hpp"

namespace physroom::ui {

/// The rows that the room has recorded, or for the teacher the class. The newest is on top.
class TablePanel {
 public:
  void draw(const Context& context, const Rect& area);
  /// Empty for the current class.
  const std::string& class_name() const { return class_name_; }

 private:
  void draw_header(const Context& context, const session::Table& table);

  std::string class_name_;
};

}  // namespace physroom::ui
