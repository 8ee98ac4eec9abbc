#include "check/process.hpp"

#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace myosu::check {
namespace {

void require(bool done) {
  if (!done) throw std::system_error(errno, std::generic_category(), "cannot run programs");
}

void send_request(int socket, const RunLimits& limits, const std::string& words) {
  const RequestHeader header{limits, words.size()};
  const std::string message =
      std::string(reinterpret_cast<const char*>(&header), sizeof header) + words;
  require(send(socket, message.data(), message.size(), MSG_NOSIGNAL) == std::ssize(message));
}

}  // namespace

bool receive(int socket, void* data, std::size_t size) {
  return TEMP_FAILURE_RETRY(recv(socket, data, size, MSG_WAITALL)) == static_cast<ssize_t>(size);
}

Launcher::Launcher(const Path& home) {
  std::array<int, 2> ends{};
  require(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0);
  pid_ = fork();
  require(pid_ >= 0);
  if (pid_ == 0) supervise(ends[1], home);
  close(ends[1]);
  socket_ = ends[0];
}

Launcher::~Launcher() {
  close(socket_);
  TEMP_FAILURE_RETRY(waitpid(pid_, nullptr, 0));
}

Usage Launcher::run(const Words& words, const RunLimits& limits,
                    const std::function<bool()>& cancelled) const {
  std::string joined;
  for (const std::string& word : words) joined.append(word).push_back('\0');
  send_request(socket_, limits, joined);
  for (pollfd reply{socket_, POLLIN, 0}; poll(&reply, 1, 20) <= 0;) {
    if (!cancelled()) continue;
    send_request(socket_, limits, "");
    break;
  }
  Usage usage;
  require(receive(socket_, &usage, sizeof usage));
  return usage;
}

}  // namespace myosu::check
