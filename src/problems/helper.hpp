// A reference, generator, validator or checker, and how to blame it.
#pragma once

#include "check/judge.hpp"

namespace myosu::problems {

[[noreturn]] void blame(Phrase role, const check::Path& file, const Sentence& what,
                        const std::string& said, const std::string& input = "");

struct Helper {
  Phrase role;
  check::Source source;
  check::RunLimits limits;
  check::Program program;

  void build(check::BuildOptions options, const check::Path& folder, check::Worker& worker);
  check::Run run(const check::Words& arguments, std::string_view input,
                 check::Worker& worker) const;
  /// For a validator or a checker: whether it said yes. Blames it if it broke down instead.
  [[nodiscard]] bool approves(const check::Run& run, const std::string& input) const;
  [[noreturn]] void blame_for(const check::Run& run, const std::string& input) const;
};

}  // namespace myosu::problems
