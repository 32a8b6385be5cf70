#include "common/address.hpp"

#include <algorithm>
#include <cctype>

#include "common/number.hpp"
#include "common/text.hpp"

namespace physroom {
namespace {

bool is_host(std::string_view host) {
  constexpr std::size_t longest_dns_name = 253;
  return !host.empty() && host.size() <= longest_dns_name &&
         std::ranges::all_of(host, [](unsigned char each) {
           return std::isalnum(each) != 0 ||
                  std::string_view(".-_:%").find(char(each)) != std::string_view::npos;
         });
}

}  // namespace

Result<Address> parse_address(std::string_view text, std::uint16_t port_if_none) {
  text = trim(text);
  std::string_view host = text;
  std::string_view rest;
  if (const auto close = text.find(']'); text.starts_with('[') && close != std::string_view::npos) {
    host = text.substr(1, close - 1);
    rest = text.substr(close + 1);
  } else if (std::ranges::count(text, ':') == 1) {
    host = text.substr(0, text.find(':'));
    rest = text.substr(host.size());
  }
  if (!is_host(host) || !(rest.empty() || rest.starts_with(':')) || rest.starts_with("://")) {
    return fail("{} is not an address: use HOST, HOST:PORT or [IPV6]:PORT", quote(text));
  }
  if (rest.empty()) return Address{std::string(host), port_if_none};
  const auto port = parse_whole_number_in(rest.substr(1), 1, UINT16_MAX);
  if (!port) return fail("in the address {}, the port {}", quote(text), port.error());
  return Address{std::string(host), static_cast<std::uint16_t>(*port)};
}

std::string to_string(const Address& address) {
  if (address.host.find(':') != std::string::npos) return fmt::format("[{}]:{}", address.host, address.port);
  return fmt::format("{}:{}", address.host, address.port);
}

}  // namespace physroom
