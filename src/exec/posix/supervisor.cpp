// The messages between `check`, the launcher and the supervisors.
#include "exec/posix/supervisor.hpp"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <cstring>

#include "exec/posix/system.hpp"
#include "exec/posix/watch.hpp"

namespace myosu::check {
namespace {

constexpr std::size_t most_descriptors = 5;

// A lost peer must be an error and no SIGPIPE. macOS documents that for a socket, and not for a
// call.
#ifdef SO_NOSIGPIPE
constexpr int send_flags = 0;
void silence_sigpipe(int socket) {
  const int on = 1;
  setsockopt(socket, SOL_SOCKET, SO_NOSIGPIPE, &on, sizeof on);
}
#else
constexpr int send_flags = MSG_NOSIGNAL;
void silence_sigpipe(int /*socket*/) {}
#endif

// It is followed by `bytes` of strings that end in zeros: the folder, the words, the environment.
// With no bytes, it stops the program that is running.
struct Header {
  std::size_t bytes = 0;
  std::size_t words = 0;
  RunLimits limits;
  std::int64_t stack_mib = 0;
  Launch::Seat serves;  // with no workers if it is no server
};

struct Envelope {
  explicit Envelope(void* data, std::size_t size) : part{data, size} {
    message.msg_iov = &part;
    message.msg_iovlen = 1;
    message.msg_control = control.data();
    message.msg_controllen = control.size();
  }
  iovec part;
  alignas(cmsghdr) std::array<char, 128> control{};  // CMSG_SPACE is no constant everywhere
  msghdr message{};
};

void send_with(int socket, std::string bytes, const std::vector<int>& descriptors) {
  assert(descriptors.size() <= most_descriptors);
  Envelope envelope(bytes.data(), bytes.size());
  const std::size_t size = descriptors.size() * sizeof(int);
  cmsghdr* rights = CMSG_FIRSTHDR(&envelope.message);
  rights->cmsg_level = SOL_SOCKET;
  rights->cmsg_type = SCM_RIGHTS;
  rights->cmsg_len = CMSG_LEN(size);
  std::ranges::copy(descriptors, reinterpret_cast<int*>(CMSG_DATA(rights)));
  envelope.message.msg_controllen = size > 0 ? CMSG_SPACE(size) : 0;
  if (size == 0) envelope.message.msg_control = nullptr;
  const int sent = checked(static_cast<int>(sendmsg(socket, &envelope.message, send_flags)));
  if (sent < std::ssize(bytes)) send_with(socket, bytes.substr(sent), {});
}

// Nothing once the other end has closed.
std::optional<std::vector<Descriptor>> receive_with(int socket, void* data, std::size_t size) {
  Envelope envelope(data, size);
  if (recvmsg(socket, &envelope.message, MSG_WAITALL) != static_cast<ssize_t>(size)) return {};
  std::vector<Descriptor> descriptors;
  if (cmsghdr* rights = CMSG_FIRSTHDR(&envelope.message)) {
    const auto* numbers = reinterpret_cast<const int*>(CMSG_DATA(rights));
    for (std::size_t i = 0; i < (rights->cmsg_len - CMSG_LEN(0)) / sizeof(int); ++i)
      fcntl(descriptors.emplace_back(numbers[i]).get(), F_SETFD, FD_CLOEXEC);
  }
  return descriptors;
}

std::string bytes_of(const auto& record) {
  return {reinterpret_cast<const char*>(&record), sizeof record};
}

std::pair<Descriptor, Descriptor> socket_pair() {
  std::array<int, 2> ends{};
  checked(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()));
  for (const int end : ends) silence_sigpipe(end);
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

// Other sockets must close, or their owners would not notice the end of `check`.
int keep_only(int socket) {
  constexpr int kept = 3;
  dup2(socket, kept);
  os::close_from(kept + 1);
  fcntl(kept, F_SETFD, FD_CLOEXEC);
  return kept;
}

Launch unpack(const Header& header, const std::string& strings) {
  Launch launch{.folder = strings.c_str(),
                .limits = header.limits,
                .stack_mib = header.stack_mib,
                .serves = header.serves.workers > 0 ? std::optional(header.serves) : std::nullopt};
  for (std::size_t at = 0; (at = strings.find('\0', at) + 1) < strings.size();)
    (launch.words.size() < header.words ? launch.words : launch.environment)
        .push_back(&strings[at]);
  return launch;
}

[[noreturn]] void supervise(int socket) {
  socket = keep_only(socket);
  prepare_to_supervise();
  Header header;
  while (const auto descriptors = receive_with(socket, &header, sizeof header)) {
    std::string strings(header.bytes, '\0');
    if (strings.empty() || !read_all(socket, strings.data(), strings.size())) continue;
    Launch launch = unpack(header, strings);
    for (const Descriptor& descriptor : *descriptors)
      launch.descriptors.push_back(descriptor.get());
    write_all(socket, bytes_of(run_and_watch(launch, socket)));
  }
  _exit(0);
}

[[noreturn]] void launch_supervisors(int socket, const Path& scratch) {
  socket = keep_only(socket);
  prepare_to_supervise();
  char request = 0;
  while (const auto descriptors = receive_with(socket, &request, 1)) {
    if (!descriptors->empty() && fork() == 0) supervise(descriptors->front().get());
    while (waitpid(-1, nullptr, WNOHANG) > 0) {
    }
  }
  while (wait(nullptr) > 0) {
  }
  os::kill_strays(scratch);
  remove_tree(scratch);
  _exit(0);
}

}  // namespace

void Supervisor::start(const Launch& launch) const {
  assert(!launch.words.empty());
  std::string strings = launch.folder.string() + '\0';
  for (const Words* words : {&launch.words, &launch.environment}) {
    for (const std::string& word : *words) strings.append(word).push_back('\0');
  }
  const Header header{strings.size(), launch.words.size(), launch.limits, launch.stack_mib,
                      launch.serves.value_or(Launch::Seat{})};
  send_with(socket_.get(), bytes_of(header) + strings, launch.descriptors);
}

void Supervisor::stop() const { send_with(socket_.get(), bytes_of(Header{}), {}); }

Usage Supervisor::wait() const {
  Usage usage;
  checked(read_all(socket_.get(), &usage, sizeof usage) ? 0 : -1);
  return usage;
}

Launcher::Launcher(const Path& scratch) {
  auto [ours, theirs] = socket_pair();
  pid_ = checked(fork());
  if (pid_ == 0) launch_supervisors(theirs.get(), scratch);
  socket_ = std::move(ours);
}

Launcher::~Launcher() {
  socket_ = {};
  while (waitpid(pid_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

Supervisor Launcher::new_supervisor() const {
  auto [ours, theirs] = socket_pair();
  send_with(socket_.get(), "+", {theirs.get()});
  return Supervisor(std::move(ours));
}

}  // namespace myosu::check
