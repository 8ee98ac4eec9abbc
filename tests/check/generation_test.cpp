// Cases with no generator, on fakes. The problem is the sum of a list, unless a test says
// otherwise.
#include <gmock/gmock.h>

#include <numeric>
#include <set>

#include "check/problem/helpers/helper_cases.hpp"
#include "check/report/wording.hpp"
#include "check/spec/notation/parser.hpp"
#include "support/fakes.hpp"

namespace myosu::check {
namespace {

using fake::Behaviour;
using fake::Process;
using testing::HasSubstr;

std::vector<long> numbers_in(const Process& process) {
  std::vector<long> numbers;
  for (const std::string_view token : tokens_of(process.input))
    numbers.push_back(std::strtol(std::string(token).c_str(), nullptr, 10));
  return numbers;
}

/// A program that reads N and N numbers, and prints what `answer` makes of them.
Behaviour on_list(const std::function<long(const std::vector<long>&, Process&)>& answer) {
  return [answer](Process& process) {
    const std::vector<long> numbers = numbers_in(process);
    if (numbers.empty() || numbers[0] < 0 || numbers[0] >= std::ssize(numbers)) process.crash();
    return std::to_string(
               answer({numbers.begin() + 1, numbers.begin() + 1 + numbers[0]}, process)) +
           "\n";
  };
}

long sum_of(const std::vector<long>& list) { return std::accumulate(list.begin(), list.end(), 0L); }
bool has_ties(const std::vector<long>& list) {
  return std::set(list.begin(), list.end()).size() < list.size();
}

Behaviour wrong_if(const std::function<bool(const std::vector<long>&)>& fooled) {
  return on_list([fooled](const std::vector<long>& list, Process&) {
    return sum_of(list) + (fooled(list) ? 1 : 0);
  });
}

bool starts_with_a_tie(const std::vector<long>& list) {
  return list.size() > 1 && list[0] == list[1];
}

class Generated : public testing::Test {
 protected:
  fake::World world;
  Behaviour right = wrong_if([](const auto&) { return false; });
  std::vector<Behaviour> references{right};
  Behaviour validator;
  Behaviour generator;
  Behaviour careful;
  Behaviour tracer;
  std::string format;
  std::vector<Case> samples{{"4\n7 2 9 2\n", "20\n"}, {"3\n5 1 8\n", "14\n"}};
  Settings settings{.budget_seconds = forever, .budget_cases = 600};

  std::shared_ptr<const problems::Helper> helper(const Behaviour& behaviour) {
    if (!behaviour) return nullptr;
    return std::make_shared<problems::Helper>(problems::Helper{
        {"helper"}, "file", {10}, std::make_shared<fake::Program>(world, behaviour)});
  }

  Result check(const Behaviour& behaviour) {
    problems::Helpers helpers{{.validator = helper(validator),
                               .agrees = std::bind_front(&OutputRules::accepts, OutputRules())}};
    for (const Behaviour& reference : references)
      helpers.tools.references.push_back(helper(reference));
    if (!format.empty())
      helpers.tools.format = std::make_shared<format::Format>(format::parse_format("f", format));
    if (generator) helpers.generators = {helper(generator)};
    for (const Case& test : samples)
      helpers.supplied.push_back(
          {"case", [test] { return test.input; }, nullptr, [test] { return test.expected; }});
    helpers.instrumentation = problems::Instrumentation{
        .careful_reference = [this](const Worker&) { return helper(careful); }};
    if (tracer)
      helpers.instrumentation->tracers = {[this](const Worker&) { return helper(tracer); }};
    const Problem problem{.cases = std::make_shared<problems::HelperCases>(helpers),
                          .model = std::make_shared<format::TextModel>(format::InputKind())};
    fake::Program program(world, behaviour);
    return run_check(problem, {program}, world, world, settings);
  }

  /// Such as "WA 2\n1 1\n".
  std::string verdict(const Behaviour& behaviour) {
    const Result result = check(behaviour);
    return result.fault ? verdict_of(*result.fault) + (" " + result.fault->test.input) : "PASS";
  }

