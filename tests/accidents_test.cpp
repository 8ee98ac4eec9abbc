// Programs that misbehave get a verdict and leave nothing behind.
#include <gmock/gmock.h>

#include <csignal>
#include <thread>

#include "support/program.hpp"

namespace {

namespace fs = std::filesystem;

class Accident : public testing::Test {
 protected:
  Folder user;
  Folder temporary;

  Running start(const std::string& body, const Words& flags) {
    const std::string program = user.write("a.c",
                                           "#include <stdio.h>\n#include <stdlib.h>\n#include "
                                           "<string.h>\n#include <unistd.h>\nint main() {" +
                                               body + "}");
    Words words{"check", "coin", program, "--json"};
    words.insert(words.end(), flags.begin(), flags.end());
    return Running(words,
                   {.input = "1 1\n9", .environment = {"TMPDIR=" + temporary.path.string()}});
  }
  std::string verdict(const std::string& body) {
    const Outcome outcome =
        start(body, {"--run-time", "1", "--run-memory", "128", "--input", "-"}).wait();
    EXPECT_LT(outcome.out.size(), 100'000U);
    return outcome.json().at("verdict").text();
  }
  [[nodiscard]] int programs_running() const {
    int count = 0;
    for (const fs::path& process : fs::directory_iterator("/proc")) {
      std::error_code gone;
      count += fs::read_symlink(process / "exe", gone).string().starts_with(temporary.path.string())
                   ? 1
                   : 0;
    }
    return count;
  }
  void TearDown() override {
    EXPECT_EQ(programs_running(), 0);
    EXPECT_TRUE(fs::is_empty(temporary.path));
    EXPECT_EQ(std::distance(fs::directory_iterator(user.path), {}), 1);
  }
  void interrupt_with(int signal) {
    Running check = start("fork(); setsid(); pause();", {"--run-time", "100"});
    for (int i = 0; i < 6000 && programs_running() < 2; ++i)
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    kill(check.pid, signal);
    EXPECT_EQ(check.wait().code, 128 + signal);
  }
};

TEST_F(Accident, Loops) { EXPECT_EQ(verdict("for (volatile int i = 0;;) i = 1;"), "TLE"); }
TEST_F(Accident, Sleeps) { EXPECT_EQ(verdict("sleep(100);"), "TLE"); }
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
TEST_F(Accident, CtrlC) { interrupt_with(SIGINT); }

TEST_F(Accident, CheckIsKilledOutright) {
  interrupt_with(SIGKILL);
  for (int i = 0; i < 500 && !fs::is_empty(temporary.path); ++i)
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
}

}  // namespace
