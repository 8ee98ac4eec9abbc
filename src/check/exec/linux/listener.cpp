#include "check/exec/linux/listener.hpp"

#include <fcntl.h>
#include <netinet/in.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/uio.h>
#include <sys/un.h>
#include <unistd.h>

#include <algorithm>
#include <climits>
#include <cstring>
#include <fstream>
#include <map>

#include "check/exec/linux/system_calls.hpp"

namespace myosu::check {
namespace {

namespace fs = std::filesystem;

// As linux/seccomp.h has them from Linux 5.5.
constexpr unsigned long receive_request = _IOWR('!', 0, seccomp_notif);
constexpr unsigned long send_answer = _IOWR('!', 1, seccomp_notif_resp);
constexpr unsigned continue_flag = 1;

struct Answer {
  std::optional<int> error;  // the call is made only if there is none; 0 is success
  std::optional<Refusal> refusal;
};

const WatchedCall& watched_call(int number) {
  static const auto by_number = [] {
    std::map<int, const WatchedCall*> calls;
    for (const WatchedCall& call : watched_calls)
      calls[seccomp_syscall_resolve_name(call.name)] = &call;
    return calls;
  }();
  return *by_number.at(number);
}

// Orphans come to the supervisor, so every process of the sandbox descends from it.
bool is_in_sandbox(pid_t pid) {
  while (pid > 1) {
    std::ifstream status("/proc/" + std::to_string(pid) + "/status");
    std::string line;
    while (std::getline(status, line) && !line.starts_with("PPid:")) {
    }
    pid = status ? std::stoi(line.substr(std::strlen("PPid:"))) : 0;
    if (pid == getpid()) return true;
  }
  return false;
}

class WaitingCall {
 public:
  WaitingCall(const seccomp_notif& request, const Access& access)
      : request_(request), call_(watched_call(request.data.nr)), access_(access) {}

  [[nodiscard]] Answer answer() const {
    using enum WatchedCall::Kind;
    switch (call_.kind) {
      case socket:
        return answer_socket();
      case connect:
        return {EACCES, Refusal{Refusal::Kind::network, local_address()}};
      case signal:
        return answer_signal();
      case forbidden:
        return {EACCES, Refusal{Refusal::Kind::other, call_.name}};
      case attributes: {
        // It is never made. In the program's own folder it seems to succeed.
        const std::optional<Refusal> refusal = refusal_to_write(real_path(path()));
        return {refusal ? EPERM : 0, refusal};
      }
      default:
        return {{}, landlocks_refusal()};
    }
  }

 private:
  [[nodiscard]] int integer(int place) const { return static_cast<int>(request_.data.args[place]); }

  // Up to `most` bytes, and fewer where the program's memory ends.
  [[nodiscard]] std::string memory(int place, std::size_t most) const {
    std::string bytes(most, '\0');
    const iovec ours{bytes.data(), most};
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    const iovec theirs{reinterpret_cast<void*>(request_.data.args[place]), most};
    const auto pid = static_cast<pid_t>(request_.pid);
    bytes.resize(std::max<ssize_t>(process_vm_readv(pid, &ours, 1, &theirs, 1, 0), 0));
    return bytes;
  }

  // As this process can reach it. Empty for a name that means another file in each process.
  [[nodiscard]] Path path(int shift = 0) const {
    std::string name = call_.path == WatchedCall::none ? "" : memory(call_.path + shift, PATH_MAX);
    name.resize(std::strlen(name.c_str()));
    if (name.starts_with("/proc/") || name.starts_with("/dev/std") || name.starts_with("/dev/fd/"))
      return {};
    const int folder = call_.folder == WatchedCall::none ? AT_FDCWD : integer(call_.folder + shift);
    const Path start = "/proc/" + std::to_string(request_.pid) +
                       (folder == AT_FDCWD ? "/cwd" : "/fd/" + std::to_string(folder));
    return name.empty() ? start : start / name;
  }

  // Empty where the call would fail in any case.
  static Path in_real_folder(const Path& path) {
    const Path folder = real_path(path.parent_path());
    return folder.empty() ? folder : folder / path.filename();
  }

