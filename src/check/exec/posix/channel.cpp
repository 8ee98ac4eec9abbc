#include "check/exec/posix/channel.hpp"

#include <fcntl.h>
#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <cassert>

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

}  // namespace

std::pair<Descriptor, Descriptor> socket_pair() {
  std::array<int, 2> ends{};
  checked(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()));
  for (const int end : ends) {
    silence_sigpipe(end);
    fcntl(end, F_SETFD, FD_CLOEXEC);
  }
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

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

}  // namespace myosu::check
