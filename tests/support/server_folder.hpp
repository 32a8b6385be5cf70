#pragma once

// For tests of a real server whose data outlasts it.

#include <filesystem>
#include <fstream>

#include "client/net/client.hpp"
#include "tests/support/status.hpp"
#include "tests/support/taught_class.hpp"

namespace physroom::test {

struct ServerFolder {
  Words flags() const { return {"--open", "--teacher-key", teacher_key, "--data", data}; }
  /// See tests/preload/faulty_disk.cpp.
  Environment faulty_disk() const {
    return {{"LD_PRELOAD", sibling_program("libfaulty_disk.so")},
            {"FAULTY_DISK", scratch.path()},
            {"ASAN_OPTIONS", "verify_asan_link_order=0"}};
  }
  void set(const char* fault, bool is_so) const {
    const auto flag = scratch.path() + "/" + fault;
    is_so ? (void)std::ofstream(flag) : (void)std::filesystem::remove(flag);
  }

  TemporaryFolder scratch;
  std::string data = scratch.path() + "/data";
  std::string database = data + "/class.sqlite";
};

inline Outcome as_teacher(const Server& server, const std::string& command, const Words& more = {},
                          const std::string& key = teacher_key) {
  return run(Words{"physroom-ctl", command, server.where(), "--teacher-key", key} + more);
}

inline Outcome record_one(const Server& server, const Words& more = {}) {
  return run(Words{"physroom-ctl", "watch", server.where(), "--row-at", "0", "--duration", "0.3"} + more);
}

/// Presses Record, unless the last row is still unconfirmed. Says whether it did.
inline bool press_record(net::Client& client) {
  bool pressed = false;
  client.with([&](session::Session& session) {
    const auto picture = session.picture(Clock::now());
    pressed =
        picture && session.room().rows_waiting == 0 && session.join_state() == session::JoinState::joined;
    if (picture && pressed) session.record(*picture);
  });
  return pressed;
}

/// A launcher that runs a program under the shell's `ulimit`, such as "-n 256".
inline Words limited_to(const std::string& limit) {
  return {"bash", "-c", "ulimit " + limit + R"( && exec "$0" "$@")"};
}

}  // namespace physroom::test
