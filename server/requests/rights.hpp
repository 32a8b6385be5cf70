#pragma once

#include "protocol/to_server.hpp"
#include "protocol/verdict.hpp"

namespace physroom::server {

/// Whether someone who has joined may make this kind of request at all. `teacher` is 0 for anyone else. Which
/// class it is about is checked where the class is found.
Verdict<> check_right(const protocol::Request& request, protocol::TeacherId teacher);

}  // namespace physroom::server
