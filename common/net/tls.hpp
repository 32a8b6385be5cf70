#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace asio::ssl {
class context;  // NOLINT(readability-identifier-naming): Asio's own, which is slow to include
}

namespace physroom {

/// Certificates and rules for TLS 1.2 and later. Null stands for no TLS.
using Tls = std::shared_ptr<asio::ssl::context>;

// Files are PEM. One that cannot be used throws, with its name and what to do.

Tls tls_for_server(const std::string& certificate_chain_file, const std::string& key_file);
/// Trusts the certificates in this file alone, or with none, the system's.
Tls tls_for_client(const std::optional<std::string>& ca_file);

/// The host names and IP addresses that a server's certificate is for, but for wildcards.
std::vector<std::string> certified_names(const Tls& server);
bool is_self_signed(const Tls& server);

}  // namespace physroom
