#include "client/cli/join_flags.hpp"

#include "common/name_lookup.hpp"
#include "common/number.hpp"
#include "common/text.hpp"

namespace physroom::cli {
namespace {

Result<std::uint8_t> parse_seat(std::string_view text) {
  return parse_whole_number_in(text, 1, protocol::seats_per_room).map([](int seat) {
    return static_cast<std::uint8_t>(seat);
  });
}

Result<session::Transport> parse_transport(std::string_view text) {
  constexpr std::array<std::string_view, 3> in_order{"auto", "udp", "tcp"};
  return look_up_name("transport", text, in_order).map([](std::size_t index) {
    return static_cast<session::Transport>(index);
  });
}

}  // namespace

Flag JoinFlags::declare_secrets(Flags flags) {
  auto& hello = join.hello;
  flags.value("--code", "CODE", "The join code that the server printed", into(hello.code, text_of("code")));
  flags.value("--class", "NAME",
              "With the teacher key: one of your classes, or TEACHER/NAME (default: your current one)",
              into(hello.class_name, text_of("class's name", 2 * protocol::max_name_characters + 1)));
  return flags.value("--teacher-key", "KEY", "Join as the teacher",
                     into(hello.teacher_key, text_of("key", protocol::max_teacher_key_characters)));
}

Flag JoinFlags::declare_address(Flags flags) {
  flags.toggle("--tls", "Encrypt the connection, and check the server's certificate", tls);
  flags.value("--ca", "FILE", "Trust this certificate (PEM), not the system's; implies --tls",
              [this](const std::string& file) {
                ca_file = file;
                tls = true;
              });
  return flags.value("address", "ADDRESS", "HOST, HOST:PORT or [IPV6]:PORT",
                     into(address, [](std::string_view text) { return parse_address(text); }));
}

void JoinFlags::declare(Flags flags) {
  auto& hello = join.hello;
  flags.value("--name", "N", "Your name, as the room sees it", into(hello.name, text_of("name")));
  flags.value("--room", "R", "A room to join or make", into(hello.room, text_of("room's name")));
  const auto seat =
      flags.value("--seat", "1..5", "Default: the lowest free one", into(hello.seat, parse_seat));
  flags.toggle("--spectate", "Watch, and take no seat", spectate).excludes(seat);
  flags.value("--scene", "S", "The scene to look at (default: the lesson's, or balls)",
              into(hello.scene, text_of("scene's name")));
  declare_secrets(flags);
  flags.value("--personal-code", "CODE", "Be the student that you were on another device",
              into(hello.personal_code, text_of("personal code")));
  flags.value("--transport", "auto|udp|tcp", "Default: UDP while it works",
              into(join.transport, parse_transport));
}

net::Destination JoinFlags::destination() const {
  return {address.value_or(Address()), tls ? tls_for_client(ca_file) : nullptr};
}

session::Join JoinFlags::as(protocol::Role role) const {
  auto chosen = join;
  chosen.hello.role = role;
  if (spectate) chosen.hello.role = protocol::Role::spectator;
  if (join.hello.seat != 0 && role != protocol::Role::commander) chosen.hello.role = protocol::Role::student;
  return chosen;
}

}  // namespace physroom::cli
