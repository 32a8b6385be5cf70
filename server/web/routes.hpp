#pragma once

#include "server/core/server_core.hpp"
#include "server/web/sign_in.hpp"
#include "server/web/static_files.hpp"

namespace physroom::web {

struct Config {
  StaticFiles site;
  /// The page's origin as browsers see it, if there is a proxy in front of the server.
  std::string public_origin;
  /// A connection that is not encrypted may then only ask for the health and the metrics.
  bool needs_tls = false;
  /// Only a server that physroom-desk has started has this.
  std::optional<SignIn> sign_in;
};

/// Who sent a request.
struct Caller {
  /// An IP address.
  std::string host;
  bool is_encrypted = false;
};

/// Chooses the response to each HTTP request, by its path.
class Routes {
 public:
  Routes(Config config, const server::ServerCore& core) : config_(std::move(config)), core_(core) {}

  Response answer(const Request& request, const Caller& caller, Instant now);

 private:
  Response metrics(Instant now);

  Config config_;
  const server::ServerCore& core_;
  std::shared_ptr<const std::string> metrics_;
  Instant metrics_expire_;
};

}  // namespace physroom::web
