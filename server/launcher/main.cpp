#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/spdlog.h>

#include <thread>

#include "common/platform/desktop.hpp"
#include "common/platform/folders.hpp"
#include "common/platform/program.hpp"
#include "server/app/serving.hpp"
#include "server/auth/secrets.hpp"
#include "server/launcher/desk_address.hpp"

namespace physroom::launcher {
namespace {

namespace fs = std::filesystem;

/// Gives the first true value of `look`, or its last if ten seconds pass.
template <class Look>
auto await(const Look& look) {
  const auto deadline = Clock::now() + 10s;
  auto found = look();
  for (; !found && Clock::now() < deadline; found = look()) std::this_thread::sleep_for(50ms);
  return found;
}

// Started with a click, the program has no output, so a failure to print is no error.
void open_desk(const DeskAddress& desk) {
  const auto link = desk.link();
  std::printf("The desk is opening in your browser. If it does not, open this there:\n  %s\n", link.c_str());
  std::fflush(stdout);
  open_in_browser(link);
}

void log_to_file_too(const fs::path& folder) try {
  constexpr std::size_t most_bytes = 1 << 20;
  spdlog::default_logger()->sinks().push_back(std::make_shared<spdlog::sinks::rotating_file_sink_mt>(
      (folder / "physroom.log").string(), most_bytes, 1));
} catch (const spdlog::spdlog_ex& error) {
  spdlog::warn("{}", error.what());
}

void start_server(app::Options options, const fs::path& folder) {
  if (!fs::exists(shared_folder("web") / "desk.html"))
    throw std::runtime_error(
        fmt::format("the desk is missing from {}: install or extract all of physroom again",
                    shared_folder("web").string()));
  app::DataFolder data(options.data);
  log_to_file_too(folder);
  options.listen.may_move = true;
  DeskAddress desk{.process_id = own_process_id(), .ticket_secret = server::make_teacher_key()};
  std::optional<TrayIcon> tray;
  const auto desk_is_ready = [&](std::uint16_t port) {
    desk.port = port;
    if (const auto why = desk.write(folder))
      spdlog::warn("a second start cannot open this desk: {}", why.message());
    const auto open = [desk] { std::thread(open_desk, desk).detach(); };
    tray.emplace(open);
    open();
  };
  serve_class(options, data, app::Launch{desk.ticket_secret, desk_is_ready});
}

void start_or_reopen(const app::Options& options, const fs::path& folder) try {
  start_server(options, folder);
} catch (const app::FolderInUse&) {
  // The other may be starting still, or be a physroom-server, which has no desk to open in this way.
  const auto desk = await([&] { return DeskAddress::read(folder); });
  if (!desk) throw;
  open_desk(*desk);
}

void stop_server(const fs::path& folder) {
  const auto is_free = [&] { return FolderLock().try_lock(folder); };
  if (is_free()) return;
  ask_to_stop(app::DataFolder::holder_of(folder));
  if (!await(is_free))
    throw std::runtime_error("the server that is using " + folder.string() + " did not stop");
}

void run(const app::Options& options, bool stops) try {
  const auto folder = app::DataFolder::path_for(options.data);
  if (stops) return stop_server(folder);
  if (const auto& backup = options.backup_to_restore)
    spdlog::info("{}", app::DataFolder(options.data).restore(*backup));
  start_or_reopen(options, folder);
} catch (const std::exception& error) {
  show_error(fmt::format("physroom could not {}: {}.", stops ? "stop" : "start", error.what()));
  throw;
}

}  // namespace
}  // namespace physroom::launcher

int main(int argc, char** argv) {
  using namespace physroom;
  app::Options options;
  bool stops = false;
  return run_program(
      {.name = "physroom-desk",
       .summary = "Starts a server on this computer if none is running, and opens its desk in the browser.",
       .declare =
           [&](Flags flags) {
             app::declare_place(flags, options);
             flags.toggle("--stop", "Stop the server instead, if it is running", stops);
           },
       .run = [&] { launcher::run(options, stops); }},
      argc, argv);
}
