#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string>
#include <tl/expected.hpp>
#include <utility>

#include "common/message.hpp"

namespace physroom {

/// A value, or why the input gave none, in words that its author can act on.
template <class T = void>
using Result = tl::expected<T, Message>;

template <class... Args>
tl::unexpected<Message> fail(fmt::format_string<Args...> why, Args&&... args) {
  return tl::unexpected<Message>(fmt::format(why, std::forward<Args>(args)...));
}

tl::unexpected<Message> fail(std::same_as<Message> auto why) { return tl::unexpected(std::move(why)); }

/// Ends a program with exit status 2. Any other exception ends it with 1.
struct BadArgument : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Unwraps what was read from the command line.
template <class T>
T argument(Result<T> result) {
  if (!result) throw BadArgument(result.error().english);
  if constexpr (!std::is_void_v<T>) return *std::move(result);
}

}  // namespace physroom
