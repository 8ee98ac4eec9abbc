#include "check/problem/assembly.hpp"

#include "check/edits/editor.hpp"
#include "check/input/values.hpp"
#include "check/languages/c/widening.hpp"
#include "check/problem/helpers/checker.hpp"
#include "check/problem/helpers/helper_builder.hpp"
#include "core/target.hpp"
#include "messages/check.hpp"
#include "messages/machine.hpp"
#include "messages/statement.hpp"

namespace myosu::problems {
namespace {

using namespace check;

void add_submission(const Submission& submission, bool allowances, ProgramBuilder& programs,
                    Assembly& assembly, Jobs& jobs) {
  const Source& source = submission.source;
  const Problem& problem = assembly.problem;
  RunLimits& limits = assembly.limits;
  limits =
      allowances && !problem.arity ? source.language->allowance.on(problem.limits) : problem.limits;
  limits.seconds = submission.seconds.value_or(limits.seconds);
  limits.memory_mib = submission.memory_mib.value_or(limits.memory_mib);
  BuildOptions options{.standard = submission.standard, .memory_mib = limits.memory_mib};
  jobs.emplace_back([&, options](const Worker& worker) {
    assembly.program = build_program(source, options, problem.arity, programs, worker);
  });
  const Toolchain& toolchain = *source.language->toolchain;
  if (on_windows) assembly.notes.emplace_back(check::text::only_cold);
  if (on_windows && toolchain.sanitizes && depends_on_long(*source.tree))
    assembly.notes.push_back(say(check::text::narrow_long, printable(source.name())));
  if (!toolchain.sanitizes) return;
  options.sanitized = true;
  jobs.emplace_back([&, options](const Worker& worker) {
    try {
      assembly.sanitized = build_program(source, options, problem.arity, programs, worker);
    } catch (const CompileError&) {
      assembly.notes.emplace_back(check::text::no_sanitizers);
    } catch (const MachineError&) {
      assembly.notes.emplace_back(check::text::no_sanitizers);
    }
  });
}

// The probe is built when it is first needed, which is after the search.
OverflowProbe overflow_probe(const Submission& submission, const Assembly& assembly,
                             ProgramBuilder& programs) {
  const Source& source = submission.source;
  const Helper like{.limits = {2 * assembly.limits.seconds, 2 * assembly.limits.memory_mib}};
  const std::optional<std::size_t> arity = assembly.problem.arity;
  return [&source, arity,
          make = probe_maker(source, Probe::overflows, like, {.standard = submission.standard},
                             arity, programs),
          built = std::optional<std::shared_ptr<const Helper>>()](const Case& test,
                                                                  const Worker& worker) mutable {
    if (!built) built = make(worker);
    std::vector<SanitizerReport> places;
    if (!*built) return places;
    const auto lines = lines_of(source.text);
    for (const int line :
         marks_in((*built)->run(request_for({&test, 1}, arity.has_value(), {}), worker).err)) {
      if (line >= 1 && line <= std::ssize(lines))
        places.push_back({"", source.name(), line, std::string(lines[line - 1])});
    }
    return places;
  };
}

void add_editor(const Submission& submission, std::vector<std::int64_t> numbers,
                ProgramBuilder& programs, Assembly& assembly) {
  assembly.editor = edits::editor_for(submission.source, {.memory_mib = assembly.limits.memory_mib},
                                      assembly.problem.arity, std::move(numbers), programs);
}

// A tolerance that the user adds says that the answers differ only in their last digits.
bool takes_any_answer(const ProblemFiles& parts) {
  return parts.page && parts.page->any_answer && !parts.checker &&
         (parts.page->tolerance || !parts.comparison.tolerance);
}

OutputRules rules_of(const ProblemFiles& parts, HelperBuilder& builder) {
  OutputRules rules{parts.comparison, builder.checker ? checker_from(builder.checker) : nullptr};
  if (takes_any_answer(parts))
    rules.checker = [](const Case&, const std::string&, const Worker&) { return true; };
  rules.comparison.as_values = builder.helpers.tools.arity.has_value();
  OutputRules lenient = rules;
  lenient.comparison.rule = SpacingRule::tokens;
  builder.helpers.tools.agrees = std::bind_front(&OutputRules::accepts, lenient);
  return rules;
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

Assembly assemble(Problem game, const Submission& submission, ProgramBuilder& programs,
                  Scheduler& scheduler) {
  Assembly assembly{std::move(game)};
  Jobs jobs;
  add_submission(submission, true, programs, assembly, jobs);
  run_all(jobs, scheduler);
  add_editor(submission, {}, programs, assembly);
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

  Assembly assembly{.notes = parts.notes};
  Problem& problem = assembly.problem;
  problem.limits = parts.limits;
  problem.arity = helpers.tools.arity;
  problem.has_input = !parts.output_only;
  problem.answers = takes_any_answer(parts)    ? Answers::several
                    : parts.references.empty() ? Answers::only_supplied
                                               : Answers::compared;
  if (parts.page && !parts.format && parts.generators.empty() && helpers.tools.readings.empty())
    assembly.notes.emplace_back(statement::text::no_reading);
  problem.output = rules_of(parts, builder);
  problem.model = std::make_shared<format::TextModel>(format::InputKind{problem.arity.has_value()});

  Jobs jobs = builder.jobs();
  add_submission(submission, parts.allowances, programs, assembly, jobs);
  run_all(jobs, scheduler);
  assembly.overflows = overflow_probe(submission, assembly, programs);
  if (parts.folder) helpers.generator_tries = folder_generator_tries;
  if (problem.has_input)
    helpers.instrumentation = builder.instrumentation(submission.source, submission.standard);
  add_editor(submission, helpers.instrumentation.value_or(Instrumentation()).hints.constants,
             programs, assembly);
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
  const bool arguments = std::ranges::all_of(samples, looks_like_arguments);
  for (std::string& sample : samples) {
    if (arguments) sample = show_arguments(parse_arguments(sample));
  }
  const std::vector<format::Draft> drafts = format::drafts_from(samples, arguments);
  return {.draft = drafts.empty() ? std::nullopt : std::optional(drafts[0])};
}

Drafted draft_with_reference(const ProblemFiles& parts, const Languages& languages,
                             ProgramBuilder& programs, Scheduler& scheduler, const Clock& clock) {
  constexpr double most_seconds = 10;
  HelperBuilder builder(parts, languages, programs);
  const Source reference(parts.references.at(0), languages);
  builder.choose_form(reference, scheduler);
  rules_of(parts, builder);
  run_all(builder.jobs(), scheduler);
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
    return oracle->arity ? answer + "\n" : answer;
  };
}

}  // namespace myosu::problems
