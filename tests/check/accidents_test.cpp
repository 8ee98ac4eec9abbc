// Programs that misbehave get a verdict and leave nothing behind, and a sick machine gets the
// blame.
#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "support/program.hpp"

namespace {

namespace fs = std::filesystem;

class Accident : public testing::Test {
 protected:
  Folder user;
  Folder temporary;
  std::function<void()> prepare;

  Running start(const std::string& body, const Strings& flags) {
    std::string source;
    for (const char* header : {"stdio", "stdlib", "string", "unistd"})
      source.append("#include <").append(header).append(".h>\n");
    Strings words{"check", "coin", user.write("a.c", source + "int main() {" + body + "}"),
                  "--json", "--no-suspects"};
    words.insert(words.end(), flags.begin(), flags.end());
    return Running(words, {.input = "1 1\n9",
                           .environment = {"TMPDIR=" + temporary.path.string()},
                           .prepare = prepare});
  }
  Exit replay(const std::string& body, const char* seconds = "600") {
    return start(body, {"--run-time", seconds, "--run-memory", "128", "--input", "-"}).wait();
  }
  std::string verdict(const std::string& body, const char* seconds = "600") {
    const Exit outcome = replay(body, seconds);
    EXPECT_LT(outcome.out.size(), 100'000U);
    return outcome.json().at("verdict").text();
  }
  [[nodiscard]] int programs_running() const {
    int count = 0;
    for (const fs::path& process : fs::directory_iterator("/proc")) {
      std::error_code gone;
      if (fs::read_symlink(process / "exe", gone).string().starts_with(temporary.path.string()))
        ++count;
    }
    return count;
  }
  // The test's own time-out ends a wait that is in vain.
  static void wait_until(const std::function<bool()>& holds) {
    while (!holds()) std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  // It answers the first sample, which runs cold, and then hangs in a warm run with a child.
  int exit_after(std::initializer_list<int> signals) {
    Running check = start(
        R"c(int n, m; scanf("%d %d", &n, &m); if (m > 1) { fork(); fork(); setsid(); pause(); } puts("1");)c",
        {"--run-time", "9999", "--threads", "1"});
    wait_until([&] { return programs_running() >= 5; });
    for (const int signal : signals) kill(check.pid, signal);
    return check.wait().code;
  }
  void TearDown() override {
    EXPECT_EQ(programs_running(), 0);
    EXPECT_TRUE(fs::is_empty(temporary.path));
    EXPECT_EQ(std::distance(fs::directory_iterator(user.path), {}), IsSkipped() ? 0 : 1);
  }
};

TEST_F(Accident, Loops) { EXPECT_EQ(verdict("for (volatile int i = 0;;) i = 1;", "0.1"), "TLE"); }
TEST_F(Accident, Sleeps) { EXPECT_EQ(verdict("sleep(100);", "0.1"), "TLE"); }
TEST_F(Accident, FloodsOutput) { EXPECT_EQ(verdict("for (;;) printf(\"%9999d\", 1);"), "OLE"); }
TEST_F(Accident, FloodsErrors) {
  EXPECT_EQ(verdict("for (;;) fprintf(stderr, \"%9999d\", 1);"), "OLE");
}
TEST_F(Accident, EatsMemory) {
  EXPECT_EQ(verdict("for (;;) { char* volatile p = malloc(1 << 20); memset(p, 1, 1 << 20); }"),
            "MLE");
}
TEST_F(Accident, LeavesAChildAndAFile) {
  EXPECT_EQ(verdict("if (!fork()) { setsid(); pause(); } fopen(\"left\", \"w\"); puts(\"1\");"),
            "PASS");
}
TEST_F(Accident, StartsManyChildren) {
  EXPECT_EQ(verdict("for (int i = 0; i < 300 && fork() > 0; i++); pause();"), "RE");
}
TEST_F(Accident, ItsOwnWordsAreNoSanitizers) {
  const Exit outcome = replay(
      R"(fputs("a.c:1:1: runtime error: x\nERROR: AddressSanitizer: y\n", stderr); puts("1");)");
  EXPECT_THAT(outcome.out, testing::HasSubstr(R"("warnings":[])"));
  EXPECT_EQ(outcome.code, 0);
}

TEST_F(Accident, CtrlC) { EXPECT_EQ(exit_after({SIGINT}), 128 + SIGINT); }

TEST_F(Accident, CheckIsKilledOutright) {
  EXPECT_EQ(exit_after({SIGKILL}), 128 + SIGKILL);
  wait_until([&] { return fs::is_empty(temporary.path); });
}

// Of two pending signals the lower comes first, so a hang-up that counted would be the one to end
// it.
TEST_F(Accident, AHangUpUnderNohupIsIgnored) {
  prepare = [] { std::signal(SIGHUP, SIG_IGN); };
  EXPECT_EQ(exit_after({SIGHUP, SIGTERM}), 128 + SIGTERM);
}

TEST_F(Accident, ClosedStandardStreams) {
  prepare = [] {
    close(STDIN_FILENO);
    close(STDERR_FILENO);
  };
  EXPECT_EQ(start("puts(\"0\");", {"--cases", "0"}).wait().code, 1);
  EXPECT_EQ(replay("puts(\"1\");").code, 2);
}

TEST_F(Accident, ALowUlimitIsNamedAndNotBlamedOnTheProgram) {
#ifdef __SANITIZE_ADDRESS__
  GTEST_SKIP() << "ASan cannot start under these limits";
#endif
  for (const auto& [resource, value, flag] : {std::tuple(RLIMIT_FSIZE, 20'000, "ulimit -f"),
                                              {RLIMIT_NOFILE, 10, "ulimit -n"},
                                              {RLIMIT_AS, 40 << 20, "ulimit -v"}}) {
    prepare = with_limit(resource, value);
    const Exit outcome = replay("puts(\"1\");");
    EXPECT_EQ(outcome.code, 2) << outcome.out;
    EXPECT_THAT(outcome.err, testing::HasSubstr(flag));
  }
}

}  // namespace
