#include "server/http_server.hpp"

#include <atomic>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <deque>
#include <sstream>

#include "core/target.hpp"

namespace myosu::server {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;
using namespace std::chrono_literals;

std::string head_of(HttpStatus status, const std::string& type, std::optional<std::size_t> length) {
  http::response<http::empty_body> head(static_cast<http::status>(status), 11);
  head.keep_alive(false);
  if (length) head.content_length(*length);
  head.set(http::field::content_type, type);
  head.set(http::field::cache_control, "no-store");
  head.set("Content-Security-Policy", "frame-ancestors 'none'");
  head.set("Cross-Origin-Resource-Policy", "same-origin");
  head.set("Referrer-Policy", "same-origin");
  head.set("X-Content-Type-Options", "nosniff");
  std::ostringstream text;
  text << head.base();
  return text.str();
}

class Connection final : public HttpReply, public std::enable_shared_from_this<Connection> {
 public:
  Connection(tcp::socket socket, HttpHandler& handler, std::shared_ptr<void> ticket)
      : socket_(std::move(socket)),
        timer_(socket_.get_executor()),
        handler_(handler),
        ticket_(std::move(ticket)) {
    parser_.body_limit(HttpServer::most_body_bytes);
  }

  void start() {
    close_after(10s);
    http::async_read_header(
        socket_, buffer_, parser_,
        [self = shared_from_this()](error_code error, std::size_t) { self->on_head(error); });
  }

  void send(HttpStatus status, const std::string& type, const std::string& body) override {
    add(head_of(status, type, body.size()) + body);
    end();
  }
  void begin(const std::string& type) override { add(head_of(HttpStatus::ok, type, {})); }
  void add(std::string part) override {
    if (!part.empty()) queue(std::move(part));
  }
  void end() override { queue(""); }
  [[nodiscard]] bool abandoned() const override { return abandoned_; }

 private:
  [[nodiscard]] HttpRequest head() const {
    const auto& message = parser_.get();
    HttpRequest request{std::string(message.method_string()), std::string(message.target()),
                        std::string(message[http::field::host]),
                        std::string(message[http::field::content_type])};
    if (message.count(http::field::origin) > 0)
      request.origin = std::string(message[http::field::origin]);
    return request;
  }

  void refuse(HttpStatus status) {
    watch();
    const auto reason = http::obsolete_reason(static_cast<http::status>(status));
    send(status, "text/plain", std::string(reason) + "\n");
  }

  void refuse(error_code error) {
    refuse(error == http::error::body_limit ? HttpStatus::too_large : HttpStatus::bad_request);
  }

  // Boost 1.74 does not hold a declared length against the limit at this point.
  void on_head(error_code error) {
    if (error) return refuse(error);
    if (!handler_.admits(head())) return refuse(HttpStatus::forbidden);
    if (parser_.content_length().value_or(0) > HttpServer::most_body_bytes)
      return refuse(HttpStatus::too_large);
    http::async_read(
        socket_, buffer_, parser_,
        [self = shared_from_this()](error_code failure, std::size_t) { self->on_body(failure); });
  }

  void on_body(error_code error) {
    if (error) return refuse(error);
    timer_.cancel();
    watch();
    HttpRequest request = head();
    request.body = std::move(parser_.get().body());
    handler_.handle(std::move(request), shared_from_this());
  }

  // To close a socket with unread bytes could lose the reply, so they are read and dropped.
  void watch() {
    socket_.async_read_some(asio::buffer(ignored_),
                            [self = shared_from_this()](error_code error, std::size_t) {
                              error ? self->close() : self->watch();
                            });
  }

  // An empty part is the end.
  void queue(std::string part) {
    asio::post(socket_.get_executor(),
               [self = shared_from_this(), part = std::move(part)]() mutable {
                 if (self->abandoned_) return;
                 if (part.empty()) self->close_after(10s);
                 self->parts_.push_back(std::move(part));
                 if (self->parts_.size() == 1) self->write_next();
               });
  }

  void write_next() {
    if (error_code gone; parts_.front().empty()) {
      // NOLINTNEXTLINE(bugprone-unused-return-value): a client that has gone needs no end
      socket_.shutdown(tcp::socket::shutdown_send, gone);
      return;
    }
    asio::async_write(socket_, asio::buffer(parts_.front()),
                      [self = shared_from_this()](error_code error, std::size_t) {
                        if (error) return self->close();
                        self->parts_.pop_front();
                        if (!self->parts_.empty()) self->write_next();
                      });
  }

  void close_after(std::chrono::seconds wait) {
    timer_.expires_after(wait);
    timer_.async_wait([self = shared_from_this()](error_code cancelled) {
      if (!cancelled) self->close();
    });
  }

  void close() {
    abandoned_ = true;
    timer_.cancel();
    error_code gone;
    socket_.close(gone);  // NOLINT(bugprone-unused-return-value): it is closed in any case
  }

  tcp::socket socket_;
  asio::steady_timer timer_;
  HttpHandler& handler_;
  std::shared_ptr<void> ticket_;
  boost::beast::flat_buffer buffer_;
  http::request_parser<http::string_body> parser_;
  std::array<char, 4096> ignored_{};
  std::deque<std::string> parts_;
  std::atomic<bool> abandoned_ = false;
};

}  // namespace

struct HttpServer::State {
  void accept(HttpHandler& handler) {
    constexpr long most_connections = 64;
    acceptor.async_accept([this, &handler](error_code error, tcp::socket socket) {
      if (!error && ticket.use_count() <= most_connections)
        std::make_shared<Connection>(std::move(socket), handler, ticket)->start();
      accept(handler);
    });
  }

  void tick(HttpHandler& handler) {
    timer.expires_after(50ms);
    timer.async_wait(
        [this, &handler](error_code) { handler.tick() ? tick(handler) : context.stop(); });
  }

  asio::io_context context{1};
  tcp::acceptor acceptor{context};
  asio::steady_timer timer{context};
  std::shared_ptr<void> ticket = std::make_shared<bool>();  // each connection holds it
};

// On Windows, to reuse an address would let two servers share the port.
HttpServer::HttpServer(std::uint16_t port) : state_(std::make_unique<State>()) {
  try {
    state_->acceptor = {state_->context, {asio::ip::address_v4::loopback(), port}, !on_windows};
  } catch (const boost::system::system_error& error) {
    throw std::system_error(error.code().value(), std::system_category());
  }
}

HttpServer::~HttpServer() = default;

std::uint16_t HttpServer::port() const { return state_->acceptor.local_endpoint().port(); }

void HttpServer::run(HttpHandler& handler) {
  state_->accept(handler);
  state_->tick(handler);
  state_->context.run();
}

}  // namespace myosu::server
