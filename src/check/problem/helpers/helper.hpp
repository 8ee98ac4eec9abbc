// A reference, generator, validator or checker, and how to blame it.
#pragma once

#include <memory>

#include "check/engine/runner.hpp"

namespace myosu::problems {

/// Throws HelperError. `said` and `input` are quoted in part.
[[noreturn]] void blame(Phrase role, const std::string& name, const Sentence& what,
                        const std::string& said, const std::string& input = "");

/// The exit codes of Kattis's validators.
inline constexpr int kattis_accepts = 42;
inline constexpr int kattis_rejects = 43;
inline bool exits_by_itself(const check::Outcome& outcome) {
  return outcome.symptom == check::Symptom::none && outcome.usage.ending == check::Ending::exited;
}
inline bool exits_with(const check::Outcome& outcome, int code) {
  return exits_by_itself(outcome) && outcome.usage.code == code;
}

struct Helper {
  Phrase role;
  std::string name;
  check::RunLimits limits;
  std::shared_ptr<check::Runner> runner;
  check::Strings arguments;  ///< after those of a request
  bool seems_interactive = false;

  /// Under its own limits, or a shorter time. Throws MachineError if the machinery fails.
  [[nodiscard]] check::Outcome run(check::Request request, const check::Worker& worker,
                                   double seconds = check::forever) const;
  [[noreturn]] void blame_for(const check::Outcome& outcome, const std::string& input) const;
};

}  // namespace myosu::problems
