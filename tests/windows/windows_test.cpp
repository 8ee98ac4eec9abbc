// myosu.exe under Wine, with Windows' own toolchains. scripts/test-windows sets those up.
#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <fstream>
#include <set>
#include <sstream>
#include <thread>

#include "support/http.hpp"

namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::Not;

const std::string cpp_start = "#include <bits/stdc++.h>\nusing namespace std;\n";

class Windows : public testing::Test {
 protected:
  Folder user;
  Strings environment;
  std::function<void()> prepare;

  // Both have Hangul and a space in their names.
  const fs::path home = fs::path(user.write("내 문서/.keep", "")).parent_path();
  const fs::path temporary = fs::path(std::getenv("WINEPREFIX")) / "drive_c" / "임시 폴더";

  std::string write(const std::string& name, const std::string& text) const {
    user.write("내 문서/" + name, text);
    return name;
  }
  Running start(Strings words, const std::string& input = "") {
    words.insert(words.begin(), std::getenv("MYOSU_EXE"));
    const auto enter = [&] {
      fs::current_path(home);
      if (prepare) prepare();
    };
    return Running(words, {input, "", environment, enter, "/usr/bin/wine"});
  }
  Exit run(const Strings& words, const std::string& input = "") {
    return start(words, input).wait();
  }

  Strings on_sample(const std::string& name, const std::string& source, const std::string& input,
                    const std::string& output) const {
    write("예제/1.in", input);
    write("예제/1.out", output);
    return {"check",     "--json", "--fresh",          "--no-suspects",
            "--samples", "예제",   write(name, source)};
  }
  Exit judge(const std::string& name, const std::string& source, const std::string& input = "1",
             const std::string& output = "1", const Strings& limits = {"--run-time", "120"}) {
    Strings words = on_sample(name, source, input, output);
    words.insert(words.end(), limits.begin(), limits.end());
    return run(words);
  }
  static std::string verdict(const Exit& exit) {
    if (exit.out.empty()) return exit.err;
    const myosu::Json report = exit.json();
    const myosu::Json& cause = report.at("cause");
    return report.at("verdict").text() + (cause.is<std::string>() ? " " + cause.text() : "");
  }
  static std::set<fs::path> processes_with(const std::string& word) {
    std::set<fs::path> found;
    for (const fs::path& process : fs::directory_iterator("/proc")) {
      std::ostringstream command;  // empty if it is no process, or has just ended
      command << std::ifstream(process / "cmdline").rdbuf();
      if (command.str().find(word) != std::string::npos) found.insert(process);
    }
    return found;
  }
  static int running(const std::string& word) {
    return static_cast<int>(processes_with(word).size());
  }
  static void wait_until(const std::function<bool()>& holds) {
    while (!holds()) std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
};

TEST_F(Windows, ServeFindsThePageBesideTheProgramAndChecks) {
  const std::string output = user.write("output", "");
  Running server({std::getenv("MYOSU_EXE"), "serve", "--port", "0"},
                 {.output_file = output, .program = "/usr/bin/wine"});
  const ServedAt at(output);
  EXPECT_THAT(HttpCall(at, "GET", at.root).body(), HasSubstr(R"(content="server")"));
  EXPECT_EQ(HttpCall(at, "GET", "/").status(), 403);
  const std::string request =
      R"json({"program": {"name": "mine.py", "text": "print(1)"}, "seconds": "60", "remembered": [],
          "samples": [{"name": "예제 1", "input": "1", "output": "1"}]})json";
  EXPECT_THAT(HttpCall(at, "POST", at.root + "check", request).body(),
              HasSubstr(R"("verdict":"PASS")"));
  kill(server.pid, SIGINT);
  server.wait();
}

TEST_F(Windows, GivesWhatLinuxGives) {
  for (const char* game : {"coin", "sets", "platforms", "shisen"}) {
    const Strings words{"generate", game, "--seed", "7"};
    const std::string board = myosu_run(words).out;
    EXPECT_EQ(run(words).out, board);
    const Strings explain{"explain", game, "--lang", "ko", "--threads", "1"};
    EXPECT_EQ(run(explain, board).out, myosu_run(explain, board).out);
  }
  EXPECT_EQ(run({"solve", "coin", write("동전 판 🪙.txt", "1 4\r\n2312\r\n")}).out, "4\n");
  EXPECT_THAT(run({"solve", "coin", "없는 파일"}).err, HasSubstr("없는 파일"));
}

