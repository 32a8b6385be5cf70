#include "protocol/validation.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "common/scene_keys.hpp"
#include "protocol/datagram_seal.hpp"
#include "protocol/leaf_states.hpp"
#include "protocol/particles.hpp"

namespace physroom::protocol {
namespace {

/// Remembers the first rule that a message breaks.
class Rules {
 public:
  Result<> verdict() const {
    if (broken_ != nullptr) return fail("a message has {}", broken_);
    return {};
  }

  // Most messages have no rule beyond those of their fields' types.
  template <class T>
  void check(const T& /*anything_else*/) {}

  template <class T>
  void check(const std::optional<T>& part) {
    if (part) check(*part);
  }

  template <class T>
  void check(const std::vector<T>& parts) {
    for (const auto& part : parts) check(part);
  }

  template <class... Parts>
  void check_all(const Parts&... parts) {
    (check(parts), ...);
  }

  void check(const Camera& camera) {
    require(std::abs(camera.pitch_deg) <= 90 && camera.zoom >= min_zoom && camera.zoom <= max_zoom,
            "a camera out of range");
  }

  void check(const Hello& hello) {
    if (hello.version != current_version) return;  // its rules are unknown, and it is refused by name
    seat(hello.seat);
    require(hello.role <= Role::commander, "an unknown role");
    require(hello.token.empty() || hello.token.size() == token_bytes, "a token of the wrong length");
  }

  void check(const KeyEdge& edge) { key(edge.key); }

  void check(const Input& input) {
    require(input.edges.size() <= max_key_edges, "too many key edges");
    require(!input.grip || input.grip->keys < (1U << key_count), "a key that does not exist");
    check_all(input.edges, input.camera);
  }

  void check(const Welcome& welcome) {
    require(welcome.token.size() == token_bytes, "a token of the wrong length");
    require(welcome.tick_rate_hz >= min_tick_rate_hz && welcome.tick_rate_hz <= max_tick_rate_hz,
            "a tick rate out of range");
    require(welcome.datagram_keys.empty() || welcome.datagram_keys.size() == DatagramSeal::keys_bytes,
            "keys of the wrong length");
  }

  void check(const Member& member) { seat(member.seat); }
  void check(const Roster& roster) { check(roster.members); }
  void check(const Frame& frame) { check(frame.camera); }

  void check(const Snapshot& snapshot) {
    const auto& blank = snapshot.blank;
    require(std::ranges::adjacent_find(blank, std::greater_equal()) == blank.end() &&
                (blank.empty() || blank.back() < snapshot.values.size() + blank.size()),
            "a stray blank");
  }

  void check(const SnapshotDelta& delta) {
    std::size_t changes = 0;
    for (const auto bits : delta.changed) changes += std::popcount(bits);
    require(changes == delta.values.size(), "values that differ from their marks");
    require(delta.age <= number_of(delta.tick) &&
                (delta.rested_until < delta.tick || delta.rested_until == Tick{}) &&
                (!delta.whole || delta.whole->tick == delta.tick),
            "ticks out of order");
    check_all(delta.frame, delta.whole);
  }

  void check(const Person& person) { seat(person.seat); }
  void check(const ClassList& page) { check(page.people); }

  void check(const Rows& page) {
    constexpr std::int64_t year_10000_s = 253402300800;
    for (const auto& row : page.rows) {
      seat(row.seat);
      require(row.recorded_at_s >= 0 && row.recorded_at_s < year_10000_s, "a date out of range");
      for (const auto& cell : row.cells) require(cell.column < page.columns.size(), "a cell with no column");
    }
  }

  void check(const Particles& batch) {
    require(count_samples(batch.samples) <= particles_per_batch, "too many particles");
    require(batch.stride > 0 && batch.first / batch.stride % particles_per_batch == 0,
            "a batch that overlaps another");
  }

  void check(const LeafFlow& flow) {
    require(flow.axes.size() == 9 && !flow.speeds_m_s.empty() &&
                flow.speeds_m_s.size() <= max_leaf_flow_steps &&
                flow.first_step < UINT32_MAX - max_leaf_flow_steps,
            "a flow of the wrong size");
  }
  void check(const LeafSteps& steps) { check(steps.flows); }

