#include "exec/foreground.hpp"

#include "exec/windows/process.hpp"

namespace myosu::check {

bool run_in_foreground(const Words& command) {
  STARTUPINFOW startup{.cb = sizeof(STARTUPINFOW),
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = GetStdHandle(STD_ERROR_HANDLE),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
  PROCESS_INFORMATION started{};
  if (CreateProcessW(win32::wide(command.at(0)).c_str(), command_line(command).data(), nullptr,
                     nullptr, TRUE, 0, nullptr, nullptr, &startup, &started) == 0)
    return false;
  const win32::Handle process(started.hProcess);
  const win32::Handle thread(started.hThread);
  DWORD code = 1;
  WaitForSingleObject(process.get(), INFINITE);
  GetExitCodeProcess(process.get(), &code);
  return code == 0;
}

}  // namespace myosu::check
