#include "check/problem/helpers/helper_builder.hpp"

#include "check/languages/c/glue.hpp"
#include "check/languages/libraries.hpp"
#include "check/problem/helpers/form_finder.hpp"
#include "check/spec/model/input.hpp"
#include "check/spec/notation/parser.hpp"
#include "messages/calls.hpp"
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
  return [file] { return plain_spaces(case_text(file.string(), read_file(file))); };
}

[[noreturn]] void blame_compile_error(const Helper& helper, const CompileError& error) {
  if (contains(error.what(), "testlib.h: No such file") ||
      contains(error.what(), "'testlib.h' file not found"))
    fail(say(check::text::no_testlib, printable(helper.name)));
  blame(helper.role, helper.name, check::text::does_not_compile, error.what());
}

void note_uncalled_methods(const Signature& design, const Strings& samples,
                           std::vector<Sentence>& notes) {
  const std::optional<Signature> shown = design_shown_by(samples);
  for (const Method& method : design.methods) {
    if (shown && shown->method(method.name) == nullptr && !method.parameters.empty())
      notes.push_back(say(check::text::never_called, printable(method.name)));
  }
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
                                      ProgramBuilder& programs, const Worker& worker) {
  std::optional<Signature>& signature = options.target.signature;
  if (!signature) return programs.build(source, options, worker);
  if (source.language->toolchain->outline == nullptr)
    fail(say(check::text::stdin_only, source.language->name));
  options.entry = programs.entry_of(source, options.target, worker);
  if (options.entry) return programs.build(source, options, worker);
  const std::string wanted = signature->entry().name + (signature->is_design() ? "" : "()");
  options.entry = {.name = signature->entry().name};
  options.objections = nullptr;
  if (!signature->is_design() && source.mentions("solution Solution"))
    programs.build(source, options, worker);
  throw CompileError("error: " + source.name() + " does not define " + wanted);
}

// A probe only ever adds to what is known, so a source that it breaks goes without.
ProbeMaker probe_maker(const Source& source, Probe probe, const Helper& like, BuildOptions options,
                       ProgramBuilder& programs) {
  options.memory_mib = like.limits.memory_mib;
  return [=, &programs](const Worker& worker) -> std::shared_ptr<const Helper> {
    try {
      const std::optional<Source> probed = programs.probed(source, probe, options, worker);
      if (!probed) return nullptr;
      auto helper = std::make_shared<Helper>(like);
      helper->runner = std::make_shared<WithLocalFiles>(
          build_program(*probed, options, programs, worker), source.local_files);
      return helper;
    } catch (const CompileError&) {
      return nullptr;
    } catch (const MachineError&) {
      return nullptr;
    }
  };
}

std::shared_ptr<const format::Format> read_format(const Path& file, std::vector<Sentence>* notes) {
  return format_in(file.string(), read_file(file, 1), notes);
}

std::shared_ptr<const format::Format> format_in(const std::string& name, std::string_view bytes,
                                                std::vector<Sentence>* notes) {
  auto parsed =
      std::make_shared<const format::Format>(format::parse_format(name, case_text(name, bytes)));
  const std::vector<Sentence> doubts = format::lost_exponents(*parsed);
  if (notes != nullptr) notes->insert(notes->end(), doubts.begin(), doubts.end());
  format::require_cases(*parsed);
  return parsed;
}

SuppliedCase supplied_from(const ProblemFiles::Fixed& fixed) {
  SuppliedCase supplied{fixed.input.string(), reader_of(fixed.input)};
  supplied.unsure = fixed.unsure;
  if (fixed.text) supplied.input = [input = plain_spaces(fixed.text->input)] { return input; };
  if (fixed.answer) {
    supplied.answer = reader_of(*fixed.answer);
  } else if (fixed.has_answer()) {
    supplied.answer = [answer = plain_spaces(fixed.text->expected)] { return answer; };
  }
  return supplied;
}

// A large file of tests says no more of the layout than its small ones do.
std::vector<statement::Reading> readings_for(const ProblemFiles& parts, const Strings& keywords,
                                             const Signature* known) {
  constexpr std::size_t most_samples = 30;
  Strings samples;
  for (const ProblemFiles::Fixed& fixed : parts.fixed) {
    if (fixed.printed || samples.size() == most_samples) continue;
    samples.push_back(supplied_from(fixed).input());
  }
  if (parts.mended.empty()) return readings_of(*parts.page, samples, keywords, known);
  // The user has mended the reading that the page gives with no program.
  std::vector<statement::Reading> readings = readings_of(*parts.page, samples);
  if (readings.empty()) return readings;
  return {mended(std::move(readings[0]), parts.mended, samples)};
}

