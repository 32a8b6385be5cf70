// Times the wind scene's frame and counts its draw calls, with no leaves and with many. It needs a display.
// Exits with 1 if the leaves take more than a handful of calls.

#include <GLFW/glfw3.h>
#include <glad/gl.h>

#include "client/render/renderer.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/leaf_error_meter.hpp"

namespace physroom::test {
namespace {

constexpr glm::ivec2 canvas{1010, 720};  // that of a 1366 x 768 window

int draw_calls = 0;
PFNGLDRAWELEMENTSINSTANCEDPROC real_draw = nullptr;

void counted_draw(GLenum mode, GLsizei count, GLenum type, const void* indices, GLsizei instances) {
  ++draw_calls;
  real_draw(mode, count, type, indices, instances);
}

double median_ms(std::vector<Duration> times) {
  std::ranges::sort(times);
  return 1000 * to_seconds(times[times.size() / 2]);
}

/// Gives the draw calls of a frame.
int measure(render::Renderer& renderer, const char* count) {
  Classroom classroom;
  auto& student = watch_wind(classroom, {{"count", count}});
  classroom.run_for(8s);
  std::vector<Duration> placing;
  std::vector<Duration> drawing;
  std::size_t leaves = 0;
  for (int frame = 0; frame < 100; ++frame) {
    classroom.run_for(16ms);
    const auto began = Clock::now();
    const session::Pose pose(classroom.picture_of(student));
    const auto placed = Clock::now();
    draw_calls = 0;
    renderer.draw(pose, {}, session::Projection(pose, {}, {.size = canvas}), {}, canvas.y);
    glFinish();
    placing.push_back(placed - began);
    drawing.push_back(Clock::now() - placed);
    leaves = pose.picture().particles.size();
  }
  fmt::print("count {:>5}: {:5} drawn, {} draw calls, placing {:.2f} ms, drawing {:.1f} ms\n", count, leaves,
             draw_calls, median_ms(placing), median_ms(drawing));
  return draw_calls;
}

}  // namespace

bool measure_all() {
  glfwInit();
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  auto* window = glfwCreateWindow(canvas.x, canvas.y, "leaves", nullptr, nullptr);
  if (window == nullptr) throw std::runtime_error("no window could be opened: try it under xvfb-run");
  glfwMakeContextCurrent(window);
  gladLoadGL(glfwGetProcAddress);
  real_draw = std::exchange(glad_glDrawElementsInstanced, counted_draw);
  fmt::print("{}\n", reinterpret_cast<const char*>(glGetString(GL_RENDERER)));

  render::Renderer renderer;
  const int bare = measure(renderer, "1");
  measure(renderer, "2000");
  return measure(renderer, "20000") - bare <= 5;
}

}  // namespace physroom::test

int main() { return physroom::test::run_benchmark(physroom::test::measure_all); }
