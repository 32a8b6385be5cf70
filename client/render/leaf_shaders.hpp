#pragma once

#include <string_view>

namespace physroom::render::shaders {

/// A leaf that is higher than this casts no shade.
constexpr float leaf_shade_reach_m = 1.5F;

/// Comes before each of the vertex shaders below.
constexpr std::string_view leaf_inputs = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 place; // and its fullness
layout(location = 3) in vec3 velocity;
layout(location = 4) in uint number;
uniform mat4 frame;
uniform mat4 world_to_clip;
uniform vec3 eye;
uniform float length_m;
out vec4 tint;

// Four numbers from 0 to 1 that are this leaf's own.
vec4 character() {
  uvec4 bits = (number + 1u) * uvec4(0x9E3779B1u, 0xC13FA9A9u, 0x91E10DA5u, 0xD1B54A33u);
  return vec4(bits >> 8u) / 16777216.0;
}

// A leaf turns by the way that it has gone. So it spins up in a gust, and lies still when it stops, with no
// state to keep. Near the floor it flattens out.
mat3 tumble(vec4 own) {
  float aloft = min(place.y / length_m, 1);
  float yaw = 6.28 * own.z + dot(place.xyz, vec3(1.6, 1.1, 1.3)) * (own.x - 0.5);
  float roll = 6.28 * own.w + dot(place.xyz, vec3(1.3, -1.9, 1.0)) * (0.6 + own.y);
  vec2 turn = vec2(cos(yaw), sin(yaw)), over = vec2(cos(roll), sin(roll));
  vec3 rib = normalize(vec3(turn.x, over.x * (own.w - 0.5) * 3 * aloft, turn.y));
  vec3 side = vec3(-turn.y, 0, turn.x);
  over = normalize(mix(vec2(1, 0.01), over, aloft));
  vec3 face = over.x * cross(side, rib) + over.y * side;
  return mat3(rib, face, cross(rib, face));
}

vec3 corner(mat3 axes, vec4 own) {
  vec3 local = place.xyz + axes * position * length_m * place.w * (0.72 + 0.5 * own.y);
  return (frame * vec4(local.x, max(local.y, 0) + 0.02, local.z, 1)).xyz;
}
)";

// Light comes through a leaf as well as off it, and the far ones are dimmer.
constexpr std::string_view leaf_vertex = R"(
uniform vec3 light;
uniform vec3 first_colour;
uniform vec3 second_colour;
void main() {
  vec4 own = character();
  mat3 axes = tumble(own);
  vec3 world = corner(axes, own);
  vec3 paint = mix(first_colour, second_colour, own.x);
  if (own.z < 0.14) paint = vec3(paint.g * 0.85, first_colour.g * 0.95, paint.b);
  float nearness = dot(world - frame[3].xyz, normalize(vec3(eye.x, 0.01, eye.z)));
  float lit = (0.3 + 0.7 * abs(dot(mat3(frame) * axes * normal, light))) * clamp(0.78 + 0.075 * nearness, 0.3, 1.1);
  tint = vec4(paint * sqrt(lit), 1);
  gl_Position = world_to_clip * vec4(world, 1);
})";

constexpr std::string_view wisp_vertex = R"(
uniform vec3 colour;
uniform float gust;
void main() {
  vec3 head = (frame * vec4(place.xyz, 1)).xyz;
  vec3 way = mat3(frame) * velocity + 1e-6;
  float speed = length(way);
  float strength = clamp(gust, 0, 1) * min(speed / 3, 1);
  vec3 across = normalize(cross(way, eye - head));
  vec3 world = head - way / speed * position.x * (0.5 + 2.6 * strength) + across * position.y * 0.028;
  tint = vec4(colour, 0.62 * strength * place.w * (1 - 0.8 * position.x));
  gl_Position = world_to_clip * vec4(world, 1);
})";

constexpr std::string_view leaf_shade_vertex = R"(
uniform mat4 to_slab;
uniform vec2 half_size;
uniform float reach_m;
void main() {
  vec4 own = character();
  tint = vec4(0, 1 - place.y / reach_m, 0, 0);
  gl_Position = vec4((to_slab * vec4(corner(tumble(own), own), 1)).xz / half_size, 0, 1);
})";

constexpr std::string_view tinted_fragment = R"(
in vec4 tint;
out vec4 pixel;
void main() { pixel = tint; })";

}  // namespace physroom::render::shaders
