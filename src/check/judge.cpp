#include "check/judge.hpp"

#include <algorithm>
#include <csignal>
#include <cstring>
#include <sstream>

#include "check/files.hpp"
#include "messages/check.hpp"

namespace myosu::check {
namespace {

using End = Usage::End;

bool mentions(const std::string& text, std::initializer_list<const char*> signs) {
  return std::ranges::any_of(
      signs, [&](const char* sign) { return text.find(sign) != std::string::npos; });
}

bool overflowed(const Run& run) {
  if ((run.usage.clean() && !run.lost_a_thread()) || run.usage.end == End::time) return false;
  return run.usage.stack_full ||
         mentions(run.err, {"RecursionError", "StackOverflowError", "Maximum call stack size"});
}

Verdict verdict_of(const Run& run) {
  if (overflowed(run)) return Verdict::crash;
  if (run.usage.end == End::time) return Verdict::time;
  if (run.usage.end == End::output) return Verdict::output;
  if (run.usage.clean()) return Verdict::pass;
  const bool starved = mentions(
      run.err, {"OutOfMemoryError", "MemoryError", "heap out of memory", "std::bad_alloc"});
  return run.usage.end == End::memory || starved ? Verdict::memory : Verdict::crash;
}

std::string rest_of_line(const std::string& text, std::string_view after) {
  const std::size_t at = text.find(after);
  return at == std::string::npos
             ? ""
             : text.substr(at + after.size(), text.find('\n', at) - at - after.size());
}

}  // namespace

std::pair<Run, Words> execute(const Program& program, const std::vector<Case>& calls,
                              const RunLimits& limits, Worker& worker) {
  Words words = program.command(limits);
  if (!program.calls) {
    Run run = worker.run(words, calls[0].input, limits);
    Words outputs(1);
    outputs[0].swap(run.out);
    return {std::move(run), std::move(outputs)};
  }
  // Results go to a file, so that prints inside solution() do no harm, as at the judge.
  words.insert(words.end(), {worker.file("calls"), worker.file("results")});
  save_file(worker.file("calls"), encode_calls(calls, program.toolchain->tongue));
  save_file(worker.file("results"), "");
  Run run = worker.run(words, "", limits);
  Words outputs;
  std::istringstream results(read_file(worker.file("results")));
  for (std::string line; std::getline(results, line) && !results.eof();) {
    const auto value = parse_value(line);
    outputs.push_back(value ? show_value(*value) : line);
  }
  return {std::move(run), std::move(outputs)};
}

Sentence ending_of(const Usage& usage) {
  switch (usage.end) {
    case End::exited:
      return usage.code == 0 ? text::no_result : say(text::exit_code, usage.code);
    case End::signalled:
      return say(text::killed, strsignal(usage.code));
    case End::memory:
      return text::out_of_memory;
    case End::output:
      return text::too_much_output;
    case End::processes:
      return text::too_many_processes;
    default:
      return text::out_of_time;
  }
}

Trial Judge::run(const std::vector<Case>& calls, Worker& worker,
                 std::optional<double> seconds) const {
  RunLimits limits = limits_;
  limits.seconds = seconds.value_or(limits.seconds);
  auto [run, outputs] = execute(program_, calls, limits, worker);
  Trial trial{.error = program_.in_users_terms(run.err), .usage = run.usage};
  for (std::size_t i = 0; i < calls.size(); ++i) {
    trial.call = i;
    trial.actual = i >= outputs.size() ? ""
                   : program_.calls    ? problem_.result_text(outputs[i])
                                       : std::move(outputs[i]);
    if (i >= outputs.size() || (i + 1 == calls.size() && !run.usage.clean())) {
      trial.verdict = run.usage.clean() ? Verdict::crash : verdict_of(run);
      trial.stack_overflow = overflowed(run);
    } else if (!problem_.accepts(calls[i], trial.actual, worker)) {
      trial.verdict = run.lost_a_thread() ? Verdict::crash : Verdict::wrong;
      trial.stack_overflow = run.lost_a_thread() && overflowed(run);
    }
    if (trial.failed()) break;
  }
  return trial;
}

std::optional<Sentence> Judge::sanitize(const Case& test, Worker& worker) const {
  if (!sanitized_) return {};
  // Running out of time, memory or stack here says nothing about the real build.
  const RunLimits limits{std::min(2 * limits_.seconds, 3.0), 4 * limits_.memory_mib + 512};
  const std::string said = execute(*sanitized_, {test}, limits, worker).first.err;
  std::string what = rest_of_line(said, "runtime error: ");
  if (what.empty() && said.find("Assertion '") != std::string::npos)
    what = "Assertion '" + rest_of_line(said, "Assertion '");
  if (what.empty()) {
    what = rest_of_line(said, "ERROR: AddressSanitizer: ");
    what = what.substr(0, what.find(" on "));
    if (what.empty() || mentions(what, {"stack-overflow", "ABRT", "allocat", "failed"})) return {};
  }
  const std::string place = rest_of_line(said, sanitized_->copy.string() + ":");
  const auto number = static_cast<int>(std::strtol(place.c_str(), nullptr, 10));
  if (number <= 0) return printable(what);
  std::istringstream source(read_file(sanitized_->copy));
  std::string line;
  for (int i = 0; i < number; ++i) std::getline(source, line);
  return say(text::at_line, printable(sanitized_->name), number, printable(what),
             printable(line.substr(0, 120)));
}

}  // namespace myosu::check
