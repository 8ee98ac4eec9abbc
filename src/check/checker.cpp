#include "check/checker.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <sstream>
#include <utility>

#include "check/inquiry.hpp"
#include "check/shrink.hpp"
#include "messages/check.hpp"

namespace myosu::check {
namespace {

class Search {
 public:
  Search(Inquiry& inquiry, const Settings& settings, Report& report)
      : inquiry_(inquiry), problem_(inquiry.problem), settings_(settings), report_(report) {}

  void run() {
    lay_traps(inquiry_, settings_.seed);
    std::vector<Stage> stages = problem_.stages(settings_.seed);
    clock_ = {};  // the budget is for running the program
    std::vector<Case> traps;
    for (const std::vector<Case>& cases : inquiry_.traps) {
      if (!cases.empty() && std::ranges::count(traps, cases[0].input, &Case::input) == 0)
        traps.push_back(cases[0]);
    }
    stages.insert(stages.begin() + 1,
                  {traps.size(), 1, [&](std::size_t i, Worker&) { return Drawn{traps[i]}; }});
    for (const Stage& stage : stages) cases_planned_ += stage.count;
    bool stale_tried = !problem_.arity;
    for (std::size_t i = 0; i < stages.size() && !report_.fault; ++i) {
      run_stage(stages[i]);
      if (report_.fault || stale_tried || (inquiry_.pool.size() < 50 && i + 1 < stages.size()))
        continue;
      stale_tried = true;
      const Stopwatch aside;
      if (auto found = find_stale_state(inquiry_)) settle_calls(std::move(*found));
      seconds_aside_ += std::max(aside.seconds() - 2, 0.0);
    }
  }

  void replay(const std::string& text) {
    shrinking_ = false;
    lay_traps(inquiry_, settings_.seed);
    const std::vector<Case> calls = read_calls(text);
    report_.cases_run = calls.size();
    if (calls.size() > 1) {
      if (auto found = replay_calls(inquiry_, calls)) settle_calls(std::move(*found));
    } else if (Trial trial = inquiry_.observe(calls[0], inquiry_.crew.alone()); trial.failed()) {
      settle({calls[0]}, trial);
    } else if (inquiry_.judge.sanitize(calls[0], inquiry_.crew.alone())) {
      warn_undefined(calls[0]);
    }
  }

 private:
  // Several lines that are each a whole argument list are calls in one process.
  std::vector<Case> read_calls(const std::string& text) {
    try {
      return {problem_.adopt(text, inquiry_.crew.alone())};
    } catch (const Error&) {
      std::vector<Case> calls;
      std::istringstream lines(text);
      try {
        for (std::string line; problem_.arity && std::getline(lines, line);) {
          if (!tokens_of(line).empty())
            calls.push_back(problem_.adopt(line, inquiry_.crew.alone()));
        }
      } catch (const Error&) {
        calls.clear();
      }
      if (calls.empty()) throw;
      return calls;
    }
  }

  [[nodiscard]] double spent() const {
    return (clock_.seconds() - seconds_aside_) / std::max(settings_.budget_seconds, 1e-6);
  }

