#pragma once

// Random messages with every field filled. Call these inside a RapidCheck property.

#include <numeric>

#include "protocol/datagram_seal.hpp"
#include "protocol/mapping.hpp"
#include "tests/support/property.hpp"

namespace physroom::test {

/// Fills any field at random, and then brings the few that have rules within them.
class Filler {
 public:
  template <protocol::Table T>
  void fill(T& table) {
    std::apply([&](const auto&... fields) { (fill(table.*fields.member), ...); },
               protocol::Mapping<T>::fields);
    obey_rules(table);
  }

 private:
  static constexpr int channels = 3;

  template <class T>
    requires std::is_scalar_v<T>
  void fill(T& value) {
    if constexpr (std::is_enum_v<T>) {
      value = static_cast<T>(*rc::gen::arbitrary<std::underlying_type_t<T>>());
    } else {
      value = *rc::gen::arbitrary<T>();
    }
  }

  static void fill(std::string& text) {
    constexpr std::array pieces{"a", "Z", " ", "%s", "##", "=", "\"", "ë", "李", "🙂"};
    for (int count = any_below(6); count > 0; --count) text += pieces[any_below(pieces.size())];
  }

  void fill(protocol::Quantity& quantity) {
    fill(quantity.constant);
    fill(quantity.scale);
    quantity.channel = any_index(channels);
  }

  void fill(protocol::Point& point) {
    for (auto* each : {&point.x, &point.y, &point.z}) fill(*each);
  }

  void fill(protocol::Camera& camera) {
    fill(camera.yaw_deg);
    camera.pitch_deg = static_cast<float>(any_between(-90, 90));
    camera.zoom = static_cast<float>(any_between(protocol::min_zoom, protocol::max_zoom));
  }

  template <class T>
  void fill(std::optional<T>& value) {
    if (any_below(2) == 1) fill(value.emplace());
  }

  template <class T>
  void fill(std::vector<T>& items) {
    items.resize(std::is_same_v<T, protocol::Channel> ? channels : any_below(4));
    for (auto& item : items) fill(item);
  }

  static protocol::Index any_index(int count) {
    return static_cast<protocol::Index>(any_below(count + 1) - 1);
  }

  template <class T>
  void obey_rules(T& table) {
    using namespace protocol;
    if constexpr (requires { table.seat; })
      table.seat = static_cast<std::uint8_t>(any_below(seats_per_room + 1));
    if constexpr (requires { table.key; } && !std::is_same_v<T, Record> && !std::is_same_v<T, Respond>)
      table.key = static_cast<decltype(table.key)>(any_below(5));
    if constexpr (requires { table.token; }) table.token.resize(token_bytes, 7);
    if constexpr (std::is_same_v<T, Hello>) table.role = static_cast<Role>(any_below(3));
    if constexpr (std::is_same_v<T, Grip>) table.keys %= 32;
    if constexpr (std::is_same_v<T, Welcome>) {
      table.tick_rate_hz = static_cast<std::uint16_t>(any_between(10, 1000));
      table.datagram_keys.resize(table.datagram_keys.empty() ? 0 : DatagramSeal::keys_bytes, 9);
    }
    if constexpr (std::is_same_v<T, SnapshotDelta>) {
      table.tick = Tick{number_of(table.tick) | 0x10000};
      table.rested_until = Tick{number_of(table.rested_until) % 0x10000};
      if (table.whole) table.whole->tick = table.tick;
      table.changed = Bytes(table.values.size(), 0x20);
    }
    if constexpr (std::is_same_v<T, Setting>) table.max = std::max(table.min, table.max);
    if constexpr (std::is_same_v<T, Label>) table.marker_channel = any_index(channels);
    if constexpr (requires { table.channel; }) table.channel = any_index(channels);
    if constexpr (std::is_same_v<T, Anchor>) table.body = any_index(bodies_);
    if constexpr (std::is_same_v<T, Arrow>) table.axes = any_index(bodies_);
    if constexpr (std::is_same_v<T, Line>) table.through.resize(table.through.size() + 2);
    if constexpr (std::is_same_v<T, Description>) table.playback = std::max(table.playback, 0.5F);
    if constexpr (std::is_same_v<T, Body>) {
      table.count %= std::uint32_t{max_room_particles};
      table.measured_at = any_index(bodies_++);
    }
    if constexpr (std::is_same_v<T, Particles>) {
      table.stride |= 1;
      table.first %= table.stride;
    }
    if constexpr (std::is_same_v<T, LeafFlow>) {
      table.first_step /= 2;
      table.axes.resize(9);
      table.speeds_m_s.push_back(1);
    }
    if constexpr (std::is_same_v<T, LeafStates>) {
      table.first = static_cast<std::uint16_t>(40 * any_below(400));
      table.count = table.first + 1;
      table.numbers.resize(9);
    }
    if constexpr (std::is_same_v<T, Snapshot>)
      std::iota(table.blank.begin(), table.blank.end(), any_below(table.values.size() + 1));
    if constexpr (std::is_same_v<T, Row>) table.recorded_at_s &= 0xFFFFFFFF;
    if constexpr (std::is_same_v<T, Cell>) table.column = static_cast<std::uint16_t>(any_below(channels));
    if constexpr (std::is_same_v<T, Rows>) table.columns.resize(channels);
    if constexpr (std::is_same_v<T, Channel>) {
      table.name = "y" + std::to_string(any_below(100));
      table.rate = any_index(channels);
      table.jump = any_index(2);
    }
  }

  int bodies_ = 0;
};

/// A message of the variant's alternative with this number.
template <class Variant, std::size_t tried = 0>
Variant any_message(std::size_t alternative) {
  if constexpr (tried + 1 < std::variant_size_v<Variant>) {
    if (alternative != tried) return any_message<Variant, tried + 1>(alternative);
  }
  std::variant_alternative_t<tried, Variant> message;
  Filler().fill(message);
  return message;
}

}  // namespace physroom::test
