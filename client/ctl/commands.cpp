#include "client/ctl/commands.hpp"

#include "client/cli/interrupt.hpp"
#include "common/program.hpp"

namespace physroom::ctl {
namespace {

template <class Ready>
session::RoomState await(net::Client& client, const Address& address, Ready is_ready) {
  while (true) {
    const auto link = client.link();
    if (auto room = client.room(); is_ready(room)) return room;
    if (!link.problem.empty())
      throw std::runtime_error(fmt::format("{}: {}", to_string(address), link.problem));
    if (cli::interrupted()) throw std::runtime_error("interrupted before the server answered");
    std::this_thread::sleep_for(1ms);
  }
}

}  // namespace

session::RoomState await_welcome(net::Client& client, const Address& address) {
  return await(client, address, [](const session::RoomState& room) { return room.description != nullptr; });
}

void request_once(const net::Destination& server, session::Join join, protocol::Request request) {
  if (join.hello.name.empty() && join.hello.teacher_key.empty()) join.hello.name = "physroom-ctl";
  net::Client client(server, std::move(join));
  await_welcome(client, server.address);
  const auto number = client.ask(std::move(request));
  const auto room = await(client, server.address,
                          [&](const session::RoomState& state) { return state.last_answered >= number; });
  if (const auto& refusal = room.last_refusal) {
    if (refusal->reason == protocol::Reason::bad_value) throw BadArgument(refusal->text);
    throw std::runtime_error(refusal->text);
  }
  print_now(fmt::format("room {}, {}: {}\n", room.roster.room, room.values.scene, room.values.change));
}

}  // namespace physroom::ctl
