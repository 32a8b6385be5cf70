#pragma once

#include <memory>

#include "client/render/palette.hpp"
#include "client/session/lens.hpp"

namespace physroom::render {

/// Draws a pose. It knows shapes, and no scene. An OpenGL context must be current throughout its life.
class Renderer {
 public:
  Renderer();
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;
  ~Renderer();

  /// Begins a frame: clears the framebuffer, and paints the canvas's background.
  void draw_backdrop(glm::ivec2 framebuffer, const session::Rect& canvas, const Palette& palette);
  void draw(const session::Pose& pose, const session::Lens& lens, const Palette& palette) const;

 private:
  struct Resources;
  void aim_at(const session::Rect& canvas) const;

  std::unique_ptr<Resources> resources_;
  int framebuffer_height_ = 0;
};

}  // namespace physroom::render