TEST_F(Windows, AConsoleGetsHangulAndColour) {
  const int master = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
  unlockpt(master);
  const winsize size{50, 100};
  ioctl(master, TIOCSWINSZ, &size);
  const int terminal = open(ptsname(master), O_RDWR | O_NOCTTY);
  prepare = [&] {
    for (const int stream : {0, 1, 2}) dup2(terminal, stream);
  };
  EXPECT_EQ(run({"explain", "coin", write("a.txt", "1 4\n2312\n"), "--lang", "ko"}).code, 0);
  std::string shown(1 << 16, '\0');
  shown.resize(std::max<ssize_t>(read(master, shown.data(), shown.size()), 0));
  EXPECT_THAT(shown, HasSubstr("경로"));
  EXPECT_THAT(shown, testing::ContainsRegex("\\[[0-9;]*[0-9]m"));
}

const std::string doubles_in_c = R"(#include <stdio.h>
int main() { int n; scanf("%d", &n); printf("%d\n", 2 * n); })";

TEST_F(Windows, FindsACounterexampleFromSamplesAndReplaysIt) {
  write("예제/1.in", "3\r\n");
  write("예제/1.out", "6\r\n");
  Strings words{"check",
                "--no-suspects",
                "--ref",
                write("정답.c", doubles_in_c),
                "--samples",
                "예제",
                write("내 풀이.cpp", "#include <cstdio>\r\nint main() { puts(\"6\"); }\r\n"),
                "--json"};
  Strings search = words;
  search.insert(search.end(), {"--fresh", "--cases", "30"});
  const Exit exit = run(search);
  ASSERT_EQ(verdict(exit), "DIFFERS");
  EXPECT_THAT(exit.out, HasSubstr("starts again for each case"));
  EXPECT_THAT(exit.out, HasSubstr("ASan and UBSan could not be built or started"));
  const myosu::Json report = exit.json();
  EXPECT_THAT(report.at("replay").text(), HasSubstr("\"내 풀이.cpp\" "));
  words.insert(words.end(), {"--input", report.at("saved").text()});
  EXPECT_EQ(run(words).json().at("input").text(), report.at("input").text());
  EXPECT_TRUE(fs::is_empty(temporary));
}

TEST_F(Windows, NamesTheLine) {
  write("형식.txt", "N\r\nwhere\r\n1 ≤ N ≤ 3\r\n");
  for (const std::string& program :
       {write("a.py", "n = int(input())\r\nprint(n * n)\r\n"),
        write("a.c", "int main() { int n; scanf(\"%d\", &n);\r\nprintf(\"%d\", n * n);\r\n}")}) {
    const Exit exit = run({"check", "--json", "--fresh", "--no-sandbox", "--cases", "9", "--format",
                           "형식.txt", "--ref", write("정답.c", doubles_in_c), program});
    EXPECT_EQ(verdict(exit), "WA");
    EXPECT_THAT(exit.out, HasSubstr(R"("input":"1\n")"));
    EXPECT_THAT(exit.out, HasSubstr(R"("suspects":[{"line":2,)"));
  }
}

// Each program keeps a count that a stale run would show, and is wrong only for 150.
TEST_F(Windows, MostCasesRunWarm) {
  write("형식.txt", "N\nwhere\n1 ≤ N ≤ 150\n");
  write("정답.py", "print(int(input()) * 2)");
  for (const auto& [name, source, sign] : std::vector<std::array<std::string, 3>>{
           {"a.py", "n = int(input())\nn += 'seen' in dir()\nseen = 1\nprint(n * 2 % 300)",
            "source.py"},
           {"a.js",
            "const n = +require('fs').readFileSync('/dev/stdin', 'utf8');\nconsole.log(n * 2 % "
            "300);",
            "source.js"},
           {"Main.java",
            "public class Main { static int runs; public static void main(String[] a) {\n"
            "System.out.println(new java.util.Scanner(System.in).nextInt() * 2 % 300 + runs++); } "
            "}",
            "-Xss512m"}}) {
    std::atomic<bool> over = false;
    std::set<fs::path> started;
    Running check =
        start({"check", "--json", "--fresh", "--no-suspects", "--cases", "400", "--run-time", "120",
               "--threads", "1", "--format", "형식.txt", "--ref", "정답.py", write(name, source)});
    std::thread watcher([&, word = sign] {
      wait_until([&] {
        started.merge(processes_with(word));
        return over.load();
      });
    });
    const Exit exit = check.wait();
    over = true;
    watcher.join();
    ASSERT_EQ(verdict(exit), "WA") << name;
    EXPECT_EQ(exit.json().at("input").text(), "150\n");
    EXPECT_THAT(started.size(), testing::AllOf(testing::Gt(0U), testing::Lt(35U))) << name;
    EXPECT_TRUE(fs::is_empty(temporary));
  }
}

