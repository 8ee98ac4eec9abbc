// Stand-ins for the machine, so that the engine's tests need no compiler and no real time.
#pragma once

#include "check/engine/check.hpp"

namespace myosu::fake {

/// One worker, and a clock that only runs move.
class World final : public check::Scheduler, public check::Clock {
 public:
  std::optional<std::size_t> first_hit(std::size_t begin, std::size_t end, const Job& job,
                                       const std::function<bool()>& stop) override {
    for (std::size_t i = begin; i < end && !(stop && stop()); ++i) {
      if (job(i, {.warm = true})) return i;
    }
    return {};
  }
  check::Worker exclusive() override { return {}; }
  [[nodiscard]] double now() const override { return seconds; }

  double seconds = 0;
};

/// What a fake program sees of its process. Passing a limit ends it.
struct Process {
  static constexpr double start_up_seconds = 0.001;
  static constexpr double steps_a_second = 1e5;
  struct Ended {};

  const check::Request& request;
  check::Outcome outcome;
  std::string input;

  [[noreturn]] void end(check::Ending ending, int code = 0, check::Symptom symptom = {}) {
    outcome.usage.ending = ending;
    outcome.usage.code = code;
    outcome.symptom = symptom;
    throw Ended();
  }
  [[noreturn]] void crash() { end(check::Ending::exited, 1, check::Symptom::exception); }
  void work(double steps = 1) {
    outcome.usage.seconds += steps / steps_a_second;
    if (outcome.usage.seconds <= request.limits.seconds) return;
    outcome.usage.seconds = request.limits.seconds;
    end(check::Ending::time);
  }
  void hold(std::int64_t kib) {
    outcome.usage.memory_kib = kib;
    if (kib > request.limits.memory_mib << 10) end(check::Ending::memory);
  }
};

/// Returns the output, or the result of a call. It gets the same Process for each call.
using Behaviour = std::function<std::string(Process&)>;

class Program final : public check::Runner {
 public:
  Program(World& world, Behaviour behaviour) : world_(world), behaviour_(std::move(behaviour)) {}

  check::Outcome run(const check::Request& request, const check::Worker& worker) override {
    Process process{request,
                    {.usage = {.seconds = Process::start_up_seconds}, .warm = worker.warm},
                    std::string(request.input)};
    try {
      if (request.calls.empty()) process.outcome.out = behaviour_(process);
      for (const check::Case& call : request.calls) {
        process.input = call.input;
        process.outcome.results.push_back(behaviour_(process));
      }
    } catch (const Process::Ended&) {  // NOLINT(bugprone-empty-catch): the outcome says how
    }
    world_.seconds += process.outcome.usage.seconds;
    return process.outcome;
  }

 private:
  World& world_;
  Behaviour behaviour_;
};

}  // namespace myosu::fake
