#include "client/ui/solo_server.hpp"

namespace physroom::ui {
namespace {

// Settings meant for a class's server must not reach this one.
const Environment private_settings{{"PHYSROOM_CODE", ""},
                                   {"PHYSROOM_TEACHER_KEY", ""},
                                   {"PHYSROOM_PUBLIC_ADDRESS", ""},
                                   {"PHYSROOM_TICK_RATE", ""},
                                   {"SPDLOG_LEVEL", "warn"}};

}  // namespace

SoloServer::SoloServer()
    : process_({sibling_program("physroom-server"), "--open", "--bind", "127.0.0.1", "--port", "0", "--data",
                data_.path()},
               private_settings) {
  constexpr std::string_view prefix = "listening on ";
  const auto line = process_.read_line(10s).value_or("");
  if (!line.starts_with(prefix))
    throw std::runtime_error("physroom-server, which must be beside the viewer, did not start");
  address_ = parse_address(line.substr(prefix.size())).value();
}

}  // namespace physroom::ui
