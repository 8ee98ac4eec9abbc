// Searches for a case on which a program fails, shrinks it, and says why.
#pragma once

#include "check/report.hpp"

namespace myosu::check {

struct Settings {
  std::optional<double> run_seconds;
  std::optional<std::int64_t> run_memory_mib;
  double budget_seconds = 15;
  std::uint64_t seed = 1;
  bool strict = false;
  std::optional<std::string> input;  ///< replay this in place of searching

  std::function<void(const Sentence&)> show = [](const Sentence&) {};  ///< progress
};

Report run_check(Problem& problem, const Source& source, Crew& crew, const Settings& settings);

}  // namespace myosu::check
