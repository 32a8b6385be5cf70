#include "common/net/tls.hpp"

#include <fmt/core.h>

#include <asio/ip/address.hpp>
#include <asio/ssl/context.hpp>
#include <cstring>
#include <fstream>

#include "common/platform/sockets.hpp"

namespace physroom {
namespace {

using asio::ssl::context;

Tls make_context(context::method role) {
  auto tls = std::make_shared<context>(role);
  SSL_CTX_set_min_proto_version(tls->native_handle(), TLS1_2_VERSION);
  SSL_CTX_set_options(tls->native_handle(), SSL_OP_NO_RENEGOTIATION | SSL_OP_NO_TICKET);
  SSL_CTX_set_session_cache_mode(tls->native_handle(), SSL_SESS_CACHE_OFF);
  SSL_CTX_set_num_tickets(tls->native_handle(), 0);
  return tls;
}

X509* certificate_of(const Tls& server) { return SSL_CTX_get0_certificate(server->native_handle()); }

template <class IpAddress>
std::string text_of(const std::string& bytes) {
  typename IpAddress::bytes_type copy{};
  std::memcpy(copy.data(), bytes.data(), copy.size());
  return IpAddress(copy).to_string();
}

template <class Load>
void load(const std::string& file, std::string_view should_be, const Load& load_it) {
  if (!std::ifstream(file)) throw std::system_error(errno, std::generic_category(), "cannot read " + file);
  asio::error_code error;
  load_it(error);
  if (error) throw std::runtime_error(fmt::format("{} is not {} ({})", file, should_be, error.message()));
}

}  // namespace

Tls tls_for_server(const std::string& certificate_chain_file, const std::string& key_file) {
  auto tls = make_context(context::tls_server);
  tls->set_password_callback([](std::size_t, context::password_purpose) { return std::string(); });
  load(key_file, "a PEM private key with no passphrase",
       [&](asio::error_code& error) { tls->use_private_key_file(key_file, context::pem, error); });
  load(certificate_chain_file, "a PEM certificate",
       [&](asio::error_code& error) { tls->use_certificate_chain_file(certificate_chain_file, error); });
  if (SSL_CTX_check_private_key(tls->native_handle()) != 1)
    throw std::runtime_error(fmt::format("{} is not the key of {}", key_file, certificate_chain_file));
  if (X509_cmp_current_time(X509_get0_notAfter(certificate_of(tls))) < 0)
    throw std::runtime_error(certificate_chain_file +
                             " has expired: renew it, or check this machine's clock");
  return tls;
}

std::vector<std::string> certified_names(const Tls& server) {
  const std::unique_ptr<GENERAL_NAMES, decltype(&GENERAL_NAMES_free)> listed(
      static_cast<GENERAL_NAMES*>(
          X509_get_ext_d2i(certificate_of(server), NID_subject_alt_name, nullptr, nullptr)),
      GENERAL_NAMES_free);
  std::vector<std::string> names;
  for (int i = 0; i < sk_GENERAL_NAME_num(listed.get()); ++i) {
    const auto* name = sk_GENERAL_NAME_value(listed.get(), i);
    if (name->type != GEN_DNS && name->type != GEN_IPADD) continue;
    const std::string bytes(reinterpret_cast<const char*>(ASN1_STRING_get0_data(name->d.ia5)),
                            ASN1_STRING_length(name->d.ia5));
    if (name->type == GEN_DNS && !bytes.starts_with('*')) names.push_back(bytes);
    if (name->type == GEN_IPADD && bytes.size() == 4) names.push_back(text_of<asio::ip::address_v4>(bytes));
    if (name->type == GEN_IPADD && bytes.size() == 16) names.push_back(text_of<asio::ip::address_v6>(bytes));
  }
  return names;
}

bool is_self_signed(const Tls& server) {
  return (X509_get_extension_flags(certificate_of(server)) & EXFLAG_SS) != 0;
}

Tls tls_for_client(const std::optional<std::string>& ca_file) {
  auto tls = make_context(context::tls_client);
  tls->set_verify_mode(asio::ssl::verify_peer);
  if (ca_file) {
    load(*ca_file, "a PEM certificate",
         [&](asio::error_code& error) { tls->load_verify_file(*ca_file, error); });
  } else {
    trust_system_certificates(*tls);
  }
  return tls;
}

}  // namespace physroom
