// Any bytes, to everything that reads what people type.

#include "common/text.hpp"
#include "common/address.hpp"
#include "common/keys.hpp"
#include "common/lookup.hpp"
#include "common/number.hpp"
#include "protocol/settings.hpp"
#include "server/rooms/secrets.hpp"
#include "server/scenes/scene_run.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace physroom::test {
namespace {

template <class T>
Result<T> readable(Result<T> result) {
  insist(result || is_text(result.error()), "a refusal is UTF-8 text");
  return result;
}

}  // namespace

void fuzz(ByteView bytes) {
  static const scenes::SceneRun balls(scenes::catalogue()[0]);
  const std::string text(bytes.begin(), bytes.end());
  if (const auto address = readable(parse_address(text)))
    insist(parse_address(to_string(*address)).map([](const auto& again) { return to_string(again); }) ==
               to_string(*address),
           "an address reads back");
  if (const auto name = readable(clean_name(text, "name", protocol::max_name_characters)))
    insist(is_text(*name) && clean_name(*name, "name", protocol::max_name_characters) == name,
           "a clean name stays as it is");
  if (const auto number = readable(parse_number(text))) insist(std::isfinite(*number), "a number is finite");
  readable(parse_hold(text));
  readable(protocol::parse_assignment(text));
  readable(look_up("scene", text, scenes::catalogue()));
  if (const auto code = readable(rooms::parse_join_code(text)))
    insist(rooms::same_join_code(text, *code), "a code matches itself");
  if (const auto key = readable(rooms::parse_teacher_key(text)))
    insist(rooms::same_teacher_key(text, *key), "a key matches itself");
  for (const auto& setting : balls.description().settings) {
    if (const auto value = readable(protocol::parse_value(setting, text)))
      insist(protocol::parse_value(setting, fmt::format("{}", *value)) == value ||
                 !protocol::is_numeric(setting),
             "a value reads back");
  }
}

}  // namespace physroom::test
