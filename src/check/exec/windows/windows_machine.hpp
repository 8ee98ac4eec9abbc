// The scratch folder, and the token with which programs start.
#pragma once

#include "check/exec/machine.hpp"
#include "check/exec/scratch.hpp"
#include "check/exec/windows/low_integrity.hpp"
#include "check/exec/windows/process.hpp"

namespace myosu::check {

class WindowsMachine final : public Machine {
 public:
  WindowsMachine(int workers, const SandboxOptions& options);

  [[nodiscard]] const Path& scratch() const override { return scratch_.path(); }
  [[nodiscard]] const Scratch& files() const { return scratch_; }
  [[nodiscard]] Barred barred() const override { return barred_; }
  std::unique_ptr<Runner> runner_for(Command cold, std::optional<Command> server) override;
  std::unique_ptr<WarmServer> start_server(const Command& command, const Request& first,
                                           const Worker& worker) override;
  [[nodiscard]] Sentence explain(const Sentence& what) const override;

  /// Without streams.
  [[nodiscard]] Process::Start start_for(const Command& command, const Request& request,
                                         const Worker& worker) const;
  /// The command may write in its folders for as long as this lives.
  [[nodiscard]] LowIntegrityFolders open_folders(const Command& command,
                                                 const Worker& worker) const;

 private:
  int workers_;
  Scratch scratch_;
  win32::Handle token_;
  Barred barred_;
};

/// Text streams write CRLF here, and LF at a judge.
void make_newlines_plain(Outcome& outcome);

}  // namespace myosu::check
