// Runs a program as the judge would: in a new process, in an empty folder.
#pragma once

#include "check/exec/posix/local_machine.hpp"

namespace myosu::check {

class ColdRunner final : public Runner {
 public:
  ColdRunner(LocalMachine& machine, Command command)
      : machine_(machine), command_(std::move(command)) {}

  Outcome run(const Request& request, const Worker& worker) override;

 private:
  Outcome run_process(const Request& request, const Worker& worker);

  LocalMachine& machine_;
  Command command_;
};

}  // namespace myosu::check
