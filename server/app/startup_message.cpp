#include "server/app/startup_message.hpp"

#include <array>
#include <qrcodegen.hpp>

#include "server/net/interfaces.hpp"

namespace physroom::app {
namespace {

// With TLS, only the names in the certificate will do.
std::vector<Address> addresses_of(const Endpoints& endpoints, const net::Bound& bound) {
  std::vector<Address> addresses;
  if (endpoints.public_address) {
    addresses.push_back(*endpoints.public_address);
  } else if (endpoints.tls) {
    for (const auto& name : certified_names(endpoints.tls)) addresses.push_back({name, 0});
  }
  if (addresses.empty()) {
    const auto adapters = adapter_addresses();
    addresses = net::usable_addresses(bound.main, adapters);
    // From this the desk knows that the laptop is on no network.
    if (endpoints.is_personal && !net::is_on_a_network(adapters) && !is_loopback(addresses[0].host))
      addresses.insert(addresses.begin(), {"127.0.0.1", 0});
  }
  for (auto& address : addresses) address.port = address.port == 0 ? bound.main.port : address.port;
  return addresses;
}

/// Two modules to a character. Each line sets white on black, even in a log, which may be read on a terminal
/// of either colour. It is the light modules that are drawn, for a dark screen that ignores the colours.
std::string qr_code(const std::string& link) {
  constexpr int margin = 4;  // the quiet zone that the standard asks for
  constexpr std::array blocks{"█", "▄", "▀", " "};
  const auto code = qrcodegen::QrCode::encodeText(link.c_str(), qrcodegen::QrCode::Ecc::LOW);
  std::string text;
  for (int y = -margin; y < code.getSize() + margin; y += 2) {
    text += "  \x1b[38;5;231;48;5;16m";
    for (int x = -margin; x < code.getSize() + margin; ++x)
      text += blocks[int{code.getModule(x, y)} + 2 * int{code.getModule(x, y + 1)}];
    text += "\x1b[0m\n";
  }
  return text;
}

std::string viewer_commands(const Endpoints& endpoints, const net::Bound& bound,
                            const std::optional<std::string>& code) {
  std::string flags = endpoints.tls ? " --tls" : "";
  if (endpoints.tls && is_self_signed(endpoints.tls))
    flags += " --ca " + std::filesystem::path(endpoints.certificate_file).filename().string();
  if (code) flags += " --code " + *code;
  std::string text;
  for (const auto& address : addresses_of(endpoints, bound)) {
    // Quotes keep a shell from reading an IPv6 address's brackets as a pattern.
    const auto shown = to_string(address);
    text +=
        fmt::format("  physroom-viewer {}{}\n", shown.starts_with('[') ? "'" + shown + "'" : shown, flags);
  }
  return text;
}

}  // namespace

std::vector<std::string> links_of(const Endpoints& endpoints, const net::Bound& bound) {
  constexpr std::size_t most_links = 12;  // they go in one message
  if (!endpoints.has_page) return {};
  if (endpoints.public_link) return {endpoints.public_link->url()};
  std::vector<std::string> links;
  auto addresses = addresses_of(endpoints, bound);
  // A name is easier to type, and some browsers warn of a bare address. But not every network finds it.
  if (const auto name = net::host_name(bound.main); name && !endpoints.public_address && !endpoints.tls)
    addresses.insert(addresses.begin() + 1, {*name, 0});
  for (const auto& address : addresses) {
    if (links.size() < most_links)
      links.push_back(web::Link{endpoints.tls != nullptr, {address.host, bound.web.port}}.url());
  }
  return links;
}

// The code is in the link's fragment, which a browser keeps to itself, so no proxy logs it.
std::string startup_message(const Endpoints& endpoints, const net::Bound& bound,
                            const std::optional<std::string>& code) {
  auto text = fmt::format("listening on {}\nweb on {}\n", to_string(bound.main), to_string(bound.web));
  const auto links = links_of(endpoints, bound);
  if (links.empty())
    return text + "This build has no web page. Students join with:\n" +
           viewer_commands(endpoints, bound, code);
  const auto fragment = code ? "#code=" + *code : "";
  text += qr_code(links[0] + fragment) + "Students scan that, or open:\n";
  for (const auto& link : links) text += fmt::format("  {}{}\n", link, fragment);
  return fmt::format("{}or, with the viewer installed:\n{}The teacher's desk is {}desk\n", text,
                     viewer_commands(endpoints, bound, code), links[0]);
}

}  // namespace physroom::app
