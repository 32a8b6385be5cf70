#include "server/app/options.hpp"

#include "common/number.hpp"
#include "protocol/settings.hpp"
#include "server/auth/secrets.hpp"

namespace physroom::app {
namespace {

Result<std::string> parse_host(std::string_view text) {
  return parse_address(text, 0).and_then([](Address address) -> Result<std::string> {
    if (address.port != 0) return fail("give the address alone, and the ports with --port and --web-port");
    return std::move(address.host);
  });
}

Result<std::uint16_t> parse_port(std::string_view text) {
  return parse_whole_number_in(text, 0, UINT16_MAX).map([](int port) {
    return static_cast<std::uint16_t>(port);
  });
}

}  // namespace

void declare_place(Flags flags, Options& options) {
  // Kubernetes sets PHYSROOM_PORT to a URL when a service is named physroom.
  flags
      .value("--port", "N", "For TCP and UDP (default 7400; 0 picks one)",
             into(options.listen.port, parse_port))
      .environment("PHYSROOM_LISTEN_PORT");
  flags
      .value("--web-port", "N", "For browsers (default 7401, or with --port 0 a free one)",
             into(options.listen.web_port, parse_port))
      .environment("PHYSROOM_WEB_PORT");
  flags
      .value("--data", "DIR", "Keeps the class's data (by default, in the user's own data)",
             into(options.data))
      .environment("PHYSROOM_DATA");
  flags.value("--restore", "FILE", "Put this backup in the place of the data, which is kept beside it",
              into(options.backup_to_restore));
}

void declare(Flags flags, Options& options) {
  flags.value("--bind", "ADDR", "Listen on this address alone", into(options.listen.host, parse_host))
      .environment("PHYSROOM_BIND");
  declare_place(flags, options);
  flags
      .value("--tick-rate", "HZ", "Ticks a second (default 60)",
             into(options.tick_rate_hz, protocol::parse_tick_rate))
      .environment("PHYSROOM_TICK_RATE");
  flags
      .value("--lesson", "FILE", "Start this lesson: a file, or a name such as pendulum-period",
             into(options.lesson, protocol::read_lesson))
      .environment("PHYSROOM_LESSON");
  flags
      .value("--code", "CODE", "The join code: eight letters and digits",
             into(options.code, server::parse_join_code))
      .environment("PHYSROOM_CODE");
  flags.toggle("--open", "Ask for no join code", options.open).environment("PHYSROOM_OPEN");
  flags
      .value("--teacher-key", "KEY", "At least 16 characters",
             into(options.teacher_key, server::parse_teacher_key))
      .environment("PHYSROOM_TEACHER_KEY");
  flags
      .value("--public-address", "ADDRESS", "The address to tell students",
             into(options.public_address, [](std::string_view text) { return parse_address(text, 0); }))
      .environment("PHYSROOM_PUBLIC_ADDRESS");
  flags
      .value("--public-url", "URL", "The link to tell students, if a proxy or another port leads here",
             into(options.public_link, web::parse_link))
      .environment("PHYSROOM_PUBLIC_URL");
  flags
      .value("--tls-cert", "FILE", "Take only TLS, with this certificate chain (PEM)", into(options.tls_cert))
      .environment("PHYSROOM_TLS_CERT");
  flags.value("--tls-key", "FILE", "The certificate's private key (PEM)", into(options.tls_key))
      .environment("PHYSROOM_TLS_KEY");
}

}  // namespace physroom::app
