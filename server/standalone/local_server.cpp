#include "server/standalone/local_server.hpp"

#include "server/auth/secrets.hpp"

namespace physroom::standalone {
namespace {

server::CoreConfig config_for(const std::string& database_path, const std::string& teacher_key) {
  const auto library = lessons::installed_scenes();
  return {.secrets = {.teacher_key = teacher_key},
          .first_seed = server::random_id(),
          .secret_seed = server::random_id(),
          .stopwatch = [] { return Clock::now().time_since_epoch(); },
          .storage = {.database = std::make_shared<store::Database>(database_path)},
          .library = library,
          .shelf = lessons::installed_lessons(library)};
}

}  // namespace

LocalServer::LocalServer(const std::string& database_path, const std::string& teacher_key, Page page,
                         Instant now)
    : page_(std::move(page)), core_(config_for(database_path, teacher_key), *this, now) {}

// The page takes whatever it is sent at once, so a connection has always drained.
Duration LocalServer::advance(Instant now) {
  core_.advance(now);
  for (const auto id : std::exchange(draining_, {})) core_.drained(id);
  return core_.next_tick() - now;
}

}  // namespace physroom::standalone
