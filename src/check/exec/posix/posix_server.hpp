// A warm server under a supervisor of its own.
#pragma once

#include "check/exec/posix/local_machine.hpp"
#include "check/exec/posix/streams.hpp"

namespace myosu::check {

class PosixServer final : public WarmServer {
 public:
  PosixServer(LocalMachine& machine, const Command& command, const Request& first,
              const Worker& worker);
  PosixServer(const PosixServer&) = delete;
  PosixServer& operator=(const PosixServer&) = delete;
  ~PosixServer() override;

  std::optional<Outcome> run(const Request& request, const Worker& worker, double seconds) override;

 private:
  void lay_files(const Request& request, const Worker& worker);
  std::string read_reply(const Worker& worker, double seconds);

  LocalMachine& machine_;
  Supervisor supervisor_;
  Streams streams_;
  Pipe requests_;  // both ends stay open, so a write raises no SIGPIPE
  Pipe replies_;
  Path folder_;
  std::optional<std::filesystem::file_time_type> emptied_;  // while the folder has this time
  bool ready_ = false;
};

}  // namespace myosu::check
