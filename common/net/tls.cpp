#include "common/net/tls.hpp"

#include <fmt/core.h>

#include <asio/ssl/context.hpp>
#include <fstream>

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
  return tls;
}

Tls tls_for_client(const std::optional<std::string>& ca_file) {
  auto tls = make_context(context::tls_client);
  tls->set_verify_mode(asio::ssl::verify_peer);
  if (ca_file) {
    load(*ca_file, "a PEM certificate",
         [&](asio::error_code& error) { tls->load_verify_file(*ca_file, error); });
  } else {
    tls->set_default_verify_paths();
  }
  return tls;
}

}  // namespace physroom
