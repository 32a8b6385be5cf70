#include "client/ui/app/viewer.hpp"

#include <spdlog/spdlog.h>

#include "client/cli/interrupt.hpp"
#include "client/cli/remembered_student.hpp"
#include "client/net/client.hpp"
#include "client/replay/recorder.hpp"
#include "client/ui/app/solo_server.hpp"
#include "client/ui/screens/join_screen.hpp"
#include "client/ui/screens/replay_screen.hpp"
#include "client/ui/window/window.hpp"
#include "common/platform/folders.hpp"

namespace physroom::ui {
namespace {

using session::JoinState;

session::Join as_student(const cli::JoinFlags& form, Bytes token, session::Tap tap) {
  auto join = form.as(protocol::Role::student);
  join.hello.token = std::move(token);
  join.hello.takes_answers = true;
  join.kept_samples = 150;   // enough for a slow frame; a window that is hidden leaves a gap in its graph
  join.hello.deltas = !tap;  // a recording has every snapshot
  join.tap = std::move(tap);
  return join;
}

/// Empty for a user who has no place for data.
/// The client and the screen for one server, from dialling it until leaving.
struct JoinedServer {
  JoinedServer(const cli::JoinFlags& form, std::unique_ptr<SoloServer> solo, session::Tap tap,
               Bytes token = {})
      : server(std::move(solo)),
        is_remembered(!server && form.join.hello.teacher_key.empty()),
        address(server ? server->address() : form.address.value_or(Address{})),
        client(server ? net::Destination(address) : form.destination(),
               as_student(form, std::move(token), std::move(tap))),
        screen([this](const RoomScreen::Use& use) {
          client.with([&](session::Session& session) { use(session, Clock::now()); });
        }) {}

  std::unique_ptr<SoloServer> server;
  bool is_remembered;
  Address address;
  net::Client client;
  RoomScreen screen;
};

/// Draws frames until the window is closed, `frame` gives false, or the screenshot has been taken. `frame` is
/// told whether there is anything to draw on.
template <class Frame, class IsReady>
void run_frames(Window& window, const ViewerOptions& options, Frame frame, IsReady is_ready) {
  const auto screenshot_at = Clock::now() + from_seconds(options.after_s);
  while (!window.should_close() && !cli::interrupted()) {
    const bool visible = window.begin_frame();
    const bool goes_on = frame(visible, window.input().take_key_states());
    if (!visible) continue;
    const bool is_last = options.screenshot && Clock::now() >= screenshot_at && is_ready();
    window.end_frame(is_last ? options.screenshot : std::nullopt);
    if (is_last || !goes_on) return;
  }
}

void run_replay(const ViewerOptions& options, const std::string& path) {
  auto recording = replay::Recording::open(path);
  if (!recording) throw std::runtime_error(recording.error().english);
  if (recording->bytes_cut_off() > 0)
    spdlog::warn("{} is cut short or damaged: it plays up to there, without its last {} bytes", path,
                 recording->bytes_cut_off());
  Window window(options.size);
  render::Renderer renderer;
  ReplayScreen screen(*std::move(recording));
  run_frames(
      window, options,
      [&](bool visible, const auto& /*keys*/) {
        return !visible || !screen.draw(renderer, window.framebuffer());
      },
      [] { return true; });
}

class Viewer {
 public:
  explicit Viewer(const ViewerOptions& options)
      : options_(options),
        recorder_(options.record ? std::make_shared<replay::Recorder>(*options.record) : nullptr),
        window_(options.size),
        join_screen_(options.join, student_) {
    if (options.solo || options.join.address) joined_ = begin_join(join_screen_.form(), options.solo);
    is_first_try_ = joined_ != nullptr;
  }

  void run() {
    const auto frame = [this](bool visible, const std::vector<HeldKeys>& keys) {
      const bool in_room = check_join();
      if (in_room) {
        joined_->screen.send_keys(keys);
        joined_->client.with([&](session::Session& session) {
          session.set_hidden(!visible);
          remember(session);
        });
      }
      if (visible) in_room ? draw_room() : draw_join_screen();
      return true;
    };
    run_frames(window_, options_, frame, [this] { return !is_first_try_; });
    if (recorder_ && !recorder_->problem().empty()) throw std::runtime_error(recorder_->problem());
  }

 private:
  std::unique_ptr<JoinedServer> begin_join(const cli::JoinFlags& form, bool solo) {
    return std::make_unique<JoinedServer>(
        form, solo ? std::make_unique<SoloServer>(options_.lesson, form.join.hello.teacher_key) : nullptr,
        replay::tap_into(recorder_), solo ? Bytes() : student_.token_for(form));
  }

  /// Someone who gave a personal code may have typed no name.
  void remember(const session::Session& session) {
    const auto& form = join_screen_.form();
    const auto* me = session.room().me();
    if (!joined_->is_remembered || me == nullptr) return;
    student_.remember(form, form.join.hello.personal_code.empty() ? form.join.hello.name : me->name,
                      session.token());
  }

  /// Says whether there is a room to show. A failure goes to the join screen, unless it was the command
  /// line that failed: then the program ends with it, except to ask for a code that was left out, or a listed
  /// name.
  bool check_join() {
    if (!joined_) return false;
    const auto link = joined_->client.link();
    if (link.join_state == JoinState::joining) return false;
    const bool was_first_try = std::exchange(is_first_try_, false);
    if (link.join_state != JoinState::ended) return true;

    const auto problem = fmt::format("{}: {}", to_string(joined_->address), link.problem);
    const bool only_needs_more =
        (link.reason == protocol::Reason::wrong_code && options_.join.join.hello.code.empty()) ||
        !link.names.empty();
    if (options_.screenshot || (was_first_try && !only_needs_more)) throw std::runtime_error(problem);
    spdlog::warn("{}", problem);
    join_screen_.show_problem(link.problem);
    if (!link.names.empty()) join_screen_.offer_names(link.names);
    if (link.reason == protocol::Reason::dismissed && !link.is_class_over && joined_->is_remembered)
      student_.forget();
    joined_.reset();
    return false;
  }

  void draw_room() {
    if (const auto problem = recorder_ ? recorder_->problem() : "";
        std::exchange(told_problem_, problem) != problem)
      joined_->screen.tell(tl::unexpected(problem));
    if (!joined_->screen.draw(renderer_, window_.framebuffer().y, {.size = window_.framebuffer()})) return;
    if (joined_->is_remembered) {
      student_.forget();
      join_screen_.forget_student();
    }
    joined_.reset();
  }

  void draw_join_screen() {
    using enum JoinScreen::Choice;
    renderer_.draw_empty({.size = window_.framebuffer()}, {}, window_.framebuffer().y);
    const auto choice = join_screen_.draw(window_.framebuffer(), joined_ != nullptr);
    if (choice == none) return;
    is_first_try_ = false;
    try {
      joined_ = choice == cancel ? nullptr : begin_join(join_screen_.form(), choice == solo);
    } catch (const std::runtime_error& error) {
      join_screen_.show_problem(error.what());
    }
  }

  const ViewerOptions& options_;
  std::shared_ptr<replay::Recorder> recorder_;
  std::string told_problem_;
  Window window_;
  render::Renderer renderer_;
  cli::RememberedStudent student_{cli::own_data_folder("viewer")};
  JoinScreen join_screen_;
  std::unique_ptr<JoinedServer> joined_;
  bool is_first_try_ = false;
};

}  // namespace

void run_viewer(const ViewerOptions& options) {
  cli::catch_interrupts();
  options.replay ? run_replay(options, *options.replay) : Viewer(options).run();
}

}  // namespace physroom::ui
