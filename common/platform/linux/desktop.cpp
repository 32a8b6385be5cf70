#include "common/platform/desktop.hpp"

#include "common/platform/process.hpp"

namespace physroom {

// setsid leaves the browser running when the desk ends. The data folder's strict umask is not for it.
void open_in_browser(const std::string& url) {
  Process({"sh", "-c", R"(umask 022; exec setsid --fork xdg-open "$0" >/dev/null)", url})
      .wait(std::chrono::seconds(2));
}

bool close_own_console() { return false; }

void show_error(const std::string& text) {
  Process({"notify-send", "--urgency=critical", "--", "physroom", text}).wait(std::chrono::seconds(2));
}

struct StayAwake::State {
  Process inhibitor{{"systemd-inhibit", "--what=idle:sleep", "--who=physroom",
                     "--why=Students are in the lab", "sleep", "infinity"}};
};

StayAwake::StayAwake() : state_(std::make_unique<State>()) {}
StayAwake::~StayAwake() = default;

struct TrayIcon::State {};

TrayIcon::TrayIcon(const std::function<void()>& /*open_desk*/) {}
TrayIcon::~TrayIcon() = default;

}  // namespace physroom
