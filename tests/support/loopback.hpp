// A test's own server on 127.0.0.1.
#pragma once

#include <arpa/inet.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <string>

class Loopback {
 public:
  explicit Loopback(int type = SOCK_STREAM)
      : socket(::socket(AF_INET, type | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)) {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* const generic = reinterpret_cast<sockaddr*>(&address);
    if (bind(socket, generic, size) == 0 && getsockname(socket, generic, &size) == 0)
      port = std::to_string(ntohs(address.sin_port));
    listen(socket, 8);
  }
  Loopback(const Loopback&) = delete;
  ~Loopback() { close(socket); }

  const int socket;  ///< it does not block
  std::string port;
};
