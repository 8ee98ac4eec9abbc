// Who may ask what of `myosu serve`. docs/serve.md gives the reasons.
#pragma once

#include <deque>

#include "server/check_thread.hpp"
#include "server/site.hpp"

namespace myosu::server {

class PageServer final : private HttpHandler {
 public:
  /// Throws Error if the port cannot be had.
  PageServer(std::uint16_t port, Site site, CheckThread& checks, CheckThread::Checker checker);
  PageServer(const PageServer&) = delete;
  PageServer& operator=(const PageServer&) = delete;
  ~PageServer() override { checks_.stop(); }

  [[nodiscard]] std::uint16_t port() const { return http_->port(); }
  /// With the token.
  [[nodiscard]] std::string address() const;
  void run_until(std::function<bool()> stopped);

 private:
  [[nodiscard]] bool admits(const HttpRequest& head) const override;
  void handle(HttpRequest request, std::shared_ptr<HttpReply> reply) override;
  bool tick() override;

  void keep_problem(const std::string& json, HttpReply& reply);
  void hand_over_problems(HttpReply& reply);

  std::unique_ptr<HttpServer> http_;
  std::string root_;  // "/TOKEN/"
  Site site_;
  CheckThread& checks_;
  CheckThread::Checker checker_;
  std::function<bool()> stopped_;
  std::deque<std::string> problems_;  // from the extension, until a page takes them
};

}  // namespace myosu::server
