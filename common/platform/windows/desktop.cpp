#include "common/platform/desktop.hpp"

#include "common/platform/windows/win32.hpp"
// These need it first.
#include <objbase.h>
#include <shellapi.h>

#include <csignal>
#include <future>
#include <thread>

namespace physroom {
namespace {

/// The tray icon's hidden window, which is told of clicks on it. It lives on one thread.
class TrayWindow {
 public:
  explicit TrayWindow(std::function<void()> open_desk) : open_desk_(std::move(open_desk)) {
    const WNDCLASSW kind{
        .lpfnWndProc = dispatch, .hInstance = GetModuleHandleW(nullptr), .lpszClassName = L"physroom"};
    RegisterClassW(&kind);
    // A window for messages alone would not hear that the taskbar has restarted, or that the user is signing
    // out.
    icon_.hWnd = CreateWindowW(kind.lpszClassName, L"physroom", 0, 0, 0, 0, 0, nullptr, nullptr,
                               kind.hInstance, nullptr);
    icon_.hIcon = LoadIconW(kind.hInstance, MAKEINTRESOURCEW(1));
    SetWindowLongPtrW(icon_.hWnd, GWLP_USERDATA, reinterpret_cast<LONG_PTR>(this));
    Shell_NotifyIconW(NIM_ADD, &icon_);
  }
  TrayWindow(const TrayWindow&) = delete;
  TrayWindow& operator=(const TrayWindow&) = delete;
  ~TrayWindow() {
    Shell_NotifyIconW(NIM_DELETE, &icon_);
    DestroyWindow(icon_.hWnd);
  }

  static constexpr UINT quit_message = WM_APP + 1;
  HWND handle() const { return icon_.hWnd; }

 private:
  static constexpr UINT click_message = WM_APP;

  static LRESULT CALLBACK dispatch(HWND window, UINT message, WPARAM first, LPARAM second) {
    auto* self = reinterpret_cast<TrayWindow*>(GetWindowLongPtrW(window, GWLP_USERDATA));
    if (self != nullptr && self->take(message, first, second)) return 0;
    return DefWindowProcW(window, message, first, second);
  }

  bool take(UINT message, WPARAM first, LPARAM second) {
    if (message == click_message) {
      if (second == WM_LBUTTONUP || second == WM_RBUTTONUP) show_menu();
    } else if (message == taskbar_created_) {
      Shell_NotifyIconW(NIM_ADD, &icon_);
    } else if (message == WM_CLOSE) {
      std::raise(SIGTERM);
    } else if (message == WM_ENDSESSION && first != 0) {
      std::raise(SIGTERM);
      Sleep(2000);  // the process is ended as soon as this returns, and has the class to save
    } else if (message == quit_message) {
      EndMenu();
      PostQuitMessage(0);
    } else {
      return false;
    }
    return true;
  }

  void show_menu() const {
    constexpr int open = 1;
    constexpr int stop = 2;
    HMENU menu = CreatePopupMenu();
    AppendMenuW(menu, MF_STRING, open, L"&Open the desk");
    AppendMenuW(menu, MF_STRING, stop, L"&Stop");
    POINT at{};
    GetCursorPos(&at);
    SetForegroundWindow(icon_.hWnd);  // or a click elsewhere would not close the menu
    const int chosen =
        TrackPopupMenu(menu, TPM_RETURNCMD | TPM_RIGHTBUTTON, at.x, at.y, 0, icon_.hWnd, nullptr);
    DestroyMenu(menu);
    if (chosen == open) open_desk_();
    const auto* question = L"Stop physroom? Students will be cut off. The rows and the lesson are kept.";
    if (chosen == stop &&
        MessageBoxW(icon_.hWnd, question, L"physroom", MB_OKCANCEL | MB_ICONWARNING) == IDOK)
      std::raise(SIGTERM);
  }

  std::function<void()> open_desk_;
  UINT taskbar_created_ = RegisterWindowMessageW(L"TaskbarCreated");
  NOTIFYICONDATAW icon_{.cbSize = sizeof(NOTIFYICONDATAW),
                        .uFlags = NIF_ICON | NIF_MESSAGE | NIF_TIP,
                        .uCallbackMessage = click_message,
                        .szTip = L"physroom"};
};

}  // namespace

void open_in_browser(const std::string& url) {
  const auto address = win32::wide(url);
  CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
  // Without this flag, the request could be lost when a second launcher ends just after making it.
  SHELLEXECUTEINFOW request{
      .cbSize = sizeof request, .fMask = SEE_MASK_NOASYNC, .lpFile = address.c_str(), .nShow = SW_SHOWNORMAL};
  ShellExecuteExW(&request);
  CoUninitialize();
}

// A shell's console has the shell on it too.
bool close_own_console() {
  DWORD first = 0;
  return GetConsoleProcessList(&first, 1) == 1 && FreeConsole() != 0;
}

void show_error(const std::string& text) {
  MessageBoxA(nullptr, text.c_str(), "physroom", MB_ICONERROR | MB_SETFOREGROUND);
}

struct StayAwake::State {};

// The display is kept on too: most laptops go into standby when theirs goes off.
StayAwake::StayAwake() { SetThreadExecutionState(ES_CONTINUOUS | ES_SYSTEM_REQUIRED | ES_DISPLAY_REQUIRED); }
StayAwake::~StayAwake() { SetThreadExecutionState(ES_CONTINUOUS); }

struct TrayIcon::State {
  std::promise<HWND> window;
  std::jthread thread;
};

TrayIcon::TrayIcon(const std::function<void()>& open_desk) : state_(std::make_unique<State>()) {
  state_->thread = std::jthread([state = state_.get(), open_desk] {
    TrayWindow window(open_desk);
    state->window.set_value(window.handle());
    if (window.handle() == nullptr) return;  // there is no desktop
    for (MSG message{}; GetMessageW(&message, nullptr, 0, 0) > 0;) {
      TranslateMessage(&message);
      DispatchMessageW(&message);
    }
  });
}

TrayIcon::~TrayIcon() { PostMessageW(state_->window.get_future().get(), TrayWindow::quit_message, 0, 0); }

}  // namespace physroom
