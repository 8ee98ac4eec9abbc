// All that a command needs to build and run other people's programs.
#pragma once

#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "exec/interrupts.hpp"
#include "exec/machine.hpp"
#include "exec/pool_scheduler.hpp"
#include "languages/workshop.hpp"
#include "messages/sandbox.hpp"

namespace myosu::cli {

inline check::SandboxOptions sandbox_options(const CheckOptions& wanted) {
  check::SandboxOptions options{.enabled = !wanted.no_sandbox};
  for (const std::string& path : wanted.allow_read) {
    if (std::error_code absent; !std::filesystem::exists(path, absent))
      fail(say(check::text::nothing_to_allow, printable(path)));
    options.readable.emplace_back(path);
  }
  return options;
}

/// The launcher must fork before the first thread, and be gone before a signal has its effect.
/// Hence the order of the members.
class Site {
  std::optional<check::Interrupts> interrupts_;
  StatusLine status_;
  bool sandboxed_;
  std::unique_ptr<check::Machine> machine_;

 public:
  /// Once `outdated`, which any thread may ask, the work in hand throws Cancelled.
  Site(
      const CheckOptions& wanted, int threads,
      std::function<bool()> outdated = [] { return false; })
      : sandboxed_(!wanted.no_sandbox),
        machine_(check::local_machine(threads, sandbox_options(wanted))),
        scheduler(threads,
                  [this, outdated = std::move(outdated)] { return interrupted() || outdated(); }),
        workshop(*machine_) {
    interrupts_.emplace();
  }

  [[nodiscard]] const Path& scratch() const { return machine_->scratch(); }
  [[nodiscard]] check::Barred barred() const { return machine_->barred(); }
  /// What is not barred although the user wanted a sandbox. Empty if there is nothing.
  [[nodiscard]] Sentence gaps() const { return sandboxed_ ? barred().gaps() : Sentence(); }
  /// An edit can make a program do what its author never let it do.
  [[nodiscard]] bool runs_edits() const { return barred().write || !sandboxed_; }
  /// A helper may be at fault only because of what the sandbox refused it.
  [[noreturn]] void rethrow_with_refusals(const check::HelperError& error) {
    std::vector<Sentence> lines = workshop.refusals().notes();
    lines.insert(lines.begin(), error.why());
    throw check::HelperError(join(lines, "\n", lines.size()));
  }
  [[nodiscard]] bool interrupted() const { return interrupts_->came(); }

  check::PoolScheduler scheduler;
  check::Workshop workshop;
};

}  // namespace myosu::cli
