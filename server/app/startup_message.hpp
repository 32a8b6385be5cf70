#pragma once

#include "server/net/server.hpp"
#include "server/web/link.hpp"

namespace physroom::app {

/// What, beside its ports, decides how students reach this server.
struct Endpoints {
  std::optional<Address> public_address;
  std::optional<web::Link> public_link;
  Tls tls;
  std::string certificate_file;
  bool has_page = false;
  /// As in net::Host.
  bool is_personal = false;
};

/// The addresses of the web page, the likeliest first.
std::vector<std::string> links_of(const Endpoints& endpoints, const net::Bound& bound);

/// What the server prints on starting: where it listens, and what students open or type.
std::string startup_message(const Endpoints& endpoints, const net::Bound& bound,
                            const std::optional<std::string>& code);

}  // namespace physroom::app
