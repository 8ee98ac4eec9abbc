// A warm server in a job object of its own. Its standard streams are files, since nothing tells
// when all that a run has written to a pipe has been read.
#pragma once

#include "check/exec/descriptor.hpp"
#include "check/exec/windows/windows_machine.hpp"

namespace myosu::check {

class WindowsServer final : public WarmServer {
 public:
  WindowsServer(const WindowsMachine& machine, Command command, const Request& first,
                const Worker& worker);
  WindowsServer(const WindowsServer&) = delete;
  WindowsServer& operator=(const WindowsServer&) = delete;
  ~WindowsServer() override { process_->end(); }

  std::optional<Outcome> run(const Request& request, const Worker& worker, double seconds) override;

 private:
  struct Wait {
    const RunLimits& limits;
    const Worker& worker;
    double seconds = 0;
  };

  /// `start` begins one operation on the pipe. Returns its bytes, unless it fails or is given up.
  std::optional<DWORD> transfer(const std::function<BOOL(OVERLAPPED*)>& start, const Wait& wait);
  std::string read_reply(const Wait& wait);
  [[nodiscard]] bool flooded(const RunLimits& limits) const;
  [[nodiscard]] bool runs_away(const RunLimits& limits) const;

  const WindowsMachine& machine_;
  Command command_;
  std::array<Descriptor, 3> streams_;
  win32::Handle pipe_;
  win32::Handle transferred_;
  std::optional<Process> process_;
  std::optional<Process::Use> when_ready_;
};

}  // namespace myosu::check
