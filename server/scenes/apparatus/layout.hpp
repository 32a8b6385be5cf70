#pragma once

#include "server/scenes/scene_model.hpp"

namespace physroom::scene_files {

/// The numbers of a picture that follow from the settings, such as the ends of a ramp.
///
/// Each starts as a constant of the description, which costs a snapshot nothing. The first time that a
/// setting changes it, it becomes a channel. So a slider causes one new description, and after that moves the
/// picture smoothly.
class Layout {
 public:
  /// The picture is then drawn from the start, asking for the same numbers in the same order.
  void begin();
  protocol::Quantity number(scenes::SceneModel& model, double value);
  /// For a number that a description cannot take from a channel, or of which there would be too many.
  double constant(double value);
  /// Whether the description that was drawn since begin() differs from the one before.
  bool has_changed() const { return has_changed_; }

 private:
  struct Number {
    double value = 0;
    bool is_channel = false;
  };

  /// Stores the next number, and says whether it is another than before.
  bool store(double value);

  std::vector<Number> numbers_;
  std::size_t next_ = 0;
  bool has_changed_ = false;
};

}  // namespace physroom::scene_files
