// The engine on fakes. The problem is the sum of a list, unless a test says otherwise.
#include <gmock/gmock.h>

#include <cmath>
#include <numeric>
#include <set>

#include "check/problem/helpers/checker.hpp"
#include "check/problem/helpers/helper_cases.hpp"
#include "check/report/wording.hpp"
#include "check/spec/shrink/text_model.hpp"
#include "core/random.hpp"
#include "support/fakes.hpp"

namespace myosu::check {
namespace {

using fake::Behaviour;
using fake::Process;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<long> list_in(const Process& process) {
  std::vector<long> list;
  for (const std::string_view token : tokens_of(process.input))
    list.push_back(std::stol(std::string(token)));
  if (!list.empty()) list.erase(list.begin());
  return list;
}

std::string line_of(long number) { return std::to_string(number) + "\n"; }
long seed_of(const Process& process) { return std::stol(process.request.arguments.at(0)); }

std::string right_sum(Process& process) {
  const auto list = list_in(process);
  return line_of(std::accumulate(list.begin(), list.end(), 0L));
}

std::string sum_without_repeats(Process& process) {
  const auto list = list_in(process);
  const std::set<long> distinct(list.begin(), list.end());
  return line_of(std::accumulate(distinct.begin(), distinct.end(), 0L));
}

Behaviour lists_up_to(int most) {
  return [most](Process& process) {
    Random random(seed_of(process));
    const int count = random.between(1, most);
    std::string text = line_of(count);
    for (int i = 0; i < count; ++i)
      text += std::to_string(random.between(1, 50)) + (i + 1 < count ? " " : "\n");
    return text;
  };
}

std::string fails_machine(Process& process) {
  process.outcome.failure = "the disk is full";
  process.end(Ending::machine_failure);
}

class Engine : public testing::Test {
 protected:
  fake::World world;
  Behaviour generator = lists_up_to(200);
  Behaviour reference = right_sum;
  Behaviour validator;
  Behaviour checker;
  Behaviour sanitized;
  std::vector<Case> supplied;
  Comparison comparison;
  LocalFiles local_files;
  Settings settings{.budget_seconds = forever, .budget_cases = 100};

  std::shared_ptr<const problems::Helper> helper(Phrase role, const Behaviour& behaviour) {
    if (!behaviour) return nullptr;
    return std::make_shared<problems::Helper>(
        problems::Helper{role, "file", {10}, std::make_shared<fake::Program>(world, behaviour)});
  }

  Result check(const Behaviour& behaviour) {
    problems::Helpers helpers{{.validator = helper({"validator"}, validator)}};
    if (reference) helpers.tools.references = {helper({"reference"}, reference)};
    if (generator) helpers.generators = {helper({"generator"}, generator)};
    for (const Case& test : supplied)
      helpers.supplied.push_back(
          {"case", [test] { return test.input; }, nullptr, [test] { return test.expected; }});
    const Problem problem{
        .cases = std::make_shared<problems::HelperCases>(helpers),
        .output = {comparison,
                   checker ? problems::checker_from(helper({"checker"}, checker), {}) : nullptr},
        .model = std::make_shared<format::TextModel>(format::InputKind())};
    fake::Program program(world, behaviour);
    fake::Program with_sanitizers(world, sanitized);
    return run_check(problem, {program, sanitized ? &with_sanitizers : nullptr, local_files}, world,
                     world, settings);
  }

  std::string failure_of(const Behaviour& behaviour) {
    try {
      check(behaviour);
    } catch (const HelperError& error) {
      return std::string("helper: ") + error.what();
    } catch (const MachineError& error) {
      return std::string("machine: ") + error.what();
    }
    return "none";
  }

