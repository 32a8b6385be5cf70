#pragma once

// A mechanical system in a plane, as it is at the start. Everything is SI, with y up and angles
// anticlockwise.

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "server/physics/mechanics/curve.hpp"
#include "server/physics/mechanics/state.hpp"

namespace physroom::mechanics {

struct Material {
  double friction = 0;
  double static_friction = 0;
  double restitution = 0;
  /// The two are one rigid body from their first touch.
  bool sticks = false;
};

struct Body {
  enum class Kind : std::uint8_t { ball, cart, beam, wheel };

  std::string name;
  Kind kind = Kind::ball;
  /// A wheel's mass and inertia may be 0.
  double mass = 1;
  double inertia = 0;
  double radius = 0;
  /// Of a cart or a beam.
  double length = 0;
  /// Its centre stays where it is.
  bool is_pinned = false;

  Vec2 at{0};
  double angle = 0;
  Vec2 velocity{0};
  double spin = 0;

  /// A cart has these in place of the four above.
  int track = 0;
  double distance = 0;
  double speed = 0;
  /// Of its track's curve, at that distance.
  double parameter = 0;
};

struct Track {
  std::string name;
  Curve curve;
  Material material;
};

/// A thin fixed wall: a line through its corners, or with none a circle.
struct Surface {
  std::string name;
  std::vector<Vec2> corners;
  Vec2 centre{0};
  double radius = 0;
  Material material;
};

struct Rod {
  Anchor from;
  Anchor to;
};

/// The two points stay together, and their bodies do not collide.
struct Pin {
  Anchor first;
  Anchor second;
};

struct Rope {
  /// A point that the rope is tied to, or the centre of a wheel that it passes round.
  struct Node {
    Anchor anchor;
    /// The wheel's radius if the wheel is on the rope's left, and its negative if it is on the right.
    double turn = 0;
  };

  std::string name;
  std::vector<Node> path;
  /// How much longer it is than its layout. This starts in the last span.
  double spare = 0;
};

struct Spring {
  enum class Acts : std::uint8_t { both_ways, only_pushing, only_pulling };

  Anchor from;
  Anchor to;
  double stiffness = 0;
  double length = 0;
  double damping = 0;
  Acts acts = Acts::both_ways;
};

/// The force is -(linear + quadratic × speed) × velocity.
struct Drag {
  int body = 0;
  double linear = 0;
  double quadratic = 0;
};

struct Force {
  Anchor on;
  /// Gives the force's x and y, and a torque. It may depend on the time, the places and the velocities.
  std::function<Vec3(const State&)> at;
};

/// A body, a track or a surface.
struct Part {
  enum class Kind : std::uint8_t { body, track, surface };

  Kind kind = Kind::body;
  int index = 0;
  auto operator<=>(const Part&) const = default;
};

struct System {
  double gravity = 0;
  /// The constant with which every two bodies attract.
  double attraction = 0;
  /// Between two bodies.
  double restitution = 1;
  /// How long things take, roughly. Tolerances on speeds follow from it.
  double time_scale = 1;

  std::vector<Body> bodies;
  std::vector<Track> tracks;
  std::vector<Surface> surfaces;
  std::vector<Rod> rods;
  std::vector<Pin> pins;
  std::vector<Rope> ropes;
  std::vector<Spring> springs;
  std::vector<Drag> drags;
  std::vector<Force> forces;
  /// For pairs that do not have the usual material. The lesser part comes first.
  std::map<std::pair<Part, Part>, Material> materials;

  /// The track's or the surface's, if one of the two is such a part.
  Material usual_material(Part first, Part second) const;
  Material material(Part first, Part second) const;
  const std::string& name_of(Part part) const;

  State start() const;
  /// The size of the region that the bodies start in, measured from the origin.
  double length_scale() const;
};

}  // namespace physroom::mechanics
