// A runner stands for one program: a request goes in, and an outcome comes out.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "check/engine/errors.hpp"
#include "check/engine/scheduler.hpp"
#include "check/input/input_model.hpp"
#include "check/input/text.hpp"

namespace myosu::check {

/// How far a case can be trusted. The verdict follows from it.
enum class Provenance : std::uint8_t {
  sample,       ///< the user supplied the input and its answer
  legal,        ///< the user supplied the input, or a validator, a format file or a game accepts it
  unvalidated,  ///< a generator made it, or it keeps to what a generator made
  guessed,      ///< it only resembles the samples, so a failure on it accuses nobody
};

struct Case {
  std::string input;
  std::string expected;
  Provenance provenance = Provenance::legal;
  /// If the reference could not answer it, only a crash or a broken limit can show.
  bool answered = true;
  /// What it was made by, or shrinks by. If it is null, the problem's model serves.
  std::shared_ptr<const InputModel> model;

  [[nodiscard]] bool guessed() const { return provenance == Provenance::guessed; }
  [[nodiscard]] bool is_sample() const { return provenance == Provenance::sample; }
};

struct RunLimits {
  double seconds = 2;
  std::int64_t memory_mib = 512;
  std::int64_t output_mib = 80;
};

/// Named from the folder that the program runs in.
struct File {
  std::string name;
  std::string_view content;
};

struct Request {
  std::string_view input;
  /// For a `solution()` program, in place of `input`: calls to make in one process.
  std::span<const Case> calls;
  Strings arguments;  ///< with no white space in them
  std::vector<File> files;
  std::string result_file;  ///< one of `files`, to be read back
  RunLimits limits;
};

enum class Ending : std::uint8_t {
  exited,
  signalled,
  time,
  memory,
  output,
  processes,
  inconclusive,     ///< it met a limit of the browser that a judge does not have
  machine_failure,  ///< the program is not to blame, and may not have run at all
};

struct Usage {
  Ending ending = Ending::exited;
  int code = 0;  ///< the exit code or the signal
  double seconds = 0;
  std::int64_t memory_kib = 0;
  bool stack_full = false;  ///< the main stack had taken most of the memory limit

  [[nodiscard]] bool clean() const { return ending == Ending::exited && code == 0; }
};

/// What a language's runtime says went wrong. It can come with a clean exit, after an uncaught
/// exception in a thread.
enum class Symptom : std::uint8_t {
  none,
  stack_overflow,
  recursion_limit,  ///< Python's, which is no real stack
  out_of_memory,
  assertion,
  exception,
  no_sanitizers,  ///< they could not start, so the program has not run
};

struct SanitizerReport {
  std::string what;
  std::string file;
  int line = 0;  ///< 0 if it names none of the user's
  std::string source_line;
};

/// Something that the sandbox did not let a program do.
struct Refusal {
  enum class Kind : std::uint8_t { read, write, network, signal, other };
  Kind kind{};
  std::string target;  ///< a path, if there is one; for `other`, the words that show it

  auto operator<=>(const Refusal&) const = default;
};

struct Outcome {
  Usage usage;
  bool warm = false;
  Symptom symptom = Symptom::none;
  std::optional<SanitizerReport> sanitizer;
  std::string out;
  std::string err;
  std::string result_file;
  Strings results;                ///< of the calls that returned
  Sentence failure;               ///< for Ending::machine_failure
  std::vector<Refusal> refusals;  ///< of a cold run, where the system tells them

  [[nodiscard]] bool clean() const { return usage.clean() && symptom == Symptom::none; }
};

class Runner {
 public:
  virtual ~Runner() = default;
  /// Called from several threads at once, each with its own worker. Throws only Cancelled.
  virtual Outcome run(const Request& request, const Worker& worker) = 0;
};

/// For a caller that cannot go on after a failure of the machinery: that throws MachineError.
inline Outcome run_or_throw(Runner& runner, const Request& request, const Worker& worker) {
  Outcome outcome = runner.run(request, worker);
  if (outcome.usage.ending == Ending::machine_failure) throw MachineError(outcome.failure);
  return outcome;
}

/// Gives the cases to a `solution()` program as calls, or the one case to any other as its input.
inline Request request_for(std::span<const Case> cases, bool calls, const RunLimits& limits) {
  return calls ? Request{.calls = cases, .limits = limits}
               : Request{.input = cases[0].input, .limits = limits};
}

}  // namespace myosu::check