// Wine takes the token and the labels, and enforces neither.
TEST_F(Windows, SaysWhatIsNotBarredAndRunsNoEdits) {
  Strings words = on_sample("a.py", "print(2 - 0)", "1", "1");
  std::erase(words, "--no-suspects");
  const Exit exit = run(words);
  EXPECT_EQ(verdict(exit), "WA");
  for (const char* said : {R"("sandbox":[])", "cannot block programs from", "add --no-sandbox"})
    EXPECT_THAT(exit.out, HasSubstr(said));
}

TEST_F(Windows, ClearsAwayReadOnlyFiles) {
  EXPECT_EQ(verdict(judge("a.py", "import os\nopen('a', 'w').close()\nos.chmod('a', 0)\nprint(1)")),
            "PASS");
  EXPECT_TRUE(fs::is_empty(temporary));
}

// Each reads a word and a depth, and is right at a judge.
TEST_F(Windows, ProgramsGetTheJudgesStackAndStreams) {
  const std::vector<std::pair<std::string, std::string>> programs{
      {"a.py", R"(import functools, resource, sys, threading
resource.setrlimit(resource.RLIMIT_STACK, (2**29, -1))
threading.stack_size(2**29)
sys.setrecursionlimit(10**6)
@functools.lru_cache(None)
def f(n): return n and 1 + f(n - 1)
word, n = open('/dev/stdin').read().split()
print(word, f(int(n)), sep='\n'))"},
      {"a.js", R"(const file = process.platform === 'linux' ? '/dev/stdin' : 0;
const [word, n] = require('fs').readFileSync(file, 'utf8').split(require('os').EOL);
const f = (n) => n && 1 + f(n - 1);
console.log(word + '\n' + f(+n));)"},
      {"Main.java", R"(public class Main {
  static int f(int n) { return n == 0 ? 0 : 1 + f(n - 1); }
  public static void main(String[] a) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    System.out.println(in.next());
    System.out.println(f(in.nextInt()));
  }
})"},
      {"a.cpp",
       cpp_start +
           R"(int f(int n) { volatile int a[99]; a[9] = n; return n ? 1 + f(n - 1) + a[9] - n : 0; }
int main() { string word; int n; cin >> word >> n; getchar_unlocked(); cout << word << '\n' << f(n) << endl; })"}};
  for (const auto& [name, source] : programs) {
    const Exit exit = judge(name, source, "묘수\r\n100000\r\n", "묘수\r\n100000\r\n",
                            {"--run-time", "120", "--compare", "lines"});
    EXPECT_EQ(verdict(exit), "PASS") << name << exit.out;
  }
}

TEST_F(Windows, SolutionIsCalledInEachLanguage) {
  const std::vector<std::pair<std::string, std::string>> programs{
      {"a.py", "def solution(s, n): return [s, s] * n"},
      {"a.js", "function solution(s, n) { return [s, s]; }"},
      {"a.java",
       "class Solution { public String[] solution(String s, int n) { return new String[]{s, s}; } "
       "}"},
      {"a.cpp", cpp_start + "vector<string> solution(string s, long long n) { return {s, s}; }"}};
  for (const auto& [name, source] : programs) {
    write("예제/1.in", R"("묘\n수", 1)");
    write("예제/1.out", R"(["묘\n수", "묘\n수"])");
    const Exit exit = run({"check", "--json", "--fresh", "--cases", "0", "--samples", "예제",
                           "--ref", write("ref.py", programs[0].second), write(name, source)});
    EXPECT_EQ(verdict(exit), "PASS") << name << exit.out;
  }
}

TEST_F(Windows, LongHasTheJudgesWidthAndAWarning) {
  const auto square = [&](const std::string& type, const std::string& conversion) {
    return judge("a.c",
                 "#include <stdio.h>\nint main() { " + type + " n; scanf(\"" + conversion +
                     "\", &n); printf(\"" + conversion + " %.1Lf\", n * n, 0.5L); }",
                 "100000", "10000000000 0.5");
  };
  const Exit narrow = square("long", "%ld");
  EXPECT_EQ(verdict(narrow), "PASS");
  EXPECT_THAT(narrow.out, HasSubstr("32 bits on Windows"));
  const Exit wide = square("long long", "%lld");
  EXPECT_EQ(verdict(wide), "PASS");
  EXPECT_THAT(wide.out, Not(HasSubstr("32 bits on Windows")));
}

TEST_F(Windows, WhatOnlyThisCompilerRefusesIsNoVerdict) {
  EXPECT_EQ(verdict(judge("a.c", "int main() { return }")), "CE");
  for (const Exit& exit :
       {judge("a.c", "#include <sys/mman.h>\nint main() {}"),
        judge("a.cpp", cpp_start + "int main() { auto [a, b] = pair(1, 2); }")}) {
    EXPECT_EQ(exit.code, 2);
    EXPECT_THAT(exit.err, HasSubstr("the judge may still"));
  }
}

