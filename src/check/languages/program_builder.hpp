// Turns sources into runners, in the scratch folder.
#pragma once

#include <atomic>

#include "check/languages/build.hpp"

namespace myosu::check {

/// Called from several threads at once. Its functions throw CompileError or MachineError.
class ProgramBuilder {
 public:
  explicit ProgramBuilder(Machine& machine)
      : machine_(machine),
        refusals_(!machine.barred().names().empty()),
        compiler_{.folder = machine.scratch() / "compiler"} {}

  /// Those that a judge might call. The target's signature, if it has one, says what to look for.
  std::vector<Function> functions_of(const Source& source, const Target& target,
                                     const Worker& worker);
  /// The one that it does call, if the source has it.
  std::optional<Function> entry_of(const Source& source, const Target& target,
                                   const Worker& worker);
  /// A helper is built once, and its runtime stays warm for as long as the builder lasts.
  std::unique_ptr<Runner> build(const Source& source, const BuildOptions& options,
                                const Worker& worker);
  /// A copy of the source with the probe, if its language has it.
  std::optional<Source> probed(const Source& source, Probe probe, const BuildOptions& options,
                               const Worker& worker);
  /// Stops the helpers' runtimes, and removes what was built. No other runner may be left.
  void forget_builds();
  /// The first line that its toolchain says of itself.
  std::string version_of(const Source& source, const Worker& worker);
  /// With which it last compiled, if its language has several.
  std::optional<std::string> standard_of(const Source& source);
  [[nodiscard]] Refusals& refusals() { return refusals_; }

 private:
  struct BuiltHelper {
    Path path;
    std::string text;
    bool sanitized = false;
    const JudgeRules* judge = nullptr;
    std::optional<Signature> signature;

    bool operator==(const BuiltHelper&) const = default;
  };

  [[nodiscard]] Path folder_of(int build) const;
  template <class Step>
  auto in_new_folder(const Source& source, const BuildOptions& options, const Worker& worker,
                     const Step& step);

  Machine& machine_;
  Refusals refusals_;
  ToolAnswers answers_;
  WarmCompiler compiler_;
  std::atomic<int> folders_ = 0;
  std::mutex mutex_;
  std::vector<std::pair<BuiltHelper, std::shared_ptr<Runner>>> helpers_;
};

}  // namespace myosu::check
