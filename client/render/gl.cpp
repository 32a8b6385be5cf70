#include "client/render/gl.hpp"

#include <array>
#include <glm/gtc/type_ptr.hpp>
#include <stdexcept>
#include <string>

namespace physroom::render {
namespace {

void attach(GLuint program, GLenum kind, std::string_view body) {
  const auto source = "#version 330 core\n" + std::string(body);
  const char* text = source.c_str();
  const GLuint shader = glCreateShader(kind);
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
  GLint compiled = GL_FALSE;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  std::array<char, 1024> log{};
  glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
  glDeleteShader(shader);  // it lives on for as long as the program does
  if (compiled == GL_FALSE)
    throw std::runtime_error(std::string("the graphics driver refused a shader: ") + log.data());
}

}  // namespace

Shader::Shader(std::string_view vertex, std::string_view fragment) : id_(glCreateProgram()) {
  attach(id_, GL_VERTEX_SHADER, vertex);
  attach(id_, GL_FRAGMENT_SHADER, fragment);
  glLinkProgram(id_);
  GLint linked = GL_FALSE;
  glGetProgramiv(id_, GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE) throw std::runtime_error("the graphics driver could not link a shader");
}

void Shader::set(const char* name, float value) const { glUniform1f(glGetUniformLocation(id_, name), value); }

void Shader::set(const char* name, const glm::vec2& value) const {
  glUniform2fv(glGetUniformLocation(id_, name), 1, glm::value_ptr(value));
}

void Shader::set(const char* name, const glm::vec3& value) const {
  glUniform3fv(glGetUniformLocation(id_, name), 1, glm::value_ptr(value));
}

void Shader::set(const char* name, const glm::mat4& value) const {
  glUniformMatrix4fv(glGetUniformLocation(id_, name), 1, GL_FALSE, glm::value_ptr(value));
}

Mesh::Mesh(const Geometry& geometry) : index_count_(static_cast<GLsizei>(geometry.indices.size())) {
  const std::span vertices(geometry.vertices);
  const std::span indices(geometry.indices);
  glBindVertexArray(array_.id());
  glBindBuffer(GL_ARRAY_BUFFER, vertices_.id());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size_bytes()), vertices.data(),
               GL_STATIC_DRAW);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.id());
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size_bytes()), indices.data(),
               GL_STATIC_DRAW);
  glEnableVertexAttribArray(0);
  glEnableVertexAttribArray(1);
  glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(Vertex), nullptr);
  glVertexAttribPointer(1, 3, GL_FLOAT, GL_FALSE, sizeof(Vertex),
                        reinterpret_cast<void*>(offsetof(Vertex, normal)));
}

void Mesh::draw(GLsizei instances) const {
  bind();
  glDrawElementsInstanced(GL_TRIANGLES, index_count_, GL_UNSIGNED_SHORT, nullptr, instances);
}

}  // namespace physroom::render
