// The released surface of `check`: flags, JSON keys, exit codes, `--out` cases and `--judge` files.
// People's scripts depend on all of it, so these expectations may grow and never change.
#include <gmock/gmock.h>

#include "support/program.hpp"

namespace {

using testing::HasSubstr;
using testing::IsSupersetOf;

Strings keys_of(const myosu::Json& object) {
  Strings keys;
  for (const auto& [key, value] : std::get<myosu::Json::Object>(object.data)) keys.push_back(key);
  return keys;
}

class Released : public testing::Test {
 protected:
  Folder folder;
  std::string reference = folder.write("ref.py", "print(sum(map(int, input().split())))");
  std::string generator = folder.write("gen.py", "import sys\nprint(int(sys.argv[1]) % 50, 1)");
  std::string wrong = folder.write("wrong.py", "print(input().split()[0])");

  Exit replay(const std::string& program, Strings flags = {}) {
    flags.insert(flags.begin(), {"check", "--ref", reference, "--gen", generator, program,
                                 "--no-suspects", "--json", "--input=-"});
    return myosu_run(flags, "2 3\n");
  }
};

TEST_F(Released, EveryFlagIsTakenAndAFaultHasEveryKey) {
  const Exit outcome = myosu_run(
      {"check", wrong, "--json", "--strict", "--ref=" + reference, "--gen=" + generator,
       "--validator=" + folder.write("valid.py", "assert len(input().split()) == 2"),
       "--checker=" + folder.write("checker.py",
                                   "import sys\nexit(open(sys.argv[2]).read().split() != "
                                   "open(sys.argv[3]).read().split())"),
       "--testlib=" + folder.write("testlib.h", ""), "--judge=" + folder.write("judge.yaml", "{}"),
       "--run-time=60", "--run-memory=512", "--budget=0", "--tolerance=0", "--seed=3", "--lang=en",
       "--threads=1", "--out=" + (folder.path / "saved").string()});
  ASSERT_EQ(outcome.code, 1) << outcome.err;
  const myosu::Json report = outcome.json();
  EXPECT_THAT(keys_of(report),
              IsSupersetOf({"verdict", "cause", "message", "input", "expected", "actual", "stderr",
                            "earlier_inputs", "size", "size_before_shrinking", "validated",
                            "replay", "warnings", "cases_run", "search_seconds"}));
  EXPECT_EQ(report.at("verdict").text(), "WA");
  EXPECT_TRUE(report.at("cause").is<std::nullptr_t>());
  EXPECT_TRUE(report.at("validated").boolean());
  EXPECT_EQ(report.at("size").number({}, 0, 9), 2);
  EXPECT_EQ(read_text(folder.path / "saved/counterexample.in"), report.at("input").text());
  EXPECT_EQ(read_text(folder.path / "saved/counterexample.out"), report.at("expected").text());
  EXPECT_THAT(report.at("replay").text(), HasSubstr("--input"));
}

TEST_F(Released, APassIsExit0WithNullsForTheCase) {
  const Exit outcome = replay(reference);
  EXPECT_EQ(outcome.code, 0);
  const myosu::Json report = outcome.json();
  EXPECT_EQ(report.at("verdict").text(), "PASS");
  for (const char* key : {"cause", "input", "expected", "actual"})
    EXPECT_TRUE(report.at(key).is<std::nullptr_t>()) << key;
  EXPECT_TRUE(report.at("earlier_inputs").list().empty());
  EXPECT_TRUE(report.at("warnings").list().empty());
  EXPECT_EQ(report.at("cases_run").number({}, 0, 9), 1);
  EXPECT_TRUE(report.at("search_seconds").is<double>());
}

TEST_F(Released, EveryVerdictIsExit1) {
  for (const auto& [verdict, source, flag] :
       {std::tuple("WA", "print(6)", "--run-time=60"),
        {"RE", "exit(3)", "--run-time=60"},
        {"CE", "print(", "--run-time=60"},
        {"OLE", "while True: print('x' * 99999)", "--run-time=60"},
        {"MLE", "x = b'x' * 10**8", "--run-memory=64"},
        {"TLE", "while True: pass", "--run-time=0.1"}}) {
    const Exit outcome = replay(folder.write("mine.py", source), {flag});
    EXPECT_EQ(outcome.code, 1) << source;
    EXPECT_EQ(outcome.json().at("verdict").text(), verdict);
  }
}

TEST_F(Released, BadUsageAndABrokenHelperAreExit2) {
  for (const Strings& words : std::vector<Strings>{
           {"check", wrong},
           {"check", "chess", wrong},
           {"check", "coin", folder.path / "absent.py"},
           {"check", "coin", folder.write("mine.rb", "")},
           {"check", "coin", wrong, "--run-time", "0"},
           {"check", "coin", wrong, "--input", folder.write("in", "1 1\n?")},
           {"check", "coin", wrong, "--judge", folder.write("a.yaml", "cobol: {flags: []}")},
           {"check", "--ref", folder.write("crash.py", "1 / 0"), "--gen", generator, wrong}}) {
    const Exit outcome = myosu_run(words);
    EXPECT_EQ(outcome.code, 2) << testing::PrintToString(words);
    EXPECT_EQ(outcome.out, "");
  }
}

TEST_F(Released, AWarningHasEveryKeyAndStrictPromotesIt) {
  const std::string program = folder.write(
      "a.py", "seen = []\ndef solution(*_):\n  seen.append(1)\n  return len(seen) - 1");
  const std::string calls = "[[1]], [0,0], [0,0]\n[[1]], [0,0], [0,0]\n";
  const Exit warned =
      myosu_run({"check", "92345", program, "--no-suspects", "--json", "--input", "-"}, calls);
  EXPECT_EQ(warned.code, 0);
  const myosu::Json warning = warned.json().at("warnings").list().at(0);
  EXPECT_THAT(keys_of(warning), IsSupersetOf({"cause", "message", "input", "earlier_inputs"}));
  EXPECT_EQ(warning.at("cause").text(), "stale-state");
  EXPECT_EQ(
      myosu_run({"check", "platforms", program, "--no-suspects", "--strict", "--input", "-"}, calls)
          .code,
      1);
}

TEST_F(Released, SavedCasesOfVersion1Replay) {
  const auto stored = in_source("tests/stored/v1");
  const myosu::Json coin =
      myosu_run({"check", "coin", in_source("examples/check/coin.py"), "--no-suspects", "--json",
                 "--input", stored / "coin/counterexample.in"})
          .json();
  EXPECT_EQ(coin.at("verdict").text(), "WA");
  EXPECT_EQ(coin.at("input").text(), read_text(stored / "coin/counterexample.in"));
  EXPECT_EQ(coin.at("expected").text(), read_text(stored / "coin/counterexample.out"));

  const std::string stale = folder.write(
      "a.js", "let order = '';\nfunction solution(m, n, board) { return order += board[0][0]; }");
  const myosu::Json calls = myosu_run({"check", "shisen", stale, "--no-suspects", "--json",
                                       "--input", stored / "calls/counterexample.in"})
                                .json();
  EXPECT_EQ(calls.at("cause").text(), "stale-state");
  EXPECT_EQ(calls.at("actual").text(), "AB");
  EXPECT_EQ(calls.at("earlier_inputs").list().size(), 1U);
  EXPECT_EQ(calls.at("expected").text(), read_text(stored / "calls/counterexample.out"));
}

TEST_F(Released, AJudgeFileOfVersion1TakesEffect) {
  const Strings judge{"--judge", in_source("tests/stored/v1/judge.yaml")};
  const std::string python = folder.write("a.py", "import sys\nprint(5 * sys._xoptions['judged'])");
  EXPECT_EQ(replay(python, judge).code, 0);
  EXPECT_EQ(replay(python).code, 1);
  const std::string c = folder.write(
      "a.c", "#include <stdio.h>\nint main() { printf(\"%ld\", JUDGED - __STDC_VERSION__ % 3); }");
  EXPECT_EQ(replay(c, judge).json().at("verdict").text(), "PASS");
}

}  // namespace
