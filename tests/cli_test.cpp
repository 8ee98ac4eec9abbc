// The command line, end to end.
#include <gmock/gmock.h>
#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <thread>

#include "support/program.hpp"
#include "support/twins.hpp"

namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string hard_platforms() {
  std::string board = R"({"aloc":[4,3],"bloc":[6,6],"board":[)";
  for (int row = 0; row < 11; ++row)
    board += row < 10 ? "[1,1,1,1,1,1,1,1,1,1,1]," : "[1,1,1,1,1,1,1,1,1,1,1]]}\n";
  return board;
}

TEST(Cli, PrintsTheJudgesBytes) {
  EXPECT_EQ(myosu_run({"solve", "1103"}, "1 1\n9").out, "1\n");
  EXPECT_EQ(myosu_run({"solve", "sets", in_source("examples/sets.txt")}).out, "NO\nYES\nNO\n");
  EXPECT_EQ(myosu_run({"solve", "platforms", "-"}, "[[1,1,1,1,1]],[0,0],[0,4]").out, "4\n");
  const Exit stuck = myosu_run({"solve", "shisen"}, "2 2\nAB\nBA");
  EXPECT_EQ(stuck.out + stuck.err, "IMPOSSIBLE\n");
  EXPECT_EQ(stuck.code, 0);
}

TEST(Cli, JsonHasThePromisedKeys) {
  EXPECT_EQ(myosu_run({"solve", "coin", "--json"}, "1 2\n11").out,
            R"({"game":"coin","answer":-1,"path":[[0,0],[0,1],[0,0]]})"
            "\n");
  EXPECT_EQ(myosu_run({"solve", "sets", "--json"}, "1 1\n1 0 1").out,
            R"({"game":"sets","answer":[false]})"
            "\n");
  EXPECT_EQ(myosu_run({"solve", "platforms", "--json"}, "[[1,1]],[0,0],[0,1]").out,
            R"({"game":"platforms","answer":1,"winner":"A","moves":[[0,1]]})"
            "\n");
  EXPECT_EQ(myosu_run({"hint", "platforms", "--json"}, "[[1,1]],[0,0],[0,1]").out,
            R"({"game":"platforms","moves":[{"to":[0,1],"winner":"A","length":1}]})"
            "\n");
  EXPECT_EQ(
      myosu_run({"hint", "shisen", "--json", "--rules", "classic"}, "1 3\nA*A").out,
      R"({"game":"shisen","moves":[{"face":"A","path":[[0,0],[-1,0],[-1,2],[0,2]],"solvable":true}]})"
      "\n");
  EXPECT_EQ(myosu_run({"games", "--json"})
                .json()
                .at("games")
                .list()
                .at(0)
                .at("aliases")
                .list()
                .at(0)
                .text(),
            "1103");
  EXPECT_THAT(myosu_run({"explain", "coin", "--json"}, "1 1\n9")
                  .json()
                  .at("steps")
                  .list()
                  .at(0)
                  .at("svg")
                  .text(),
              StartsWith("<svg"));
}

TEST(Cli, ABatchKeepsItsOrderAndOutlivesBadLines) {
  const std::string boards = myosu_run({"generate", "platforms", "--count", "200"}).out;
  const Exit one = myosu_run({"solve", "platforms", "--batch", "--threads", "1"}, boards);
  EXPECT_EQ(std::ranges::count(one.out, '\n'), 200);
  const Exit many =
      myosu_run({"solve", "platforms", "--batch", "--threads", "4"}, "\xFF\n\r\n" + boards);
  EXPECT_EQ(many.out,
            R"({"error":"line 1, column 1: this is not UTF-8 text; save the file as UTF-8"})"
            "\n" +
                one.out);
  EXPECT_EQ(many.code, 2);
}

TEST(Cli, WitnessesDoNotDependOnEachThreadsShareOfMemory) {
  const std::string deals = myosu_run({"generate", "shisen", "--rules", "classic", "--gravity",
                                       "--count", "4", "--difficulty", "hard"})
                                .out;
  const auto solved = [&](const char* threads) {
    return myosu_run({"solve", "shisen", "--batch", "--memory", "1", "--threads", threads}, deals)
        .out;
  };
  EXPECT_THAT(solved("1"), HasSubstr("SOLVABLE"));
  EXPECT_EQ(solved("64"), solved("1"));
}

