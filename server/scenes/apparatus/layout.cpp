#include "server/scenes/apparatus/layout.hpp"

#include <utility>

namespace physroom::scene_files {

void Layout::begin() {
  next_ = 0;
  has_changed_ = false;
}

bool Layout::store(double value) {
  if (next_ == numbers_.size()) numbers_.push_back({value});
  return std::exchange(numbers_[next_++].value, value) != value;
}

protocol::Quantity Layout::number(scenes::SceneModel& model, double value) {
  const std::size_t index = next_;
  if (store(value)) has_changed_ |= !std::exchange(numbers_[index].is_channel, true);
  if (!numbers_[index].is_channel) return value;
  return model.channel({.stepped = true}, [this, index] { return numbers_[index].value; });
}

double Layout::constant(double value) {
  has_changed_ |= store(value);
  return value;
}

}  // namespace physroom::scene_files
