#include "cli/local_runtime.hpp"

#include "messages/sandbox.hpp"

namespace myosu::cli {
namespace {

check::SandboxOptions sandbox_options(const CheckOptions& wanted) {
  check::SandboxOptions options{.enabled = !wanted.no_sandbox};
  for (const std::string& path : wanted.allow_read) {
    if (std::error_code absent; !std::filesystem::exists(path, absent))
      fail(say(check::text::nothing_to_allow, printable(path)));
    options.readable.emplace_back(path);
  }
  return options;
}

}  // namespace

check::Languages languages_for(const CheckOptions& wanted) {
  check::Languages languages;
  if (wanted.judge) languages.override_from(*wanted.judge);
  return languages;
}

LocalRuntime::LocalRuntime(const CheckOptions& wanted, int threads, std::function<bool()> outdated)
    : languages_(languages_for(wanted)),
      sandboxed_(!wanted.no_sandbox),
      machine_(check::local_machine(threads, sandbox_options(wanted))),
      scheduler_(threads,
                 [this, outdated = std::move(outdated)] { return interrupted() || outdated(); }),
      programs_(*machine_) {
  interrupts_.emplace();
}

check::Runtime LocalRuntime::get() {
  return {languages_, programs_, scheduler_, clock_,
          sandboxed_ ? std::optional(machine_->barred()) : std::nullopt};
}

}  // namespace myosu::cli
