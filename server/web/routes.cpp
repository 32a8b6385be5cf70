#include "server/web/routes.hpp"

#include "server/web/link.hpp"
#include "server/web/metrics.hpp"
#include "server/web/web_socket.hpp"

namespace physroom::web {
namespace {

Response with_header(Response response, std::string name, std::string value) {
  response.headers.emplace_back(std::move(name), std::move(value));
  return response;
}

Response send_to_https(const Request& request) {
  auto link = parse_link(fmt::format("http://{}", request.header("host")));
  if (!link || request.wants_upgrade || !request.path.starts_with('/'))
    return Response::plain(400, "this server takes only encrypted connections: use https");
  link->is_secure = true;
  return with_header(Response::plain(307, "use https"), "Location", link->origin() + request.path);
}

/// Safari 15 does not take 'self' to cover a WebSocket, so the socket is named. A policy cannot name an IPv6
/// address, and must not repeat whatever a request calls its host, so for those it allows any socket.
std::string policy_for(const Request& request, std::string_view public_origin) {
  std::string sockets;
  const auto allow = [&](std::string_view place) {
    const auto host = lower_case(place);
    const bool is_plain =
        !host.empty() && !host.starts_with(':') &&
        host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-.:") == std::string::npos;
    sockets += is_plain ? fmt::format(" ws://{0} wss://{0}", host) : " ws: wss:";
  };
  allow(request.header("host"));
  if (!public_origin.empty()) allow(public_origin.substr(public_origin.rfind('/') + 1));
  return fmt::format(
      "default-src 'self'; connect-src 'self'{}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
      sockets);
}

}  // namespace

Response Routes::answer(const Request& request, const Caller& caller, Instant now) {
  if (request.method != "GET" && request.method != "HEAD")
    return with_header(Response::plain(405, "only GET and HEAD are served"), "Allow", "GET, HEAD");
  if (request.path == "/healthz") return Response::plain(200, "ok");
  if (request.path == "/metrics") return metrics(now);
  if (config_.needs_tls && !caller.is_encrypted) return send_to_https(request);
  if (request.path == "/socket") return shake_hands(request, config_.public_origin);
  if (request.path == "/sign-in" && config_.sign_in)
    return config_.sign_in->answer(request, caller.host, now);
  // It carries a policy of its own, which lets a course's page show it in a frame.
  if (request.path == StaticFiles::standalone_path) return config_.site.answer(request);
  // The pages' links are relative, so they would not work under this path.
  for (const std::string page : {"desk", "build"}) {
    if (request.path == "/" + page + "/")
      return with_header(Response::plain(307, "see ../" + page), "Location", "../" + page);
  }
  return with_header(config_.site.answer(request), "Content-Security-Policy",
                     policy_for(request, config_.public_origin));
}

// Gathering the metrics goes through every room, so they are cached for a moment.
Response Routes::metrics(Instant now) {
  if (!metrics_ || now >= metrics_expire_) {
    metrics_ = std::make_shared<std::string>(metrics_of(core_.status(now)));
    metrics_expire_ = now + 250ms;
  }
  return {200,
          {{"Content-Type", "text/plain; version=0.0.4; charset=utf-8"}, {"Cache-Control", "no-store"}},
          metrics_};
}

}  // namespace physroom::web
