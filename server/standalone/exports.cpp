// The functions that the page's worker calls. client/web/standalone/core.d.ts declares them for it.

#include <spdlog/spdlog.h>

#include "server/standalone/local_server.hpp"

namespace physroom::standalone {
namespace {

std::unique_ptr<LocalServer> running;

std::uint32_t number_of(server::ConnectionId id) { return static_cast<std::uint32_t>(id); }

}  // namespace

extern "C" {

/// Gives why it could not start, or an empty text.
const char* physroom_start(const char* database_path, const char* teacher_key,
                           void (*deliver)(std::uint32_t, const std::uint8_t*, std::size_t),
                           void (*hang_up)(std::uint32_t)) {
  static std::string problem;
  problem.clear();
  spdlog::set_level(spdlog::level::warn);
  try {
    running = std::make_unique<LocalServer>(
        database_path, teacher_key,
        LocalServer::Page{
            [=](auto id, ByteView bytes) { deliver(number_of(id), bytes.data(), bytes.size()); },
            [=](auto id) { hang_up(number_of(id)); }},
        Clock::now());
  } catch (const std::exception& error) {
    problem = error.what();
  }
  return problem.c_str();
}

void physroom_connect(std::uint32_t id) { running->connect(server::ConnectionId{id}, Clock::now()); }

void physroom_receive(std::uint32_t id, const std::uint8_t* bytes, std::size_t size) {
  running->receiver().received(server::ConnectionId{id}, {bytes, size}, Clock::now());
}

void physroom_disconnect(std::uint32_t id) {
  running->receiver().disconnected(server::ConnectionId{id}, Clock::now());
}

/// Gives the milliseconds from its call until the next tick.
double physroom_advance() { return 1000 * to_seconds(running->advance(Clock::now())); }
}

}  // namespace physroom::standalone
