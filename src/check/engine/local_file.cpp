#include "check/engine/local_file.hpp"

#include "check/input/comparison.hpp"

namespace myosu::check {
namespace {

// Debug prints that the file switches on are no sign that it is needed.
bool file_matters(const Outcome& with, const Outcome& without) {
  if (!without.clean())
    return with.clean() || with.usage.ending != without.usage.ending || with.err != without.err;
  const bool more_printed =
      !is_blank(without.out) && !Comparison().padding(without.out, with.out).empty();
  return with.clean() && !is_blank(with.out) && with.out != without.out && !more_printed;
}

}  // namespace

bool is_plain_file_name(std::string_view name) {
  constexpr std::size_t longest = 100;
  return !name.empty() && name.size() <= longest && name[0] != '.' &&
         std::ranges::all_of(name, [](unsigned char c) {
           return std::isalnum(c) != 0 || c == '_' || c == '.' || c == '-';
         });
}

Outcome LocalFileRunner::run_with_files(Runner& runner, Request request, const Worker& worker,
                                        bool* printed) const {
  for (const std::string& name : files_.inputs) request.files.push_back({name, request.input});
  request.result_file = files_.output;
  if (!files_.output.empty()) request.files.push_back({files_.output, ""});
  Outcome outcome = runner.run(request, worker);
  if (printed != nullptr) *printed = outcome.result_file.empty() && !is_blank(outcome.out);
  if (!outcome.result_file.empty()) outcome.out = std::move(outcome.result_file);
  return outcome;
}

bool LocalFileRunner::needs_files() {
  const std::lock_guard lock(mutex_);
  return evidence_ || files_.at_judge;
}

Outcome LocalFileRunner::run_other(Runner& other, const Request& request, const Worker& worker) {
  return needs_files() ? run_with_files(other, request, worker) : other.run(request, worker);
}

Outcome LocalFileRunner::run_as_at_judge(const Request& request, const Worker& worker) {
  bool printed = false;
  Outcome outcome = run_with_files(program_, request, worker, &printed);
  const std::lock_guard lock(mutex_);
  if (printed && !files_.output.empty() && outcome.clean() && !evidence_)
    evidence_ = {files_.output, std::string(request.input), {}};
  return outcome;
}

Outcome LocalFileRunner::run(const Request& request, const Worker& worker) {
  // A program that reads nothing can be right by luck, so one case does not settle it.
  constexpr int most_probes = 8;
  if (files_.at_judge) return run_as_at_judge(request, worker);
  std::unique_lock lock(mutex_);
  if (files_.inputs.empty() || !request.calls.empty() || evidence_ || probes_ == most_probes) {
    lock.unlock();
    return run_other(program_, request, worker);
  }
  Outcome with = run_with_files(program_, request, worker.cold());
  // With no input to read it may well loop, which need not take the whole time limit.
  Request plain = request;
  if (with.clean())
    plain.limits.seconds = std::min(plain.limits.seconds, 4 * with.usage.seconds + 1);
  Outcome without = program_.run(plain, worker.cold());
  ++probes_;
  if (with.usage.ending == Ending::machine_failure) return with;
  if (without.usage.ending == Ending::machine_failure || !file_matters(with, without))
    return without;
  evidence_ = {files_.inputs[0], std::string(request.input), std::move(without)};
  return with;
}

}  // namespace myosu::check
