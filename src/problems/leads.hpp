// What the making of new cases can learn from the programs themselves.
#pragma once

#include "format/draft.hpp"
#include "format/format_model.hpp"
#include "languages/source.hpp"
#include "problems/helper.hpp"

namespace myosu::problems {

/// Builds a program once more with a probe in it, which takes seconds. Null if that cannot be done.
using ProbeMaker = std::function<std::shared_ptr<const Helper>(const check::Worker&)>;

struct Leads {
  /// It is told the format of each stage. If it is null, no cases are made.
  std::shared_ptr<format::FormatModel> model;
  format::Clues clues;
  std::vector<ProbeMaker> tracers;  ///< they mark the branches that they take
  ProbeMaker careful_reference;     ///< under sanitizers, and marking input that it leaves unread
  double reference_seconds = 2;     ///< the time limit that the judge would give it
};

format::Clues clues_in(const check::Source& program, const check::Source& reference);

}  // namespace myosu::problems
