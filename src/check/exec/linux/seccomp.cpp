#include "check/exec/linux/seccomp.hpp"

#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstring>
#include <memory>

#include "check/exec/linux/landlock.hpp"
#include "check/exec/linux/system_calls.hpp"
#include "check/exec/posix/system.hpp"

namespace myosu::check {
namespace {

using Listening = SeccompFilter::Listening;

// These reach only the process itself, its descendants, or files that Landlock has let it open.
// Left out on purpose are io_uring, openat2 and clone3, whose arguments a filter cannot see, and
// ptrace, System V IPC, keys, mounts and namespaces.
constexpr std::string_view harmless_calls =
    // Descriptors
    "read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek close "
    "close_range dup dup2 dup3 pipe pipe2 sendfile splice tee vmsplice copy_file_range ftruncate "
    "fallocate fadvise64 readahead flock fsync fdatasync memfd_create eventfd eventfd2 poll ppoll "
    "select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait epoll_pwait2 "
    "recvfrom recvmsg shutdown getsockname getpeername getsockopt setsockopt "
    // Facts about files
    "stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink "
    "readlinkat getdents getdents64 getxattr lgetxattr fgetxattr listxattr llistxattr flistxattr "
    "getcwd chdir fchdir umask "
    // Memory
    "brk mmap munmap mremap mprotect madvise msync mincore mlock mlock2 munlock mlockall "
    "munlockall membarrier mbind get_mempolicy set_mempolicy pkey_alloc pkey_free pkey_mprotect "
    // Processes and threads
    "fork vfork execveat exit exit_group wait4 waitid pidfd_open futex futex_waitv rseq "
    "set_tid_address set_robust_list arch_prctl prctl personality getpid getppid gettid getpgid "
    "getpgrp getsid setpgid setsid getuid geteuid getgid getegid getresuid getresgid getgroups "
    "setuid setgid setreuid setregid setresuid setresgid capget getrlimit setrlimit getrusage "
    "getpriority setpriority getcpu sched_yield sched_getaffinity sched_setaffinity sched_getparam "
    "sched_setparam sched_getscheduler sched_setscheduler sched_getattr sched_get_priority_max "
    "sched_get_priority_min uname sysinfo getrandom "
    // Its own signals, and time
    "rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait "
    "sigaltstack signalfd signalfd4 restart_syscall pause alarm getitimer setitimer time times "
    "gettimeofday clock_gettime clock_getres nanosleep clock_nanosleep timer_create timer_settime "
    "timer_gettime timer_getoverrun timer_delete timerfd_create timerfd_settime timerfd_gettime";

constexpr scmp_arg_cmp bits_are(unsigned argument, scmp_datum_t mask, scmp_datum_t value) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}
// The kernel reads only 32 bits of an `int`.
constexpr scmp_arg_cmp int_is(unsigned argument, std::uint32_t value) {
  return bits_are(argument, UINT32_MAX, value);
}

void require_seccomp(int result) {
  if (result < 0) throw std::system_error(-result, std::generic_category());
}

class Rules {
 public:
  // A call of another architecture, such as a 32-bit program's, ends the program with SIGSYS.
  Rules() {
    require_seccomp(context_ ? 0 : -ENOMEM);
    require_seccomp(seccomp_attr_set(context_.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_TRAP));
    require_seccomp(seccomp_attr_set(context_.get(), SCMP_FLTATR_CTL_OPTIMIZE, 2));  // a tree
  }

  // It passes over a call that this architecture does not have.
  void add(std::string_view name, std::uint32_t action,
           const std::vector<scmp_arg_cmp>& conditions = {}) {
    const int number = seccomp_syscall_resolve_name(std::string(name).c_str());
    if (number < 0) return;
    require_seccomp(seccomp_rule_add_array(context_.get(), action, number, conditions.size(),
                                           conditions.data()));
  }
  void allow(std::string_view name, const std::vector<scmp_arg_cmp>& conditions = {}) {
    add(name, SCMP_ACT_ALLOW, conditions);
  }

  [[nodiscard]] std::vector<sock_filter> compiled() const {
    const Descriptor file = os::unnamed_file();
    require_seccomp(seccomp_export_bpf(context_.get(), file.get()));
    lseek(file.get(), 0, SEEK_SET);
    const std::string bytes = read_to_end(file.get());
    std::vector<sock_filter> program(bytes.size() / sizeof(sock_filter));
    std::memcpy(program.data(), bytes.data(), bytes.size());
    return program;
  }

