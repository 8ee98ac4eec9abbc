// Runs the page's checks, one at a time: a second would slow the first, and could make it fail its
// time limit.
#pragma once

#include <chrono>
#include <mutex>
#include <thread>

#include "page/commands.hpp"
#include "server/http_server.hpp"

namespace myosu::server {

class CheckThread {
 public:
  using Checker = std::function<std::string(const std::string& request, const page::Listener&)>;

  CheckThread() = default;
  CheckThread(const CheckThread&) = delete;
  CheckThread& operator=(const CheckThread&) = delete;
  ~CheckThread() { stop(); }

  /// Its reply is a line of JSON for each piece of news. It waits a little for a check in hand,
  /// which the page may just have cancelled, and is refused after that.
  void submit(std::string request, std::shared_ptr<HttpReply> reply);
  /// Starts or refuses the check that waits.
  void tick(const Checker& checker);
  /// Nobody waits for the check in hand any more. Any thread may ask.
  [[nodiscard]] bool abandoned() const;
  /// Cancels the check in hand, and waits for its end.
  void stop();

 private:
  struct Waiting {
    std::string request;
    std::shared_ptr<HttpReply> reply;
    std::chrono::steady_clock::time_point until;
  };

  void run(const Checker& checker, const Waiting& job);

  std::optional<Waiting> waiting_;
  std::thread thread_;
  mutable std::mutex mutex_;
  std::shared_ptr<HttpReply> running_;
  bool stopping_ = false;
};

}  // namespace myosu::server