TEST_F(Windows, AccidentsGetTheirVerdicts) {
  const auto ending = [&](const std::string& body, const char* seconds = "120") {
    return verdict(judge("a.c",
                         "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
                         "volatile int zero;\nint main() {" +
                             body + "}",
                         "1", "1", {"--run-time", seconds, "--run-memory", "128"}));
  };
  EXPECT_THAT(ending("while (!zero);", "0.3"), testing::StartsWith("TLE"));
  EXPECT_THAT(ending("_sleep(999999);", "0.3"), testing::StartsWith("TLE"));
  EXPECT_EQ(ending("for (;;) printf(\"%9999d\", 1);"), "OLE");
  EXPECT_EQ(ending("for (;;) { char* volatile p = malloc(1 << 20); memset(p, 1, 1 << 20); }"),
            "MLE");
  EXPECT_EQ(ending("puts(\"1\"); return 7 / zero;"), "RE");
  EXPECT_EQ(ending("volatile int a[99]; a[9] = 1; return main() + a[9];"), "RE stack-overflow");
  EXPECT_EQ(verdict(judge("a.py", "def f(): f()\nf()")), "RE stack-overflow");
  const Exit crash = judge("틀린 풀이.py", "print(1 // 0)");
  EXPECT_THAT(crash.json().at("stderr").text(),
              testing::StartsWith("Traceback (most recent call last):\n  File \"틀린 풀이.py\""));
}

TEST_F(Windows, NoChildOutlivesARunOrAKilledCheck) {
  const std::string mark = user.path.filename().string() + "-child";
  const std::string spawn =
      "import subprocess, sys, time\nsubprocess.Popen([sys.executable, '-c', 'import time; "
      "time.sleep(9999)', '" +
      mark + "'], creationflags=subprocess.DETACHED_PROCESS)\n";
  EXPECT_EQ(verdict(judge("a.py", spawn + "print(1)")), "PASS");
  wait_until([&] { return running(mark) == 0; });
  Strings words = on_sample("a.py", spawn + "time.sleep(9999)", "1", "1");
  words.insert(words.end(), {"--run-time", "9999"});
  Running check = start(words);
  wait_until([&] { return running(mark) > 0; });
  kill(check.pid, SIGKILL);
  EXPECT_EQ(check.wait().code, 128 + SIGKILL);
  wait_until([&] { return running(mark) == 0; });
  ASSERT_FALSE(fs::is_empty(temporary));  // Windows leaves nobody to clear up
  fs::remove_all(*fs::directory_iterator(temporary));
}

// Wine turns SIGINT into the console's Ctrl-C.
TEST_F(Windows, CtrlCEndsTheProgramAndLeavesNoFiles) {
  const std::string mark = user.path.filename().string() + "-sleeper";
  Strings words = on_sample("a.py",
                            "import subprocess, sys\nsubprocess.run([sys.executable, '-c', "
                            "'import time; time.sleep(9999)', '" +
                                mark + "'])",
                            "1", "1");
  words.insert(words.end(), {"--run-time", "9999"});
  Running check = start(words);
  wait_until([&] { return running(mark) > 0; });
  kill(check.pid, SIGINT);
  const Exit exit = check.wait();
  EXPECT_EQ(exit.code, 0x3A);  // the low byte of STATUS_CONTROL_C_EXIT
  EXPECT_EQ(exit.out, "");
  wait_until([&] { return running(mark) == 0; });
  EXPECT_TRUE(fs::is_empty(temporary));
}

TEST_F(Windows, DoctorPassesOverTheStoresStubAndFindsTheLauncher) {
  write("WindowsApps/python.exe", "");
  write("WindowsApps/python3.exe", "");
  environment = {"WINEPATH=Z:" + (home / "WindowsApps").string()};
  const Exit without = run({"doctor"});
  EXPECT_THAT(without.out, Not(HasSubstr("WindowsApps")));
  EXPECT_THAT(without.out, HasSubstr("winget install Python"));

  // The launcher takes Python's own arguments, so a Python under its name stands for it.
  const fs::path tools = std::getenv("MYOSU_WINDOWS_TOOLS");
  fs::create_directory(home / "launcher");
  for (const fs::path& file : fs::directory_iterator(tools))
    fs::create_symlink(
        file, home / "launcher" / (file.filename() == "python.exe" ? "py.exe" : file.filename()));
  environment[0] += ";Z:" + (home / "launcher").string();
  environment.push_back("JAVA_HOME=Z:" + (tools / "Library/lib/jvm").string());
  const std::string with = run({"doctor"}).out;
  EXPECT_THAT(with, testing::ContainsRegex("py.exe\n +Python 3[^\n]*\n +Checks: standard input"));
  EXPECT_THAT(with, testing::ContainsRegex("java.exe\n[^\n]*\n +Checks: standard input"));
}

}  // namespace
