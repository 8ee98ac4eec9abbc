#include "check/engine/diagnose/stale.hpp"

#include <cassert>

#include "check/engine/shrink/shrinker.hpp"

namespace myosu::check {
namespace {

using Calls = std::vector<Case>;

class Sequence {
 public:
  Sequence(const Context& context, const Finding& finding)
      : calls(finding.earlier),
        context_(context),
        fault_(finding.trial),
        late_(context.clock, context.effort.shrink_seconds) {
    calls.push_back(finding.test);
    if (fault_.verdict == Verdict::time) seconds_ = context.judge.probe_seconds();
  }

  // Nearly always one earlier call is enough: a recent one, or the last call itself.
  void drop_calls() {
    constexpr std::size_t most_pairs = 30;
    std::vector<Calls> pairs;
    for (std::size_t i = 1; i <= std::min(calls.size(), most_pairs); ++i)
      pairs.push_back({calls[(2 * calls.size() - 1 - i) % calls.size()], calls.back()});
    take_first_failing(pairs);
    while (calls.size() > 2 && take_first_failing(without_chunks())) {
    }
  }

  // The last call must stay right in a fresh process.
  void shrink_each(double seconds) {
    for (std::size_t i = calls.size(); i-- > 0;) {
      const auto still_fails = [&](const Case& test, const Worker& worker) {
        Calls changed = calls;
        changed[i] = test;
        return fails(changed, worker) &&
               (i + 1 < calls.size() || !context_.judge.run({&test, 1}, worker).failed());
      };
      Shrinker shrinker(context_, calls[i], still_fails,
                        seconds / static_cast<double>(calls.size()));
      shrinker.run_passes();
      calls[i] = context_.remake(calls[i], shrinker.best().input, context_.scheduler.exclusive())
                     .value_or(calls[i]);
    }
  }

  Calls calls;

 private:
  [[nodiscard]] std::vector<Calls> without_chunks() const {
    std::vector<Calls> shorter;
    for_each_chunk(calls.size() - 1, [&](std::ptrdiff_t from, std::ptrdiff_t to) {
      Calls& rest = shorter.emplace_back(calls);
      rest.erase(rest.begin() + from, rest.begin() + to);
    });
    return shorter;
  }

  bool take_first_failing(const std::vector<Calls>& options) {
    const auto job = [&](std::size_t i, const Worker& worker) { return fails(options[i], worker); };
    const auto hit = context_.scheduler.first_hit(0, options.size(), job, late_);
    if (hit) calls = options[*hit];
    return hit.has_value();
  }

  [[nodiscard]] bool fails(const Calls& sequence, const Worker& worker) const {
    const Trial trial = context_.judge.run(sequence, worker, seconds_);
    return trial.same_fault(fault_) && trial.call + 1 == sequence.size();
  }

  const Context& context_;
  Trial fault_;
  Deadline late_;
  std::optional<double> seconds_;
};

// Many problems number their test cases in the output, and one that is alone has the number 1.
bool answers_add_up(const std::vector<Case>& tests, std::string_view whole) {
  for (std::size_t i = 0; i < tests.size(); ++i) {
    const std::string_view answer = tests[i].expected;
    const auto tokens = tokens_of(answer);
    const char* one = answer.data() + std::min(answer.find('1'), answer.size());
    for (const std::string_view& token : tokens) {
      std::string numbered(token);
      if (&token != &tokens.back() && one >= token.data() && one < token.data() + token.size())
        numbered.replace(one - token.data(), 1, std::to_string(i + 1));
      take_white_space(whole);
      const std::string_view next = take_token(whole);
      if (next != token && next != numbered) return false;
    }
  }
  return is_blank(whole);
}

}  // namespace

bool is_stale_between_tests(const Context& context, const Finding& finding) {
  const Strings inputs = context.model_of(finding.test).tests_in(finding.test.input);
  if (inputs.size() < 2 || !finding.test.answered) return false;
  const Worker alone = context.scheduler.exclusive();
  std::vector<Case> tests;
  for (const std::string& input : inputs) {
    const auto test =
        input.empty() ? std::nullopt : context.problem.cases->try_make_case(input, alone);
    if (!test) return false;
    tests.push_back(*test);
  }
  if (!answers_add_up(tests, finding.test.expected)) return false;
  std::string outputs;
  std::string first;
  for (const Case& test : tests) {
    const Trial trial = context.judge.run({&test, 1}, alone);
    if (trial.failed()) return false;
    outputs += trial.actual;
    if (&test == &tests.front()) first = trial.actual;
  }
  // If it prints what it does for each alone, a missing newline or case number is at fault.
  const auto unspaced = [](std::string text) {
    std::erase_if(text, [](char c) { return contains(white_space, {&c, 1}); });
    return text;
  };
  const std::string actual = unspaced(finding.trial.actual);
  // Stale state cannot spoil the first answer. A wrong order of rows does.
  if (finding.trial.verdict == Verdict::wrong && !actual.starts_with(unspaced(first))) return false;
  return actual != unspaced(outputs) && actual != unspaced(finding.test.expected);
}

std::optional<Finding> replay_calls(const Context& context, std::vector<Case> calls,
                                    std::optional<double> seconds) {
  const Worker alone = context.scheduler.exclusive();
  Trial trial = context.judge.run(calls, alone, seconds);
  if (!trial.failed()) return {};
  calls.resize(trial.call + 1);
  Finding finding{calls.back(), context.judge.observe(calls.back(), alone)};
  if (finding.trial.failed()) return finding;
  // Many calls may simply add up to more memory or output than one is allowed.
  calls.pop_back();
  if (calls.empty() || trial.verdict == Verdict::memory || trial.verdict == Verdict::output)
    return {};
  finding.trial = std::move(trial);
  finding.cause = Cause::stale_state;
  finding.earlier = std::move(calls);
  return finding;
}

std::optional<Finding> shrink_calls(const Context& context, const Finding& finding) {
  assert(!finding.earlier.empty());
  Sequence sequence(context, finding);
  // They may add up to more time, too. Only a short sequence that hangs is evidence.
  sequence.drop_calls();
  if (finding.trial.verdict == Verdict::time && sequence.calls.size() > 2) return {};
  sequence.shrink_each(context.effort.patience_seconds / 2 + 1);
  return replay_calls(context, sequence.calls);
}

}  // namespace myosu::check
