#pragma once

#include <glad/gl.h>

#include <glm/mat4x4.hpp>
#include <span>
#include <string_view>
#include <utility>

namespace physroom::render {

/// Owns one OpenGL object, of a kind that has a glGen and a glDelete function.
class Object {
 public:
  Object(PFNGLGENBUFFERSPROC generate, PFNGLDELETEBUFFERSPROC destroy) : destroy_(destroy) {
    generate(1, &id_);
  }
  Object(const Object&) = delete;
  Object& operator=(const Object&) = delete;
  ~Object() { destroy_(1, &id_); }

  GLuint id() const { return id_; }

 private:
  PFNGLDELETEBUFFERSPROC destroy_;
  GLuint id_ = 0;
};

class Shader {
 public:
  /// The sources have no #version line.
  Shader(std::string_view vertex, std::string_view fragment);
  Shader(const Shader&) = delete;
  Shader& operator=(const Shader&) = delete;
  ~Shader() { glDeleteProgram(id_); }

  void use() const { glUseProgram(id_); }
  void set(const char* name, float value) const;
  void set(const char* name, const glm::vec2& value) const;
  void set(const char* name, const glm::vec3& value) const;
  void set(const char* name, const glm::mat4& value) const;

 private:
  GLuint id_;
};

struct Vertex {
  glm::vec3 position;
  glm::vec3 normal;
};

/// Triangles, anticlockwise from outside. Attribute 0 is the position and 1 the normal.
class Mesh {
 public:
  Mesh(std::span<const Vertex> vertices, std::span<const GLushort> indices);
  void draw() const;

 private:
  Object array_{glGenVertexArrays, glDeleteVertexArrays};
  Object vertices_{glGenBuffers, glDeleteBuffers};
  Object indices_{glGenBuffers, glDeleteBuffers};
  GLsizei index_count_;
};

}  // namespace physroom::render
