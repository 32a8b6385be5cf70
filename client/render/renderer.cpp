#include "client/render/renderer.hpp"

#include <algorithm>
#include <string>

#include "client/render/shade_map.hpp"
#include "client/render/shaders.hpp"

namespace physroom::render {
namespace {

Shader solid_shader(std::string_view fragment) {
  return {shaders::solid_vertex, std::string(shaders::solid_inputs) + std::string(fragment)};
}

void prepare(const Shader& shader, const Solid& solid, const session::Lens& lens) {
  shader.use();
  shader.set("world_to_clip", lens.world_to_clip());
  shader.set("eye", lens.eye());
  shader.set("light", lens.light());
  shader.set("frame", solid.frame);
  shader.set("scale", solid.scale);
  shader.set("colour", solid.colour);
  shader.set("underside", solid.underside);
  shader.set("grid_m", solid.grid_m);
}

}  // namespace

struct Renderer::Resources {
  Meshes meshes;
  ShadeMap shade_map;
  Shader backdrop{shaders::backdrop_vertex, shaders::backdrop_fragment};
  Shader body = solid_shader(shaders::body_fragment);
  Shader slab = solid_shader(shaders::slab_fragment);
  Shader guide = solid_shader(shaders::guide_fragment);
};

Renderer::Renderer() : resources_(std::make_unique<Resources>()) {}
Renderer::~Renderer() = default;

void Renderer::aim_at(const session::Rect& canvas) const {
  const glm::ivec2 size = canvas.size;
  const glm::ivec2 corner = canvas.corner;
  glViewport(corner.x, framebuffer_height_ - corner.y - size.y, size.x, size.y);
}

void Renderer::draw_backdrop(glm::ivec2 framebuffer, const session::Rect& canvas, const Palette& palette) {
  framebuffer_height_ = framebuffer.y;
  glClearColor(palette.background.r, palette.background.g, palette.background.b, 1);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  aim_at(canvas);
  const auto& shader = resources_->backdrop;
  shader.use();
  shader.set("edge", palette.background);
  shader.set("glow", palette.between(0.12F));
  resources_->meshes.of(Form::sheet).draw();
}

void Renderer::draw(const session::Pose& pose, const session::Lens& lens, const Palette& palette) const {
  const auto& [meshes, shade_map, backdrop, body, slab, guide] = *resources_;
  const auto solids = solids_of(pose, palette);
  const auto ground = std::ranges::find(solids, Form::slab, &Solid::form);
  if (ground != solids.end()) shade_map.paint(*ground, solids, lens.light(), meshes);

  aim_at(lens.canvas());
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CULL_FACE);
  for (const auto& solid : solids) {
    if (solid.guide) continue;
    prepare(solid.form == Form::slab ? slab : body, solid, lens);
    if (solid.form == Form::slab) {
      slab.set("shaded", &solid == &*ground ? 1.0F : 0.0F);
      slab.set("line_colour", solid.colour + (palette.foreground - solid.colour) * 0.45F);
    }
    meshes.of(solid.form).draw();
  }

  glDisable(GL_CULL_FACE);
  glEnable(GL_BLEND);
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  glDepthMask(GL_FALSE);
  for (const auto& solid : solids) {
    if (!solid.guide) continue;
    prepare(guide, solid, lens);
    guide.set("is_sheet", solid.form == Form::sheet ? 1.0F : 0.0F);
    meshes.of(solid.form).draw();
  }
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
  glDisable(GL_DEPTH_TEST);
}

}  // namespace physroom::render
