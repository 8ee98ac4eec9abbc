#include "check/exec/posix/watch.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <set>

#include "check/exec/posix/channel.hpp"
#include "check/exec/posix/pointers.hpp"
#include "check/exec/posix/system.hpp"
#include "core/budget.hpp"
#include "core/target.hpp"

namespace myosu::check {
namespace {

constexpr std::size_t most_processes = 200;
constexpr std::array ignored_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXFSZ};

void set_limit(int resource, std::int64_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min<rlim_t>(value, limit.rlim_max);
  setrlimit(resource, &limit);
}

// It sends 0 to `report`, with the sandbox's listener if there is one. It returns only if it fails,
// after sending errno too.
void exec_child(const Launch& launch, const Sandbox& sandbox, int report) try {
  setsid();
  if (launch.serves) {
    os::adopt_orphans();
    os::keep_to_core(launch.serves->worker, launch.serves->workers);
  }
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  for (const int number : ignored_signals) std::signal(number, SIG_DFL);
  // All move out of the way first, since one may have the number that another is to get.
  const int count = static_cast<int>(launch.descriptors.size());
  report = fcntl(report, F_DUPFD_CLOEXEC, count);
  std::vector<int> moved;
  for (const int descriptor : launch.descriptors)
    moved.push_back(fcntl(descriptor, F_DUPFD_CLOEXEC, count));
  checked(chdir(launch.folder.c_str()));
  for (int i = 0; i < count; ++i) checked(dup2(moved[i], i));
  set_limit(RLIMIT_CORE, 0);
  set_limit(RLIMIT_STACK, launch.stack_mib << 20);
  set_limit(RLIMIT_FSIZE, (launch.limits.output_mib << 20) + 1);
  const Strings words = sandbox.command_for(launch);
  const Descriptor listener = sandbox.enter(launch);
  send_with(report, bytes_of_record(0),
            listener ? std::vector{listener.get()} : std::vector<int>());
  checked(
      execve(words[0].c_str(), pointers_to(words).data(), pointers_to(launch.environment).data()));
} catch (const std::system_error& error) {
  write_all(report, bytes_of_record(error.code().value()));
}

void kill_the_rest(pid_t group) {
  constexpr int pause_microseconds = 500;
  kill(-group, SIGKILL);
  for (pid_t reaped = 0; (reaped = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    if (reaped > 0) continue;
    os::kill_descendants();
    usleep(pause_microseconds);
  }
  // Where orphans go to init, they cannot be waited for. It may never reap them, hence the bound.
  constexpr int most_pauses = 2000;
  for (int i = 0; i < most_pauses && kill(-group, SIGKILL) == 0; ++i) usleep(pause_microseconds);
}

// Returns the first that is readable, or -1 if a child has ended or the time is up before that.
int wait_readable(std::initializer_list<int> descriptors, double seconds) {
  fd_set readable;
  FD_ZERO(&readable);
  for (const int descriptor : descriptors) {
    if (descriptor >= 0) FD_SET(descriptor, &readable);
  }
  sigset_t none;
  sigemptyset(&none);
  const timespec pause{0, static_cast<long>(seconds * 1e9)};
  if (pselect(std::max(descriptors) + 1, &readable, nullptr, nullptr, &pause, &none) <= 0)
    return -1;
  return *std::ranges::find_if(descriptors,
                               [&](int one) { return one >= 0 && FD_ISSET(one, &readable); });
}

double in_seconds(timeval time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

class Watch {
 public:
  Watch(pid_t pid, const Launch& launch, const Sandbox& sandbox, Descriptor listener)
      : pid_(pid),
        launch_(launch),
        limits_(launch.limits),
        sandbox_(sandbox),
        listener_(std::move(listener)),
        interval_(os::seconds_between_looks() * (launch.serves ? 10 : 1)) {}

  Outcome until_end(int stop_descriptor) {
    int status = 0;
    rusage used{};
    bool killed = false;
    while (wait4(pid_, &status, killed ? 0 : WNOHANG, &used) == 0) {
      const int ready = wait_readable({stop_descriptor, listener_.get()}, interval_);
      killed = ready == stop_descriptor;
      if (ready >= 0 && !killed) answer_program();
      if (!killed && clock_.seconds() >= last_look_ + interval_) look();
      killed = killed || usage_.ending != Ending::exited;
      if (killed) kill(pid_, SIGKILL);
    }
    // A runtime's helper threads can use more CPU time than has passed.
    usage_.seconds =
        std::min(clock_.seconds(), in_seconds(used.ru_utime) + in_seconds(used.ru_stime));
    kill_the_rest(pid_);
    const std::int64_t peak_kib = used.ru_maxrss / (on_macos ? 1024 : 1);  // bytes there
    usage_.memory_kib = std::max(usage_.memory_kib, peak_kib);
    usage_.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    if (usage_.ending == Ending::exited) usage_.ending = own_ending(status);
    if (usage_.ending == Ending::signalled && usage_.code == SIGSYS && sandbox_.barred().network)
      refusals_.insert({Refusal::Kind::other, "SIGSYS"});
    return {.usage = usage_, .refusals = {refusals_.begin(), refusals_.end()}};
  }

 private:
  // A listener that has no process left also counts as readable, and reading it would never end.
  void answer_program() {
    constexpr std::size_t most_refusals = 2000;
    pollfd event{listener_.get(), POLLIN, 0};
    poll(&event, 1, 0);
    if ((event.revents & POLLHUP) != 0) listener_ = {};
    if ((event.revents & POLLIN) == 0 || !listener_) return;
    const std::optional<Refusal> refusal = sandbox_.answer(listener_.get(), launch_);
    if (refusal && refusals_.size() < most_refusals) refusals_.insert(*refusal);
  }

  [[nodiscard]] Ending own_ending(int status) const {
    if (usage_.memory_kib > limits_.memory_mib << 10) return Ending::memory;
    if (usage_.seconds > limits_.seconds) return Ending::time;
    return WIFEXITED(status) ? Ending::exited : Ending::signalled;
  }

  // A CPU limit would not stop a program that sleeps, and the wall clock would blame one that waits
  // for a core. So the time in which no thread wants a core counts on top of the CPU time.
  void look() {
    constexpr double full_stack_share = 0.7;
    constexpr double sleep_factor = 1.25;  // the sleep is only sampled
    constexpr double sleep_slack = 0.2;
    const std::vector<os::ProcessUse> family = os::family_of(pid_, most_processes);
    std::int64_t memory = 0;
    double cpu = 0;
    for (const os::ProcessUse& use : family) {
      memory += use.pid == pid_ ? use.resident_kib : use.private_kib;
      cpu += use.cpu_seconds;
      if (static_cast<double>(use.stack_kib >> 10) >
          full_stack_share * static_cast<double>(limits_.memory_mib))
        usage_.stack_full = true;
    }
    const double wall = clock_.seconds();
    if (limits_.seconds != forever && std::ranges::none_of(family, &os::ProcessUse::busy))
      slept_ += wall - last_look_;
    last_look_ = wall;
    usage_.memory_kib = std::max(usage_.memory_kib, memory);
    // Children that come and go take their CPU time with them, so the wall clock has the last word.
    constexpr double busiest_machine = 50;
    const double allowed = sleep_factor * limits_.seconds + sleep_slack;
    const bool late =
        cpu > limits_.seconds || cpu + slept_ > allowed || wall > busiest_machine * allowed;
    if (family.size() >= most_processes) {
      usage_.ending = Ending::processes;
    } else if (memory > limits_.memory_mib << 10) {
      usage_.ending = Ending::memory;
    } else if (wall > limits_.seconds && late) {
      usage_.ending = Ending::time;
    }
  }

  pid_t pid_;
  const Launch& launch_;
  const RunLimits& limits_;
  const Sandbox& sandbox_;
  Descriptor listener_;
  std::set<Refusal> refusals_;
  double interval_;
  Stopwatch clock_;
  double last_look_ = 0;
  double slept_ = 0;
  Usage usage_;
};

}  // namespace

void prepare_to_supervise() {
  setsid();
  os::adopt_orphans();
  for (const int number : ignored_signals) std::signal(number, SIG_IGN);
  // SIGCHLD is let in only to cut a wait short.
  struct sigaction wake{};
  wake.sa_handler = [](int) {};
  sigaction(SIGCHLD, &wake, nullptr);
  sigset_t children;
  sigemptyset(&children);
  sigaddset(&children, SIGCHLD);
  sigprocmask(SIG_SETMASK, &children, nullptr);
}

Outcome run_and_watch(const Launch& launch, const Sandbox& sandbox, int stop_descriptor) try {
  auto [report, childs_end] = socket_pair();
  const pid_t pid = checked(fork());
  if (pid == 0) {
    exec_child(launch, sandbox, childs_end.get());
    _exit(1);
  }
  childs_end = {};
  int error = 0;
  auto sent = receive_with(report.get(), &error, sizeof error);
  Descriptor listener = sent && !sent->empty() ? std::move(sent->front()) : Descriptor();
  Outcome outcome = Watch(pid, launch, sandbox, std::move(listener)).until_end(stop_descriptor);
  if (error != 0 || read_all(report.get(), &error, sizeof error))
    outcome.usage = {Ending::machine_failure, error};
  return outcome;
} catch (const std::system_error& error) {
  return {{Ending::machine_failure, error.code().value()}};
}

}  // namespace myosu::check
