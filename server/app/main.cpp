#include <spdlog/async.h>
#include <spdlog/spdlog.h>

#include <csignal>
#include <thread>

#include "common/command_line.hpp"
#include "common/number.hpp"
#include "common/process.hpp"
#include "protocol/settings.hpp"
#include "server/app/data_folder.hpp"
#include "server/app/startup_message.hpp"
#include "server/auth/secrets.hpp"

namespace physroom::app {
namespace {

struct Options {
  net::ListenOn listen;
  int tick_rate_hz = default_tick_rate_hz;
  std::optional<std::string> data;
  std::optional<protocol::LessonWithScenes> lesson;
  std::optional<std::string> code;
  bool open = false;
  std::optional<std::string> teacher_key;
  std::optional<Address> public_address;
  std::optional<web::Link> public_link;
  std::optional<std::string> tls_cert;
  std::optional<std::string> tls_key;
};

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

void declare(Flags flags, Options& options) {
  flags.value("--bind", "ADDR", "Listen on this address alone", into(options.listen.host, parse_host))
      .environment("PHYSROOM_BIND");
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
      .value("--tick-rate", "HZ", "Ticks a second (default 60)",
             into(options.tick_rate_hz, protocol::parse_tick_rate))
      .environment("PHYSROOM_TICK_RATE");
  flags.value("--data", "DIR", "Keeps the class's data (default ~/.local/state/physroom)", into(options.data))
      .environment("PHYSROOM_DATA");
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

// A terminal or a pipe that is not being read must not hold up the tick. The oldest lines are lost instead.
void log_from_another_thread() {
  constexpr std::size_t most_waiting_lines = 1024;
  spdlog::init_thread_pool(most_waiting_lines, 1);
  const auto direct = spdlog::default_logger();
  auto queued =
      std::make_shared<spdlog::async_logger>(direct->name(), direct->sinks().front(), spdlog::thread_pool(),
                                             spdlog::async_overflow_policy::overrun_oldest);
  queued->set_level(direct->level());
  spdlog::set_default_logger(std::move(queued));
}

/// Exiting in the usual way would wait for ever for a log that nobody reads.
void exit_unless_log_drains() {
  spdlog::default_logger()->flush();  // it leaves the queue once all before it are written
  const auto deadline = Clock::now() + 300ms;
  for (; spdlog::thread_pool()->queue_size() > 0; std::this_thread::sleep_for(1ms)) {
    if (Clock::now() > deadline) std::_Exit(0);
  }
}

// Starting again would not mend a certificate, so it counts as a bad argument, after which systemd gives up.
Tls load_tls(const std::string& certificate_file, const std::string& key_file) try {
  return tls_for_server(certificate_file, key_file);
} catch (const std::runtime_error& error) {
  throw BadArgument(error.what());
}

void run(const Options& options) {
  if (options.open && options.code) throw BadArgument("--open asks for no code, so it cannot go with --code");
  if (options.tls_cert.has_value() != options.tls_key.has_value())
    throw BadArgument("--tls-cert and --tls-key go together");
  auto listen = options.listen;
  if (options.tls_cert && options.tls_key) listen.tls = load_tls(*options.tls_cert, *options.tls_key);
  log_from_another_thread();
  std::signal(SIGPIPE, SIG_IGN);  // a closed log must not end the lesson
  std::signal(SIGXFSZ, SIG_IGN);  // nor must a quota
  DataFolder data(options.data);
  const auto key = data.teacher_key(options.teacher_key);
  const server::Secrets secrets{
      .join_code = options.open ? std::nullopt : std::optional(data.join_code(options.code)),
      .teacher_key = key.value_or(options.teacher_key.value_or(server::make_teacher_key()))};
  const auto key_line = key ? "is in " + data.teacher_key_path().string()
                        : options.teacher_key
                            ? "is the one that was given"
                            : "could not be saved, so nobody has it: give one with --teacher-key";
  const auto library = lessons::installed_scenes();
  auto site = web::StaticFiles::read(shared_folder("web"));
  Endpoints endpoints{.public_address = options.public_address,
                      .public_link = options.public_link,
                      .tls = listen.tls,
                      .certificate_file = options.tls_cert.value_or(""),
                      .has_page = site.has_page()};
  try {
    net::serve(
        listen,
        {.secrets = secrets,
         .tick_rate_hz = options.tick_rate_hz,
         .release = std::string(version()),
         .first_seed = server::random_id(),
         .storage = data.open_storage(),
         .library = library,
         .lesson = options.lesson,
         .shelf = lessons::installed_lessons(library)},
        {.site = std::move(site), .public_origin = options.public_link ? options.public_link->origin() : ""},
        [&](const net::Bound& bound) {
          endpoints.bound = bound;
          print_now(
              fmt::format("{}The teacher key {}\n", startup_message(endpoints, secrets.join_code), key_line));
          return links_of(endpoints);
        });
  } catch (const store::SqlError& error) {
    throw std::runtime_error(
        fmt::format("cannot read {}: {}; move it away, or name another folder with --data",
                    data.database_path().string(), error.what()));
  }
  exit_unless_log_drains();
}

}  // namespace
}  // namespace physroom::app

int main(int argc, char** argv) {
  using namespace physroom;
  app::Options options;
  return run_program({.name = "physroom-server",
                      .summary = "Steps every room's scenes and serves them to viewers.",
                      .declare = [&](Flags flags) { app::declare(flags, options); },
                      .run = [&] { app::run(options); }},
                     argc, argv);
}
