// Warm against cold, on the habits that could tell them apart.
#include <gtest/gtest.h>

#include <algorithm>

#include "check/languages/program_builder.hpp"
#include "support/program.hpp"

namespace myosu::check {
namespace {

struct Habits {
  std::string file;  // in tests/programs/habits
  Strings stay_warm;
  Strings fall_back;
};

class Warm : public testing::TestWithParam<Habits> {
 protected:
  static constexpr RunLimits roomy{600};
  std::unique_ptr<Machine> machine = local_machine(1);
  ProgramBuilder programs{*machine};
  Languages languages;

  std::unique_ptr<Runner> build(const Path& file) {
    return programs.build({file, languages}, {}, {});
  }
  static auto seen(const Outcome& outcome) {
    // What a crash has printed does not count.
    return std::tuple(outcome.usage.ending, outcome.usage.code, outcome.symptom,
                      outcome.usage.clean() ? outcome.out : "");
  }
};

// Each habit runs twice in a row, which shows whatever it leaves for the next run. The cold runs
// come first, and the audits are used up on a plain input, so that neither hides a difference.
TEST_P(Warm, GivesWhatColdGives) {
  const auto program = build(in_source("tests/programs/habits/" + GetParam().file));
  const auto run = [&](const std::string& habit, bool warm) {
    const std::string input = habit + "\n";
    return program->run({.input = input, .limits = roomy}, {.warm = warm});
  };
  Strings habits = GetParam().stay_warm;
  append(habits, GetParam().fall_back);
  std::map<std::string, Outcome> cold;
  for (const std::string& habit : habits) cold[habit] = run(habit, false);
  for (int audit = 0; audit < 8 && !GetParam().stay_warm.empty(); ++audit) run("none", true);
  for (const std::string& habit : habits) {
    for (int again = 0; again < 2; ++again) {
      const Outcome warm = run(habit, true);
      EXPECT_EQ(seen(warm), seen(cold[habit])) << habit << "\n" << warm.err;
      EXPECT_EQ(warm.warm, std::ranges::count(GetParam().stay_warm, habit) > 0) << habit;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(
    Corpus, Warm,
    testing::Values(
        Habits{"plain.py",
               {"exit", "message", "crash", "limit", "state", "seed", "streams", "close", "none"}},
        Habits{"forked.py", {"dev", "_exit", "atexit", "buffer", "thread", "state"}, {"child"}},
        Habits{"plain.cpp", {"exit", "_exit", "abort", "dev", "thread", "state"}, {"child"}},
        Habits{"static.cpp",
               {"exit", "unflushed", "abort", "crash", "dev", "close", "file", "unset", "deep",
                "heap", "hungry", "none"},
               {"child"}},
        Habits{"plain.java",
               {"exit", "exit0", "crash", "dev", "streams", "unflushed", "close", "thread"}},
        Habits{"alone.java", {"exit", "crash", "close", "none"}},
        Habits{"hooked.java", {}, {"first", "second"}},
        Habits{"plain.js",
               {"exit", "code", "crash", "state", "promise", "atexit", "dev", "data", "close",
                "await", "flood"},
               {"os"}},
        Habits{"reused.js", {"none", "implicit"}}),
    [](const auto& test) {
      std::string name = test.param.file;
      std::ranges::replace(name, '.', '_');
      return name;
    });

TEST_F(Warm, AHarnessDoesNotMakeAScriptCold) {
  const Folder folder;
  const Case call{"1\n"};
  for (const auto& [name, text] :
       {std::pair("a.py", "def solution(n): return n"), {"a.js", "const solution = (n) => n;"}}) {
    const Source source(folder.write(name, text), languages);
    const Target target{.signature = Signature::of_solution(1)};
    const auto program =
        programs.build(source, {target, programs.entry_of(source, target, {})}, {});
    Outcome last;
    for (int run = 0; run < 10; ++run)
      last = program->run(request_for({&call, 1}, true, roomy), {.warm = true});
    EXPECT_TRUE(last.warm) << name;
    EXPECT_EQ(last.results, Strings{"1"});
  }
}

// The first change ends the reuse for good, so each needs a server of its own.
TEST_F(Warm, NoChangeToABuiltInObjectReachesTheNextRun) {
  for (const std::string habit : {"add", "replace", "key"}) {
    const auto program = programs.build({in_source("tests/programs/habits/reused.js"), languages},
                                        {.quick = true}, {});
    for (int run = 0; run < 2; ++run) {
      const Outcome outcome = program->run({.input = habit, .limits = roomy}, {.warm = true});
      EXPECT_TRUE(outcome.warm);
      EXPECT_EQ(outcome.out, "undefined undefined 2 undefined undefined\n") << habit;
    }
  }
}

TEST_F(Warm, NoChangeToWhatLeetCodeImportsReachesTheNextRun) {
  const Folder folder;
  const Case call{"1\n"};
  Signature method = Signature::of_solution(1);
  method.form = Signature::Form::method;
  method.methods[0].name = "f";
  for (const std::string change : {"math.left = 1", "modules['math'].left = 1"}) {
    const Source source(folder.write("a.py",
                                     "class Solution:\n def f(self, n):\n"
                                     "  seen = hasattr(math, 'left')\n  " +
                                         change + "\n  return int(seen)\n"),
                        languages);
    const Target target{.signature = method};
    const auto program = programs.build(
        source, {.target = target, .entry = programs.entry_of(source, target, {}), .quick = true},
        {});
    for (int run = 0; run < 2; ++run) {
      const Outcome outcome = program->run(request_for({&call, 1}, true, roomy), {.warm = true});
      EXPECT_TRUE(outcome.warm);
      EXPECT_EQ(outcome.results, Strings{"0"}) << change << outcome.err;
    }
  }
}

TEST_F(Warm, AFileDoesNotOutliveItsRunInAFolderThatHasLongBeenEmpty) {
  const auto program = programs.build({in_source("tests/programs/habits/static.cpp"), languages},
                                      {.quick = true}, {});
  const auto run = [&](const char* habit) {
    return program->run({.input = habit, .limits = roomy}, {.warm = true}).out;
  };
  const std::string clean = run("none");
  const Path work = machine->scratch() / "worker0" / "work";
  last_write_time(work, last_write_time(work) - std::chrono::hours(1));
  for (const char* habit : {"none", "none", "file", "none"}) EXPECT_EQ(run(habit), clean);
}

TEST_F(Warm, AProgramThatDiffersStaysColdAndOneThatIsRandomDoesNot) {
  const Folder folder;
  const auto warm_runs = [&](const std::string& text) {
    const auto program = build(folder.write("a.py", text));
    int count = 0;
    for (int i = 0; i < 5; ++i)
      count += program->run({.limits = roomy}, {.warm = true}).warm ? 1 : 0;
    return count;
  };
  EXPECT_EQ(warm_runs("import os\nprint(os.path.exists('/dev/fd/4'))"), 0);
  EXPECT_EQ(warm_runs("import random\nprint(random.random())"), 3);
}

TEST_F(Warm, ARunNearALimitIsMadeCold) {
  const Folder folder;
  const auto program =
      build(folder.write("a.py", "n = int(input())\nx = b'x' * n\nwhile n < 0: pass"));
  const auto run = [&](const char* input, RunLimits limits) {
    return program->run({.input = input, .limits = limits}, {.warm = true});
  };
  // Far from the limit even under ASan, where a run is measured as larger.
  for (int i = 0; i < 2; ++i) run("1", {600, 256});
  EXPECT_TRUE(run("1", {600, 256}).warm);
  const Outcome hungry = run("400000000", {600, 256});
  EXPECT_EQ(std::pair(hungry.warm, hungry.usage.ending), std::pair(false, Ending::memory));
  const Outcome endless = run("-1", {0.2, 256});
  EXPECT_EQ(std::pair(endless.warm, endless.usage.ending), std::pair(false, Ending::time));
}

}  // namespace
}  // namespace myosu::check
