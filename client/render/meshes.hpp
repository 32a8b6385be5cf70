#pragma once

#include "client/render/gl.hpp"
#include "client/render/solids.hpp"

namespace physroom::render {

/// One mesh of unit size for each form. solids.hpp gives their extents.
class Meshes {
 public:
  Meshes();
  void draw(const Solid& solid) const;

 private:
  Mesh sphere_;
  Mesh cylinder_;
  Mesh cone_;
  Mesh slab_;
  Mesh sheet_;
  Mesh box_;
};

}  // namespace physroom::render
