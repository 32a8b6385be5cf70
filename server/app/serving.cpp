#include "server/app/serving.hpp"

#include <spdlog/async.h>
#include <spdlog/spdlog.h>

#include <thread>

#include "common/platform/folders.hpp"
#include "common/platform/program.hpp"
#include "server/app/startup_message.hpp"
#include "server/auth/secrets.hpp"

namespace physroom::app {
namespace {

// A terminal or a pipe that is not being read must not hold up the tick. The oldest lines are lost instead.
void log_from_another_thread() {
  constexpr std::size_t most_waiting_lines = 1024;
  spdlog::init_thread_pool(most_waiting_lines, 1);
  const auto direct = spdlog::default_logger();
  auto queued = std::make_shared<spdlog::async_logger>(direct->name(), direct->sinks().begin(),
                                                       direct->sinks().end(), spdlog::thread_pool(),
                                                       spdlog::async_overflow_policy::overrun_oldest);
  queued->set_level(direct->level());
  queued->flush_on(spdlog::level::info);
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

web::Config web_config(const Options& options) {
  web::Config config{.public_origin = options.public_link ? options.public_link->origin() : ""};
  for (const char* folder : {"web", "standalone"}) config.site.add_folder(shared_folder(folder));
  return config;
}

}  // namespace

void serve_class(const Options& options, DataFolder& data, const std::optional<Launch>& launch) {
  log_from_another_thread();
  survive_failed_writes();  // neither a closed log nor a quota may end the lesson
  const auto key = data.teacher_key(options.teacher_key);
  const server::Secrets secrets{
      .join_code = options.open ? std::nullopt : std::optional(data.join_code(options.code)),
      .teacher_key = key.value_or(options.teacher_key.value_or(server::make_teacher_key()))};
  const auto key_line = key ? "is in " + data.teacher_key_path().string()
                        : options.teacher_key
                            ? "is the one that was given"
                            : "could not be saved, so nobody has it: give one with --teacher-key";
  const auto library = lessons::installed_scenes();
  auto web = web_config(options);
  if (launch) web.sign_in.emplace(launch->ticket_secret, secrets.teacher_key);
  const Endpoints endpoints{.public_address = options.public_address,
                            .public_link = options.public_link,
                            .tls = options.listen.tls,
                            .certificate_file = options.tls_cert.value_or(""),
                            .has_page = web.site.has_page(),
                            .is_personal = launch.has_value()};
  const auto listening = [&](const net::Bound& bound) {
    if (launch) return launch->desk_is_ready(bound.web.port);
    print_now(fmt::format("{}The teacher key {}\n", startup_message(endpoints, bound, secrets.join_code),
                          key_line));
  };
  try {
    net::serve(options.listen,
               {.secrets = secrets,
                .tick_rate_hz = options.tick_rate_hz,
                .release = std::string(version()),
                .first_seed = server::random_id(),
                .secret_seed = server::random_id(),
                .storage = data.storage(secrets.teacher_key),
                .library = library,
                .lesson = options.lesson,
                .shelf = lessons::installed_lessons(library)},
               std::move(web),
               {.listening = listening,
                .links = [&](const net::Bound& bound) { return links_of(endpoints, bound); },
                .is_personal = endpoints.is_personal});
  } catch (const store::SqlError& error) {
    throw std::runtime_error(
        fmt::format("cannot read {}: {}; move it away, or name another folder with --data",
                    data.database_path().string(), error.what()));
  }
  exit_unless_log_drains();
}

}  // namespace physroom::app
