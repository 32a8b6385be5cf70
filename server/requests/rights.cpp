#include "server/requests/rights.hpp"

namespace physroom::server {
namespace {

enum class Right : std::uint8_t { anyone, teacher, administrator };

template <class T, class... Kinds>
constexpr bool is_among = (std::is_same_v<T, Kinds> || ...);

/// A request that is not named here is for teachers, so that a new one is never open by mistake.
template <class T>
Right right_for(const T& request) {
  using namespace protocol;
  if constexpr (std::is_same_v<T, Order>) {
    using enum OrderKind;
    const auto kind = request.kind;
    const bool is_servers =
        kind == add_teacher || kind == remove_teacher || kind == new_teacher_key || kind == stop_server;
    return is_servers ? Right::administrator : Right::teacher;
  }
  if (is_among<T, Watch, Follow, SetValues, Command, Record, Withdraw, ListRows, ListColumns, TypeCell,
               OpenStep, Respond, SaveNotebook, AskForHelp>)
    return Right::anyone;
  return std::is_same_v<T, Backup> ? Right::administrator : Right::teacher;
}

}  // namespace

Verdict<> check_right(const protocol::Request& request, protocol::TeacherId teacher) {
  const auto right = std::visit([](const auto& each) { return right_for(each); }, request);
  if (right != Right::anyone && teacher == protocol::TeacherId{})
    return deny(Reason::not_allowed,
                say("teacher-only", "only the teacher can do that, with the teacher key"));
  if (right == Right::administrator && teacher != protocol::TeacherId::administrator)
    return deny(Reason::not_allowed,
                say("administrator-only", "only the administrator can do that, with the server's own key"));
  return {};
}

}  // namespace physroom::server
