// Builds the programs that a problem's files name.
#pragma once

#include <deque>

#include "check/languages/program_builder.hpp"
#include "check/problem/helpers/helper_cases.hpp"
#include "check/problem/load/problem_files.hpp"

namespace myosu::problems {

using Jobs = std::vector<std::function<void(const check::Worker&)>>;
void run_all(const Jobs& jobs, check::Scheduler& scheduler);

/// If its target has a signature, its function is called. Throws CompileError or MachineError.
std::unique_ptr<check::Runner> build_program(const check::Source& source,
                                             check::BuildOptions options,
                                             check::ProgramBuilder& programs,
                                             const check::Worker& worker);
/// What it makes has the name and the limits of `like`.
ProbeMaker probe_maker(const check::Source& source, check::Probe probe, const Helper& like,
                       check::BuildOptions options, check::ProgramBuilder& programs);
/// Throws Error with the line of a mistake, also if no input can meet it.
std::shared_ptr<const format::Format> read_format(const Path& file,
                                                  std::vector<Sentence>* notes = nullptr);
std::shared_ptr<const format::Format> format_in(const std::string& name, std::string_view bytes,
                                                std::vector<Sentence>* notes = nullptr);
SuppliedCase supplied_from(const ProblemFiles::Fixed& fixed);
/// Of `parts.page`, with all samples of `parts`. Throws Error if a mended condition is bad.
std::vector<statement::Reading> readings_for(const ProblemFiles& parts,
                                             const check::Strings& keywords = {},
                                             const check::Signature* known = nullptr);

/// `solution()` gets no allowance for its language.
check::RunLimits with_allowance(const check::RunLimits& limits, const check::Source& source,
                                const check::Target& target);

class HelperBuilder {
 public:
  HelperBuilder(const ProblemFiles& parts, const check::Languages& languages,
                check::ProgramBuilder& programs);

  /// Sets the target, and reads the page by it. If the reference has a function to call, this may
  /// build the other helpers.
  void choose_form(const check::Source& program, check::Scheduler& scheduler);
  [[nodiscard]] const check::Target& target() const { return target_; }
  /// Nothing has named the judge.
  [[nodiscard]] bool assumes_judge() const { return assumes_judge_; }
  /// Of a program at that judge.
  [[nodiscard]] check::RunLimits limits_for(const check::Source& source) const;
  /// For those among the first `count` that are not built yet.
  Jobs jobs(std::size_t count = SIZE_MAX);
  /// There must be a reference.
  [[nodiscard]] Instrumentation instrumentation(const check::Source& program,
                                                const std::optional<std::string>& standard) const;

  Helpers helpers;
  std::shared_ptr<const Helper> checker;
  std::vector<Sentence> notes;

 private:
  struct Entry {
    std::shared_ptr<Helper> helper;
    check::Source source;
    std::optional<std::string> standard;
  };

  [[nodiscard]] check::RunLimits helper_limits(const check::Source& source) const;
  std::shared_ptr<const Helper> add(Phrase role, const Path& file, check::Strings arguments = {});
  std::optional<check::Signature> find_signature(const check::Source& program,
                                                 check::Scheduler& scheduler);
  void choose_judge(const check::Source& program);
  [[nodiscard]] check::BuildOptions options_for(std::size_t index) const;
  void build(std::size_t index, const check::Worker& worker);
  std::string generated_input(check::Scheduler& scheduler);

  const ProblemFiles& parts_;
  const check::Languages& languages_;
  check::ProgramBuilder& programs_;
  check::Target target_;
  bool assumes_judge_ = false;
  std::deque<Entry> entries_;
  std::size_t first_reference_ = 0;  // all from there on are references
  std::size_t built_ = 0;
};

}  // namespace myosu::problems
