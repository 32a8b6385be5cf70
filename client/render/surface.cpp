#include "client/render/surface.hpp"

#include <backends/imgui_impl_opengl3.h>
#include <glad/gl.h>
#include <stb_image_write.h>

#include <stdexcept>
#include <system_error>

#include "common/bytes.hpp"

namespace physroom::render {

Surface::Surface(Function (*find_function)(const char*)) {
  if (gladLoadGL(find_function) < GLAD_MAKE_VERSION(3, 3) || !ImGui_ImplOpenGL3_Init("#version 330 core")) {
    throw std::runtime_error("OpenGL 3.3 could not be loaded: update the graphics driver");
  }
  ImGui_ImplOpenGL3_CreateDeviceObjects();
}

Surface::~Surface() { ImGui_ImplOpenGL3_Shutdown(); }

void Surface::upload_fonts() {
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
}

void Surface::draw_panels() {
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void Surface::save_png(const std::string& path, glm::ivec2 size) {
  constexpr int channels = 3;
  Bytes pixels(static_cast<std::size_t>(size.x) * size.y * channels);
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glReadPixels(0, 0, size.x, size.y, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());
  stbi_flip_vertically_on_write(1);
  if (stbi_write_png(path.c_str(), size.x, size.y, channels, pixels.data(), size.x * channels) == 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write " + path);
  }
}

}  // namespace physroom::render
