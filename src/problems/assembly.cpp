#include "problems/assembly.hpp"

#include <deque>

#include "input/inferred_model.hpp"
#include "languages/c/glue.hpp"
#include "messages/check.hpp"
#include "problems/call_form.hpp"
#include "problems/checker.hpp"
#include "problems/helper_cases.hpp"

namespace myosu::problems {
namespace {

using namespace check;
using Jobs = std::vector<std::function<void(const Worker&)>>;

void run_all(const Jobs& jobs, Scheduler& scheduler) {
  const auto job = [&](std::size_t i, const Worker& worker) {
    jobs[i](worker);
    return false;
  };
  scheduler.first_hit(0, jobs.size(), job, {});
}

// A source that only seems to lack its function may not compile, and the compiler then says more.
std::unique_ptr<Runner> build_program(const Source& source, BuildOptions options,
                                      std::optional<std::size_t> arity, Workshop& workshop,
                                      const Worker& worker) {
  if (!arity) return workshop.build(source, options, worker);
  if (source.language->toolchain->outline == nullptr)
    fail(say(check::text::stdin_only, source.language->name));
  options.arity = *arity;
  options.entry = workshop.entry_of(source, arity, worker);
  if (options.entry) return workshop.build(source, options, worker);
  options.entry = {.name = "solution"};
  if (source.mentions({"solution", "Solution"})) workshop.build(source, options, worker);
  throw CompileError("error: " + source.name() + " does not define solution()");
}

void add_submission(const Submission& submission, bool allowances, Workshop& workshop,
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
    assembly.program = build_program(source, options, problem.arity, workshop, worker);
  });
  if (!source.language->toolchain->sanitizes) return;
  options.sanitized = true;
  jobs.emplace_back([&, options](const Worker& worker) {
    try {
      assembly.sanitized = build_program(source, options, problem.arity, workshop, worker);
    } catch (const CompileError&) {
      assembly.notes.emplace_back(check::text::no_sanitizers);
    } catch (const MachineError&) {
      assembly.notes.emplace_back(check::text::no_sanitizers);
    }
  });
}

// A reference from a blog may still open its author's input.txt.
class WithLocalFiles final : public Runner {
 public:
  WithLocalFiles(std::unique_ptr<Runner> program, const LocalFiles& files)
      : program_(std::move(program)), runner_(*program_, files) {}
  Outcome run(const Request& request, const Worker& worker) override {
    return runner_.run(request, worker);
  }

 private:
  std::unique_ptr<Runner> program_;
  LocalFileRunner runner_;
};

std::function<std::string()> reader_of(const Path& file) {
  return [file] { return case_text(file.string(), read_file(file)); };
}

class HelperBuilder {
 public:
  HelperBuilder(const Parts& parts, const Languages& languages, Workshop& workshop)
      : parts_(parts), languages_(languages), workshop_(workshop) {
    for (const Path& file : parts.generators)
      helpers.generators.push_back(add(check::text::generator, file));
    for (const auto& [input, printed, answer] : parts.fixed) {
      helpers.supplied.push_back({input.string(), reader_of(input),
                                  printed ? add(check::text::generator, input) : nullptr,
                                  answer ? reader_of(*answer) : nullptr});
    }
    if (parts.output_only && parts.reference)
      helpers.supplied = {{"", [] { return std::string(); }}};
    if (parts.validator) helpers.validator = add(check::text::validator, *parts.validator);
    if (parts.checker) checker = add(check::text::checker, *parts.checker);
    if (parts.reference) helpers.reference = add(check::text::reference, *parts.reference);
  }

  /// Sets the arity. If the reference has a function to call, this builds the other helpers.
  void choose_form(const Source& program, Scheduler& scheduler) {
    const Worker worker = scheduler.exclusive();
    const Source& lead = helpers.reference ? entries_.back().source : program;
    Outline leads;
    try {
      leads = outline_of(lead, worker);
    } catch (const CompileError& error) {
      if (!helpers.reference) throw;
      blame_compile_error(*helpers.reference, error);
    }
    if (!leads.entry || leads.entry->most_arguments == 0 || parts_.output_only) return;
    const bool supplied = !helpers.supplied.empty() && !helpers.supplied[0].printer;
    if (!supplied) run_all(jobs(entries_.size() - (helpers.reference ? 1 : 0)), scheduler);
    const std::string sample = supplied ? helpers.supplied[0].input()
                               : helpers.generators.empty()
                                   ? printed_by(*helpers.supplied[0].printer, {}, worker)
                                   : printed_by(*helpers.generators[0], 1, worker);
    try {
      helpers.arity =
          arity_of(sample, leads, &lead == &program ? leads : outline_of(program, worker));
    } catch (const Error& error) {
      if (!helpers.reference) return;  // then it is the program that fits no such input
      blame(helpers.supplied.empty() ? check::text::generator : check::text::fixed_case,
            helpers.supplied.empty() ? helpers.generators[0]->name : helpers.supplied[0].name,
            say(check::text::not_arguments, to_sentence(error)), sample);
    }
    if (helpers.arity && helpers.reference && lead.language == languages_.named("c") &&
        returns_c_array(*leads.entry))
      blame(check::text::reference, helpers.reference->name, check::text::c_list_result, "");
  }

