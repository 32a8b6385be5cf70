#pragma once

#include <glm/vec2.hpp>
#include <string>

namespace physroom::render {

/// The window's framebuffer: loads OpenGL for it, draws Dear ImGui's lists on it, and saves it.
/// An OpenGL context and an ImGui context must be current throughout its life.
class Surface {
 public:
  using Function = void (*)();
  explicit Surface(Function (*find_function)(const char*));
  Surface(const Surface&) = delete;
  Surface& operator=(const Surface&) = delete;
  ~Surface();

  static void upload_fonts();
  static void draw_panels();
  static void save_png(const std::string& path, glm::ivec2 size);
};

}  // namespace physroom::render
