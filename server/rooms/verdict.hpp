#pragma once

#include "common/result.hpp"
#include "protocol/to_viewer.hpp"

namespace physroom::rooms {

using protocol::Reason;

/// Why something that a viewer asked for was not done.
struct Denial {
  Reason reason;
  std::string text;
};

template <class T = void>
using Verdict = tl::expected<T, Denial>;

template <class... Args>
tl::unexpected<Denial> deny(Reason reason, fmt::format_string<Args...> why, Args&&... args) {
  return tl::unexpected(Denial{reason, fmt::format(why, std::forward<Args>(args)...)});
}

inline tl::unexpected<Denial> bad_value(const std::string& why) { return deny(Reason::bad_value, "{}", why); }

}  // namespace physroom::rooms
