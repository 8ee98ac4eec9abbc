#include "check/exec/foreground.hpp"

#include <fcntl.h>

#include "check/exec/descriptor.hpp"
#include "check/exec/windows/process.hpp"

namespace myosu::check {

std::optional<std::string> run_in_foreground(const Strings& command, const Strings& environment) {
  std::array<int, 2> ends{};
  checked(_pipe(ends.data(), 1 << 16, O_BINARY));
  const Descriptor read_end(ends[0]);
  Descriptor write_end(ends[1]);
  STARTUPINFOW startup{.cb = sizeof(STARTUPINFOW),
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = win32::handle_of(write_end.get()),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
  PROCESS_INFORMATION started{};
  if (CreateProcessW(win32::wide(command.at(0)).c_str(), command_line(command).data(), nullptr,
                     nullptr, TRUE, CREATE_UNICODE_ENVIRONMENT,
                     environment_block(environment).data(), nullptr, &startup, &started) == 0)
    return {};
  const win32::Handle process(started.hProcess);
  const win32::Handle thread(started.hThread);
  write_end = {};
  std::string printed = read_to_end(read_end.get());
  DWORD code = 1;
  WaitForSingleObject(process.get(), INFINITE);
  GetExitCodeProcess(process.get(), &code);
  if (code != 0) return {};
  return printed;
}

}  // namespace myosu::check
