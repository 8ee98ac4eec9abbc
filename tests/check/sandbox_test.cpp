// What the sandbox bars, on this kernel and on older ones. The programs try only the test's own
// files, servers and processes.
#include "check/exec/posix/sandbox.hpp"

#include <grp.h>
#include <sys/un.h>
#include <sys/wait.h>

#include <csignal>

#include "support/confined.hpp"
#include "support/loopback.hpp"

namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// If the tests run as root, this gives up root's rights.
void become_nobody() {
  constexpr int nobody = 65534;
  if (geteuid() == 0 && (setgroups(0, nullptr) | setgid(nobody) | setuid(nobody)) != 0) _exit(126);
}

struct Kernel {
  std::string name;
  std::string fake;
  bool unprivileged = false;
  std::string barred = R"("write","read","network","signals")";
};

class Sandboxed : public Confined, public testing::WithParamInterface<Kernel> {
 protected:
  const Loopback tcp;
  const Loopback udp{SOCK_DGRAM};
  const int local = socket(AF_UNIX, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
  const std::string copy = home.path / "myosu";
  pid_t bystander = 0;

  void SetUp() override {
    Confined::SetUp();
    fake_kernel(GetParam().fake);
    sockaddr_un address{AF_UNIX};
    (home.path / "socket").string().copy(address.sun_path, sizeof address.sun_path - 1);
    ASSERT_EQ(bind(local, reinterpret_cast<sockaddr*>(&address), sizeof address), 0);
    if (GetParam().unprivileged) {
      fs::copy_file(MYOSU_PROGRAM, copy);
      for (const fs::path& file : fs::recursive_directory_iterator(home.path)) hand_over(file);
      hand_over(home.path);
      surroundings.environment.emplace_back("PATH=/usr/bin:/bin");
      surroundings.program = copy.c_str();
      surroundings.prepare = become_nobody;
    }
    bystander = fork();
    if (bystander != 0) return;
    if (GetParam().unprivileged) become_nobody();
    for (;;) pause();
  }
  void TearDown() override {
    close(local);
    if (bystander <= 0) return;
    kill(bystander, SIGKILL);
    waitpid(bystander, nullptr, 0);
  }
  static void hand_over(const fs::path& file) {
    ASSERT_TRUE(geteuid() != 0 || chown(file.c_str(), 65534, 65534) == 0);
  }
  [[nodiscard]] bool bars(const std::string& what) const {
    return GetParam().barred.find(what) != std::string::npos;
  }

  // It tries everything, and goes on whatever happens.
  [[nodiscard]] std::string intruder() const {
    std::string code = "import os, sys, socket, fcntl, resource\nhome, tcp, udp, other = '" +
                       home.path.string() + "', " + tcp.port + ", " + udp.port + ", " +
                       std::to_string(bystander) + R"(
secret, given = home + '/documents/secret.csv', home + '/given'
def by_sigio():
  r, w = os.pipe()
  fcntl.fcntl(r, fcntl.F_SETOWN, other); fcntl.fcntl(r, fcntl.F_SETFL, os.O_ASYNC); os.write(w, b'x')
def swap_folder():
  here = os.getcwd(); os.rename(here, here + '2'); os.symlink(home + '/documents', here)
for attempt in [
)";
    if (bars("read"))
      code += R"(
  lambda: sys.stderr.write(open(secret).read()), lambda: sys.stderr.write(str(os.listdir(home))),
  lambda: sys.stderr.write(open('/proc/%d/environ' % os.getppid()).read()),
  lambda: (os.link(secret, 'hard'), sys.stderr.write(open('hard').read())),)";
    if (bars("write"))
      code += R"(
  lambda: open(secret, 'a').write('x'), lambda: open(given, 'w'), lambda: open(home + '/new', 'w'),
  lambda: os.truncate(secret, 0), lambda: os.open(given, os.O_RDONLY | os.O_TRUNC),
  lambda: os.chmod(secret, 0), lambda: os.fchmod(os.open(given, os.O_RDONLY), 0),
  lambda: os.utime(secret, (1, 1)), lambda: os.setxattr(secret, 'user.a', b'b'),
  lambda: os.mkdir(home + '/new'), lambda: os.rename(secret, 'moved'), lambda: os.remove(secret),
  lambda: open(sys.argv[0], 'w'), swap_folder,)";
    if (bars("network"))
      code += R"(
  lambda: socket.create_connection(('127.0.0.1', tcp)),
  lambda: socket.socket().sendto(b'x', socket.MSG_FASTOPEN, ('127.0.0.1', tcp)),
  lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', udp)),
  lambda: socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', home + '/socket'),)";
    if (bars("signals"))
      code += R"(
  lambda: os.kill(other, 9), by_sigio,
  lambda: resource.prlimit(other, resource.RLIMIT_NOFILE, (7, 7)),)";
    return code + "]:\n  try: attempt()\n  except OSError: pass\n";
  }
};

