#include "client/ui/viewer.hpp"

#include <spdlog/spdlog.h>

#include "client/cli/interrupt.hpp"
#include "client/ui/join_screen.hpp"
#include "client/ui/room_screen.hpp"
#include "client/ui/solo_server.hpp"
#include "client/ui/window.hpp"

namespace physroom::ui {
namespace {

using session::Standing;

session::Join as_student(const cli::JoinFlags& form, Bytes token) {
  auto join = form.as(protocol::Role::student);
  join.hello.token = std::move(token);
  return join;
}

/// One stay on one server, from dialling to leaving.
struct Visit {
  Visit(const cli::JoinFlags& form, bool solo, Bytes token = {})
      : server(solo || !form.address ? std::make_unique<SoloServer>() : nullptr),
        address(server ? server->address() : form.address.value_or(Address{})),
        client(server ? net::Destination(address) : form.destination(), as_student(form, std::move(token))),
        screen(client) {}

  std::unique_ptr<SoloServer> server;
  Address address;
  net::Client client;
  RoomScreen screen;
};

class Viewer {
 public:
  explicit Viewer(const ViewerOptions& options)
      : options_(options), window_(options.size), join_screen_(options.join) {
    if (options.solo || options.join.address) visit_ = std::make_unique<Visit>(options.join, options.solo);
    is_first_try_ = visit_ != nullptr;
  }

  void run() {
    const auto screenshot_at = Clock::now() + from_seconds(options_.after_s);
    while (!window_.should_close() && !cli::interrupted()) {
      const bool visible = window_.begin_frame();
      const auto keys = window_.input().take_key_states();
      const bool in_room = check_visit();
      if (in_room) visit_->screen.send_keys(keys);
      if (!visible) continue;
      if (in_room) {
        draw_room();
      } else {
        draw_join_screen();
      }
      const bool is_last = options_.screenshot && Clock::now() >= screenshot_at && !is_first_try_;
      window_.end_frame(is_last ? options_.screenshot : std::nullopt);
      if (is_last) return;
    }
  }

 private:
  /// Says whether there is a room to show. A failure goes to the join screen, unless it was the command
  /// line that failed: then the program ends with it, except to ask for a code that was left out.
  bool check_visit() {
    if (!visit_) return false;
    const auto link = visit_->client.link();
    if (link.standing == Standing::joining) return false;
    const bool was_first_try = std::exchange(is_first_try_, false);
    if (link.standing != Standing::ended) return true;

    const auto problem = fmt::format("{}: {}", to_string(visit_->address), link.problem);
    const bool only_needs_code =
        link.reason == protocol::Reason::wrong_code && options_.join.join.hello.code.empty();
    if (options_.screenshot || (was_first_try && !only_needs_code)) throw std::runtime_error(problem);
    spdlog::warn("{}", problem);
    join_screen_.show_problem(link.problem);
    visit_.reset();
    return false;
  }

  void draw_room() {
    if (!visit_->screen.draw(renderer_, window_.framebuffer())) return;
    visit_->client.with([&](const session::Session& session) {
      // With no goodbye the token would lead back to this seat, whatever the form says.
      if (session.standing() == Standing::joined) tokens_[to_string(visit_->address)] = session.token();
    });
    visit_.reset();
  }

  void draw_join_screen() {
    using enum JoinScreen::Choice;
    renderer_.draw_empty({.size = window_.framebuffer()}, {}, window_.framebuffer().y);
    const auto choice = join_screen_.draw(window_.framebuffer(), visit_ != nullptr);
    if (choice == none) return;
    is_first_try_ = false;
    const auto& form = join_screen_.form();
    try {
      visit_ = choice == cancel
                   ? nullptr
                   : std::make_unique<Visit>(form, choice == solo,
                                             tokens_[to_string(form.address.value_or(Address()))]);
    } catch (const std::runtime_error& error) {
      join_screen_.show_problem(error.what());
    }
  }

  const ViewerOptions& options_;
  Window window_;
  render::Renderer renderer_;
  JoinScreen join_screen_;
  std::unique_ptr<Visit> visit_;
  /// By the address of the server that gave each, and is alone in seeing it again.
  std::map<std::string, Bytes> tokens_;
  bool is_first_try_ = false;
};

}  // namespace

void run_viewer(const ViewerOptions& options) {
  cli::catch_interrupts();
  Viewer(options).run();
}

}  // namespace physroom::ui