  static bool lies_in_any(const Path& path, const std::vector<Path>& folders) {
    return std::ranges::any_of(folders, [&](const Path& folder) { return lies_in(path, folder); });
  }
  [[nodiscard]] std::optional<Refusal> refusal_to_write(const Path& path) const {
    if (path.empty() || lies_in_any(path, access_.writable)) return {};
    return Refusal{Refusal::Kind::write, path};
  }
  [[nodiscard]] std::optional<Refusal> refusal_to_read(const Path& path) const {
    std::error_code gone;
    if (!refusal_to_write(path) || lies_in_any(path, access_.readable) ||
        (lies_in_any(path, access_.listable) && fs::is_directory(path, gone)))
      return {};
    return Refusal{Refusal::Kind::read, path};
  }

  [[nodiscard]] std::optional<Refusal> landlocks_refusal() const {
    using enum WatchedCall::Kind;
    const Path named = path();
    const Path existing = real_path(named);
    switch (call_.kind) {
      case open: {
        const int flags = integer(call_.path + 1);
        if ((flags & O_PATH) != 0) return {};
        if (existing.empty() && (flags & O_CREAT) != 0)
          return refusal_to_write(in_real_folder(named));
        return (flags & (O_ACCMODE | O_TRUNC)) == O_RDONLY ? refusal_to_read(existing)
                                                           : refusal_to_write(existing);
      }
      case execute:
        return refusal_to_read(existing);
      case create: {
        std::error_code gone;
        return fs::is_directory(existing, gone) ? std::nullopt
                                                : refusal_to_write(in_real_folder(named));
      }
      case make_special:
        return Refusal{Refusal::Kind::write, in_real_folder(named)};
      case rename: {
        const auto refusal = refusal_to_write(existing);
        return refusal ? refusal : refusal_to_write(in_real_folder(path(call_.path + 1)));
      }
      default:
        return refusal_to_write(existing);
    }
  }

  // A stream socket does nothing until it is connected, and Java makes some only to see whether it
  // can. So the refusal waits for the `connect`.
  [[nodiscard]] Answer answer_socket() const {
    const int family = integer(0);
    const int type = integer(1) & ~(SOCK_CLOEXEC | SOCK_NONBLOCK);
    if ((family == AF_UNIX || family == AF_INET || family == AF_INET6) && type == SOCK_STREAM &&
        (integer(2) == 0 || integer(2) == IPPROTO_TCP))
      return {};
    return {EACCES, Refusal{Refusal::Kind::network}};
  }

  // The file of a Unix socket, such as the one through which libc looks up users.
  [[nodiscard]] std::string local_address() const {
    sockaddr_un address{};
    const std::string bytes = memory(1, sizeof address - 1);
    std::memcpy(&address, bytes.data(), bytes.size());
    return address.sun_family == AF_UNIX ? address.sun_path : "";
  }

  // The target is a process, a thread, or minus a group's leader. 0 is the caller's own group.
  [[nodiscard]] Answer answer_signal() const {
    const pid_t target = integer(0) == INT_MIN ? 1 : std::abs(integer(0));
    if (target == 0 || is_in_sandbox(target)) return {};
    if (getsid(target) < 0 && errno == ESRCH) return {ESRCH};
    return {EPERM, Refusal{Refusal::Kind::signal}};
  }

  const seccomp_notif& request_;
  const WatchedCall& call_;
  const Access& access_;
};

}  // namespace

std::optional<Refusal> answer_call(int listener, const Access& access) {
  seccomp_notif request{};
  if (ioctl(listener, receive_request, &request) != 0) return {};  // the caller has ended
  Answer answer = WaitingCall(request, access).answer();
  seccomp_notif_resp response{.id = request.id,
                              .error = -answer.error.value_or(0),
                              .flags = answer.error ? 0 : continue_flag};
  ioctl(listener, send_answer, &response);
  return std::move(answer.refusal);
}

}  // namespace myosu::check