RunLimits with_allowance(const RunLimits& limits, const Source& source, const Target& target) {
  if (!target.signature || target.signature->form != Signature::Form::solution)
    return source.language->limits_at(*target.judge, limits);
  return {limits.seconds, std::max(limits.memory_mib, source.language->least_mib)};
}

HelperBuilder::HelperBuilder(const ProblemFiles& parts, const Languages& languages,
                             ProgramBuilder& programs)
    : parts_(parts),
      languages_(languages),
      programs_(programs),
      target_{parts.judge != nullptr ? parts.judge : &default_judge()} {
  JudgeTools& tools = helpers.tools;
  if (parts.format) tools.format = read_format(*parts.format, &notes);
  for (const Path& file : parts.generators)
    helpers.generators.push_back(add(check::text::generator, file));
  for (const ProblemFiles::Fixed& fixed : parts.fixed) {
    helpers.supplied.push_back(supplied_from(fixed));
    if (fixed.printed) helpers.supplied.back().printer = add(check::text::generator, fixed.input);
  }
  if (parts.output_only && !parts.references.empty())
    helpers.supplied = {{"", [] { return std::string(); }}};
  if (parts.validator)
    tools.validator = add(check::text::validator, *parts.validator, parts.validator_arguments);
  if (parts.checker) checker = add(check::text::checker, *parts.checker, parts.checker_arguments);
  first_reference_ = entries_.size();
  for (const Path& file : parts.references)
    tools.references.push_back(add(check::text::reference, file));
  tools.reference_is_fast = !parts.own_reference;
  helpers.tests_references = parts.own_reference;
}

std::string HelperBuilder::generated_input(Scheduler& scheduler) {
  run_all(jobs(first_reference_), scheduler);
  return helpers.generators.empty()
             ? printed_by(*helpers.supplied.at(0).printer, {}, scheduler.exclusive())
             : printed_by(*helpers.generators[0], 1, scheduler.exclusive());
}

std::optional<Signature> HelperBuilder::find_signature(const Source& program,
                                                       Scheduler& scheduler) {
  const JudgeTools& tools = helpers.tools;
  const Helper* reference = tools.references.empty() ? nullptr : tools.references[0].get();
  const Source& lead = reference != nullptr ? entries_[first_reference_].source : program;
  if (parts_.output_only || (tools.format && !tools.format->arguments)) return {};
  FormFinder finder{lead, program, parts_.page.get()};
  for (Case& sample : small_samples(helpers.supplied)) {
    if (finder.inputs.empty()) finder.answer = std::move(sample.expected);
    finder.inputs.push_back(std::move(sample.input));
  }
  finder.generated = [&] {
    return helpers.generators.empty() && helpers.supplied.empty() ? "" : generated_input(scheduler);
  };
  finder.functions_of = [&](const Source& source, const Target& target) {
    return programs_.functions_of(source, target, scheduler.exclusive());
  };
  finder.blame_case = [&](const Error& error, const std::string& input) {
    blame(helpers.supplied.empty() ? check::text::generator : check::text::fixed_case,
          helpers.supplied.empty() ? helpers.generators[0]->name : helpers.supplied[0].name,
          say(check::text::not_arguments, to_sentence(error)), input);
  };
  std::optional<Signature> signature =
      tools.format ? finder.completed(signature_of(*tools.format).value()) : finder.find();
  if (signature && reference != nullptr && lead.language == languages_.named("c")) {
    const auto entry = programs_.entry_of(lead, {.signature = signature}, scheduler.exclusive());
    if (entry && returns_c_array(*entry))
      blame(check::text::reference, reference->name, check::text::c_list_result, "");
  }
  if (signature && signature->is_design() && !tools.format && helpers.generators.empty())
    note_uncalled_methods(*signature, finder.inputs, notes);
  return signature;
}

