#include "client/session/picture.hpp"

#include "common/number.hpp"

namespace physroom::session {

std::optional<double> Picture::value(const protocol::Quantity& quantity) const {
  if (quantity.channel == protocol::no_index) return quantity.constant;
  const auto& each = readings[quantity.channel];
  return each ? std::optional(quantity.constant + quantity.scale * *each) : std::nullopt;
}

std::string Picture::figure(std::size_t channel) const {
  const auto& each = readings[channel];
  if (!each) return "–";
  return description->channels[channel].whole ? fmt::format("{:.0f}", *each) : format_reading(*each);
}

std::string Picture::reading(std::size_t channel) const {
  return readings[channel] ? add_unit(figure(channel), description->channels[channel].unit) : figure(channel);
}

}  // namespace physroom::session
