// HTTP on the loopback address, over Boost.Beast. Each connection takes one request.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace myosu::server {

struct HttpRequest {
  std::string method, target, host, content_type;
  std::optional<std::string> origin;
  std::string body;
};

enum class HttpStatus : std::uint16_t {
  ok = 200,
  bad_request = 400,
  forbidden = 403,
  not_found = 404,
  too_large = 413,
  busy = 429
};

/// Any thread may use it.
class HttpReply {
 public:
  virtual ~HttpReply() = default;

  /// The whole reply.
  virtual void send(HttpStatus status, const std::string& type, const std::string& body) = 0;
  /// Or a reply in parts.
  virtual void begin(const std::string& type) = 0;
  virtual void add(std::string part) = 0;
  virtual void end() = 0;
  /// The client has gone.
  [[nodiscard]] virtual bool abandoned() const = 0;
};

class HttpHandler {
 public:
  virtual ~HttpHandler() = default;

  /// Asked before the body is read.
  [[nodiscard]] virtual bool admits(const HttpRequest& head) const = 0;
  virtual void handle(HttpRequest request, std::shared_ptr<HttpReply> reply) = 0;
  /// Called many times a second. False stops the server.
  virtual bool tick() = 0;
};

class HttpServer {
 public:
  static constexpr std::size_t most_body_bytes = 32 << 20;

  /// 0 takes any free port. Throws std::system_error.
  explicit HttpServer(std::uint16_t port);
  HttpServer(const HttpServer&) = delete;
  HttpServer& operator=(const HttpServer&) = delete;
  /// No reply may outlive it.
  ~HttpServer();

  [[nodiscard]] std::uint16_t port() const;
  /// Calls the handler on this thread.
  void run(HttpHandler& handler);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace myosu::server