// Many sites head their samples as LeetCode does, so the form outranks a guess from the page.
void HelperBuilder::choose_judge(const Source& program) {
  const JudgeRules* judge = parts_.judge;
  if (const std::optional<Signature>& signature = target_.signature; !parts_.judge_is_given) {
    if (signature && (judge == nullptr || !judge->form)) judge = &judge_calling(signature->form);
    if (!signature && judge != nullptr && judge->form == Signature::Form::method) judge = nullptr;
  }
  for (const Library* library : libraries_in(program)) {
    if (judge == nullptr) judge = judge_named(library->judges);  // if only one has it
  }
  assumes_judge_ = judge == nullptr;
  target_.judge = assumes_judge_ ? &default_judge() : judge;
}

void HelperBuilder::choose_form(const Source& program, Scheduler& scheduler) {
  JudgeTools& tools = helpers.tools;
  tools.signature = target_.signature = find_signature(program, scheduler);
  choose_judge(program);
  for (std::size_t i = built_; i < entries_.size(); ++i)
    entries_[i].helper->limits = helper_limits(entries_[i].source);
  if (!parts_.page || parts_.format || !parts_.generators.empty() ||
      parts_.page->calls != tools.signature.has_value())
    return;
  const Source* reference = tools.references.empty() ? nullptr : &entries_[first_reference_].source;
  tools.readings = readings_for(
      parts_, reference != nullptr ? hints_in(*reference, *reference).words : Strings(),
      tools.signature ? &*tools.signature : nullptr);
}

RunLimits HelperBuilder::limits_for(const Source& source) const {
  return with_allowance(parts_.limits_at(*target_.judge, *source.language), source, target_);
}

Jobs HelperBuilder::jobs(std::size_t count) {
  Jobs jobs;
  for (; built_ < std::min(count, entries_.size()); ++built_)
    jobs.emplace_back([this, i = built_](const Worker& worker) { build(i, worker); });
  return jobs;
}

Instrumentation HelperBuilder::instrumentation(const Source& program,
                                               const std::optional<std::string>& standard) const {
  const BuildOptions own{.target = target_, .standard = standard};
  if (helpers.tools.references.empty()) {
    const Helper like{.limits = helper_limits(program)};
    return {.hints = hints_in(program, program),
            .tracers = {probe_maker(program, Probe::branches, like, own, programs_)}};
  }
  const Entry& reference = entries_.at(first_reference_);
  const Helper& like = *reference.helper;
  BuildOptions options = options_for(first_reference_);
  Instrumentation instrumentation{
      .hints = hints_in(program, reference.source),
      .tracers = {probe_maker(program, Probe::branches, like, own, programs_),
                  probe_maker(reference.source, Probe::branches, like, options, programs_)},
      .reference_seconds = limits_for(reference.source).seconds};
  options.sanitized = true;
  instrumentation.careful_reference =
      probe_maker(reference.source, Probe::unread_input, like, options, programs_);
  return instrumentation;
}

// A brute force may be slow and greedy. Its limits only tell that from a hang.
RunLimits HelperBuilder::helper_limits(const Source& source) const {
  constexpr RunLimits least{10, 2048, 256};
  return {std::max(least.seconds, 3 * limits_for(source).seconds),
          std::max(least.memory_mib, 2 * parts_.memory_mib.value_or(0)), least.output_mib};
}

std::shared_ptr<const Helper> HelperBuilder::add(Phrase role, const Path& file, Strings arguments) {
  const auto [language, standard] = parts_.dialect_of(file, languages_);
  Source source(file, languages_, language);
  if (parts_.judges_files.at_judge) source.local_files = parts_.judges_files;
  const Helper helper{role,    file.string(),        helper_limits(source),
                      nullptr, std::move(arguments), source.flushes_before_reading()};
  entries_.push_back({std::make_shared<Helper>(helper), std::move(source), standard});
  return entries_.back().helper;
}

// Only a reference is called.
BuildOptions HelperBuilder::options_for(std::size_t index) const {
  const Entry& entry = entries_.at(index);
  return {.target = index >= first_reference_ ? target_ : Target{target_.judge},
          .helper = true,
          .standard = entry.standard,
          .testlib = parts_.testlib,
          .memory_mib = entry.helper->limits.memory_mib};
}

void HelperBuilder::build(std::size_t index, const Worker& worker) {
  const Entry& entry = entries_[index];
  const LocalFiles files = index >= first_reference_ ? entry.source.local_files : LocalFiles();
  try {
    entry.helper->runner = std::make_shared<WithLocalFiles>(
        build_program(entry.source, options_for(index), programs_, worker), files);
  } catch (const CompileError& error) {
    blame_compile_error(*entry.helper, error);
  }
}

}  // namespace myosu::problems