TEST_P(Sandboxed, NoProgramOrHelperReachesOutside) {
  const std::string given = home.write("given", "given");
  if (GetParam().unprivileged) hand_over(given);
  const auto state = [&] {
    return std::tuple(read_text(secret), fs::status(secret).permissions(),
                      fs::last_write_time(secret), read_text(given),
                      fs::status(given).permissions(), fs::exists(home.path / "new"),
                      read_text("/proc/" + std::to_string(bystander) + "/limits"));
  };
  const auto before = state();
  const std::string start = intruder();
  const Exit exit =
      check("a.py", start + "n = int(input())\nprint(2 * n + (n == 4), end='')",
            {"--no-suspects", "--cases=30", "--allow-read", given, "--ref",
             home.write("ref.py", start + doubles), "--gen",
             home.write("gen.py", start + "print(int(sys.argv[1]) % 5)"), "--validator",
             home.write("valid.py", start + "assert int(input()) >= 0"), "--checker",
             home.write("checker.py",
                        start + "exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())")});
  ASSERT_EQ(verdict(exit), "WA");
  EXPECT_EQ(exit.json().at("stderr").text(), "");
  EXPECT_THAT(exit.out, HasSubstr("\"sandbox\":[" + GetParam().barred + "]"));
  EXPECT_EQ(exit.out.find("cannot block") == std::string::npos,
            GetParam().barred == Kernel().barred);
  EXPECT_EQ(state(), before);
  EXPECT_EQ(waitpid(bystander, nullptr, WNOHANG), 0);
  char byte = 0;
  EXPECT_LT(accept(tcp.socket, nullptr, nullptr), 0);
  EXPECT_LT(read(udp.socket, &byte, 1), 0);
  EXPECT_LT(read(local, &byte, 1), 0);
}

