#include "client/ui/app/solo_server.hpp"

#include "common/platform/folders.hpp"
#include "common/time.hpp"

namespace physroom::ui {
namespace {

// Settings meant for a class's server must not reach this one.
Environment settings_for(const std::string& lesson, const std::string& teacher_key) {
  return {{"PHYSROOM_CODE", ""},       {"PHYSROOM_TEACHER_KEY", teacher_key},
          {"PHYSROOM_LESSON", lesson}, {"PHYSROOM_PUBLIC_ADDRESS", ""},
          {"PHYSROOM_TICK_RATE", ""},  {"PHYSROOM_TLS_CERT", ""},
          {"PHYSROOM_TLS_KEY", ""},    {"PHYSROOM_WEB_PORT", ""},
          {"PHYSROOM_PUBLIC_URL", ""}, {"SPDLOG_LEVEL", "warn"}};
}

}  // namespace

SoloServer::SoloServer(const std::string& lesson, const std::string& teacher_key)
    : process_({sibling_program("physroom-server"), "--open", "--bind", "127.0.0.1", "--port", "0", "--data",
                data_.path()},
               settings_for(lesson, teacher_key)) {
  constexpr std::string_view prefix = "listening on ";
  const auto line = process_.read_line(10s).value_or("");
  if (line.empty() && process_.wait(1s) == 2)
    throw BadArgument("the private server refused that lesson or key");
  if (!line.starts_with(prefix))
    throw std::runtime_error("physroom-server, which must be beside the viewer, did not start");
  address_ = parse_address(line.substr(prefix.size())).value();
}

}  // namespace physroom::ui
