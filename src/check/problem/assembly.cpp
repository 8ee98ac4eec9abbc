#include "check/problem/assembly.hpp"

#include <limits>

#include "check/edits/editor.hpp"
#include "check/languages/c/widening.hpp"
#include "check/languages/libraries.hpp"
#include "check/problem/helpers/answer_rules.hpp"
#include "core/target.hpp"
#include "messages/check.hpp"
#include "messages/judges.hpp"
#include "messages/machine.hpp"
#include "messages/statement.hpp"

namespace myosu::problems {
namespace {

using namespace check;

void add_notes_on_machine(const Source& source, Assembly& assembly) {
  constexpr int judges_long_double_bits = 64;
  const bool in_c = source.language->toolchain->sanitizes;
  if (on_windows && in_c) assembly.notes.emplace_back(check::text::only_cold);
  if (on_windows && in_c && depends_on_long(*source.tree))
    assembly.notes.push_back(say(check::text::narrow_long, printable(source.name())));
  if (std::numeric_limits<long double>::digits < judges_long_double_bits && in_c &&
      contains(source.text, "long double"))
    assembly.notes.emplace_back(check::text::short_long_double);
}

// `assembly.limits` are those of the judge.
void add_submission(const Submission& submission, const Target& target, ProgramBuilder& programs,
                    Assembly& assembly, Jobs& jobs) {
  const Source& source = submission.source;
  RunLimits& limits = assembly.limits;
  limits.seconds = submission.seconds.value_or(limits.seconds);
  limits.memory_mib = submission.memory_mib.value_or(limits.memory_mib);
  BuildOptions options{.target = target,
                       .standard = submission.standard,
                       .precompiles = true,
                       .memory_mib = limits.memory_mib,
                       .objections = &assembly.objections};
  jobs.emplace_back([&, options](const Worker& worker) {
    assembly.program = build_program(source, options, programs, worker);
  });
  add_notes_on_machine(source, assembly);
  if (!source.language->toolchain->sanitizes) return;
  options.sanitized = true;
  options.objections = nullptr;
  jobs.emplace_back([&, options](const Worker& worker) {
    try {
      assembly.sanitized = build_program(source, options, programs, worker);
    } catch (const CompileError&) {
      assembly.notes.emplace_back(check::text::no_sanitizers);
    } catch (const MachineError&) {
      assembly.notes.emplace_back(check::text::no_sanitizers);
    }
  });
}

void build_all(const Jobs& jobs, const ShowStatus& show, Scheduler& scheduler) {
  std::mutex mutex;
  double built = 0;
  Jobs shown;
  for (const auto& job : jobs) {
    shown.emplace_back([&](const Worker& worker) {
      job(worker);
      const std::lock_guard lock(mutex);
      show({Phase::compiling, ++built / static_cast<double>(jobs.size())});
    });
  }
  run_all(shown, scheduler);
}

// The probe is built when it is first needed, which is after the search.
OverflowProbe overflow_probe(const Submission& submission, const Target& target,
                             const RunLimits& limits, ProgramBuilder& programs) {
  const Source& source = submission.source;
  const Helper like{.limits = {2 * limits.seconds, 2 * limits.memory_mib}};
  return [&source, called = target.signature.has_value(),
          make = probe_maker(source, Probe::overflows, like,
                             {.target = target, .standard = submission.standard}, programs),
          built = std::optional<std::shared_ptr<const Helper>>()](const Case& test,
                                                                  const Worker& worker) mutable {
    if (!built) built = make(worker);
    std::vector<SanitizerReport> places;
    if (!*built) return places;
    const auto lines = lines_of(source.text);
    for (const int line :
         marks_in((*built)->run(request_for({&test, 1}, called, {}), worker).err)) {
      if (line >= 1 && line <= std::ssize(lines))
        places.push_back({"", source.name(), line, std::string(lines[line - 1])});
    }
    return places;
  };
}

void add_editor(const Submission& submission, const Target& target,
                std::vector<std::int64_t> numbers, ProgramBuilder& programs, Assembly& assembly) {
  assembly.editor = edits::editor_for(submission.source,
                                      {.target = target, .memory_mib = assembly.limits.memory_mib},
                                      std::move(numbers), programs);
}

// With no reference to tell, one line with brackets, quotes or commas is a list of arguments.
bool looks_like_arguments(const std::string& sample) {
  try {
    const Value arguments = parse_arguments(sample);
    return lines_of(trimmed_lines(sample)).size() == 1 &&
           (sample.find_first_of("[\"") != sample.npos ||
            (arguments.items.size() > 1 && contains(sample, ", ")));
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

Assembly assemble(Problem game, const JudgeRules& judge, const Submission& submission,
                  ProgramBuilder& programs, Scheduler& scheduler) {
  const Target target{&judge, game.signature};
  submission.judged_as(judge, false);
  Assembly assembly{std::move(game)};
  assembly.limits = with_allowance(assembly.problem.limits, submission.source, target);
  Jobs jobs;
  add_submission(submission, target, programs, assembly, jobs);
  build_all(jobs, submission.show, scheduler);
  add_editor(submission, target, {}, programs, assembly);
  return assembly;
}

Assembly assemble(const ProblemFiles& parts, const Submission& submission,
                  const Languages& languages, ProgramBuilder& programs, Scheduler& scheduler) {
  // A folder's generator is not the user's to mend, and many have a rare seed that they get wrong.
  constexpr int folder_generator_tries = 4;
  if (parts.several_answers && !parts.checker && !parts.comparison.tolerance)
    fail(say(check::text::needs_checker, printable(parts.folder.value_or("").string())));
  HelperBuilder builder(parts, languages, programs);
  builder.choose_form(submission.source, scheduler);
  Helpers& helpers = builder.helpers;

  const Target& target = builder.target();
  submission.judged_as(*target.judge, builder.assumes_judge());
  AnswerRules answers(parts, builder);

  Assembly assembly{.limits = builder.limits_for(submission.source), .notes = parts.notes};
  std::ranges::copy(builder.notes, std::back_inserter(assembly.notes));
  for (const Library* library : libraries_in(submission.source)) {
    if (!builder.assumes_judge() && !library->is_at(*target.judge))
      assembly.notes.push_back(say(check::text::library_elsewhere,
                                   printable(submission.source.name()), library->module,
                                   target.judge->title));
  }
  if (parts.page && !parts.format && parts.generators.empty() && helpers.tools.readings.empty())
    assembly.notes.emplace_back(statement::text::no_reading);
  Problem& problem = assembly.problem;
  problem.signature = target.signature;
  problem.has_input = !parts.output_only;
  problem.answers = answers.answers;
  problem.output = answers.rules;
  problem.model =
      std::make_shared<format::TextModel>(format::InputKind{problem.signature.has_value()});

  Jobs jobs = builder.jobs();
  add_submission(submission, target, programs, assembly, jobs);
  build_all(jobs, submission.show, scheduler);
  answers.hear_reference(scheduler.exclusive());
  std::ranges::copy(answers.notes(), std::back_inserter(assembly.notes));
  assembly.overflows = overflow_probe(submission, target, assembly.limits, programs);
  if (parts.folder) helpers.generator_tries = folder_generator_tries;
  if (problem.has_input)
    helpers.instrumentation = builder.instrumentation(submission.source, submission.standard);
  add_editor(submission, target,
             helpers.instrumentation.value_or(Instrumentation()).hints.constants, programs,
             assembly);
  const auto cases = std::make_shared<HelperCases>(std::move(helpers));
  problem.cases = cases;
  assembly.reading = [cases] { return cases->reading(); };
  return assembly;
}

Drafted draft_alone(const ProblemFiles& parts) {
  if (parts.page) {
    if (const auto readings = readings_for(parts); !readings.empty()) return {readings[0]};
  }
  Strings samples;
  for (const ProblemFiles::Fixed& fixed : parts.fixed)
    samples.push_back(supplied_from(fixed).input());
  samples = format::spread_of(samples);
  if (samples.empty()) return {};
  std::optional<Signature> signature = design_shown_by(samples);
  if (!signature && std::ranges::all_of(samples, looks_like_arguments))
    signature = Signature::of_solution(parse_arguments(samples[0]).items.size());
  for (std::string& sample : samples) {
    if (signature) sample = show_arguments(parse_arguments(sample));
  }
  const std::vector<format::Draft> drafts =
      format::drafts_from(samples, signature ? &*signature : nullptr);
  return {.draft = drafts.empty() ? std::nullopt : std::optional(drafts[0])};
}

Drafted draft_with_reference(const ProblemFiles& parts, const Languages& languages,
                             ProgramBuilder& programs, Scheduler& scheduler, const Clock& clock) {
  constexpr double most_seconds = 10;
  HelperBuilder builder(parts, languages, programs);
  const Source reference(parts.references.at(0), languages);
  builder.choose_form(reference, scheduler);
  AnswerRules answers(parts, builder);
  run_all(builder.jobs(), scheduler);
  answers.hear_reference(scheduler.exclusive());
  builder.helpers.instrumentation = builder.instrumentation(reference, {});
  HelperCases cases(std::move(builder.helpers));
  const Deadline late(clock, most_seconds);
  if (cases.reading() == nullptr) return {.draft = cases.plan().choose_draft(scheduler, late)};
  cases.plan().choose_reading(scheduler, late);
  return {*cases.reading()};
}

Answerer answerer_for(const ProblemFiles& parts, const Languages& languages,
                      ProgramBuilder& programs, Scheduler& scheduler) {
  HelperBuilder builder(parts, languages, programs);
  builder.choose_form(Source(parts.references.at(0), languages), scheduler);
  run_all(builder.jobs(), scheduler);
  return [oracle = std::make_shared<Oracle>(builder.helpers.tools),
          &scheduler](const std::string& input) {
    const std::string answer = oracle->answered(input, scheduler.exclusive()).expected;
    return oracle->signature ? answer + "\n" : answer;
  };
}

}  // namespace myosu::problems
