// The scratch folder and one worker for each core. Nothing of either outlives the Crew.
#pragma once

#include <memory>
#include <optional>

#include "check/process.hpp"

namespace myosu::check {

/// Unwinds `check` after Ctrl-C. The signal is raised again once all is cleared up.
struct Interrupted : std::exception {
  explicit Interrupted(int signal) : number(signal) {}
  int number;
};
/// Unwinds a job whose result is no longer needed.
struct Cancelled : std::exception {};

struct Run {
  Usage usage;
  std::string out;
  std::string err;

  /// Python and Java exit with 0 after an uncaught exception in any thread but the main one.
  [[nodiscard]] bool lost_a_thread() const {
    return err.find("Exception in thread") != std::string::npos;
  }
};

class Worker {
 public:
  explicit Worker(const Path& home);

  /// Each run starts in an empty folder.
  Run run(const Words& words, std::string_view input, const RunLimits& limits);
  /// A place for a file that a run reads or writes by name.
  [[nodiscard]] Path file(std::string_view name) const { return home_ / name; }

 private:
  friend class Crew;
  Path home_;
  Launcher launcher_;
  std::function<bool()> unwanted_;
};

class Crew {
 public:
  explicit Crew(int threads);

  [[nodiscard]] const Path& scratch() const { return scratch_.path; }
  /// For a run that must have the machine to itself. Not during `first_hit`.
  Worker& alone() { return *workers_[0]; }

  /// Runs `job` on `begin` to `end` on all workers, and returns the lowest index for which it is
  /// true, whatever the number of workers. Later jobs are cancelled. No job starts once `stop`.
  std::optional<std::size_t> first_hit(std::size_t begin, std::size_t end,
                                       const std::function<bool(std::size_t, Worker&)>& job,
                                       const std::function<bool()>& stop = {});
  void run_all(const std::vector<std::function<void(Worker&)>>& jobs);

 private:
  struct Scratch {
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();
    Path path;
  };
  Scratch scratch_;
  std::vector<std::unique_ptr<Worker>> workers_;
};

}  // namespace myosu::check