  void note_case(const Case& test, bool small, double progress) {
    constexpr int bar = 24;
    const std::lock_guard lock(inquiry_.mutex);
    ++report_.cases_run;
    if (small && problem_.mistakes.empty() && inquiry_.pool.size() < 200 &&
        test.input.size() < 10'000)
      inquiry_.pool.push_back(test);
    if (clock_.seconds() < next_show_) return;
    next_show_ = clock_.seconds() + 0.1;
    const int filled = std::clamp(static_cast<int>(bar * progress), 0, bar);
    inquiry_.show(say(text::progress, std::string(filled, '#') + std::string(bar - filled, '-'),
                      report_.cases_run));
  }

  void run_stage(const Stage& stage) {
    std::map<std::size_t, std::pair<Drawn, Trial>> suspects;

    const auto job = [&](std::size_t i, Worker& worker) {
      Drawn drawn = stage.draw(i, worker);
      Trial trial = inquiry_.observe(drawn.test, worker);
      note_case(drawn.test, stage.small,
                std::max(spent(), static_cast<double>(cases_drawn_++) /
                                      static_cast<double>(cases_planned_)));
      // A sanitized run costs as much as twenty others.
      const bool sanitize = !undefined_seen_ && (i < 24 || i % 64 == 0);
      if (!trial.failed() && !(sanitize && inquiry_.judge.sanitize(drawn.test, worker)))
        return false;
      const std::lock_guard lock(inquiry_.mutex);
      suspects[i] = {std::move(drawn), std::move(trial)};
      return true;
    };
    const auto stop = [&] {
      const std::lock_guard lock(inquiry_.mutex);
      return report_.cases_run > 0 && spent() >= stage.until;
    };
    for (std::size_t from = 0; !report_.fault;) {
      const auto hit = inquiry_.crew.first_hit(from, stage.count, job, stop);
      if (!hit) break;
      const auto& [drawn, trial] = suspects[*hit];
      const Stopwatch aside;
      trial.failed() ? settle(drawn, trial) : warn_undefined(drawn.test);
      if (!trial.failed()) seconds_aside_ += aside.seconds();
      from = *hit + 1;
    }
  }

  // A failure counts only if it comes again.
  void settle(const Drawn& drawn, const Trial& first) {
    inquiry_.show(text::confirming);
    problem_.study(drawn.test, inquiry_.crew);
    const Family family = drawn.family ? drawn.family : [&](double fraction) {
      return problem_.scaled(drawn.test.input, fraction);
    };
    Finding finding{drawn.test};
    if (first.verdict == Verdict::time && shrinking_) {
      report_.fault = study_time_out(inquiry_, drawn.test, family);
    } else {
      for (int tries = first.verdict == Verdict::time ? 1 : 5; tries > 0 && !finding.trial.failed();
           --tries) {
        finding.trial = inquiry_.observe(drawn.test, inquiry_.crew.alone());
      }
      if (!finding.trial.failed()) {
        if (first.verdict != Verdict::time && !std::exchange(flaky_seen_, true))
          warn({drawn.test, first, Cause::unknown, text::flaky});
        return;
      }
      inquiry_.show(text::shrinking);
      if (shrinking_) shrink_fault(inquiry_, finding, family);
      diagnose(inquiry_, finding);
      report_.fault = std::move(finding);
    }
    if (report_.fault) report_.fault->first_size = problem_.size(drawn.test.input);
  }

  void settle_calls(Finding finding) {
    if (finding.earlier.empty()) {
      settle({finding.test}, finding.trial);
    } else if (problem_.stale_state_fails) {
      report_.fault = std::move(finding);
    } else {
      warn(std::move(finding));
    }
  }

  void warn_undefined(const Case& test) {
    undefined_seen_ = true;
    problem_.study(test, inquiry_.crew);
    const auto found = [&](const Case& smaller, Worker& worker) {
      return inquiry_.judge.sanitize(smaller, worker).has_value();
    };
    Shrinker shrinker(problem_, inquiry_.crew, test, found,
                      shrinking_ ? inquiry_.patience_seconds / 5 : 0);
    shrinker.descend();
    const auto what = inquiry_.judge.sanitize(shrinker.best(), inquiry_.crew.alone());
    Trial trial = inquiry_.observe(shrinker.best(), inquiry_.crew.alone());
    if (trial.failed()) {
      settle({shrinker.best()}, trial);
    } else if (what) {
      trial.verdict = Verdict::crash;
      warn({shrinker.best(), std::move(trial), Cause::undefined_behaviour,
            say(text::undefined, *what)});
    }
  }

  void warn(Finding finding) {
    settings_.strict ? static_cast<void>(report_.fault = std::move(finding))
                     : report_.warnings.push_back(std::move(finding));
  }

  Inquiry& inquiry_;
  Problem& problem_;
  const Settings& settings_;
  Report& report_;
  Stopwatch clock_;
  double seconds_aside_ = 0;  // spent on warnings, which must not cost the later stages their turn
  double next_show_ = 0;
  std::atomic<std::size_t> cases_drawn_ = 0;
  std::size_t cases_planned_ = 0;
  bool shrinking_ = true;
  bool undefined_seen_ = false;
  bool flaky_seen_ = false;
};

}  // namespace

Report run_check(Problem& problem, const Source& source, Crew& crew, const Settings& settings) {
  // Limits from the command line are taken as they are, with no allowance on top.
  Report report{.limits = problem.arity ? problem.limits : source.toolchain->allow(problem.limits),
                .validated = problem.validates};
  report.limits.seconds = settings.run_seconds.value_or(report.limits.seconds);
  report.limits.memory_mib = settings.run_memory_mib.value_or(report.limits.memory_mib);

  settings.show(text::compiling);
  Program program;
  std::optional<Program> sanitized;
  const auto build_plain = [&](Worker& worker) {
    program = build(source, {.arity = problem.arity}, crew.scratch() / "program", worker);
  };
  const auto build_sanitized = [&](Worker& worker) {
    try {
      if (source.toolchain->native())
        sanitized = build(source, {.arity = problem.arity, .sanitized = true},
                          crew.scratch() / "sanitized", worker);
    } catch (const CompileError&) {
      report.notes.emplace_back(text::no_sanitizers);
    }
  };
  try {
    crew.run_all({build_plain, build_sanitized});
  } catch (const CompileError& error) {
    return {.fault = Finding{.trial = {.verdict = Verdict::compile, .error = error.what()},
                             .why = error.what()}};
  }

  const Judge judge(problem, std::move(program), std::move(sanitized), report.limits);
  Inquiry inquiry{problem,
                  crew,
                  judge,
                  settings.show,
                  std::max(settings.budget_seconds * 0.6, source.toolchain->native() ? 9.0 : 20.0),
                  settings.budget_seconds * 0.6};
  const Stopwatch clock;
  Search search(inquiry, settings, report);
  settings.input ? search.replay(*settings.input) : search.run();
  report.search_seconds = clock.seconds();
  if (report.fault) {
    report.size = problem.size(report.fault->test.input);
    report.fault->first_size = std::max(report.fault->first_size, report.size);
    report.story = problem.explain(report.fault->test.input);
  }
  return report;
}

}  // namespace myosu::check
