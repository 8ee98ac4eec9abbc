// Remembered counterexamples, --watch, and problems by number.
#include <gmock/gmock.h>
#include <sys/wait.h>

#include <csignal>
#include <thread>

#include "check/input/text.hpp"
#include "check/problem/load/collections.hpp"
#include "support/program.hpp"

namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;

class DailyLoop : public testing::Test {
 protected:
  Folder folder;
  std::string right = "print(int(input()) * 2)";
  std::string reference = folder.write("ref.py", right);
  std::string generator = folder.write("gen.py", "import sys\nprint(sys.argv[1])");

  [[nodiscard]] std::string wrong_on(int number) const {
    return folder.write("a.py",
                        "n = int(input())\nprint(n * 2 + (n == " + std::to_string(number) + "))");
  }
  [[nodiscard]] Running start(const Strings& words, const std::string& output_file = "") const {
    return Running(words, {.output_file = output_file,
                           .environment = {"XDG_STATE_HOME=" + (folder.path / "state").string(),
                                           "XDG_DATA_HOME=" + (folder.path / "data").string()}});
  }
  [[nodiscard]] Strings check(Strings words) const {
    words.insert(words.begin(), {"check", "--json", "--no-suspects", "--run-time", "600"});
    return words;
  }
  [[nodiscard]] std::string with_generator(const std::string& program, Strings words) const {
    words.insert(words.end(), {"--ref", reference, "--gen", generator, program});
    return start(check(words)).wait().out;
  }
  [[nodiscard]] Exit problems(const std::string& command, const std::string& argument) const {
    return start({"problems", command, argument}).wait();
  }
  void write_problem(const std::string& name) const {
    folder.write(name + "/correct.py", right);
    folder.write(name + "/1.in", "7\n");
  }
};

TEST_F(DailyLoop, ACounterexampleIsTriedFirstUntilItPasses) {
  EXPECT_THAT(with_generator(wrong_on(5), {"--cases", "20"}), HasSubstr(R"("input":"5\n")"));
  EXPECT_THAT(with_generator(wrong_on(5), {"--cases", "2"}),
              AllOf(HasSubstr(R"("verdict":"WA")"), HasSubstr(R"("cases":{"remembered":1})")));
  EXPECT_THAT(with_generator(wrong_on(5), {"--cases", "2", "--fresh"}), HasSubstr("PASS"));
  EXPECT_THAT(with_generator(wrong_on(1), {"--cases", "2"}),
              AllOf(HasSubstr(R"("input":"1\n")"), HasSubstr(R"("now_passing":1)"),
                    HasSubstr("now passes")));
}

TEST_F(DailyLoop, ARememberedCaseIsNoSurerThanItsSourcesAreNow) {
  const std::string program = wrong_on(5);
  EXPECT_THAT(with_generator(program, {"--cases", "20"}), HasSubstr("WA"));
  const auto verdict = [&](Strings words) {
    words.insert(words.end(), {"--cases", "0", "--ref", reference, program});
    return start(check(words)).wait().json().at("verdict").text();
  };
  folder.write("p/1.in", "3\n");
  folder.write("p/correct.py", right);
  EXPECT_EQ(verdict({"--samples", folder.path / "p"}), "DIFFERS");
  EXPECT_EQ(start(check({folder.path / "p", program, "--cases", "0"})).wait().code, 1);
  EXPECT_EQ(verdict({"--format", folder.write("f", "n\nwhere\n1 ≤ n ≤ 4")}), "PASS");
  EXPECT_EQ(verdict({"--format", folder.write("f", "n\nwhere\n1 ≤ n ≤ 5")}), "WA");
  EXPECT_EQ(verdict({"--gen", folder.write("other.py", "print(1)")}), "PASS");
}

TEST_F(DailyLoop, ALimitThatIsMendedInAModuleEndsARememberedCase) {
  folder.write("gen.py", "import sys, limits\nprint(int(sys.argv[1]) % limits.most)");
  folder.write("limits.py", "most = 9");
  EXPECT_THAT(with_generator(wrong_on(5), {"--cases", "20"}), HasSubstr("WA"));
  folder.write("limits.py", "most = 4");
  EXPECT_THAT(with_generator(wrong_on(5), {"--cases", "20"}), HasSubstr("PASS"));
}

