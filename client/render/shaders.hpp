#pragma once

// The backdrop pass puts the picture of the solids in front of a soft glow.
// Colours come in as sRGB and are lit in linear light. Squaring stands in for the exact curve.

#include <string_view>

namespace physroom::render::shaders {

constexpr std::string_view backdrop_vertex = R"(
layout(location = 0) in vec3 position;
out vec2 place;
void main() {
  place = vec2(position.x, -position.z);
  gl_Position = vec4(place, 0, 1);
})";

constexpr std::string_view backdrop_fragment = R"(
in vec2 place;
uniform vec3 edge;
uniform vec3 glow;
uniform sampler2D picture;
out vec4 pixel;
void main() {
  vec2 from_glow = (place - vec2(0, -0.4)) * vec2(0.55, 0.65);
  float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) / 255;
  vec3 backdrop = mix(glow, edge, min(dot(from_glow, from_glow), 1)) + dither;
  vec4 front = texture(picture, place / 2 + 0.5);
  pixel = vec4(front.rgb + backdrop * (1 - front.a), 1);
})";

constexpr std::string_view solid_vertex = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
uniform mat4 world_to_clip;
uniform mat4 frame;
uniform vec3 scale;
out vec3 local;
out vec3 local_normal;
out vec3 world;
out vec3 world_normal;
out float opacity;
void main() {
  opacity = length(normal);
  local = position * scale;
  local_normal = normalize(normal / scale);
  world = (frame * vec4(local, 1)).xyz;
  world_normal = mat3(frame) * local_normal;
  gl_Position = world_to_clip * vec4(world, 1);
})";

/// Comes before each of the fragment shaders below.
constexpr std::string_view solid_inputs = R"(
in vec3 local;
in vec3 local_normal;
in vec3 world;
in vec3 world_normal;
in float opacity;
uniform mat4 frame;
uniform vec3 scale;
uniform vec3 colour;
uniform vec3 underside;
uniform float grid_m;
uniform vec3 eye;
uniform vec3 light;
out vec4 pixel;

const float ambient = 0.26;
const float direct = 0.74;

// How much of this pixel a line about a pixel wide covers. Lines fade as they crowd together.
float lines(vec2 cell) {
  vec2 cells_per_pixel = fwidth(cell);
  vec2 pixels_away = abs(fract(cell - 0.5) - 0.5) / cells_per_pixel;
  vec2 line = clamp(1.15 - pixels_away, 0, 1) * (1 - smoothstep(0.1, 0.35, cells_per_pixel));
  return max(line.x, line.y);
}

// The grid is fixed in the world, and every tenth line is stronger. On an upright board it is fainter.
float grid_line() {
  if (grid_m <= 0) return 0.0;
  vec2 cell = (world * mat3(frame)).xz / grid_m;
  return max(lines(cell) * mix(0.22, 0.9, abs(frame[1].y)), lines(cell / 10) * mix(0.6, 1.0, abs(frame[1].y)));
}
)";

constexpr std::string_view body_fragment = R"(
void main() {
  vec3 n = normalize(world_normal);
  vec3 to_eye = normalize(eye - world);
  vec3 paint = mix(colour, underside, clamp(0.5 - local_normal.y, 0, 1));
  // The ambient light is a little stronger from above, so that the unlit side still looks round.
  float diffuse = ambient * (1 + 0.45 * n.y) + direct * max(dot(n, light), 0);
  float facing = max(dot(n, normalize(light + to_eye)), 0);
  float gloss = 0.45 * pow(facing, 90) + 0.03 * pow(facing, 10);
  pixel = vec4(sqrt(paint * paint * diffuse * 0.92 + gloss), 1);
})";

constexpr std::string_view slab_fragment = R"(
uniform sampler2D shade_map;
uniform float shaded;
uniform vec3 line_colour;

vec2 shade() {
  vec2 at = local.xz / scale.xz / 2 + 0.5;
  vec2 a = vec2(3, 1) / 1024, b = vec2(-1, 3) / 1024;
  return (textureLod(shade_map, at + a, 2).rg + textureLod(shade_map, at - a, 2).rg +
          textureLod(shade_map, at + b, 2).rg + textureLod(shade_map, at - b, 2).rg) / 4;
}

void main() {
  float face = step(0.5, local_normal.y);
  vec2 dark = shade() * shaded * face;
  vec3 paint = mix(colour * 0.72, mix(colour, line_colour, grid_line()), face);
  // Out of the shade a face has exactly its own colour, which was chosen to suit the background.
  float sun = direct * max(dot(normalize(world_normal), light), 0);
  float lit = (ambient + sun * (1 - 0.8 * dark.r)) / (ambient + sun);
  pixel = vec4(paint * sqrt(lit * (1 - 0.75 * dark.g)), 1);
})";

constexpr std::string_view guide_fragment = R"(
uniform float is_sheet;
void main() {
  float band = grid_m > 0 ? mod(floor(-local.y / grid_m), 2) : 0;
  pixel = vec4(colour, mix(0.62 - 0.42 * band, 0.07 + 0.22 * grid_line(), is_sheet));
})";

constexpr std::string_view trail_fragment = R"(
void main() { pixel = vec4(colour, 0.6 * opacity); })";

}  // namespace physroom::render::shaders
