#pragma once

// For a program that was started with a click, and has no terminal.

#include <functional>
#include <memory>
#include <string>

namespace physroom {

/// In the user's default browser. It may wait while the system asks the user which that is.
void open_in_browser(const std::string& url);

/// Closes the console that Windows opens for a program that is started with a click. Says whether there was
/// one.
bool close_own_console();

/// Puts it on the screen.
void show_error(const std::string& text);

/// While it lasts, the computer does not go to sleep for being idle. Destroy it on the thread that made it.
class StayAwake {
 public:
  StayAwake();
  StayAwake(const StayAwake&) = delete;
  StayAwake& operator=(const StayAwake&) = delete;
  ~StayAwake();

 private:
  struct State;

  std::unique_ptr<State> state_;
};

/// An icon beside the clock, whose menu opens the desk or raises SIGTERM. Linux's desktops have no common
/// place for one, so there it is nothing, and the menu entry has those two actions.
class TrayIcon {
 public:
  /// `open_desk` is called on another thread.
  explicit TrayIcon(const std::function<void()>& open_desk);
  TrayIcon(const TrayIcon&) = delete;
  TrayIcon& operator=(const TrayIcon&) = delete;
  ~TrayIcon();

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace physroom