TEST(Cli, ATimeLimitGuessesNothing) {
  const Exit text = myosu_run({"solve", "platforms", "--time-limit", "0.05"}, hard_platforms());
  EXPECT_EQ(text.code, 3);
  EXPECT_EQ(text.out, "");
  EXPECT_THAT(
      myosu_run({"solve", "platforms", "--time-limit", "0.05", "--json"}, hard_platforms()).out,
      HasSubstr(R"("answer":null)"));
  EXPECT_EQ(myosu_run({"hint", "platforms", "--time-limit", "0.05"}, hard_platforms()).code, 3);
  EXPECT_EQ(
      myosu_run({"solve", "platforms", "--time-limit", "0.05", "--batch"}, hard_platforms()).code,
      3);
  EXPECT_EQ(
      myosu_run({"solve", "platforms", "--time-limit", "0.05", "--batch"}, "?\n" + hard_platforms())
          .code,
      2);
}

TEST(Cli, CtrlCEndsASearch) {
  Running search({"solve", "platforms"}, {hard_platforms()});
  std::this_thread::sleep_for(std::chrono::milliseconds(300));
  kill(search.pid, SIGINT);
  EXPECT_EQ(search.wait().code, 128 + SIGINT);
}

TEST(Cli, GeneratesPairsThatTheTwinAgreesWith) {
  for (const std::string game : {"coin", "sets", "platforms", "shisen"}) {
    const Folder folder;
    ASSERT_EQ(
        myosu_run({"generate", game, "--seed", "4", "--count", "2", "--out", folder.path / "cases"})
            .code,
        0);
    const std::string name = folder.path / "cases" / (game + "-4-002");
    EXPECT_EQ(twin_output(game, read_text(name + ".in")), read_text(name + ".out"));
    EXPECT_NE(read_text(name + ".out"), "");
  }
}

TEST(Cli, TheLanguageComesFromTheFlagOrTheLocale) {
  EXPECT_THAT(myosu_run({"explain", "coin", "--lang", "ko"}, "1 1\n9").out,
              StartsWith("답은 1입니다"));
  EXPECT_THAT(
      Running({"explain", "coin"}, {.input = "1 1\n9", .environment = {"LC_ALL=ko_KR.UTF-8"}})
          .wait()
          .out,
      StartsWith("답은"));
  EXPECT_THAT(myosu_run({"explain", "coin"}, "1 1\n9").out, StartsWith("The answer is 1"));
}

TEST(Cli, BadUsageIsExit2WithNothingOnStandardOutput) {
  for (const Strings& words :
       std::vector<Strings>{{},
                            {"solve"},
                            {"solve", "chess"},
                            {"solve", "coin", "no such file"},
                            {"solve", "coin", "/"},
                            {"solve", "coin", "--gravity"},
                            {"solve", "coin", "--time-limit", "nan"},
                            {"solve", "coin", "--threads", "0"},
                            {"explain", "coin", "--batch"},
                            {"hint", "sets", in_source("examples/sets.txt")},
                            {"generate", "coin", "--size", "5"},
                            {"generate", "coin", "--seed", "-1"},
                            {"generate", "platforms", "--size", "12x12"},
                            {"generate", "shisen", "--difficulty", "easy"}}) {
    const Exit outcome = myosu_run(words, "1 1\n9");
    EXPECT_EQ(outcome.code, 2) << testing::PrintToString(words);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, StartsWith("myosu: "));
  }
  EXPECT_THAT(myosu_run({"solve", "shisen", "--gravity"},
                        R"({"board":["AA"],"rules":"classic","gravity":false})")
                  .err,
              HasSubstr("contradicts"));
}

TEST(Cli, AnUnknownOptionIsNamed) {
  for (const Strings& words : std::vector<Strings>{{"solve", "coin", "--timelimit", "3"},
                                                   {"solve", "--timelimit=3"},
                                                   {"check", "--timelimit", "3", "coin", "a.py"},
                                                   {"--timelimit"}}) {
    EXPECT_THAT(myosu_run(words).err, StartsWith("myosu: unknown option --timelimit"));
  }
}

