// What a check found, as text and as JSON.
#pragma once

#include "check/judge.hpp"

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
  extra_output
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
  Sentence why;
  std::vector<Case> earlier;  ///< calls that must come first
  std::vector<Rung> ladder;
  std::size_t first_size = 0;  ///< before shrinking

  /// The earlier calls and the input, as `--input` reads them.
  [[nodiscard]] std::string all_inputs() const;
};

struct Report {
  std::optional<Finding> fault;
  std::vector<Finding> warnings;
  std::vector<Sentence> notes;
  std::size_t cases_run = 0;
  double search_seconds = 0;  ///< all that follows compiling
  std::size_t size = 0;
  RunLimits limits;
  bool validated = true;
  std::optional<render::Story> story;
};

/// How to run the same check again.
struct Replay {
  Words command;
  std::optional<Path> saved;  ///< the file that holds the input
};

std::string to_text(const Report& report, const Replay& replay, const render::TextStyle& style);
std::string to_json(const Report& report, const Replay& replay, Language language);
/// Text from a program, safe to print and cut to a few lines, each after `indent`.
std::string excerpt(std::string_view text, std::size_t most_lines, std::string_view indent = "  ");

}  // namespace myosu::check
