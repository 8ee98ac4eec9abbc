// What the making of new cases can learn from the programs themselves.
#pragma once

#include "check/languages/source.hpp"
#include "check/problem/helpers/helper.hpp"
#include "check/spec/infer/draft.hpp"

namespace myosu::problems {

/// Builds a program once more with a probe in it, which takes seconds. Null if that cannot be done.
using ProbeMaker = std::function<std::shared_ptr<const Helper>(const check::Worker&)>;

struct Instrumentation {
  format::SourceHints hints;
  std::vector<ProbeMaker> tracers;  ///< they mark the branches that they take
  ProbeMaker careful_reference;     ///< under sanitizers, and marking input that it leaves unread
  double reference_seconds = 2;     ///< the time limit that the judge would give it
};

format::SourceHints hints_in(const check::Source& program, const check::Source& reference);

}  // namespace myosu::problems
