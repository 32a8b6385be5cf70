#include "client/ctl/blocking_client.hpp"

#include "client/cli/interrupt.hpp"
#include "common/command_line.hpp"

namespace physroom::ctl {
namespace {

template <class Ready>
session::RoomState wait_for(net::Client& client, const Address& address, Ready is_ready) {
  while (true) {
    const auto link = client.link();
    if (auto room = client.room(); is_ready(room)) return room;
    if (!link.problem.empty())
      throw std::runtime_error(fmt::format("{}: {}", to_string(address), link.problem));
    if (cli::interrupted()) throw std::runtime_error("interrupted before the server answered");
    std::this_thread::sleep_for(1ms);
  }
}

session::Join named(session::Join join) {
  if (join.hello.name.empty() && join.hello.teacher_key.empty()) join.hello.name = "physroom-ctl";
  return join;
}

}  // namespace

session::RoomState await_welcome(net::Client& client, const Address& address) {
  return wait_for(client, address,
                  [](const session::RoomState& room) { return room.description != nullptr; });
}

// A server that knows no classes would ignore the name, and give the order to the one that it has.
BlockingClient::BlockingClient(const net::Destination& server, const session::Join& join)
    : address_(server.address), client_(server, named(join)) {
  const bool names_class = !join.hello.class_name.empty();
  try {
    if (await_welcome(client_, address_).server_revision >= 3 || !names_class) return;
  } catch (const std::runtime_error& error) {
    if (names_class && client_.link().reason == protocol::Reason::bad_value) throw BadArgument(error.what());
    throw;
  }
  throw std::runtime_error(
      "this server is of an earlier release, and cannot be told a class: use that release's physroom-ctl");
}

session::RoomState BlockingClient::ask(protocol::Request request) {
  const auto number = client_.ask(std::move(request));
  return await([&](const session::RoomState& state) { return state.last_answered >= number; });
}

std::pair<session::RoomState, std::optional<protocol::Refusal>> BlockingClient::try_to(
    protocol::Request request) {
  const auto number = client_.ask(std::move(request));
  const auto room = wait_for(client_, address_, [&](const session::RoomState& state) {
    return number != 0 && state.last_answered >= number;
  });
  return {room, room.last_refusal && room.last_refusal->request == number ? room.last_refusal : std::nullopt};
}

session::RoomState BlockingClient::await(const std::function<bool(const session::RoomState&)>& is_ready) {
  auto room = wait_for(client_, address_, [&](const session::RoomState& state) {
    return state.last_refusal || is_ready(state);
  });
  if (const auto& refusal = room.last_refusal) {
    if (refusal->reason == protocol::Reason::bad_value) throw BadArgument(refusal->text);
    throw std::runtime_error(refusal->text);
  }
  return room;
}

void request_once(const net::Destination& server, const session::Join& join, protocol::Request request) {
  const auto room = BlockingClient(server, join).ask(std::move(request));
  print_now(fmt::format("room {}, {}: {}\n", room.roster.room, room.values.scene, room.values.change));
}

}  // namespace physroom::ctl
