#include "check/exec/warm_runner.hpp"

#include <bit>

namespace myosu::check {
namespace {

// Past this, the start-up is not what takes the time.
constexpr std::size_t most_warm_bytes = 1 << 16;

std::size_t mix(std::size_t hash, std::string_view text) {
  return hash * 1'000'003 + std::hash<std::string_view>()(text);
}

std::size_t hash_of(const Request& request) {
  std::size_t hash = mix(1, request.input);
  for (const std::string& argument : request.arguments) hash = mix(hash, argument);
  for (const File& file : request.files) hash = mix(hash, file.content);
  return hash;
}

// What a crash has printed may differ without harm.
std::size_t hash_of(const Outcome& outcome) {
  if (!outcome.usage.clean()) return 2 * outcome.usage.code + 1;
  return 2 * mix(mix(1, outcome.out), outcome.result_file);
}

std::size_t bytes_of(const Request& request) {
  std::size_t bytes = request.input.size();
  for (const File& file : request.files) bytes += file.content.size();
  return bytes;
}

// The 1st, 8th, 64th and so on.
bool is_audited(std::size_t attempt) {
  return std::has_single_bit(attempt) && std::countr_zero(attempt) % 3 == 0;
}

}  // namespace

std::optional<Outcome> WarmRunner::run_warm(const Request& request, const Worker& worker,
                                            const Usage& baseline) {
  constexpr double head_start = 4;  // what a warm JIT can gain
  const double seconds = (request.limits.seconds - baseline.seconds) / head_start;
  // Unless the run succeeds, the server ends with this function.
  std::unique_ptr<WarmServer> server = std::move(servers_.at(worker.index));
  std::optional<Outcome> outcome;
  try {
    if (!server) server = machine_.start_server(command_, request, worker);
    outcome = server->run(request, worker, seconds);
  } catch (const std::runtime_error&) {
    return {};  // the cold run will say what is wrong with the machine, if it matters
  }
  if (!outcome || baseline.memory_kib + outcome->usage.memory_kib > request.limits.memory_mib << 10)
    return {};
  servers_[worker.index] = std::move(server);
  const std::size_t hash = hash_of(request);
  const std::lock_guard lock(mutex_);
  recent_[hash % recent_.size()] = {hash, hash_of(*outcome)};
  return outcome;
}

// Any cold run that repeats a recent warm one tests it. Two cold runs that differ show a program
// that depends on chance, which is no fault of the warm one.
Outcome WarmRunner::run_cold(const Request& request, const Worker& worker) {
  Outcome outcome = cold_->run(request, worker);
  const Usage& usage = outcome.usage;
  if (usage.ending == Ending::machine_failure) return outcome;
  const std::size_t hash = hash_of(request);
  std::unique_lock lock(mutex_);
  if (!baseline_) baseline_ = usage;
  baseline_->seconds = std::min(baseline_->seconds, usage.seconds);
  baseline_->memory_kib = std::min(baseline_->memory_kib, usage.memory_kib);
  const Memo warm = std::exchange(recent_[hash % recent_.size()], {});
  lock.unlock();
  if (warm.request == hash && warm.outcome != hash_of(outcome) &&
      (!usage.clean() || hash_of(cold_->run(request, worker)) == hash_of(outcome)))
    trusted_ = false;
  return outcome;
}

Outcome WarmRunner::run(const Request& request, const Worker& worker) {
  constexpr std::size_t spare_fallbacks = 3;
  constexpr std::size_t runs_per_fallback = 16;  // more restarts would cost more than they save
  if (!trusted_) servers_.at(worker.index).reset();
  std::unique_lock lock(mutex_);
  const std::optional<Usage> baseline = baseline_;
  lock.unlock();
  if (!worker.warm || !trusted_ || !baseline || bytes_of(request) > most_warm_bytes)
    return run_cold(request, worker);
  if (worker.cancelled()) throw Cancelled();
  const std::size_t attempt = ++attempts_;
  std::optional<Outcome> outcome = run_warm(request, worker, *baseline);
  if (!outcome && ++fallbacks_ >= spare_fallbacks + attempt / runs_per_fallback) trusted_ = false;
  if (!outcome || (command_.audited && is_audited(attempt))) return run_cold(request, worker);
  return std::move(*outcome);
}

}  // namespace myosu::check
