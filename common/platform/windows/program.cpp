#include "common/platform/program.hpp"

#include "common/platform/windows/win32.hpp"
// These need it first.
#include <fcntl.h>
#include <io.h>
#include <timeapi.h>

#include <csignal>
#include <cstdlib>

namespace physroom {
namespace {

UINT console_code_page_before = 0;

std::string stop_event_name(int process_id) { return R"(Local\physroom-stop-)" + std::to_string(process_id); }

// A timer is otherwise good only to 15.6 ms, nearly a whole tick. Windows 11 ignores the request from a
// program whose windows cannot be seen, and may slow such a program, unless told not to. Windows 10 refuses
// the second of those two flags, so each has a call of its own.
void ask_for_exact_timers() {
  timeBeginPeriod(1);
  constexpr ULONG execution_speed = 1;
  constexpr ULONG ignore_timer_resolution = 4;
  for (const ULONG mechanisms : {execution_speed, execution_speed | ignore_timer_resolution}) {
    PROCESS_POWER_THROTTLING_STATE off{.Version = 1, .ControlMask = mechanisms, .StateMask = 0};
    SetProcessInformation(GetCurrentProcess(), ProcessPowerThrottling, &off, sizeof off);
  }
}

// The console belongs to the shell as well, so it gets its code page back.
void write_plain_utf8() {
  for (auto* stream : {stdin, stdout, stderr}) {
    if (_fileno(stream) >= 0) _setmode(_fileno(stream), _O_BINARY);
  }
  console_code_page_before = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  std::atexit([] { SetConsoleOutputCP(console_code_page_before); });
  HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
  if (DWORD mode = 0; GetConsoleMode(output, &mode) != 0)
    SetConsoleMode(output, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);  // for the QR code's colours
}

// Closing the console ends the process as soon as this returns, so it waits for main() to end it first.
BOOL WINAPI on_console_event(DWORD event) {
  if (event == CTRL_C_EVENT) return FALSE;  // the C library makes SIGINT of it
  std::raise(SIGTERM);
  if (event != CTRL_BREAK_EVENT) Sleep(4000);
  return TRUE;
}

// Windows has no signals between processes, so each program waits for an event that has its number.
void listen_for_stops() {
  SetConsoleCtrlHandler(on_console_event, TRUE);
  HANDLE asked = CreateEventA(nullptr, FALSE, FALSE, stop_event_name(own_process_id()).c_str());
  HANDLE wait = nullptr;
  RegisterWaitForSingleObject(
      &wait, asked, [](void*, BOOLEAN) { std::raise(SIGTERM); }, nullptr, INFINITE, 0);
}

}  // namespace

void set_up_program() {
  write_plain_utf8();
  ask_for_exact_timers();
  listen_for_stops();
}

void survive_failed_writes() {}  // Windows has no signal for those

std::size_t raise_descriptor_limit() { return std::size_t{1} << 24; }  // a process's handles

int own_process_id() { return static_cast<int>(GetCurrentProcessId()); }

void ask_to_stop(int process_id) {
  const win32::Handle asked(OpenEventA(EVENT_MODIFY_STATE, FALSE, stop_event_name(process_id).c_str()));
  if (asked) SetEvent(asked.get());
}

}  // namespace physroom