  /// For those among the first `count` that are not built yet.
  Jobs jobs(std::size_t count = SIZE_MAX) {
    Jobs jobs;
    for (; built_ < std::min(count, entries_.size()); ++built_)
      jobs.emplace_back([this, i = built_](const Worker& worker) { build(entries_[i], worker); });
    return jobs;
  }

  Helpers helpers;
  std::shared_ptr<const Helper> checker;

 private:
  struct Entry {
    std::shared_ptr<Helper> helper;
    Source source;
    std::optional<std::string> standard;
  };

  // A brute force may be slow and greedy. Its limits only tell that from a hang.
  std::shared_ptr<const Helper> add(Phrase role, const Path& file) {
    constexpr RunLimits least{10, 2048, 256};
    const auto [language, standard] = parts_.dialect_of(file, languages_);
    Source source(file, languages_, language);
    const RunLimits limits{
        std::max(least.seconds, 3 * source.language->allowance.on(parts_.limits).seconds),
        std::max(least.memory_mib, 2 * parts_.limits.memory_mib), least.output_mib};
    entries_.push_back({std::make_shared<Helper>(Helper{role, file.string(), limits}),
                        std::move(source), standard});
    return entries_.back().helper;
  }

  Outline outline_of(const Source& source, const Worker& worker) {
    return {workshop_.entry_of(source, {}, worker), source.reads_standard_input(), source.prints()};
  }

  [[noreturn]] static void blame_compile_error(const Helper& helper, const CompileError& error) {
    if (contains(error.what(), "testlib.h: No such file") ||
        contains(error.what(), "'testlib.h' file not found"))
      fail(say(check::text::no_testlib, printable(helper.name)));
    blame(helper.role, helper.name, check::text::does_not_compile, error.what());
  }

  void build(const Entry& entry, const Worker& worker) {
    Helper& helper = *entry.helper;
    const bool is_reference = entry.helper == helpers.reference;
    const BuildOptions options{.helper = true,
                               .standard = entry.standard,
                               .testlib = parts_.testlib,
                               .memory_mib = helper.limits.memory_mib};
    try {
      auto runner = build_program(entry.source, options,
                                  is_reference ? helpers.arity : std::nullopt, workshop_, worker);
      helper.runner = std::make_shared<WithLocalFiles>(
          std::move(runner), is_reference ? entry.source.local_files : LocalFiles{});
    } catch (const CompileError& error) {
      blame_compile_error(helper, error);
    }
  }

  const Parts& parts_;
  const Languages& languages_;
  Workshop& workshop_;
  std::deque<Entry> entries_;  // the reference last
  std::size_t built_ = 0;
};

}  // namespace

Assembly assemble(Problem game, const Submission& submission, Workshop& workshop,
                  Scheduler& scheduler) {
  Assembly assembly{std::move(game)};
  Jobs jobs;
  add_submission(submission, true, workshop, assembly, jobs);
  run_all(jobs, scheduler);
  return assembly;
}

Assembly assemble(const Parts& parts, const Submission& submission, const Languages& languages,
                  Workshop& workshop, Scheduler& scheduler) {
  if (parts.several_answers && !parts.checker && !parts.comparison.tolerance)
    fail(say(check::text::needs_checker, printable(parts.folder.value_or("").string())));
  HelperBuilder builder(parts, languages, workshop);
  builder.choose_form(submission.source, scheduler);

  Assembly assembly{.notes = parts.notes};
  Problem& problem = assembly.problem;
  problem.limits = parts.limits;
  problem.arity = builder.helpers.arity;
  problem.validates = parts.validator || !parts.reference;
  problem.has_input = !parts.output_only;
  problem.output = {parts.comparison, builder.checker ? checker_from(builder.checker) : nullptr};
  problem.output.comparison.as_values = problem.arity.has_value();
  problem.model =
      std::make_shared<InferredModel>(problem.arity.has_value(), parts.validator.has_value());

  Jobs jobs = builder.jobs();
  add_submission(submission, parts.allowances, workshop, assembly, jobs);
  run_all(jobs, scheduler);
  // A folder's generator is not the user's to mend, and many have a rare seed that they get wrong.
  constexpr int folder_generator_tries = 4;
  if (parts.folder) builder.helpers.generator_tries = folder_generator_tries;
  if (parts.own_reference) {
    OutputRules lenient = problem.output;
    lenient.comparison.rule = SpacingRule::tokens;
    builder.helpers.reference_test = std::bind_front(&OutputRules::accepts, lenient);
  }
  problem.cases = std::make_shared<HelperCases>(std::move(builder.helpers));
  return assembly;
}

}  // namespace myosu::problems
