#include "check/driver/driver.hpp"

#include "check/driver/failure_database.hpp"
#include "check/problem/assembly.hpp"
#include "check/problem/games/game_problem.hpp"
#include "check/spec/model/input.hpp"
#include "messages/check.hpp"
#include "messages/sandbox.hpp"

namespace myosu::check {
namespace {

void override_comparison(const CheckRequest& request, Comparison& comparison) {
  comparison.rule = request.compare.value_or(comparison.rule);
  if (request.unordered) comparison.order = Ordering::free;
  if (request.tolerance) {
    comparison.tolerance = request.tolerance;
    comparison.error = ErrorKind::either;
  }
  comparison.ignore_case = comparison.ignore_case || request.ignore_case;
}

class Driver {
 public:
  Driver(const CheckRequest& request, const Runtime& runtime)
      : request_(request),
        runtime_(runtime),
        refusals_(runtime.programs.refusals()),
        report_{.replayed = request.input.has_value(),
                .fix_wanted = request.fix,
                .file = request.program.string(),
                .sandbox = runtime.sandbox.value_or(Barred()).names(),
                .draft_command = request.draft_command,
                .command = request.command} {}

  Report run() {
    refusals_.clear();
    if (const Sentence gaps = runtime_.gaps(); !gaps.empty()) report_.notes.push_back(gaps);
    try {
      build_and_search();
    } catch (const CompileError& error) {
      report_.result.fault = {.trial = {.verdict = Verdict::compile, .error = error.what()}};
      request_.found(report_);
      request_.searched(report_);
    } catch (const HelperError& error) {
      // The helper may be at fault only because of what the sandbox refused it.
      std::vector<Sentence> lines = refusals_.notes();
      lines.insert(lines.begin(), error.why());
      throw HelperError(join(lines, "\n", lines.size()));
    }
    return std::move(report_);
  }

 private:
  void build_and_search() {
    auto [language, standard] = request_.problem.dialect_of(request_.program, runtime_.languages);
    if (request_.run_as) {
      language = runtime_.languages.named(*request_.run_as);
      if (language == nullptr) fail(say(text::no_such_language, printable(*request_.run_as)));
    }
    Source source(request_.program, runtime_.languages, language);
    if (request_.problem.judges_files.at_judge) source.local_files = request_.problem.judges_files;
    const problems::Submission submission{source,
                                          standard,
                                          request_.run_seconds,
                                          request_.run_memory_mib,
                                          [this](const JudgeRules& judge, bool assumed) {
                                            report_.judge = &judge;
                                            report_.judge_assumed = assumed;
                                          },
                                          request_.show};
    request_.show({Phase::compiling});
    const problems::Assembly assembly = assemble(submission);

    reading_ = assembly.reading;
    report_.limits = assembly.limits;
    report_.signature = assembly.problem.signature;
    report_.objections = assembly.objections;
    report_.editable = assembly.editor != nullptr;
    report_.notes.insert(report_.notes.end(), assembly.notes.begin(), assembly.notes.end());
    if (!assembly.problem.output.checker) report_.comparison = assembly.problem.output.comparison;
    if (!request_.input && !request_.remembered)
      database_.emplace(request_.game != nullptr ? request_.game->name : "", request_.problem);
    report_.result =
        run_check(assembly.problem,
                  {*assembly.program, assembly.sanitized.get(), source.local_files,
                   assembly.overflows, request_.no_suspects ? nullptr : assembly.editor},
                  runtime_.scheduler, runtime_.clock, settings());
    add_objections();
  }

  // A judge that is only assumed cannot give a verdict.
  void add_objections() {
    if (report_.objections.empty()) return;
    Finding finding{.trial = {.verdict = Verdict::compile}, .cause = Cause::judge_rejects};
    if (request_.strict && !report_.judge_assumed && !report_.result.fault) {
      report_.result.fault = std::move(finding);
    } else {
      report_.result.warnings.push_back(std::move(finding));
    }
  }

