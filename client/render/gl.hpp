#pragma once

#include <glad/gl.h>

#include <glm/mat4x4.hpp>
#include <string_view>
#include <utility>

#include "client/render/tubes.hpp"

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

/// Attribute 0 is the position and 1 the normal.
class Mesh {
 public:
  explicit Mesh(const Geometry& geometry);
  void bind() const { glBindVertexArray(array_.id()); }
  void draw(GLsizei instances = 1) const;

 private:
  Object array_{glGenVertexArrays, glDeleteVertexArrays};
  Object vertices_{glGenBuffers, glDeleteBuffers};
  Object indices_{glGenBuffers, glDeleteBuffers};
  GLsizei index_count_;
};

}  // namespace physroom::render
