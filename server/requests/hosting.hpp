#pragma once

#include <functional>
#include <string>
#include <vector>

namespace physroom::server {

/// What the program around the core knows of the computer that it runs on, for the teacher's desk.
struct Hosting {
  /// The addresses of the web page, the likeliest first.
  std::vector<std::string> links;
  /// Whether another computer has connected, which shows that no firewall is in the way.
  bool is_reached = false;
  /// Stops the server soon, and must not call back into the core. It is empty unless a teacher may do that.
  std::function<void()> stop;
};

}  // namespace physroom::server