  [[nodiscard]] problems::Assembly assemble(const problems::Submission& submission) const {
    if (request_.game != nullptr) {
      Problem game = problems::problem_for(*request_.game);
      override_comparison(request_, game.output.comparison);
      return problems::assemble(
          std::move(game),
          request_.judge != nullptr ? *request_.judge : *judge_named(request_.game->site),
          submission, runtime_.programs, runtime_.scheduler);
    }
    problems::ProblemFiles files = request_.problem;
    if (request_.run_seconds) files.seconds = request_.run_seconds;
    if (request_.judge != nullptr) files.judge = request_.judge;
    files.judge_is_given = request_.judge != nullptr;
    override_comparison(request_, files.comparison);
    if (request_.compare || request_.unordered) files.order = files.comparison.order;
    return problems::assemble(files, submission, runtime_.languages, runtime_.programs,
                              runtime_.scheduler);
  }

  Settings settings() {
    Settings settings{.limits = report_.limits,
                      .budget_cases = request_.budget_cases,
                      .seed = request_.seed,
                      .strict = request_.strict,
                      .input = request_.input,
                      .fixes = request_.fix,
                      .runs_edits = runtime_.runs_edits(),
                      .remembered = request_.remembered.value_or(std::vector<Remembered>()),
                      .show = request_.show,
                      .shrunk =
                          [this](const Result& result) {
                            take_result(result);
                            tell_found();
                          },
                      .searched = [this](const Result& result) { after_search(result); },
                      .located =
                          [this](const Result& result) {
                            report_.result.suspects = result.suspects;
                            request_.located(report_);
                          }};
    settings.budget_seconds =
        request_.budget_seconds.value_or(request_.budget_cases ? forever : settings.budget_seconds);
    if (database_ && !request_.fresh) settings.remembered = database_->recall();
    return settings;
  }

  // A program or a reference that could not read a file may answer wrongly without failing. Unless
  // some case has passed in spite of that, a difference shows nothing.
  void take_result(const Result& result) {
    const std::vector<Sentence> refused = refusals_.notes();
    if (result.fault && result.fault->trial.verdict == Verdict::wrong &&
        result.coverage.cases_passed == 0 && refusals_.any_read())
      throw MachineError(say(text::no_verdict, join(refused, "\n", refused.size())));
    report_.result = result;
    if (request_.problem.page) add_reading(*request_.problem.page);
  }

  void tell_found() {
    if (report_.result.fault && !std::exchange(told_, true)) request_.found(report_);
  }

  void after_search(const Result& result) {
    take_result(result);
    std::ranges::copy(refusals_.notes(), std::back_inserter(report_.notes));
    if (database_ && result.fault) database_->remember(*result.fault);
    add_objections();
    tell_found();
    request_.searched(report_);
  }

  void add_reading(const statement::Page& page) {
    const problems::ProblemFiles& parts = request_.problem;
    const statement::Reading* reading = reading_();
    if (reading != nullptr) report_.reading = *reading;
    if (!parts.format && parts.generators.empty())
      report_.unread = reading != nullptr ? reading->unread : input_sentences(page);
    const std::optional<Finding>& fault = report_.result.fault;
    if (!fault) return;
    const auto keeps = [&](const Case& test) {
      return reading != nullptr && !objection_to(reading->format, test.input);
    };
    report_.fault_keeps_reading = keeps(fault->test) && std::ranges::all_of(fault->earlier, keeps);
    report_.fault_is_on_page = std::ranges::any_of(
        page.samples,
        [&](const statement::Sample& sample) { return sample.input == fault->test.input; });
  }

  const CheckRequest& request_;
  const Runtime& runtime_;
  Refusals& refusals_;
  Report report_;
  bool told_ = false;
  std::function<const statement::Reading*()> reading_;
  std::optional<FailureDatabase> database_;
};

}  // namespace

Report check_program(const CheckRequest& request, const Runtime& runtime) {
  return Driver(request, runtime).run();
}

}  // namespace myosu::check
