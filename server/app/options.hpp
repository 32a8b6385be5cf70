#pragma once

#include "common/command_line.hpp"
#include "server/net/server.hpp"
#include "server/web/link.hpp"

namespace physroom::app {

struct Options {
  net::ListenOn listen;
  int tick_rate_hz = default_tick_rate_hz;
  std::optional<std::string> data;
  std::optional<std::string> backup_to_restore;
  std::optional<protocol::LessonWithScenes> lesson;
  std::optional<std::string> code;
  bool open = false;
  std::optional<std::string> teacher_key;
  std::optional<Address> public_address;
  std::optional<web::Link> public_link;
  std::optional<std::string> tls_cert;
  std::optional<std::string> tls_key;
};

/// The ports, the data folder and --restore, which physroom-desk takes too.
void declare_place(Flags flags, Options& options);
/// All of physroom-server's flags.
void declare(Flags flags, Options& options);

}  // namespace physroom::app