  std::vector<Weakness> weaknesses_of(const Behaviour& behaviour) {
    const Result result = check(behaviour);
    EXPECT_FALSE(result.fault);
    std::vector<Weakness> found;
    for (const Finding& warning : result.warnings) {
      EXPECT_EQ(warning.cause, Cause::weak_search);
      found.push_back(warning.weakness);
    }
    return found;
  }
};

TEST_F(Engine, TheCounterexampleIsGivenBeforeItsCauseIsLookedFor) {
  Strings events;
  std::vector<std::size_t> sizes;
  sanitized = right_sum;
  settings.show = [&](const Status& status) {
    if (status.size > 0) sizes.push_back(status.size);
    if (status.phase == Phase::explaining) events.emplace_back("explaining");
  };
  settings.shrunk = [&](const Result& early) { events.push_back(early.fault->test.input); };
  const Result result = check(sum_without_repeats);
  EXPECT_THAT(events, ElementsAre(result.fault->test.input, "explaining"));
  ASSERT_FALSE(sizes.empty());
  EXPECT_TRUE(std::ranges::is_sorted(sizes, std::greater()));
  EXPECT_EQ(sizes.back(), result.size);
}

TEST_F(Engine, APassSaysWhatWasSearchedInColdFigures) {
  supplied = {{"1\n5\n", "5\n"}, {"1\n5\n", "5\n"}};
  const Result result = check([](Process& process) {
    process.work(static_cast<double>(list_in(process).size()) * (process.outcome.warm ? 1 : 10));
    process.hold(process.outcome.warm ? 1 : 777);
    return right_sum(process);
  });
  EXPECT_FALSE(result.fault);
  EXPECT_TRUE(result.warnings.empty());
  const Coverage& coverage = result.coverage;
  EXPECT_EQ(coverage.cases_run, 102U);
  EXPECT_EQ(coverage.distinct_cases.at(Origin::supplied), 1U);
  EXPECT_EQ(coverage.distinct_cases.at(Origin::generated), 100U);
  EXPECT_NEAR(coverage.slowest_seconds,
              0.001 + static_cast<double>(coverage.largest_size - 1) * 1e-4, 1e-9);
  EXPECT_EQ(coverage.most_memory_kib, 777);
}

TEST_F(Engine, ShrinksWithTheCountAdjustedAndConfirmsCold) {
  const Result result = check(sum_without_repeats);
  ASSERT_TRUE(result.fault);
  EXPECT_EQ(result.fault->trial.verdict, Verdict::wrong);
  EXPECT_EQ(result.fault->test.input, "2\n1 1\n");
  EXPECT_EQ(result.fault->test.expected, "2\n");
  EXPECT_FALSE(result.fault->trial.warm);
  EXPECT_GT(result.fault->first_size, result.size);
}

TEST_F(Engine, NothingThatHappensOnlyWarmIsReported) {
  const auto only_warm = [](const Behaviour& cold, const Behaviour& warm) {
    return [=](Process& process) { return process.outcome.warm ? warm(process) : cold(process); };
  };
  const Behaviour crashes = [](Process& process) -> std::string { process.crash(); };
  settings.budget_cases = 20;
  EXPECT_THAT(weaknesses_of(only_warm(right_sum, sum_without_repeats)), ElementsAre());
  EXPECT_THAT(weaknesses_of(only_warm(right_sum, crashes)), ElementsAre());
  for (const Behaviour& warm : {Behaviour(sum_without_repeats), crashes}) {
    reference = only_warm(right_sum, warm);
    EXPECT_THAT(weaknesses_of(right_sum), ElementsAre());
  }
  reference = right_sum;
  generator = only_warm(generator, [](Process&) { return "2\n1\n"; });
  EXPECT_FALSE(check([](Process& process) {
                 if (std::ssize(list_in(process)) != std::stol(process.input)) process.crash();
                 return right_sum(process);
               }).fault);
}

TEST_F(Engine, ACaseThatIsLateOnlyWarmIsStillTheSlowest) {
  supplied = {{"1\n77\n", "77\n"}};
  const Result result = check([](Process& process) {
    if (process.input == "1\n77\n")
      process.work((process.outcome.warm ? 3 : 1.5) * Process::steps_a_second);
    return right_sum(process);
  });
  EXPECT_FALSE(result.fault);
  EXPECT_NEAR(result.coverage.slowest_seconds, 1.5, 0.01);
}

TEST_F(Engine, ShrinkingThatAWarmRunMisledIsDoneAgainCold) {
  const Result result = check([](Process& process) {
    return process.outcome.warm ? "wrong" : sum_without_repeats(process);
  });
  EXPECT_EQ(result.fault.value().test.input, "2\n1 1\n");
}

TEST_F(Engine, AFailureThatNeverComesAgainIsAWarning) {
  settings.input = "1\n5\n";
  int runs = 0;
  const Result result =
      check([&](Process& process) { return runs++ == 0 ? "?" : right_sum(process); });
  EXPECT_FALSE(result.fault);
  EXPECT_EQ(result.warnings.at(0).cause, Cause::flaky);
}

TEST_F(Engine, EachHelperIsBlamedForItsOwnFault) {
  const Behaviour crashes = [](Process& process) -> std::string { process.crash(); };
  const Behaviour killed = [](Process& process) -> std::string {
    process.end(Ending::signalled, 11);
  };
  const auto exits = [](int code) {
    return [code](Process& process) -> std::string { process.end(Ending::exited, code); };
  };
  const auto with = [&](Behaviour& part, const Behaviour& broken) {
    const Behaviour sound = std::exchange(part, broken);
    std::string failure = failure_of(sum_without_repeats);
    part = sound;
    return failure;
  };
  EXPECT_THAT(with(reference, crashes), HasSubstr("helper: the error is in the reference"));
  EXPECT_THAT(with(generator, crashes), HasSubstr("helper: the error is in the generator"));
  EXPECT_THAT(with(generator, [](Process&) { return ""; }), HasSubstr("printed nothing"));
  EXPECT_THAT(with(validator, killed), HasSubstr("helper: the error is in the validator"));
  EXPECT_THAT(with(validator, exits(1)), HasSubstr("gave a case that the validator"));
  EXPECT_THAT(with(validator, crashes), HasSubstr("gave a case that the validator"));
  EXPECT_THAT(with(checker, crashes), HasSubstr("helper: the error is in the checker"));
  EXPECT_THAT(with(checker, exits(3)), HasSubstr("exit code 3"));
  EXPECT_THAT(with(checker, exits(1)), HasSubstr("rejects the reference's own output"));
}

TEST_F(Engine, ACheckerGetsTrimmedOutputsAndSaysNoWith1Or2) {
  for (const int no : {1, 2}) {
    checker = [no](Process& process) {
      const auto& files = process.request.files;
      if (files[1].content != files[2].content || files[2].content.ends_with('\n'))
        process.end(Ending::exited, no);
      return "";
    };
    EXPECT_FALSE(check([](Process& process) { return right_sum(process) + " \n\n"; }).fault);
    EXPECT_EQ(check(sum_without_repeats).fault.value().trial.verdict, Verdict::wrong);
  }
}

TEST_F(Engine, AFailureOfTheMachineIsNobodysVerdict) {
  EXPECT_EQ(failure_of(fails_machine), "machine: the disk is full");
  reference = fails_machine;
  EXPECT_EQ(failure_of(right_sum), "machine: the disk is full");
}

TEST_F(Engine, ACounterexampleInHandOutlivesWhatBreaksLater) {
  const Result cut_short = check([](Process& process) {
    return process.input.starts_with("2\n") ? fails_machine(process) : sum_without_repeats(process);
  });
  EXPECT_EQ(cut_short.fault.value().trial.verdict, Verdict::wrong);
  EXPECT_EQ(cut_short.cut_short.value().english, "the disk is full");

  generator = [sound = generator](Process& process) {
    if (seed_of(process) == 7) process.crash();
    return sound(process);
  };
  const Result whole = check(sum_without_repeats);
  EXPECT_EQ(whole.size, 3U);
  EXPECT_FALSE(whole.cut_short);
}

TEST_F(Engine, EverySuppliedCaseRunsWhateverTheBudget) {
  settings = {.budget_seconds = 0};
  for (long i = 0; i < 30; ++i) supplied.push_back({"1\n" + line_of(i), line_of(i)});
  const Result result =
      check([](Process& process) { return line_of(std::min(list_in(process)[0], 28L)); });
  EXPECT_EQ(result.coverage.cases_run, 30U);
  EXPECT_TRUE(result.fault);
}

TEST_F(Engine, TheBudgetEndsTheSearch) {
  settings = {.budget_seconds = 3};  // a case is three runs of a millisecond
  EXPECT_NEAR(static_cast<double>(check(right_sum).coverage.cases_run), 1000, 1);
}

TEST_F(Engine, APassThatShowsLittleSaysWhy) {
  using enum Weakness;
  settings.strict = true;
  comparison.tolerance = 1e6;
  EXPECT_THAT(weaknesses_of([](Process&) { return "12345"; }), ElementsAre(any_number));
  comparison = {};
  const Behaviour silent = [](Process&) { return ""; };
  reference = silent;
  EXPECT_THAT(weaknesses_of(silent), ElementsAre(no_output));
  reference = right_sum;
  generator = lists_up_to(8);
  EXPECT_THAT(weaknesses_of(right_sum), ElementsAre(only_small));
  generator = [](Process& process) { return "1\n" + line_of(seed_of(process) * 1'000'000); };
  EXPECT_THAT(weaknesses_of(right_sum), ElementsAre());
  generator = [](Process& process) { return "1\n" + line_of(seed_of(process) % 3); };
  EXPECT_THAT(weaknesses_of(right_sum), ElementsAre(repeats));
  generator = [](Process&) { return "1\n2\n"; };
  EXPECT_THAT(weaknesses_of(right_sum), ElementsAre(one_case));
  supplied = {{"1\n5\n", "5\n"}};
  settings.budget_cases = 0;
  EXPECT_THAT(weaknesses_of(right_sum), ElementsAre(skipped_stage));
  generator = nullptr;
  EXPECT_THAT(weaknesses_of(right_sum), ElementsAre(only_supplied));
}

TEST_F(Engine, SpacingIsAWarningOrAVerdictByTheRule) {
  const auto indents = [](Process& process) { return " " + right_sum(process); };
  const Result warned = check(indents);
  EXPECT_FALSE(warned.fault);
  EXPECT_EQ(warned.warnings.at(0).cause, Cause::spacing);
  EXPECT_EQ(warned.warnings.at(0).test.input, "1\n1\n");
  settings.strict = true;
  EXPECT_EQ(check(indents).fault.value().trial.verdict, Verdict::wrong);
  settings.strict = false;
  comparison.rule = SpacingRule::lines;
  EXPECT_EQ(check(indents).fault.value().cause, Cause::spacing);
  EXPECT_FALSE(check([](Process& process) { return right_sum(process) + " \n"; }).fault);
}

TEST_F(Engine, ShrinkingAWarningNeverMakesItAVerdict) {
  sanitized = [](Process& process) {
    process.outcome.sanitizer = {"index -1 out of bounds", "mine.c", 7};
    return "";
  };
  // The generator never starts a list of one with a 1, and nothing says that this is legal.
  generator = [sound = generator](Process& process) {
    const std::string text = sound(process);
    return text == "1\n1\n" ? "1\n2\n" : text;
  };
  const Result result =
      check([](Process& process) { return process.input == "1\n1\n" ? "?" : right_sum(process); });
  EXPECT_FALSE(result.fault);
  EXPECT_EQ(result.warnings.at(0).cause, Cause::undefined_behaviour);
  EXPECT_EQ(result.warnings.at(0).test.input, "1\n2\n");
}

TEST_F(Engine, ATimeOutOnOneStringOrOneNumberGetsItsCause) {
  const auto cause_of = [&](const std::function<double(const std::string&)>& steps) {
    const Finding fault = check([&](Process& process) {
                            process.work(5000 + steps(process.input));  // a slow start-up
                            return "0";
                          }).fault.value();
    EXPECT_EQ(fault.trial.verdict, Verdict::time);
    return fault.cause;
  };
  reference = [](Process&) { return "0"; };
  generator = [](Process& process) { return std::string(40 + seed_of(process) % 9, 'a') + "\n"; };
  EXPECT_EQ(cause_of([](const std::string& text) { return std::pow(2, text.size()); }),
            Cause::exponential_time);
  EXPECT_EQ(cause_of([](const std::string&) { return forever; }), Cause::unknown);
  generator = [](Process& process) { return line_of(999'999'999'000 + seed_of(process)); };
  EXPECT_EQ(cause_of([](const std::string& text) { return std::stod(text); }), Cause::slow);
  generator = [](Process& process) { return line_of(50 + seed_of(process) % 9); };
  EXPECT_EQ(cause_of([](const std::string& text) { return std::pow(1.6, std::stod(text)); }),
            Cause::exponential_time);
  generator = [](Process& process) { return line_of(9 + seed_of(process) % 2); };
  EXPECT_EQ(cause_of([](const std::string& text) { return std::pow(5, std::stod(text)); }),
            Cause::exponential_time);
  EXPECT_EQ(cause_of([](const std::string&) { return forever; }), Cause::never_ends);
}

TEST_F(Engine, AProgramThatNeedsALocalFileGetsItAndAWarning) {
  local_files = {{"input.txt"}};
  const Result needs = check([](Process& process) {
    if (process.request.files.empty()) process.crash();
    process.input = process.request.files[0].content;
    return right_sum(process);
  });
  EXPECT_FALSE(needs.fault);
  EXPECT_EQ(needs.warnings.at(0).cause, Cause::local_file);
  const auto debugs_if_it_is_there = [](Process& process) {
    return right_sum(process) + (process.request.files.empty() ? "" : "debug\n");
  };
  EXPECT_THAT(weaknesses_of(debugs_if_it_is_there), ElementsAre());
}

TEST_F(Engine, AReportNamesTheFlagThatWouldAcceptAnAnswer) {
  const auto message = [](const char* expected, const char* actual) {
    return message_of({{"", expected}, {Verdict::wrong, 0, actual}}, {.comparison = Comparison{}})
        .english;
  };
  EXPECT_THAT(message("YES", "Yes"), HasSubstr("--ignore-case"));
  EXPECT_THAT(message("0.333333 1", "0.333334 1"), HasSubstr("--tolerance"));
  EXPECT_THAT(message("0.3333333 1", "0.33333 1"),
              testing::AllOf(HasSubstr("form"), testing::Not(HasSubstr("--tolerance"))));
  EXPECT_EQ(message("1000000", "1000001"), "");
  EXPECT_EQ(message("0.5", "0.7"), "");
}

}  // namespace
}  // namespace myosu::check
