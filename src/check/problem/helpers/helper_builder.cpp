#include "check/problem/helpers/helper_builder.hpp"

#include "check/languages/c/glue.hpp"
#include "check/spec/notation/parser.hpp"
#include "messages/check.hpp"

namespace myosu::problems {
namespace {

using namespace check;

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

[[noreturn]] void blame_compile_error(const Helper& helper, const CompileError& error) {
  if (contains(error.what(), "testlib.h: No such file") ||
      contains(error.what(), "'testlib.h' file not found"))
    fail(say(check::text::no_testlib, printable(helper.name)));
  blame(helper.role, helper.name, check::text::does_not_compile, error.what());
}

}  // namespace

void run_all(const Jobs& jobs, Scheduler& scheduler) {
  const auto job = [&](std::size_t i, const Worker& worker) {
    jobs[i](worker);
    return false;
  };
  scheduler.first_hit(0, jobs.size(), job, {});
}

// A source that only seems to lack its function may not compile, and the compiler then says more.
std::unique_ptr<Runner> build_program(const Source& source, BuildOptions options,
                                      std::optional<std::size_t> arity, ProgramBuilder& programs,
                                      const Worker& worker) {
  if (!arity) return programs.build(source, options, worker);
  if (source.language->toolchain->outline == nullptr)
    fail(say(check::text::stdin_only, source.language->name));
  options.arity = *arity;
  options.entry = programs.entry_of(source, arity, worker);
  if (options.entry) return programs.build(source, options, worker);
  options.entry = {.name = "solution"};
  if (source.mentions("solution Solution")) programs.build(source, options, worker);
  throw CompileError("error: " + source.name() + " does not define solution()");
}

// A probe only ever adds to what is known, so a source that it breaks goes without.
ProbeMaker probe_maker(const Source& source, Probe probe, const Helper& like, BuildOptions options,
                       std::optional<std::size_t> arity, ProgramBuilder& programs) {
  options.memory_mib = like.limits.memory_mib;
  return [=, &programs](const Worker& worker) -> std::shared_ptr<const Helper> {
    try {
      const std::optional<Source> probed =
          programs.probed(source, probe, options, arity.has_value(), worker);
      if (!probed) return nullptr;
      auto helper = std::make_shared<Helper>(like);
      helper->runner = std::make_shared<WithLocalFiles>(
          build_program(*probed, options, arity, programs, worker), source.local_files);
      return helper;
    } catch (const CompileError&) {
      return nullptr;
    } catch (const MachineError&) {
      return nullptr;
    }
  };
}

std::shared_ptr<const format::Format> read_format(const Path& file) {
  auto parsed = std::make_shared<const format::Format>(
      format::parse_format(file.string(), case_text(file.string(), read_file(file, 1))));
  format::require_cases(*parsed);
  return parsed;
}

SuppliedCase supplied_from(const ProblemFiles::Fixed& fixed) {
  SuppliedCase supplied{fixed.input.string(), reader_of(fixed.input)};
  supplied.unsure = fixed.unsure;
  if (fixed.text) supplied.input = [input = fixed.text->input] { return input; };
  if (fixed.answer) {
    supplied.answer = reader_of(*fixed.answer);
  } else if (fixed.has_answer()) {
    supplied.answer = [answer = fixed.text->expected] { return answer; };
  }
  return supplied;
}

// A large file of tests says no more of the layout than its small ones do.
std::vector<statement::Reading> readings_for(const ProblemFiles& parts, const Strings& keywords) {
  constexpr std::size_t most_samples = 30;
  Strings samples;
  for (const ProblemFiles::Fixed& fixed : parts.fixed) {
    if (fixed.printed || samples.size() == most_samples) continue;
    samples.push_back(supplied_from(fixed).input());
  }
  return readings_of(*parts.page, samples, keywords);
}

HelperBuilder::HelperBuilder(const ProblemFiles& parts, const Languages& languages,
                             ProgramBuilder& programs)
    : parts_(parts), languages_(languages), programs_(programs) {
  JudgeTools& tools = helpers.tools;
  if (parts.format) tools.format = read_format(*parts.format);
  for (const Path& file : parts.generators)
    helpers.generators.push_back(add(check::text::generator, file));
  for (const ProblemFiles::Fixed& fixed : parts.fixed) {
    helpers.supplied.push_back(supplied_from(fixed));
    if (fixed.printed) helpers.supplied.back().printer = add(check::text::generator, fixed.input);
  }
  if (parts.output_only && !parts.references.empty())
    helpers.supplied = {{"", [] { return std::string(); }}};
  if (parts.validator) tools.validator = add(check::text::validator, *parts.validator);
  if (parts.checker) checker = add(check::text::checker, *parts.checker);
  first_reference_ = entries_.size();
  for (const Path& file : parts.references)
    tools.references.push_back(add(check::text::reference, file));
  tools.reference_is_fast = !parts.own_reference;
  helpers.tests_references = parts.own_reference;
  if (!parts.page || parts.format || !parts.generators.empty()) return;
  const Source* reference = parts.references.empty() ? nullptr : &entries_[first_reference_].source;
  tools.readings = readings_for(
      parts, reference != nullptr ? hints_in(*reference, *reference).words : Strings());
}

std::string HelperBuilder::first_input(Scheduler& scheduler) {
  if (!helpers.supplied.empty() && !helpers.supplied[0].printer) return helpers.supplied[0].input();
  run_all(jobs(first_reference_), scheduler);
  return helpers.generators.empty()
             ? printed_by(*helpers.supplied[0].printer, {}, scheduler.exclusive())
             : printed_by(*helpers.generators[0], 1, scheduler.exclusive());
}

void HelperBuilder::choose_form(const Source& program, Scheduler& scheduler) {
  JudgeTools& tools = helpers.tools;
  const Worker worker = scheduler.exclusive();
  const Helper* reference = tools.references.empty() ? nullptr : tools.references[0].get();
  const Source& lead = reference != nullptr ? entries_[first_reference_].source : program;
  Outline outline;
  try {
    outline = outline_of(lead, worker);
  } catch (const CompileError& error) {
    if (reference == nullptr) throw;
    blame_compile_error(*reference, error);
  }
  if (const auto& format = tools.format) {
    if (format->arguments)
      tools.arity = std::ranges::count(format->scopes[0].variables, false,
                                       [&](int id) { return format->variables[id].hidden; });
  } else if (outline.entry && outline.entry->most_arguments > 0 && !parts_.output_only) {
    const std::string sample = first_input(scheduler);
    try {
      tools.arity =
          arity_of(sample, outline, &lead == &program ? outline : outline_of(program, worker));
    } catch (const Error& error) {
      if (reference == nullptr) return;  // then it is the program that fits no such input
      blame(helpers.supplied.empty() ? check::text::generator : check::text::fixed_case,
            helpers.supplied.empty() ? helpers.generators[0]->name : helpers.supplied[0].name,
            say(check::text::not_arguments, to_sentence(error)), sample);
    }
  }
  std::erase_if(tools.readings, [&](const statement::Reading& reading) {
    return reading.format.arguments != tools.arity.has_value();
  });
  if (tools.arity && reference != nullptr && outline.entry &&
      lead.language == languages_.named("c") && returns_c_array(*outline.entry))
    blame(check::text::reference, reference->name, check::text::c_list_result, "");
}

Jobs HelperBuilder::jobs(std::size_t count) {
  Jobs jobs;
  for (; built_ < std::min(count, entries_.size()); ++built_)
    jobs.emplace_back([this, i = built_](const Worker& worker) { build(i, worker); });
  return jobs;
}

Instrumentation HelperBuilder::instrumentation(const Source& program,
                                               const std::optional<std::string>& standard) const {
  const std::optional<std::size_t> arity = helpers.tools.arity;
  if (helpers.tools.references.empty()) {
    const Helper like{.limits = helper_limits(program)};
    return {.hints = hints_in(program, program),
            .tracers = {probe_maker(program, Probe::branches, like, {.standard = standard}, arity,
                                    programs_)}};
  }
  const Entry& reference = entries_.at(first_reference_);
  const Helper& like = *reference.helper;
  Instrumentation instrumentation{
      .hints = hints_in(program, reference.source),
      .tracers = {probe_maker(program, Probe::branches, like, {.standard = standard}, arity,
                              programs_),
                  probe_maker(reference.source, Probe::branches, like, options_for(reference),
                              arity, programs_)},
      .reference_seconds = reference.source.language->allowance.on(parts_.limits).seconds};
  BuildOptions careful = options_for(reference);
  careful.sanitized = true;
  instrumentation.careful_reference =
      probe_maker(reference.source, Probe::unread_input, like, careful, arity, programs_);
  return instrumentation;
}

// A brute force may be slow and greedy. Its limits only tell that from a hang.
RunLimits HelperBuilder::helper_limits(const Source& source) const {
  constexpr RunLimits least{10, 2048, 256};
  return {std::max(least.seconds, 3 * source.language->allowance.on(parts_.limits).seconds),
          std::max(least.memory_mib, 2 * parts_.limits.memory_mib), least.output_mib};
}

std::shared_ptr<const Helper> HelperBuilder::add(Phrase role, const Path& file) {
  const auto [language, standard] = parts_.dialect_of(file, languages_);
  Source source(file, languages_, language);
  const RunLimits limits = helper_limits(source);
  entries_.push_back(
      {std::make_shared<Helper>(Helper{role, file.string(), limits}), std::move(source), standard});
  return entries_.back().helper;
}

Outline HelperBuilder::outline_of(const Source& source, const Worker& worker) {
  return {programs_.entry_of(source, {}, worker), source.reads_standard_input(), source.prints()};
}

BuildOptions HelperBuilder::options_for(const Entry& entry) const {
  return {.helper = true,
          .standard = entry.standard,
          .testlib = parts_.testlib,
          .memory_mib = entry.helper->limits.memory_mib};
}

void HelperBuilder::build(std::size_t index, const Worker& worker) {
  const Entry& entry = entries_[index];
  const bool is_reference = index >= first_reference_;
  try {
    auto runner =
        build_program(entry.source, options_for(entry),
                      is_reference ? helpers.tools.arity : std::nullopt, programs_, worker);
    entry.helper->runner = std::make_shared<WithLocalFiles>(
        std::move(runner), is_reference ? entry.source.local_files : LocalFiles{});
  } catch (const CompileError& error) {
    blame_compile_error(*entry.helper, error);
  }
}

}  // namespace myosu::problems