 private:
  std::unique_ptr<void, decltype(&seccomp_release)> context_{seccomp_init(SCMP_ACT_ERRNO(ENOSYS)),
                                                             &seccomp_release};
};

void allow_harmless_forms(Rules& rules) {
  constexpr scmp_datum_t socket_type = 0xF;
  // Other requests can change a file's flags, or type into a terminal.
  for (const std::uint32_t request : std::initializer_list<std::uint32_t>{
           TCGETS, TIOCGWINSZ, TIOCGPGRP, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX})
    rules.allow("ioctl", {int_is(1, request)});
  // F_SETOWN would send a signal to any process.
  for (const int command :
       {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK, F_SETLK, F_SETLKW,
        F_OFD_GETLK, F_OFD_SETLK, F_OFD_SETLKW, F_GETPIPE_SZ, F_SETPIPE_SZ})
    rules.allow("fcntl", {int_is(1, command)});
  rules.allow("clone", {bits_are(0, CLONE_NEWUSER, 0)});
  // A lower limit can end another process.
  rules.allow("prlimit64", {int_is(0, 0)});
  rules.allow("prlimit64", {bits_are(2, UINT64_MAX, 0)});
  // A datagram socket can send to any address, and MSG_FASTOPEN connects.
  for (const int type : {SOCK_STREAM, SOCK_SEQPACKET})
    rules.allow("socketpair", {int_is(0, AF_UNIX), bits_are(1, socket_type, type)});
  rules.allow("sendto", {bits_are(3, MSG_FASTOPEN, 0)});
  rules.allow("sendmsg", {bits_are(2, MSG_FASTOPEN, 0)});
}

std::uint32_t action_for(const WatchedCall& call, int abi, Listening listening) {
  using enum WatchedCall::Kind;
  const auto ask_or = [&](std::uint32_t action) {
    return listening == Listening::none ? action : SCMP_ACT_NOTIFY;
  };
  // Linkers and `cp` fail if this does, so without a listener it only seems to succeed.
  if (call.kind == attributes) return ask_or(SCMP_ACT_ERRNO(0));
  if (call.kind == socket || call.kind == connect || call.kind == forbidden)
    return ask_or(SCMP_ACT_ERRNO(EACCES));
  if (call.kind == signal && abi < landlock_signals) return ask_or(SCMP_ACT_ALLOW);
  if (call.kind == truncate && abi < landlock_truncate) return SCMP_ACT_ERRNO(EACCES);
  // Go and .NET signal their own threads all the time.
  const bool frequent = std::string_view(call.name) == "tgkill";
  return listening == Listening::paths_too && abi > 0 && !frequent ? SCMP_ACT_NOTIFY
                                                                   : SCMP_ACT_ALLOW;
}

}  // namespace

SeccompFilter::SeccompFilter(int landlock_abi, Listening listening) : listening_(listening) {
  Rules rules;
  for (const std::string_view name : tokens_of(harmless_calls)) rules.allow(name);
  allow_harmless_forms(rules);
  for (const WatchedCall& call : watched_calls) {
    const std::uint32_t action = action_for(call, landlock_abi, listening);
    if (call.kind != WatchedCall::Kind::open || landlock_abi >= landlock_truncate) {
      rules.add(call.name, action);
      continue;
    }
    // O_TRUNC empties even a file that is opened only for reading.
    for (const auto& [mask, value] :
         {std::pair(O_TRUNC, 0), {O_ACCMODE, O_WRONLY}, {O_ACCMODE, O_RDWR}})
      rules.add(call.name, action, {bits_are(call.path + 1, mask, value)});
  }
  program_ = rules.compiled();
}

// Without `speculate`, older kernels slow a filtered process down, which a judge's may not.
Descriptor SeccompFilter::enter() const {
  constexpr unsigned set_filter = 1;
  constexpr unsigned speculate = 1 << 2;
  constexpr unsigned new_listener = 1 << 3;
  const sock_fprog program{static_cast<unsigned short>(program_.size()),
                           const_cast<sock_filter*>(program_.data())};
  const bool listens = listening_ != Listening::none;
  const int result = checked(static_cast<int>(
      syscall(SYS_seccomp, set_filter, speculate | (listens ? new_listener : 0), &program)));
  return listens ? Descriptor(result) : Descriptor();
}

}  // namespace myosu::check
