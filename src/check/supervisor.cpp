// The launcher process: starts a program, watches it, and clears up after it.
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <fstream>

#include "check/process.hpp"
#include "core/budget.hpp"

namespace myosu::check {
namespace {

using End = Usage::End;

constexpr std::size_t most_processes = 200;
constexpr std::array ignored_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXFSZ};

Path proc(pid_t pid) { return Path("/proc") / std::to_string(pid); }

// Orphans come to this process, so this finds even those that left their process group.
std::vector<pid_t> descendants() {
  std::vector<pid_t> found{getpid()};
  for (std::size_t i = 0; i < found.size() && found.size() < 50 * most_processes; ++i) {
    std::error_code gone;
    for (std::filesystem::directory_iterator task(proc(found[i]) / "task", gone);
         !gone && task != end(task); task.increment(gone)) {
      std::ifstream children(task->path() / "children");
      for (pid_t child = 0; children >> child;) found.push_back(child);
    }
  }
  found.erase(found.begin());
  return found;
}

std::int64_t status_kib(pid_t pid, std::string_view key) {
  std::ifstream status(proc(pid) / "status");
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with(key)) return std::stoll(line.substr(key.size()));
  }
  return 0;
}

double cpu_seconds(pid_t pid) {
  clockid_t clock{};
  timespec time{};
  if (clock_getcpuclockid(pid, &clock) != 0 || clock_gettime(clock, &time) != 0) return 0;
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

// The time that the main thread was ready to run but had no core.
double queued_seconds(pid_t pid) {
  double running = 0;
  double queued = 0;
  std::ifstream(proc(pid) / "schedstat") >> running >> queued;
  return queued / 1e9;
}

bool flooded(const RunLimits& limits) {
  return std::ranges::any_of(std::array{"out", "err"}, [&](const char* name) {
    std::error_code missing;
    const auto size = static_cast<std::int64_t>(std::filesystem::file_size(name, missing));
    return !missing && size > limits.output_mib << 20;
  });
}

void set_limit(int resource, rlim_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(value, limit.rlim_max);
  setrlimit(resource, &limit);
}

[[noreturn]] void become(std::vector<char*>& words, const RunLimits& limits) {
  setsid();
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  for (const int number : ignored_signals) std::signal(number, SIG_DFL);
  // New files, because some file systems flush a truncated one to disk when it is closed.
  for (const char* name : {"out", "err"}) unlink(name);
  dup2(open("in", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
  dup2(open("out", O_WRONLY | O_CREAT | O_CLOEXEC, 0600), STDOUT_FILENO);
  dup2(open("err", O_WRONLY | O_CREAT | O_CLOEXEC, 0600), STDERR_FILENO);
  set_limit(RLIMIT_CORE, 0);
  set_limit(RLIMIT_STACK, std::clamp<rlim_t>(limits.memory_mib, 8, 1024) << 20);
  set_limit(RLIMIT_FSIZE, (limits.output_mib << 20) + 1);
  if (chdir("work") == 0) execv(words[0], words.data());
  _exit(127);
}

// The reason to stop a program that is still running, if there is one. A CPU limit would not stop
// one that sleeps, so the wall clock counts, less the time spent waiting for a core.
std::optional<End> inspect(pid_t pid, double wall, const RunLimits& limits, Usage& usage) {
  const std::vector<pid_t> family = descendants();
  if (family.size() > most_processes) return End::processes;
  std::int64_t memory = status_kib(pid, "VmRSS:");
  for (const pid_t member : family) memory += member == pid ? 0 : status_kib(member, "RssAnon:");
  usage.memory_kib = std::max(usage.memory_kib, memory);
  usage.stack_full = usage.stack_full || status_kib(pid, "VmStk:") > limits.memory_mib * 700;
  if (memory > limits.memory_mib << 10) return End::memory;
  if (flooded(limits)) return End::output;
  const bool late =
      wall > limits.seconds && (cpu_seconds(pid) > limits.seconds ||
                                wall - queued_seconds(pid) > limits.seconds * 1.25 + 0.2);
  return late ? std::optional(End::time) : std::nullopt;
}

void kill_the_rest(pid_t group) {
  kill(-group, SIGKILL);
  for (pid_t reaped = 0; (reaped = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    if (reaped > 0) continue;
    for (const pid_t pid : descendants()) kill(pid, SIGKILL);
    usleep(500);
  }
}

Usage watch(pid_t pid, int socket, int child_events, const RunLimits& limits) {
  const Stopwatch clock;
  Usage usage;
  std::optional<End> stopped;
  int status = 0;
  rusage used{};
  for (double next_look = 0.01; wait4(pid, &status, stopped ? 0 : WNOHANG, &used) == 0;) {
    std::array<pollfd, 2> events{{{socket, POLLIN, 0}, {child_events, POLLIN, 0}}};
    poll(events.data(), events.size(), 10);
    for (signalfd_siginfo info{}; read(child_events, &info, sizeof info) > 0;) {
    }
    if (events[0].revents != 0) {
      stopped = End::cancelled;
    } else if (clock.seconds() >= next_look) {
      stopped = inspect(pid, clock.seconds(), limits, usage);
      next_look = clock.seconds() + 0.01;
    }
    if (stopped) kill(pid, SIGKILL);
  }
  // A runtime's helper threads can use more CPU time than has passed.
  const auto in_seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
  };
  usage.seconds = std::min(clock.seconds(), in_seconds(used.ru_utime) + in_seconds(used.ru_stime));
  kill_the_rest(pid);
  usage.memory_kib = std::max<std::int64_t>(usage.memory_kib, used.ru_maxrss);
  usage.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
  if (stopped) {
    usage.end = *stopped;
  } else if (flooded(limits)) {
    usage.end = End::output;
  } else if (usage.memory_kib > limits.memory_mib << 10) {
    usage.end = End::memory;
  } else if (usage.seconds > limits.seconds) {
    usage.end = End::time;
  } else if (!WIFEXITED(status)) {
    usage.end = End::signalled;
  }
  return usage;
}

void prepare_environment(const Path& home) {
  setenv("TMPDIR", (home / "work").c_str(), 1);
  setenv("LC_ALL", "C.UTF-8", 1);
  setenv("PYTHONUTF8", "1", 1);
  setenv("PYTHONDONTWRITEBYTECODE", "1", 1);
  setenv("ASAN_OPTIONS",
         "detect_leaks=0:handle_abort=1:allocator_may_return_null=1:alloc_dealloc_mismatch=0:color="
         "never",
         1);
  setenv("UBSAN_OPTIONS", "print_stacktrace=1:color=never", 1);
}

}  // namespace

void supervise(int socket, const Path& home) {
  // Other launchers' sockets must close here, or they would not notice the end of `check`.
  socket = dup2(socket, 3);
  closefrom(4);
  fcntl(socket, F_SETFD, FD_CLOEXEC);
  const pid_t parent = getppid();
  setsid();
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  for (const int number : ignored_signals) std::signal(number, SIG_IGN);
  std::signal(SIGCHLD, SIG_DFL);
  sigset_t children;
  sigemptyset(&children);
  sigaddset(&children, SIGCHLD);
  sigprocmask(SIG_BLOCK, &children, nullptr);
  const int child_events = signalfd(-1, &children, SFD_NONBLOCK | SFD_CLOEXEC);
  prepare_environment(home);

  for (RequestHeader header; chdir(home.c_str()) == 0 && receive(socket, &header, sizeof header);) {
    std::string joined(header.bytes, '\0');
    if (joined.empty() || !receive(socket, joined.data(), joined.size())) continue;
    std::vector<char*> words;
    for (std::size_t i = 0; i < joined.size(); i = joined.find('\0', i) + 1)
      words.push_back(&joined[i]);
    words.push_back(nullptr);
    const pid_t pid = fork();
    if (pid == 0) become(words, header.limits);
    if (pid < 0) break;
    const Usage usage = watch(pid, socket, child_events, header.limits);
    send(socket, &usage, sizeof usage, MSG_NOSIGNAL);
  }
  // If `check` was killed outright, nobody else will remove its scratch folder.
  usleep(2000);
  std::error_code ignored;
  if (getppid() != parent) std::filesystem::remove_all(home.parent_path(), ignored);
  _exit(0);
}

}  // namespace myosu::check
