// Any bytes, to everything that reads what people type.

#include "common/text.hpp"
#include "common/address.hpp"
#include "common/name_lookup.hpp"
#include "common/number.hpp"
#include "common/scene_keys.hpp"
#include "protocol/settings.hpp"
#include "server/auth/secrets.hpp"
#include "server/lessons/quantity.hpp"
#include "server/scenes/builtin/builtin_scenes.hpp"
#include "server/scenes/scene_run.hpp"
#include "server/students/class_list_text.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace physroom::test {
namespace {

template <class T>
Result<T> readable(Result<T> result) {
  require(result || is_text(result.error().english), "a refusal is UTF-8 text");
  return result;
}

}  // namespace

void fuzz(ByteView bytes) {
  static const scenes::SceneRun balls(scenes::builtin_scenes().at("balls"));
  const std::string text(bytes.begin(), bytes.end());
  if (const auto address = readable(parse_address(text)))
    require(parse_address(to_string(*address)).map([](const auto& again) { return to_string(again); }) ==
                to_string(*address),
            "an address reads back");
  if (const auto name = readable(clean_name(text, "name", protocol::max_name_characters)))
    require(is_text(*name) && clean_name(*name, "name", protocol::max_name_characters) == name,
            "a clean name stays as it is");
  if (const auto number = readable(parse_number(text))) require(std::isfinite(*number), "a number is finite");
  for (const auto& name : readable(server::parse_class_list(text)).value_or(std::vector<std::string>()))
    require(clean_name(name, "name", protocol::max_name_characters) == name, "a listed name can be typed");
  if (const auto speed = readable(lessons::parse_quantity(text, "m/s")))
    require(std::isfinite(*speed), "a quantity is finite");
  readable(parse_hold(text));
  readable(protocol::parse_assignment(text));
  readable(scenes::builtin_scenes().resolve(text));
  if (const auto code = readable(server::parse_join_code(text)))
    require(server::code_digest(text) == server::code_digest(*code), "a code matches itself");
  if (const auto key = readable(server::parse_teacher_key(text)))
    require(server::key_digest(text) == server::key_digest(*key), "a key matches itself");
  for (const auto& setting : balls.description().settings) {
    if (const auto value = readable(protocol::parse_value(setting, text)))
      require(protocol::parse_value(setting, fmt::format("{}", *value)) == value ||
                  !protocol::is_numeric(setting),
              "a value reads back");
  }
}

}  // namespace physroom::test
