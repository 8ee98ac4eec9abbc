#include "server/check_thread.hpp"

#include "core/json_writer.hpp"

namespace myosu::server {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

void refuse_as_busy(HttpReply& reply) {
  reply.send(HttpStatus::busy, "text/plain", "Another check is running\n");
}

std::string news(std::string_view key, std::string_view json) {
  return json_object([&](JsonWriter& out) { out.key(key).raw(json); }) + "\n";
}

std::string status_json(const check::Status& status) {
  return json_object([&](JsonWriter& out) {
    out.field("phase", static_cast<int>(status.phase));
    out.field("done", status.done);
    out.field("cases", status.cases_run);
  });
}

}  // namespace

void CheckThread::submit(std::string request, std::shared_ptr<HttpReply> reply) {
  if (waiting_ && !waiting_->reply->abandoned()) return refuse_as_busy(*reply);
  waiting_ = {std::move(request), std::move(reply), Clock::now() + 2s};
}

void CheckThread::tick(const Checker& checker) {
  if (!waiting_) return;
  const std::lock_guard lock(mutex_);
  if (running_ && (running_->abandoned() || Clock::now() < waiting_->until)) return;
  if (running_) {
    refuse_as_busy(*waiting_->reply);
  } else {
    if (thread_.joinable()) thread_.join();
    running_ = waiting_->reply;
    thread_ = std::thread(&CheckThread::run, this, checker, std::move(*waiting_));
  }
  waiting_.reset();
}

void CheckThread::run(const Checker& checker, const Waiting& job) {
  HttpReply& reply = *job.reply;
  std::optional<check::Phase> shown;
  Clock::time_point next;
  const auto show = [&](const check::Status& status) {
    const std::lock_guard lock(mutex_);
    if (status.phase == shown && Clock::now() < next) return;
    shown = status.phase;
    next = Clock::now() + 100ms;
    reply.add(news("status", status_json(status)));
  };
  const auto found = [&](const std::string& report) { reply.add(news("found", report)); };
  reply.begin("application/x-ndjson");
  const std::string result = checker(job.request, {show, found});
  const std::lock_guard lock(mutex_);
  reply.add(news("reply", result));
  reply.end();
  running_.reset();
}

bool CheckThread::abandoned() const {
  const std::lock_guard lock(mutex_);
  return stopping_ || (running_ && running_->abandoned());
}

void CheckThread::stop() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  if (thread_.joinable()) thread_.join();
  waiting_.reset();
}

}  // namespace myosu::server