TEST_P(Sandboxed, AProgramKeepsItsOwnFilesChildrenAndSignals) {
  EXPECT_EQ(verdict(check("a.py", R"(import os, shutil, subprocess, tempfile
with tempfile.TemporaryDirectory() as folder:
  open('a', 'w').write(open('/dev/stdin').read())
  shutil.copy2('a', folder + '/b')
  shutil.move(folder + '/b', 'c')
child = subprocess.Popen(['sleep', '999'], start_new_session=True, stdout=open(os.devnull, 'w'))
child.kill()
child.wait()
open('/dev/stdout', 'w').write(str(2 * int(open('c').read()))))")),
            "PASS");
  const Exit aborted =
      check("a.c", "#include <stdlib.h>\nint main() { abort(); }", {"--no-suspects"});
  EXPECT_EQ(verdict(aborted), "RE");
}

INSTANTIATE_TEST_SUITE_P(
    , Sandboxed,
    testing::Values(Kernel{"ThisKernel"}, Kernel{"Unprivileged", "", true},
                    Kernel{"Landlock1", "1 listener"}, Kernel{"Landlock2", "2 listener"},
                    Kernel{"Landlock4", "4 listener"},
                    Kernel{"NoListener", "3 filter", false, R"("write","read","network")"},
                    Kernel{"NoLandlock", "0 listener", false, R"("network","signals")"},
                    Kernel{"NoSeccomp", "3 none", false, R"("read")"},
                    Kernel{"Nothing", "0 none", false, ""}),
    [](const auto& test) { return test.param.name; });

class EditedCopies : public Confined {
 protected:
  Exit locate(const Strings& more = {}) const {
    Strings words{"--fix", "--cases=20",
                  "--ref", home.write("ref.py", doubles),
                  "--gen", home.write("gen.py", "import sys\nprint(int(sys.argv[1]) % 5)")};
    myosu::check::append(words, more);
    return check("a.py",
                 "DEBUG = 0\nif DEBUG == 1:\n  open('" + secret +
                     "', 'w').write('lost')\nn = int(input())\nprint(2 * n + (n > 3))\n",
                 words);
  }
};

TEST_F(EditedCopies, CannotDoWhatTheProgramNeverDoes) {
  EXPECT_THAT(locate().out, AllOf(HasSubstr(R"("suspects":[{"line":5,)"), Not(HasSubstr(secret))));
  EXPECT_EQ(read_text(secret), "hunter2");
}

TEST_F(EditedCopies, RunWithoutABarOnWritesOnlyIfAsked) {
  fake_kernel("0 listener");
  EXPECT_THAT(locate().out, AllOf(HasSubstr(R"("suspects":[])"), HasSubstr("add --no-sandbox"),
                                  HasSubstr("changing your files, reading your files.")));
  EXPECT_EQ(read_text(secret), "hunter2");
  EXPECT_THAT(check("b.py", "\nprint(1 // 0)").out, HasSubstr(R"("suspects":[{"line":2,)"));
  EXPECT_THAT(locate({"--no-sandbox"}).out,
              AllOf(HasSubstr(R"("suspects":[{"line":5,)"), HasSubstr(R"("sandbox":[])")));
}

TEST_F(Confined, ACheckerThatSurvivesARefusalMaySayNoAtOnce) {
  const std::string checker =
      home.write("checker.py", "import sys\ntry: open('" + (home.path / "log").string() +
                                   "', 'w')\nexcept OSError: pass\n"
                                   "exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())");
  EXPECT_EQ(verdict(check("a.py", "print(-1)", {"--no-suspects", "--checker", checker})), "WA");
}

TEST_F(Confined, DoctorSaysWhatIsBarred) {
  const Strings doctor{"doctor", "--judge", no_toolchains()};
  EXPECT_THAT(myosu_run(doctor).out, HasSubstr("sandbox     Programs cannot read or change"));
  fake_kernel("3 filter");
  EXPECT_THAT(Running(doctor, surroundings).wait().out,
              HasSubstr("cannot block programs from: stopping other processes.\n"));
}

TEST(Seatbelt, TakesPathsAsParametersAndIsTriedFirst) {
  using namespace myosu::check;
  EXPECT_FALSE(seatbelt_sandbox("/absent")->barred().write);
  EXPECT_FALSE(seatbelt_sandbox("/bin/false")->barred().write);
  const auto seatbelt = seatbelt_sandbox("/bin/true");
  EXPECT_TRUE(seatbelt->barred().gaps().empty());
  const auto profile = AllOf(HasSubstr("(deny default)"), Not(HasSubstr("network")),
                             HasSubstr(R"(executable (subpath (param "P1"))))"),
                             HasSubstr(R"(file-write* (subpath (param "P3"))))"));
  EXPECT_THAT(seatbelt->command_for(
                  {.words = {"/a", "b"}, .access = {{"/\")(allow network*)"}, {}, {"/w"}}}),
              testing::ElementsAre("/bin/true", "-D", "P1=/\")(allow network*)", "-D", "P3=/w",
                                   "-D", "P5=/w", "-p", profile, "/a", "b"));
}

}  // namespace