TEST_F(DailyLoop, ChecksAtOnceAndHalfWrittenFilesLoseNothing) {
  const auto start_on = [&](const std::string& name, int number) {
    return start(check({"--cases", "20", "--ref", reference, "--gen", generator,
                        folder.write(name, read_text(wrong_on(number)))}));
  };
  Running first = start_on("b.py", 5);
  EXPECT_EQ(start_on("c.py", 4).wait().code + first.wait().code, 2);
  const fs::path memory = *fs::directory_iterator(folder.path / "state/myosu/remembered");
  folder.write(memory / "0.json.1.part", "{");
  folder.write(memory / "1.json", R"({"version":1,)");
  EXPECT_THAT(with_generator(reference, {"--cases", "1"}), HasSubstr(R"("now_passing":2)"));
}

TEST_F(DailyLoop, Version1OfTheStoredFilesOpens) {
  for (const std::string name : {"state", "data"})
    fs::copy(in_source("tests/stored/v1/" + name), folder.path / name, fs::copy_options::recursive);
  EXPECT_THAT(
      start(check({"coin", in_source("examples/check/coin.py"), "--cases", "0"})).wait().out,
      AllOf(HasSubstr(R"("verdict":"WA")"), HasSubstr(R"("cases":{"remembered":1})")));
  EXPECT_THAT(problems("list", "--json").out,
              HasSubstr(R"({"name":"mine","source":"https://example.com/mine.git")"));
}

TEST_F(DailyLoop, WatchChecksEachSave) {
  const std::string program = wrong_on(1);
  const std::string log = folder.write("log", "");
  Running watching = start(
      check({"--watch", "--cases", "3", "--ref", reference, "--gen", generator, program}), log);
  const auto is_running = [&] {
    siginfo_t ended{};
    return waitid(P_PID, watching.pid, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 &&
           ended.si_pid == 0;
  };
  const auto report = [&](std::size_t number) {
    while (std::ranges::count(read_text(log), '\n') <= static_cast<std::ptrdiff_t>(number) &&
           is_running())
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    const std::string all = read_text(log);
    return std::string(myosu::check::lines_of(all).at(number));
  };
  EXPECT_THAT(report(0), HasSubstr(R"("verdict":"WA")"));
  folder.write("a.py", "print(");
  EXPECT_THAT(report(1), HasSubstr(R"("verdict":"CE")"));
  fs::rename(folder.write("a.py~", right), program);
  EXPECT_THAT(report(2), AllOf(HasSubstr(R"("verdict":"PASS")"), HasSubstr("now passes")));
  kill(watching.pid, SIGINT);
  EXPECT_EQ(watching.wait().code, 128 + SIGINT);
}

TEST_F(DailyLoop, AFolderIsReadInPlaceAndFoundByNumber) {
  const auto checked = [&](const std::string& name) {
    return start(check({name, wrong_on(7), "--cases", "0"})).wait();
  };
  EXPECT_THAT(checked("1931").err, AllOf(HasSubstr("myosu problems add"), HasSubstr("--samples")));
  write_problem("set/testcase/boj/1836");
  EXPECT_THAT(problems("add", folder.path / "set").out, HasSubstr("Problems: 1."));
  write_problem("set/testcase/boj/1931");
  for (const char* name : {"1931", "boj/1931", "https://www.acmicpc.net/problem/1836"})
    EXPECT_THAT(checked(name).out, HasSubstr(R"("input":"7\n")")) << name;
  EXPECT_THAT(checked("1836").out, HasSubstr("does not define solution()"));
  EXPECT_EQ(checked("https://codeforces.com/contest/1931").code, 2);
  write_problem("set/testcase/koi/1931");
  EXPECT_THAT(checked("1931").err, HasSubstr("boj/1931, koi/1931"));
  EXPECT_EQ(problems("remove", "set").code, 0);
  EXPECT_EQ(checked("boj/1931").code, 2);
  EXPECT_TRUE(fs::exists(folder.path / "set/testcase/boj/1931/1.in"));
  EXPECT_THAT(problems("add", folder.path / "state").err, HasSubstr("no problem folders"));
}

TEST(ProblemIds, AreReadFromAddresses) {
  for (const auto& [typed, id] :
       {std::pair("boj.kr/1931", "boj/1931"),
        {"https://www.acmicpc.net/problem/1931/?a=1#b", "boj/1931"},
        {"https://testcase.ac/problems/koi/2019/2/high/3", "koi/2019/2/high/3"},
        {"https://school.programmers.co.kr/learn/courses/30/lessons/92345", "programmers/92345"},
        {"https://jungol.co.kr/problem/1000", "jungol/1000"},
        {"boj/../1931", "/"}}) {
    const auto parsed =
        myosu::problems::parse_problem_id(typed).value_or(myosu::problems::ProblemId{});
    EXPECT_EQ(parsed.site + "/" + parsed.number, id);
  }
}

}  // namespace