  void validate_up_to(long most_items, long most_value) {
    validator = on_list([=](const std::vector<long>& list, Process& process) {
      if (list.empty() || std::ssize(list) > most_items ||
          numbers_in(process).size() != list.size() + 1 || std::ranges::min(list) < 1 ||
          std::ranges::max(list) > most_value)
        process.crash();
      return 0;
    });
  }
};

TEST_F(Generated, AReferenceMayReadToTheEnd) {
  const auto largest_from = [](long start) {
    return [start](Process& process) {
      const std::vector<long> numbers = numbers_in(process);
      long best = start;
      for (std::size_t i = 1; i < numbers.size(); ++i) best = std::max(best, numbers[i]);
      return std::to_string(best) + "\n";
    };
  };
  references = {largest_from(-1'000'000)};
  samples = {{"3\n4 -1 7\n", "7\n"}};
  EXPECT_EQ(check(largest_from(0)).fault.value().trial.actual, "0\n");
}

TEST_F(Generated, AGuessedCaseDiffersAndSaysWhatWasAssumed) {
  const Result result = check(wrong_if(starts_with_a_tie));
  ASSERT_TRUE(result.fault);
  EXPECT_STREQ(verdict_of(*result.fault), "DIFFERS");
  EXPECT_EQ(result.fault->test.input, "3\n1 1 1\n");  // no sample is shorter
  EXPECT_THAT(result.fault->assumed, HasSubstr("N\nA[N]\nwhere\n3 ≤ N ≤ 4\n1 ≤ A ≤ 9\n"));
  EXPECT_GT(check(right).coverage.distinct_cases.at(Origin::guessed), 300U);
}

TEST_F(Generated, ASampleThatFailsIsNotShrunkIntoAGuess) {
  EXPECT_EQ(verdict(wrong_if(has_ties)), "WA 4\n7 2 9 2\n");
}

TEST_F(Generated, WhatEverySampleKeepsToIsKept) {
  samples = {{"6\n1 3 4 6 8 9\n", "31\n"}, {"5\n2 3 5 7 8\n", "25\n"}};
  EXPECT_EQ(verdict(wrong_if(
                [](const auto& list) { return !std::ranges::is_sorted(list) || list[0] < 1; })),
            "PASS");
  EXPECT_THAT(verdict(wrong_if([](const auto& list) { return list.size() == 1; })),
              testing::StartsWith("DIFFERS 1\n"));
}

TEST_F(Generated, ACaseThatTheReferenceDoesNotBearOutIsDropped) {
  const Behaviour program = wrong_if(starts_with_a_tie);
  const auto on_ties = [](const std::function<void(Process&)>& act) {
    return on_list([act](const std::vector<long>& list, Process& process) {
      if (starts_with_a_tie(list)) act(process);
      return sum_of(list);
    });
  };
  references = {on_ties([](Process& process) { process.crash(); })};
  EXPECT_EQ(verdict(program), "PASS");
  references = {on_list([](const std::vector<long>& list, Process&) {
    return starts_with_a_tie(list) ? INT32_MAX : sum_of(list);
  })};
  EXPECT_EQ(verdict(program), "PASS");
  references = {on_list([](const std::vector<long>& list, Process&) {
    return starts_with_a_tie(list) ? -7 : sum_of(list);
  })};
  EXPECT_EQ(verdict(program), "PASS");
  references = {right, program};
  EXPECT_EQ(verdict(program), "PASS");
  references = {right, right};
  EXPECT_NE(verdict(program), "PASS");
  careful = on_ties([](Process& process) { process.outcome.sanitizer.emplace(); });
  EXPECT_EQ(verdict(program), "PASS");
  careful = on_ties([](Process& process) { process.outcome.err = "@myosu 0\n"; });
  EXPECT_EQ(verdict(program), "PASS");
  careful = right;
  EXPECT_NE(verdict(program), "PASS");
}

TEST_F(Generated, SentencesKeepTheirPunctuationWhereTheSamplesHaveIt) {
  const auto fooled_by = [](const char* piece) -> Behaviour {
    return [piece](Process& process) { return contains(process.input, piece) ? "1\n" : "0\n"; };
  };
  references = {[](Process&) { return "0\n"; }};
  samples = {{"is it on, no?\n", "0\n"}, {"it is not?\n", "0\n"}};
  EXPECT_EQ(verdict(fooled_by(",,")), "PASS");
  EXPECT_THAT(verdict(fooled_by("s?")), testing::StartsWith("DIFFERS"));
  samples = {{"a,a?\n", "0\n"}, {"aa?\n", "0\n"}};  // these are no sentences
  EXPECT_THAT(verdict(fooled_by(",,")), testing::StartsWith("DIFFERS"));
}

TEST_F(Generated, ALimitOfTheBrowserIsAWarningAndHidesNoFault) {
  const auto stopped_if = [](const auto& stops, const auto& fooled) {
    return on_list([=](const std::vector<long>& list, Process& process) {
      if (stops(list)) process.outcome.usage.ending = Ending::inconclusive;
      return sum_of(list) + (stops(list) || fooled(list) ? 1 : 0);
    });
  };
  const auto is_single = [](const std::vector<long>& list) { return list.size() == 1; };
  const Result unsure = check(stopped_if(starts_with_a_tie, [](const auto&) { return false; }));
  EXPECT_FALSE(unsure.fault);
  EXPECT_EQ(std::ranges::count(unsure.warnings, Cause::inconclusive, &Finding::cause), 1);
  EXPECT_EQ(verdict(stopped_if(starts_with_a_tie, is_single)), "DIFFERS 1\n1\n");
}

TEST_F(Generated, NewBranchesLeadToAFaultThatChanceWouldMiss) {
  const auto matched = [](const std::vector<long>& list) {
    const std::vector<long> secret{3, 8, 2, 7};
    return std::ranges::mismatch(list, secret).in2 - secret.begin();
  };
  format = "A[4]\nwhere\n1 ≤ A ≤ 10";
  samples.clear();
  references = {[](Process&) { return "0\n"; }};
  settings.budget_cases = 8000;
  const auto seeds_that_find_it = [&] {
    int count = 0;
    for (settings.seed = 1; settings.seed <= 20; ++settings.seed) {
      const std::string found = verdict(
          [&](Process& process) { return matched(numbers_in(process)) == 4 ? "1\n" : "0\n"; });
      count += found == "WA 3 8 2 7\n" ? 1 : 0;
    }
    return count;
  };
  const int by_chance = seeds_that_find_it();
  tracer = [&](Process& process) {
    process.outcome.err = "@myosu " + std::to_string(matched(numbers_in(process))) + "\n";
    return "";
  };
  EXPECT_GE(seeds_that_find_it(), by_chance + 5);
}

TEST_F(Generated, ShrinkingDoesNotCreepDownALargeNumber) {
  format = "N\nA[N]\nwhere\nN = 2\n1 ≤ A ≤ 10^9";
  samples.clear();
  int runs = 0;
  EXPECT_THAT(verdict(wrong_if([&](const auto& list) {
                ++runs;
                return list[0] * list[1] > 1L << 53 && list[0] * list[1] % 2 == 1;
              })),
              testing::StartsWith("WA"));
  EXPECT_LT(runs, 20'000);
}

TEST_F(Generated, AFormatGivesTrueVerdictsFromTinyToTheLimits) {
  format = "N\nA[N]\nwhere\n1 ≤ N ≤ 3000\n1 ≤ A ≤ 10^9";
  EXPECT_EQ(verdict(wrong_if(starts_with_a_tie)), "WA 2\n1 1\n");
  EXPECT_THAT(verdict(wrong_if([](const auto& list) { return sum_of(list) > INT32_MAX; })),
              testing::StartsWith("WA 3\n"));
  const Result slow = check(on_list([](const std::vector<long>& list, Process& process) {
    process.work(static_cast<double>(list.size() * list.size()) / 30);
    return sum_of(list);
  }));
  EXPECT_EQ(slow.fault.value().cause, Cause::slow);
  EXPECT_NEAR(slow.fault->degree, 2, 0.2);
  const Result passed = check(right);
  EXPECT_TRUE(passed.warnings.empty());
  EXPECT_EQ(passed.coverage.largest_size, 3001U);
}

TEST_F(Generated, APassSaysWhichLimitsItDidNotReach) {
  samples.clear();
  format = "N\nA[N]\nwhere\nN = 1\n1 ≤ A ≤ 100";
  const Result all = check(right);
  EXPECT_TRUE(all.coverage.reach.every_input);
  EXPECT_TRUE(all.warnings.empty());
  settings.budget_cases = 50;
  EXPECT_FALSE(check(right).coverage.reach.every_input);

  format = "N\nA[N]\nwhere\n1 ≤ N ≤ 3000\n1 ≤ A ≤ 9";
  settings.budget_cases = 600;
  validate_up_to(700, 9);
  const Report report{check(right)};
  ASSERT_EQ(report.result.warnings.size(), 2U);
  EXPECT_THAT(message_of(report.result.warnings[0], report).english, HasSubstr("largest size"));
  EXPECT_THAT(message_of(report.result.warnings[1], report).english,
              HasSubstr("format: N = 3000."));
}

TEST_F(Generated, WhereABruteForceGivesUpOnlyCrashesShow) {
  format = "N\nA[N]\nwhere\n1 ≤ N ≤ 3000\n1 ≤ A ≤ 9";
  references = {on_list([](const std::vector<long>& list, Process& process) {
    process.work(static_cast<double>(list.size() * list.size()));
    return sum_of(list);
  })};
  EXPECT_EQ(check(right).warnings.at(0).weakness, Weakness::unanswered);
  const Result deep = check(on_list([](const std::vector<long>& list, Process& process) {
    if (list.size() >= 2500) process.end(Ending::exited, 1, Symptom::stack_overflow);
    return sum_of(list);
  }));
  EXPECT_EQ(deep.fault.value().cause, Cause::stack_overflow);
  EXPECT_EQ(deep.size, 2501U);
  EXPECT_FALSE(deep.fault->test.answered);
}

TEST_F(Generated, AFormatThatIsTooLooseOrTooTightBlamesNoProgram) {
  const auto failure = [&]() -> std::string {
    try {
      return verdict(right);
    } catch (const HelperError& error) {
      return error.what();
    }
  };
  format = "N\nA[N]\nwhere\n1 ≤ N ≤ 3\n1 ≤ A ≤ 9";
  EXPECT_THAT(failure(), HasSubstr("case does not fit the format file"));
  format = "N\nA[N]\nwhere\n0 ≤ N ≤ 9\n1 ≤ A ≤ 9";
  references = {on_list([](const std::vector<long>& list, Process& process) {
    if (list.empty()) process.crash();
    return sum_of(list);
  })};
  EXPECT_THAT(failure(), HasSubstr("which the format file allows"));
  validate_up_to(9, 9);
  EXPECT_EQ(failure(), "PASS");
}

TEST_F(Generated, UnderAValidatorSamplesAndSmallGeneratorsGrowToItsLimits) {
  validate_up_to(700, 50'000);
  const Behaviour program =
      wrong_if([](const auto& list) { return list.size() == 700 && list[0] == 50'000; });
  EXPECT_THAT(verdict(program), testing::StartsWith("WA 700\n50000 "));
  EXPECT_EQ(verdict(wrong_if([](const auto& list) {
              return list.size() > 700 || std::ranges::max(list) > 50'000;
            })),
            "PASS");
  samples.clear();
  generator = [](Process& process) {
    return process.request.arguments[0].back() % 2 == 0 ? "2\n3 1\n" : "4\n5 2 2 6\n";
  };
  EXPECT_THAT(verdict(program), testing::StartsWith("WA 700\n"));
}

TEST_F(Generated, ATestCaseThatIsRightAloneShowsStaleState) {
  const auto running_maximum = [](bool resets, const char* between) -> Behaviour {
    return [=](Process& process) {
      std::string out;
      const std::vector<long> numbers = numbers_in(process);
      for (long i = 1, best = 0; i < std::ssize(numbers); ++i) {
        best = std::max(resets ? 0 : best, numbers[i]);
        out += "#" + std::to_string(i) + " " + std::to_string(best) + between;
      }
      return out;
    };
  };
  format = "T\nT times:\n  x\nwhere\n1 ≤ T, x ≤ 9";
  samples.clear();
  references = {running_maximum(true, "\n")};
  const Finding stale = check(running_maximum(false, "\n")).fault.value();
  EXPECT_EQ(stale.test.input, "2\n2\n1\n");
  EXPECT_EQ(stale.cause, Cause::stale_state);
  EXPECT_EQ(check(running_maximum(true, "")).fault.value().cause, Cause::unknown);
  references = {running_maximum(false, "\n")};  // then the rows are no test cases
  EXPECT_EQ(check(running_maximum(true, "\n")).fault.value().cause, Cause::unknown);
}

TEST_F(Generated, RowsInTheWrongOrderAreNoStaleState) {
  const auto echo = [](bool backwards) -> Behaviour {
    return [=](Process& process) {
      const std::vector<long> numbers = numbers_in(process);
      std::string out;
      for (std::size_t i = 1; i < numbers.size(); ++i)
        out += std::to_string(numbers[backwards ? numbers.size() - i : i]) + "\n";
      return out;
    };
  };
  format = "T\nT times:\n  x\nwhere\n1 ≤ T, x ≤ 9";
  samples.clear();
  references = {echo(false)};
  EXPECT_EQ(check(echo(true)).fault.value().cause, Cause::unknown);
}

}  // namespace
}  // namespace myosu::check
