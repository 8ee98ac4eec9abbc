// What a check found, as facts. Putting them into words is the job of src/check/report.
#pragma once

#include <map>

#include "check/engine/judge.hpp"
#include "check/engine/locate/edit.hpp"

namespace myosu::check {

enum class Cause : std::uint8_t {
  unknown,
  known_mistake,
  stale_state,
  stack_overflow,
  undefined_behaviour,
  exponential_time,
  slow,
  never_ends,
  extra_output,
  spacing,
  local_file,
  judges_files,
  judge_rejects,
  weak_search,
  flaky,
  overflow,
  inconclusive,
};

/// Why a PASS shows little.
enum class Weakness : std::uint8_t {
  one_case,
  repeats,
  no_output,
  any_number,
  skipped_stage,
  only_supplied,
  only_small,
  refused_stage,
  unanswered,
  largest_missing,
  bounds_missing,
  no_reference,
  several_answers,
};

struct Rung {
  std::size_t size = 0;
  double seconds = 0;
  bool timed_out = false;
};

struct Finding {
  Case test;
  Trial trial;
  Cause cause = Cause::unknown;
  std::size_t first_size = 0;  ///< before shrinking

  // The evidence, for the causes that have some.
  std::vector<Case> earlier;  ///< calls that must come first
  std::optional<Mistake> mistake;
  std::optional<SanitizerReport> sanitizer;  ///< or the place of an overflow
  std::string assumed;                       ///< of a guessed input
  std::vector<Rung> ladder;
  double degree = 0;  ///< of the polynomial that fits the ladder
  std::string file;   ///< the local file that the program reads
  Weakness weakness{};

  /// Whether the user supplied the input, or a validator, a format file or a game accepts it.
  [[nodiscard]] bool validated() const {
    return test.is_sample() || test.provenance == Provenance::legal;
  }
  /// The earlier calls and the input, as `--input` reads them.
  [[nodiscard]] std::string all_inputs() const {
    std::string inputs;
    for (const Case& call : earlier) inputs += call.input;
    return inputs + test.input;
  }
};

/// A line of the user's, and the weightiest evidence against it.
struct Suspect {
  enum class Reason : std::uint8_t {
    crash,
    undefined,
    overflow,
    mends,           ///< an edit of it turns failures into passes
    changes_output,  ///< an edit of it changes the wrong output, and no right one
    coverage,
    costly,  ///< `hot_spot` says how
  };

  int line = 0;
  Reason reason{};
  Edit::Kind edit{};
  // Of the cases tried, how many the edit changes, or how many run the line.
  std::size_t failing_hit = 0;
  std::size_t failing = 0;
  std::size_t passing_hit = 0;
  std::size_t passing = 0;
  std::string text;
  HotSpot hot_spot;
};

/// What was searched. The time and the memory are those of cold runs.
struct Coverage {
  std::map<Origin, std::size_t> distinct_cases;
  std::size_t cases_run = 0;
  std::size_t cases_passed = 0;
  std::size_t largest_size = 0;
  double slowest_seconds = 0;
  std::int64_t most_memory_kib = 0;
  Reach reach;
};

struct Result {
  std::optional<Finding> fault;
  std::vector<Finding> warnings;
  Coverage coverage;
  double search_seconds = 0;  ///< all that follows compiling
  std::size_t size = 0;       ///< of the fault's input
  /// What broke while the fault was shrunk or explained.
  std::optional<Sentence> cut_short;

  bool sanitizers_failed = false;
  std::size_t remembered_passed = 0;  ///< earlier counterexamples that now pass
  bool remembered_fails = false;      ///< the fault came from one
  std::vector<Suspect> suspects;
  std::optional<Fix> fix;
  bool edits_withheld = false;        ///< they would have run, but for `Settings::runs_edits`
  std::optional<Sentence> unlocated;  ///< what broke while those two were looked for
};

}  // namespace myosu::check
