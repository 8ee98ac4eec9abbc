#include "check/crew.hpp"

#include <atomic>
#include <csignal>
#include <mutex>
#include <thread>

#include "check/files.hpp"
#include "messages/input.hpp"

namespace myosu::check {
namespace {

namespace fs = std::filesystem;

constexpr std::array stop_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};
std::atomic<int> caught_signal = 0;

void check_interrupt() {
  if (caught_signal != 0) throw Interrupted(caught_signal);
}

// A program may have taken away the right to enter the folders that it made.
void remove_tree(const Path& root) {
  std::error_code error;
  if (fs::remove_all(root, error); !error || !fs::is_directory(fs::symlink_status(root, error)))
    return;
  fs::permissions(root, fs::perms::owner_all, error);
  for (fs::directory_iterator entry(root, error); !error && entry != end(entry);
       entry.increment(error))
    remove_tree(*entry);
  fs::remove(root, error);
}

}  // namespace

Worker::Worker(const Path& home)
    : home_((fs::create_directories(home / "work"), home)), launcher_(home) {}

Run Worker::run(const Words& words, std::string_view input, const RunLimits& limits) {
  constexpr std::size_t glimpse = 8192;
  check_interrupt();
  if (std::error_code gone; !fs::is_empty(file("work"), gone)) {
    remove_tree(file("work"));
    fs::create_directory(file("work"));
  }
  save_file(file("in"), input);
  const Usage usage = launcher_.run(
      words, limits, [&] { return caught_signal != 0 || (unwanted_ && unwanted_()); });
  check_interrupt();
  if (usage.end == Usage::End::cancelled) throw Cancelled();
  return {usage, read_file(file("out"), usage.end == Usage::End::exited ? SIZE_MAX : glimpse),
          read_ends(file("err"), glimpse)};
}

Crew::Scratch::Scratch() {
  for (const int number : stop_signals)
    std::signal(number, [](int caught) { caught_signal = caught; });
  std::string pattern = fs::absolute(fs::temp_directory_path()) / "myosu-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) {
    fail(say(msg::cannot_write, printable(pattern), std::generic_category().message(errno)));
  }
  path = pattern;
}

Crew::Scratch::~Scratch() {
  remove_tree(path);
  for (const int number : stop_signals) std::signal(number, SIG_DFL);
}

Crew::Crew(int threads) {
  for (int i = 0; i < threads; ++i)
    workers_.push_back(std::make_unique<Worker>(scratch_.path / ("worker" + std::to_string(i))));
}

std::optional<std::size_t> Crew::first_hit(std::size_t begin, std::size_t end,
                                           const std::function<bool(std::size_t, Worker&)>& job,
                                           const std::function<bool()>& stop) {
  std::atomic<std::size_t> next = begin;
  std::atomic<std::size_t> lowest = end;
  std::mutex mutex;
  std::exception_ptr failure;  // of the job at `lowest`
  const auto serve = [&](Worker& worker) {
    for (std::size_t i = 0; !(stop && stop()) && (i = next++) < lowest;) {
      worker.unwanted_ = [&] { return i > lowest; };
      std::exception_ptr thrown;
      try {
        check_interrupt();
        if (!job(i, worker)) continue;
      } catch (...) {
        thrown = std::current_exception();
      }
      const std::lock_guard lock(mutex);
      if (i < lowest) {
        lowest = i;
        failure = thrown;
      }
    }
    worker.unwanted_ = nullptr;
  };
  {
    std::vector<std::jthread> helpers;
    for (std::size_t i = 1; i < workers_.size() && begin + i < end; ++i)
      helpers.emplace_back(serve, std::ref(*workers_[i]));
    serve(*workers_[0]);
  }
  check_interrupt();
  if (failure) std::rethrow_exception(failure);
  return lowest < end ? std::optional(lowest.load()) : std::nullopt;
}

void Crew::run_all(const std::vector<std::function<void(Worker&)>>& jobs) {
  first_hit(0, jobs.size(), [&](std::size_t i, Worker& worker) {
    jobs[i](worker);
    return false;
  });
}

}  // namespace myosu::check
