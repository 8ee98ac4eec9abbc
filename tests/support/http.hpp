// A client of a `myosu serve` that the test has started.
#pragma once

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include <chrono>
#include <map>
#include <thread>

#include "support/program.hpp"

/// Gives up after two minutes.
inline bool comes_true(const std::function<bool()>& holds) {
  for (int wait = 0; wait < 6000 && !holds(); ++wait)
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  return holds();
}

struct ServedAt {
  int port = 0;
  std::string root;  ///< "/TOKEN/"

  /// Waits for the address in the file that gets the server's output.
  explicit ServedAt(const std::filesystem::path& output) {
    const std::string start = "http://127.0.0.1:";
    comes_true([&] { return read_text(output).find("Ctrl-C") != std::string::npos; });
    const std::string said = read_text(output);
    const std::string address = said.substr(said.find(start) + start.size());
    port = std::stoi(address);
    root = address.substr(address.find('/'), address.find_first_of("\r\n") - address.find('/'));
  }
  [[nodiscard]] std::string host() const { return "127.0.0.1:" + std::to_string(port); }
};

class HttpCall {
 public:
  using Headers = std::map<std::string, std::string>;

  /// It has the headers that the page would send, but for `changes`. An empty one is left out.
  HttpCall(const ServedAt& server, const std::string& method, const std::string& target,
           const std::string& body = "", Headers changes = {})
      : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    changes.insert({{"Host", server.host()},
                    {"Origin", method == "GET" ? "" : "http://" + server.host()},
                    {"Content-Length", std::to_string(body.size())}});
    std::string text = method + " " + target + " HTTP/1.1\r\n";
    for (const auto& [name, value] : changes) {
      if (!value.empty()) text.append(name).append(": ").append(value).append("\r\n");
    }
    text += "\r\n" + body;
    sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(server.port)};
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    if (connect(socket_, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0)
      send(socket_, text.data(), text.size(), MSG_NOSIGNAL);
  }
  HttpCall(const HttpCall&) = delete;
  ~HttpCall() { close(socket_); }

  /// All that has come when `mark` has, or the end.
  const std::string& read(const std::string& mark = "") {
    char part[4096];
    while (mark.empty() || reply_.find(mark) == std::string::npos) {
      const ssize_t size = recv(socket_, part, sizeof part, 0);
      if (size <= 0) break;
      reply_.append(part, size);
    }
    return reply_;
  }
  int status() {
    read("\r\n");
    return std::stoi(reply_.substr(reply_.find(' ')));
  }
  std::string body() {
    read();
    return reply_.substr(reply_.find("\r\n\r\n") + 4);
  }
  /// Of a command.
  myosu::Json reply() {
    const std::string lines = body();
    return parse_json(lines.substr(lines.rfind("{\"reply\":"))).at("reply");
  }

 private:
  int socket_;
  std::string reply_;
};
