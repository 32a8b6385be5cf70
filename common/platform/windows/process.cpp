#include "common/platform/process.hpp"

#include <algorithm>

#include "common/platform/program.hpp"
#include "common/platform/windows/win32.hpp"

namespace physroom {

using namespace std::chrono_literals;

namespace {

/// A child gets one line, which its C library splits again. Backslashes are doubled only before a quote.
std::string command_line_of(const std::vector<std::string>& command) {
  std::string line;
  for (const auto& word : command) {
    line += line.empty() ? "\"" : " \"";
    std::size_t backslashes = 0;
    for (const char each : word) {
      if (each == '"') line.append(backslashes + 1, '\\');
      backslashes = each == '\\' ? backslashes + 1 : 0;
      line += each;
    }
    line.append(backslashes, '\\') += '"';
  }
  return line;
}

/// Each entry ends in a zero, and an empty one ends them all.
std::wstring environment_block(const Environment& changes) {
  const std::unique_ptr<wchar_t, decltype(&FreeEnvironmentStringsW)> own(GetEnvironmentStringsW(),
                                                                         FreeEnvironmentStringsW);
  std::wstring block;
  for (const wchar_t* entry = own.get(); *entry != 0; entry += wcslen(entry) + 1) {
    const bool is_changed = std::ranges::any_of(changes, [&](const auto& change) {
      const auto start = win32::wide(change.first + "=");
      return _wcsnicmp(entry, start.c_str(), start.size()) == 0;
    });
    if (!is_changed) block.append(entry).push_back(0);
  }
  for (const auto& [name, value] : changes) {
    if (!value.empty()) block.append(win32::wide(name)).append(L"=").append(win32::wide(value)).push_back(0);
  }
  return block;
}

}  // namespace

struct Process::Handles {
  /// Closing it ends the child, and the system closes it if this program dies.
  win32::Handle job{CreateJobObjectW(nullptr, nullptr)};
  win32::Handle process;
  win32::Handle output;
};

Process::Process(const std::vector<std::string>& command, const Environment& environment,
                 const std::string& log)
    : handles_(std::make_unique<Handles>()) {
  SECURITY_ATTRIBUTES inherited{.nLength = sizeof inherited, .bInheritHandle = TRUE};
  STARTUPINFOW start{.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
  HANDLE reading = nullptr;
  CreatePipe(&reading, &start.hStdOutput, &inherited, 1 << 16);
  SetHandleInformation(reading, HANDLE_FLAG_INHERIT, 0);
  handles_->output.reset(reading);
  const win32::Handle writing(start.hStdOutput);
  const win32::Handle errors(log.empty()
                                 ? nullptr
                                 : CreateFileA(log.c_str(), GENERIC_WRITE, FILE_SHARE_READ, &inherited,
                                               CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr));
  start.hStdError = errors ? errors.get() : GetStdHandle(STD_ERROR_HANDLE);

  auto line = win32::wide(command_line_of(command));
  auto block = environment_block(environment);
  PROCESS_INFORMATION child{};
  if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE,
                     CREATE_UNICODE_ENVIRONMENT | CREATE_NO_WINDOW, block.data(), nullptr, &start,
                     &child) == 0)
    throw std::system_error(win32::last_error(), "cannot start " + command[0]);
  CloseHandle(child.hThread);
  handles_->process.reset(child.hProcess);
  id_ = static_cast<int>(child.dwProcessId);

  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  SetInformationJobObject(handles_->job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
  AssignProcessToJobObject(handles_->job.get(), child.hProcess);
}

Process::~Process() {
  ask_to_stop(id_);
  wait(2s);
}

// An anonymous pipe cannot be read with a time limit, so it is polled.
std::string Process::read(Clock::time_point deadline) {
  HANDLE pipe = handles_->output.get();
  DWORD size = 0;
  while (PeekNamedPipe(pipe, nullptr, 0, nullptr, &size, nullptr) != 0 && size == 0 &&
         Clock::now() < deadline)
    Sleep(5);
  std::string chunk(size, '\0');
  if (size == 0 || ReadFile(pipe, chunk.data(), size, &size, nullptr) == 0) return {};
  return chunk.substr(0, size);
}

std::optional<int> Process::wait(Clock::duration timeout) {
  if (WaitForSingleObject(handles_->process.get(), static_cast<DWORD>(timeout / 1ms)) != WAIT_OBJECT_0)
    return std::nullopt;
  DWORD status = 0;
  GetExitCodeProcess(handles_->process.get(), &status);
  return static_cast<int>(status);
}

}  // namespace physroom
