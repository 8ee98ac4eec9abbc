// Only calls that Apple's manual documents. What they cannot tell, ps(1) does.
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <map>
#include <sstream>

#include "check/exec/foreground.hpp"
#include "check/exec/platform.hpp"
#include "check/exec/posix/system.hpp"
#include "core/numbers.hpp"

namespace myosu::os {
namespace {

// A line for each process of the machine. Empty if ps cannot run.
std::string process_table(const check::Strings& columns) {
  check::Strings words{"/bin/ps", "-A", "-ww"};
  for (const std::string& column : columns) check::append(words, {"-o", column + "="});
  return check::run_in_foreground(words, {"LC_ALL=C"}).value_or("");
}

// macOS writes minutes:seconds.hundredths, and Linux hours:minutes:seconds.
double seconds_in(const std::string& time) {
  std::istringstream parts(time);
  double seconds = 0;
  for (std::string part; std::getline(parts, part, ':');)
    seconds = 60 * seconds + parse_number<double>(part).value_or(0);
  return seconds;
}

}  // namespace

void adopt_orphans() {}
void kill_descendants() {}
void keep_to_core(int /*index*/, int /*workers*/) {}
void widen_pipe(int /*descriptor*/) {}
bool forbids_exec(const char* /*folder*/) { return false; }

void kill_strays(const Path& scratch) {
  const std::string table = process_table({"pid", "args"});
  const std::string build = scratch.filename().string() + "/build";
  for (std::string_view line : check::lines_of(table)) {
    const pid_t pid = parse_number<pid_t>(check::take_token(line)).value_or(0);
    if (pid > 1 && check::contains(line, build)) kill(pid, SIGKILL);
  }
}

void close_from(int descriptor) {
  for (int last = getdtablesize(); descriptor < last; ++descriptor) close(descriptor);
}

// The child leads a process group. One that leaves the group is still known by its parent.
std::vector<ProcessUse> family_of(pid_t child, std::size_t most) {
  std::istringstream table(process_table({"pid", "ppid", "pgid", "rss", "time", "state"}));
  std::vector<ProcessUse> family;
  std::multimap<pid_t, ProcessUse> others;
  ProcessUse use;
  pid_t parent = 0;
  pid_t group = 0;
  for (std::string time, state;
       table >> use.pid >> parent >> group >> use.resident_kib >> time >> state;) {
    use.private_kib = use.resident_kib;
    use.cpu_seconds = seconds_in(time);
    use.busy = state[0] == 'R' || state[0] == 'U' || state[0] == 'D';
    if (group == child) {
      family.push_back(use);
    } else {
      others.emplace(parent, use);
    }
  }
  for (std::size_t i = 0; i < family.size() && family.size() < most; ++i) {
    const auto [first, last] = others.equal_range(family[i].pid);
    for (auto other = first; other != last; ++other) family.push_back(other->second);
  }
  return family;
}

double seconds_between_looks() { return 0.05; }

Descriptor unnamed_file() {
  std::string pattern = std::filesystem::temp_directory_path() / "myosu-input-XXXXXX";
  Descriptor file(checked(mkstemp(pattern.data())));
  unlink(pattern.c_str());
  fcntl(file.get(), F_SETFD, FD_CLOEXEC);
  return file;
}

}  // namespace myosu::os