TEST(Cli, HelpAndUsageErrorsComeInKorean) {
  const auto korean = [](const Strings& words) {
    return Running(words, {.environment = {"LC_ALL=ko_KR.UTF-8"}}).wait();
  };
  EXPECT_THAT(korean({"--help"}).out, HasSubstr("myosu [옵션] [명령]"));
  EXPECT_THAT(myosu_run({"check", "--help", "--lang=ko"}).out, HasSubstr("저장할 때마다"));
  EXPECT_THAT(korean({"check", "--lang", "en", "--help"}).out, HasSubstr("at each save"));
  for (const auto& [words, error] : {std::pair<Strings, std::string>({}, "명령을 적어"),
                                     {{"solve"}, "GAME 인자가 필요"},
                                     {{"solve", "coin", "--bends"}, "--bends 뒤에 값이"},
                                     {{"solve", "coin", "--bends", "x"}, "--bends: 0 이상"},
                                     {{"solve", "coin", "a", "b"}, "인자입니다: b"},
                                     {{"check", "a", "--compare", "x"}, "중 하나여야"},
                                     {{"check", "a", "--seed=1", "--seed=2"}, "--seed에 값을 너무"},
                                     {{"games", "--x"}, "옵션입니다: --x"}})
    EXPECT_THAT(korean(words).err, HasSubstr(error));
}

TEST(Cli, BashCompletesCommandsOptionsAndValues) {
  const Folder folder;
  const std::string script = folder.write("script", myosu_run({"completion", "bash"}).out +
                                                        R"(COMP_WORDS=(myosu "$@") COMP_CWORD=$#
_myosu myosu "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
echo "${COMPREPLY[*]}")");
  for (auto [words, offers] : {std::pair<Strings, std::string>({"pr"}, "problems\n"),
                               {{"problems", "u"}, "update\n"},
                               {{"solve", "s"}, "sets shisen\n"},
                               {{"check", "coin", "--f"}, "--format --fix --fresh\n"},
                               {{"check", "--compare", ""}, "tokens lines boj unordered\n"}}) {
    words.insert(words.begin(), script);
    EXPECT_EQ(Running(words, {.program = "/bin/bash"}).wait().out, offers);
  }
}

TEST(Cli, EveryGeneratorHeedsTheTimeLimit) {
  EXPECT_EQ(myosu_run({"generate", "coin", "--size", "900x900", "--time-limit", "1e-9"}).code, 3);
  EXPECT_EQ(myosu_run({"generate", "sets", "--size", "9999x9999", "--time-limit", "1e-9"}).code, 3);
  EXPECT_EQ(myosu_run({"generate", "shisen", "--rules", "classic", "--time-limit", "1e-9"}).code,
            3);
}

TEST(Cli, AFullDiskIsAnError) {
  EXPECT_EQ(Running({"solve", "coin"}, {"1 1\n9", "/dev/full"}).wait().code, 2);
  EXPECT_EQ(Running({"solve", "coin", "--batch"}, {R"({"board":["9"]})", "/dev/full"}).wait().code,
            2);
  EXPECT_EQ(myosu_run({"explain", "coin", "--svg", "/dev/full"}, "1 1\n9").code, 2);
}

TEST(Cli, HugeClaimsAreRefusedUnderAMemoryCap) {
#ifdef __SANITIZE_ADDRESS__
  GTEST_SKIP() << "ASan cannot start under an address-space cap";
#endif
  for (const std::string game : {"coin", "sets", "platforms", "shisen"}) {
    for (const std::string& input :
         {std::string("2000000000 2000000000\n"), std::string("10000 10000\n"),
          "{\"board\":" + std::string(200'000, '[')}) {
      const Exit outcome =
          Running({"solve", game}, {.input = input, .prepare = with_limit(RLIMIT_AS, 1 << 30)})
              .wait();
      EXPECT_EQ(outcome.code, 2);
      EXPECT_THAT(outcome.err, StartsWith("myosu: line "));
    }
  }
}

}  // namespace
