#pragma once

#include <functional>
#include <optional>

#include "common/address.hpp"
#include "common/net/tls.hpp"
#include "server/web/routes.hpp"

namespace physroom::net {

constexpr std::uint16_t default_web_port = 7401;

struct ListenOn {
  /// The address to listen on. With none, the server listens on every address, IPv4 and IPv6.
  std::optional<std::string> host;
  /// The port for both TCP and UDP. 0 picks a free one.
  std::uint16_t port = default_port;
  /// The port for browsers. With none it is the default, or a free one if `port` is 0.
  std::optional<std::uint16_t> web_port;
  Tls tls;
  /// A port that is taken gives way to one of the next, and is no error.
  bool may_move = false;
};

struct Bound {
  Address main;
  Address web;
};

/// What the program that runs the server does for it.
struct Host {
  /// Is called once the ports are bound.
  std::function<void(const Bound&)> listening;
  /// Gives the links to the web page. It is asked again and again, on another thread, as they may change.
  std::function<std::vector<std::string>(const Bound&)> links;
  /// The server is on a teacher's own computer. The desk may stop it, and students keep the computer awake.
  bool is_personal = false;
};

/// Runs the server until SIGINT or SIGTERM.
void serve(const ListenOn& where, server::CoreConfig config, web::Config web, const Host& host);

}  // namespace physroom::net
