#pragma once

#include "tests/support/programs.hpp"

namespace physroom::test {

/// A self-signed certificate, made as docs/security.md says.
struct Certificate {
  /// `names` is as OpenSSL writes them: "DNS:localhost,IP:127.0.0.1".
  explicit Certificate(const std::string& names) {
    const auto made = run({"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
                           "-nodes", "-days", "365", "-subj", "/CN=physroom", "-addext",
                           "subjectAltName=" + names, "-keyout", key, "-out", file});
    if (made.status != 0) throw std::runtime_error(made.errors);
  }

  Words flags() const { return {"--tls-cert", file, "--tls-key", key}; }

  TemporaryFolder folder;
  std::string file = folder.path() + "/cert.pem";
  std::string key = folder.path() + "/key.pem";
};

}  // namespace physroom::test
