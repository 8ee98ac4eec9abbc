// Builds the user's program and a problem's helpers, and joins them into what the engine takes.
#pragma once

#include "check/engine/check.hpp"
#include "check/languages/program_builder.hpp"
#include "check/problem/load/problem_files.hpp"
#include "check/spec/infer/draft.hpp"
#include "check/statement/reading.hpp"

namespace myosu::problems {

struct Assembly {
  check::Problem problem;
  std::unique_ptr<check::Runner> program;
  std::unique_ptr<check::Runner> sanitized;
  check::OverflowProbe overflows;
  check::EditorMaker editor;  ///< empty if its language has none
  check::RunLimits limits;    ///< of the program, with its language's allowance
  std::vector<Sentence> notes;
  std::vector<Sentence> objections;  ///< why the judge would not take the program
  /// That of the statement which the cases keep to, or null. The search may choose another.
  std::function<const statement::Reading*()> reading = [] { return nullptr; };
};

struct Submission {
  const check::Source& source;
  std::optional<std::string> standard;
  /// Limits from the command line are taken as they are, with no allowance on top.
  std::optional<double> seconds;
  std::optional<std::int64_t> memory_mib;
  /// Is told the judge before anything is compiled, and whether nothing has named it.
  std::function<void(const check::JudgeRules&, bool)> judged_as;
  check::ShowStatus show;
};

/// These throw CompileError for the submission, HelperError for a helper, and MachineError.
Assembly assemble(check::Problem game, const check::JudgeRules& judge, const Submission& submission,
                  check::ProgramBuilder& programs, check::Scheduler& scheduler);
Assembly assemble(const ProblemFiles& parts, const Submission& submission,
                  const check::Languages& languages, check::ProgramBuilder& programs,
                  check::Scheduler& scheduler);

/// What `myosu format` prints. A reading of the statement comes before a draft from the samples.
struct Drafted {
  std::optional<statement::Reading> reading;
  std::optional<format::Draft> draft;
};
Drafted draft_alone(const ProblemFiles& parts);
/// The same, but as the reference bears it out best.
Drafted draft_with_reference(const ProblemFiles& parts, const check::Languages& languages,
                             check::ProgramBuilder& programs, check::Scheduler& scheduler,
                             const check::Clock& clock);

/// Gives the reference's answer to an input of `parts.format`, or blames it.
using Answerer = std::function<std::string(const std::string&)>;
Answerer answerer_for(const ProblemFiles& parts, const check::Languages& languages,
                      check::ProgramBuilder& programs, check::Scheduler& scheduler);

}  // namespace myosu::problems
