#include "server/scenes/apparatus/colours.hpp"

#include "server/scenes/paint.hpp"

namespace physroom::scene_files {

std::uint32_t colour_of_body(const PartEntry& body, const SceneFile& file) {
  namespace paint = scenes::paint;
  constexpr std::array in_turn{paint::coral, paint::teal, paint::gold, paint::violet, 0x5AA9FFU};
  const auto earlier = std::count_if(file.parts.data(), &body, [](const PartEntry& part) {
    return part.format->type == PartType::ball || part.format->type == PartType::cart;
  });
  const auto type = body.format->type;
  const auto seat = body.code("seat");
  return body.code("colour", seat != 0                     ? paint::seats[seat - 1].rgb
                             : type == PartType::wheel     ? 0xB9C4D8
                             : type == PartType::beam      ? paint::wood
                             : body.word("look") == "star" ? paint::gold
                                                           : in_turn[earlier % in_turn.size()]);
}

}  // namespace physroom::scene_files
