#include "server/physics/mechanics/system.hpp"

#include <algorithm>

namespace physroom::mechanics {

Material System::usual_material(Part first, Part second) const {
  const auto [kind, index] = std::max(first, second);
  if (kind == Part::Kind::track) return tracks[index].material;
  return kind == Part::Kind::surface ? surfaces[index].material : Material{.restitution = restitution};
}

Material System::material(Part first, Part second) const {
  const auto found = materials.find(std::minmax(first, second));
  return found != materials.end() ? found->second : usual_material(first, second);
}

const std::string& System::name_of(Part part) const {
  if (part.kind == Part::Kind::track) return tracks[part.index].name;
  return part.kind == Part::Kind::surface ? surfaces[part.index].name : bodies[part.index].name;
}

State System::start() const {
  State state(bodies.size());
  for (int i = 0; i < std::ssize(bodies); ++i) {
    const auto& body = bodies[i];
    if (body.kind != Body::Kind::cart) {
      state.set(i, {body.at, body.angle}, {body.velocity, body.spin});
      continue;
    }
    const auto place = tracks[body.track].curve.at(body.parameter);
    state.set(i, {place.point, body.parameter}, {body.speed * place.tangent, 0});
  }
  return state;
}

double System::length_scale() const {
  const auto state = start();
  double scale = 0;
  for (int i = 0; i < std::ssize(bodies); ++i)
    scale = std::max(scale, glm::length(state.place(i)) + bodies[i].radius + bodies[i].length);
  return scale;
}

}  // namespace physroom::mechanics
