#include "check/languages/program_builder.hpp"

#include "check/languages/calls.hpp"
#include "check/languages/libraries.hpp"
#include "check/languages/shapes.hpp"

namespace myosu::check {
namespace {

// Adds to a process what its language knows: calls, results, symptoms and the user's file name.
class Program final : public Runner {
 public:
  Program(Machine& machine, const Executable& executable, const Build& build, Refusals& refusals)
      : source_(build.source),
        refusals_(build.options.edited ? nullptr : &refusals),
        helper_(build.options.helper),
        folder_(build.folder),
        copy_(build.copy()),
        signature_(build.options.target.signature),
        form_(executable.calls),
        shown_(signature_ ? shown_by(build.options) : Shown()),
        overflow_mib_(executable.overflow_mib),
        uncounted_mib_(executable.uncounted_mib),
        process_(machine.runner_for(executable.cold, executable.server)) {}
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  // Windows does not remove a file that a warm server has open.
  ~Program() override {
    process_.reset();
    remove_tree(folder_);
  }

  Outcome run(const Request& asked, const Worker& worker) override {
    Request request = asked;
    request.limits.memory_mib += uncounted_mib_;
    const std::string calls =
        signature_ ? encode_calls(request.calls, *signature_, form_, shown_) : "";
    if (!calls.empty()) {
      request.arguments = {calls_file, results_file};
      request.files.push_back({calls_file, calls});
      request.files.push_back({results_file, ""});
      request.result_file = results_file;
    }
    Outcome outcome = run_once(request, worker);
    // The judge's stack may be larger than the memory limit, which then hides an endless recursion.
    if (outcome.usage.ending == Ending::memory && overflow_mib_ > 0) {
      request.limits.memory_mib += overflow_mib_;
      Outcome roomy = run_once(request, worker.cold());
      if (roomy.symptom == Symptom::stack_overflow) outcome = std::move(roomy);
    }
    if (refusals_ != nullptr && !outcome.clean()) {
      if (auto why = missing_library(source_, outcome.err)) return machine_failure(std::move(*why));
    }
    if (refusals_ != nullptr && !outcome.warm) {
      if (auto why = refusals_->after_run(source_, helper_, outcome))
        return machine_failure(std::move(*why));
    }
    if (!calls.empty())
      outcome.results = decode_results(outcome.result_file, request.calls, *signature_, shown_);
    return outcome;
  }

 private:
  Outcome run_once(const Request& request, const Worker& worker) {
    Outcome outcome = process_->run(request, worker);
    outcome.err = in_users_terms(std::move(outcome.err), copy_, source_);
    source_.language->toolchain->classify(source_, outcome);
    if (!outcome.usage.clean() && outcome.usage.stack_full)
      outcome.symptom = Symptom::stack_overflow;
    return outcome;
  }

  Source source_;
  Refusals* refusals_;
  bool helper_;
  Path folder_;
  Path copy_;
  std::optional<Signature> signature_;
  CallForm form_;
  Shown shown_;
  std::int64_t overflow_mib_;
  std::int64_t uncounted_mib_;
  std::unique_ptr<Runner> process_;
};

class Shared final : public Runner {
 public:
  explicit Shared(std::shared_ptr<Runner> runner) : runner_(std::move(runner)) {}
  Outcome run(const Request& request, const Worker& worker) override {
    return runner_->run(request, worker);
  }

 private:
  std::shared_ptr<Runner> runner_;
};

}  // namespace

Path ProgramBuilder::folder_of(int build) const {
  return machine_.scratch() / ("build" + std::to_string(build));
}

void ProgramBuilder::forget_builds() {
  const std::lock_guard lock(mutex_);
  helpers_.clear();
  compiler_.server.reset();
  remove_tree(compiler_.folder);
  while (folders_ > 0) remove_tree(folder_of(--folders_));
}

// Only the scratch folder is written here, so an Error means that it cannot be.
template <class Step>
auto ProgramBuilder::in_new_folder(const Source& source, const BuildOptions& options,
                                   const Worker& worker, const Step& step) {
  try {
    Build build(source, options, folder_of(folders_++), machine_, worker, answers_, compiler_,
                refusals_);
    return step(build);
  } catch (const CompileError& error) {
    if (const auto why = missing_library(source, error.what())) throw MachineError(*why);
    throw;
  } catch (const Error& error) {
    throw MachineError(machine_.explain(to_sentence(error)));
  }
}

std::vector<Function> ProgramBuilder::functions_of(const Source& source, const Target& target,
                                                   const Worker& worker) {
  const auto outline = source.language->toolchain->outline;
  if (outline == nullptr) return {};
  return in_new_folder(source, {target}, worker, outline);
}

std::optional<Function> ProgramBuilder::entry_of(const Source& source, const Target& target,
                                                 const Worker& worker) {
  return entry_among(functions_of(source, target, worker), target.signature.value(), source);
}

std::optional<Source> ProgramBuilder::probed(const Source& source, Probe probe,
                                             const BuildOptions& options, const Worker& worker) {
  const auto rewrite = source.language->toolchain->probed;
  if (rewrite == nullptr) return {};
  std::optional<std::string> text =
      in_new_folder(source, options, worker, [&](Build& build) { return rewrite(build, probe); });
  if (!text) return {};
  return source.with_text(std::move(*text));
}

std::unique_ptr<Runner> ProgramBuilder::build(const Source& source, const BuildOptions& options,
                                              const Worker& worker) {
  const auto make = [&](Build& build) -> std::unique_ptr<Runner> {
    Executable executable = source.language->toolchain->build(build);
    executable.cold.access = build.programs_access();
    if (executable.server) {
      executable.server->access = executable.cold.access;
      executable.server->audited = !options.quick;
    }
    return std::make_unique<Program>(machine_, executable, build, refusals_);
  };
  if (!options.helper) return in_new_folder(source, options, worker, make);
  BuiltHelper key{source.path, source.text, options.sanitized, options.target.judge,
                  options.target.signature};
  {
    const std::lock_guard lock(mutex_);
    for (const auto& [known, runner] : helpers_) {
      if (known == key) return std::make_unique<Shared>(runner);
    }
  }
  std::shared_ptr<Runner> built = in_new_folder(source, options, worker, make);
  const std::lock_guard lock(mutex_);
  helpers_.emplace_back(std::move(key), built);
  return std::make_unique<Shared>(std::move(built));
}

std::string ProgramBuilder::version_of(const Source& source, const Worker& worker) {
  return in_new_folder(source, {}, worker, [](const Build& build) {
    const Outcome said = build.ask({build.locate(build.language.programs).string(),
                                    std::string(build.language.toolchain->version_flag)});
    const std::string all = said.out + said.err;
    return all.substr(0, all.find('\n'));
  });
}

std::optional<std::string> ProgramBuilder::standard_of(const Source& source) {
  const std::lock_guard lock(answers_.mutex);
  const auto found = answers_.standards.find(source.path);
  return found == answers_.standards.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace myosu::check
