#pragma once

#include "common/address.hpp"
#include "common/platform/files.hpp"
#include "common/platform/process.hpp"

namespace physroom::ui {

/// A private, open physroom-server on a free loopback port, with data of its own. It ends with this object.
class SoloServer {
 public:
  /// Either may be empty.
  SoloServer(const std::string& lesson, const std::string& teacher_key);
  const Address& address() const { return address_; }

 private:
  TemporaryFolder data_;
  Process process_;
  Address address_;
};

}  // namespace physroom::ui
