// Runs a program as the judge would: in a new process, in an empty folder.
#pragma once

#include "check/exec/windows/windows_machine.hpp"

namespace myosu::check {

class ColdRunner final : public Runner {
 public:
  ColdRunner(const WindowsMachine& machine, Command command)
      : machine_(machine), command_(std::move(command)) {}

  Outcome run(const Request& request, const Worker& worker) override;

 private:
  [[nodiscard]] Outcome cannot_start(const std::string& why) const;
  Outcome run_process(const Request& request, const Worker& worker);

  const WindowsMachine& machine_;
  Command command_;
};

}  // namespace myosu::check
