// All that only Linux has.
#include <fcntl.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <map>

#include "check/exec/platform.hpp"
#include "check/exec/posix/system.hpp"
#include "core/numbers.hpp"

namespace myosu::os {
namespace {

namespace fs = std::filesystem;

fs::path proc(pid_t pid) { return fs::path("/proc") / std::to_string(pid); }

std::vector<fs::path> threads_of(pid_t pid) {
  std::vector<fs::path> threads;
  std::error_code gone;
  for (fs::directory_iterator task(proc(pid) / "task", gone); !gone && task != end(task);
       task.increment(gone))
    threads.push_back(*task);
  return threads;
}

// Each process under its parent. It is slow, and so only for a kernel that lists no children.
std::multimap<pid_t, pid_t> all_processes() {
  std::multimap<pid_t, pid_t> by_parent;
  std::error_code gone;
  for (fs::directory_iterator entry("/proc", gone); !gone && entry != end(entry);
       entry.increment(gone)) {
    const auto pid = parse_number<pid_t>(entry->path().filename().string());
    std::string line;  // "pid (name) state parent ..."
    if (pid) std::getline(std::ifstream(entry->path() / "stat"), line);
    if (const std::size_t parent = line.rfind(')') + 4; !line.empty() && parent < line.size())
      by_parent.emplace(std::stoi(line.substr(parent)), *pid);
  }
  return by_parent;
}

std::vector<pid_t> descendants(std::size_t most) {
  // A kernel without CONFIG_PROC_CHILDREN does not.
  static const bool lists_children = access("/proc/thread-self/children", R_OK) == 0;
  const auto by_parent = lists_children ? std::multimap<pid_t, pid_t>() : all_processes();
  std::vector<pid_t> found{getpid()};
  for (std::size_t i = 0; i < found.size() && found.size() <= most; ++i) {
    for (auto [child, last] = by_parent.equal_range(found[i]); child != last; ++child)
      found.push_back(child->second);
    for (const fs::path& thread : lists_children ? threads_of(found[i]) : std::vector<fs::path>()) {
      std::ifstream children(thread / "children");
      for (pid_t child = 0; children >> child;) found.push_back(child);
    }
  }
  found.erase(found.begin());
  return found;
}

ProcessUse memory_use(pid_t pid) {
  ProcessUse use{pid};
  std::ifstream status(proc(pid) / "status");
  for (std::string line; std::getline(status, line);) {
    const auto take = [&](std::string_view key, std::int64_t& kib) {
      if (line.starts_with(key)) kib = std::stoll(line.substr(key.size()));
    };
    take("VmRSS:", use.resident_kib);
    take("RssAnon:", use.private_kib);
    take("VmStk:", use.stack_kib);
  }
  return use;
}

double cpu_seconds(pid_t pid) {
  clockid_t clock{};
  timespec time{};
  if (clock_getcpuclockid(pid, &clock) != 0 || clock_gettime(clock, &time) != 0) return 0;
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

bool is_busy(pid_t pid) {
  return std::ranges::any_of(threads_of(pid), [](const fs::path& thread) {
    std::string line;  // "pid (name) state ..."
    std::getline(std::ifstream(thread / "stat"), line);
    const std::size_t state = line.rfind(')') + 2;
    return state < line.size() && (line[state] == 'R' || line[state] == 'D');
  });
}

}  // namespace

void adopt_orphans() { prctl(PR_SET_CHILD_SUBREAPER, 1); }

// Orphans come to this process, so this finds even those that left their process group.
void kill_descendants() {
  constexpr std::size_t most_at_once = 10'000;
  for (const pid_t pid : descendants(most_at_once)) kill(pid, SIGKILL);
}

void kill_strays(const Path& /*scratch*/) {}

void keep_to_core(int index, int workers) {
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) != 0 || workers < CPU_COUNT(&cores)) return;
  index %= CPU_COUNT(&cores);
  for (int core = 0; core < CPU_SETSIZE; ++core) {
    if (CPU_ISSET(core, &cores) && index-- != 0) CPU_CLR(core, &cores);
  }
  sched_setaffinity(0, sizeof cores, &cores);
}

void close_from(int descriptor) { closefrom(descriptor); }

std::vector<ProcessUse> family_of(pid_t /*child*/, std::size_t most) {
  std::vector<ProcessUse> family;
  for (const pid_t pid : descendants(most)) {
    ProcessUse& use = family.emplace_back(memory_use(pid));
    use.cpu_seconds = cpu_seconds(pid);
    use.busy = is_busy(pid);
  }
  return family;
}

double seconds_between_looks() { return 0.01; }

Descriptor unnamed_file() { return Descriptor(checked(memfd_create("input", MFD_CLOEXEC))); }

void widen_pipe(int descriptor) { fcntl(descriptor, F_SETPIPE_SZ, 1 << 20); }

bool forbids_exec(const char* folder) {
  struct statvfs status{};
  return statvfs(folder, &status) == 0 && (status.f_flag & ST_NOEXEC) != 0;
}

}  // namespace myosu::os
