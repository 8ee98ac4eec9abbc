#include "cli/local_runtime.hpp"

#include "messages/judges.hpp"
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

// Null for a file, which outranks a judge of the same name.
const check::JudgeRules* judge_in(const std::string& word) {
  std::error_code absent;
  if (word == "-" ||
      (std::filesystem::exists(word, absent) && !std::filesystem::is_directory(word, absent)))
    return nullptr;
  if (const check::JudgeRules* judge = check::judge_named(word)) return judge;
  std::vector<Sentence> names;
  for (const check::JudgeRules& judge : check::all_judges()) names.emplace_back(judge.name);
  fail(say(check::text::unknown_judge, printable(word), join(names, ", ", names.size())));
}

}  // namespace

check::Languages languages_for(const CheckOptions& wanted) {
  check::Languages languages;
  for (const std::string& word : wanted.judges) {
    if (judge_in(word) == nullptr) languages.override_from(word);
  }
  return languages;
}

const check::JudgeRules* judge_for(const CheckOptions& wanted) {
  const check::JudgeRules* last = nullptr;
  for (const std::string& word : wanted.judges) {
    if (const check::JudgeRules* judge = judge_in(word)) last = judge;
  }
  return last;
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
