#pragma once

#include "common/result.hpp"
#include "protocol/to_viewer.hpp"

namespace physroom {

using protocol::Reason;

/// Why something that a viewer asked for was not done. It is sent as a Refusal or a Farewell.
struct Denial {
  Reason reason;
  Message why;
};

/// The result of a viewer's request: a value, or a denial.
template <class T = void>
using Verdict = tl::expected<T, Denial>;

inline tl::unexpected<Denial> deny(Reason reason, Message why) {
  return tl::unexpected(Denial{reason, std::move(why)});
}
inline tl::unexpected<Denial> bad_value(Message why) { return deny(Reason::bad_value, std::move(why)); }

inline protocol::Farewell farewell(const Denial& denial) {
  return {denial.reason, denial.why.english, denial.why.wording};
}

}  // namespace physroom