  void check(const LeafStates& batch) {
    const std::size_t left = batch.count - std::min<std::size_t>(batch.count, batch.first);
    require(batch.count <= max_room_particles, "too many particles");
    require(batch.first % leaves_per_batch == 0 && left > 0 &&
                batch.numbers.size() == numbers_per_leaf * std::min(left, leaves_per_batch),
            "a batch of leaves of the wrong size");
  }

  void check(const Quantity& quantity) { channel(quantity.channel); }
  void check(const Point& point) { check_all(point.x, point.y, point.z); }

  void check(const Anchor& anchor) {
    require(anchor.body >= no_index && anchor.body < bodies_, "an anchor on a missing or later body");
    check(anchor.offset);
  }

  void check(const Channel& each) {
    channel(each.rate);
    require(each.jump >= no_index, "a jump counter that does not exist");
    require(each.name.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") ==
                std::string::npos,
            "a readout name that is not one word");
    check_all(each.lowest, each.highest);
  }

  void check(const Body& body) {
    check_all(body.at, body.axis, body.angle_deg, body.size, body.intensity, body.particle_m);
    require(body.count <= max_room_particles, "too many particles");
    require(body.measured_at >= no_index && body.measured_at < bodies_,
            "a body that is measured at a missing one");
    ++bodies_;
  }

  void check(const Label& label) {
    if (label.key != -1) key(label.key);
    seat(label.seat);
    channel(label.marker_channel);
    channel(label.channel);
    check_all(label.at, label.marker_at);
  }

  void check(const Key& each) {
    key(each.key);
    seat(each.seat);
  }

  void check(const Spring& spring) { check_all(spring.from, spring.to, spring.radius); }
  void check(const Line& line) {
    require(line.through.size() >= 2, "a line of fewer than two points");
    check_all(line.through, line.radius, line.sag);
  }
  void check(const Arrow& arrow) {
    check_all(arrow.from, arrow.vector, arrow.metres_per_unit, Anchor{arrow.axes});
  }
  void check(const Trail& trail) { check(trail.of); }
  void check(const Handle& handle) {
    channel(handle.channel);
    seat(handle.seat);
    check_all(handle.from, handle.to, handle.radius);
  }
  void check(const View& view) { check_all(view.eye, view.target, view.half_width, view.half_height); }
  void check(const Setting& setting) {
    require(setting.min <= setting.max, "a range that runs backwards");
    seat(setting.seat);
  }
  void check(const Action& action) { seat(action.seat); }

  void check(const Description& scene) {
    channels_ = std::ssize(scene.channels);
    check_all(scene.view, scene.channels, scene.bodies, scene.springs, scene.labels, scene.arrows,
              scene.trails, scene.handles, scene.settings, scene.keys, scene.actions, scene.lines);
    require(scene.playback > 0, "a playback that is not above 0");
  }

 private:
  void require(bool holds, const char* otherwise) {
    if (!holds && broken_ == nullptr) broken_ = otherwise;
  }
  void seat(int number) { require(number <= seats_per_room, "a seat that does not exist"); }
  void key(int number) { require(number >= 0 && number < key_count, "a key that does not exist"); }
  void channel(Index index) {
    require(index >= no_index && index < channels_, "a channel that does not exist");
  }

  const char* broken_ = nullptr;
  std::ptrdiff_t channels_ = 0;
  std::ptrdiff_t bodies_ = 0;  // those checked so far
};

template <class Variant>
Result<> check_variant(const Variant& message) {
  Rules rules;
  std::visit([&](const auto& body) { rules.check(body); }, message);
  return rules.verdict();
}

}  // namespace

Result<> validate(const ToServer& message) { return check_variant(message); }
Result<> validate(const ToViewer& message) { return check_variant(message); }

bool fits(const Snapshot& snapshot, const Description& description) {
  return snapshot.description == description.id &&
         snapshot.values.size() + snapshot.blank.size() == description.channels.size() &&
         std::ranges::all_of(description.channels, [&](const Channel& channel) {
           return channel.jump < std::ssize(snapshot.jumps);
         });
}

bool fits(const Particles& batch, const Description& description) {
  const auto* body = particle_body(description);
  const std::size_t count = count_samples(batch.samples);
  return batch.description == description.id && body != nullptr && count > 0 &&
         batch.first + (count - 1) * batch.stride < body->count;
}

const Body* particle_body(const Description& description) {
  const auto found = std::ranges::find(description.bodies, Shape::particles, &Body::shape);
  return found == description.bodies.end() ? nullptr : &*found;
}

}  // namespace physroom::protocol
