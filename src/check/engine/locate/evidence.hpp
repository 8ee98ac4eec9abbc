// Small cases that a faulty program passes and fails, to tell its lines apart by.
#pragma once

#include "check/engine/context.hpp"
#include "check/engine/finding.hpp"
#include "check/engine/locate/edit.hpp"
#include "check/engine/locate/progress.hpp"

namespace myosu::check {

struct Example {
  std::vector<Case> calls;  ///< one, unless earlier calls matter
  std::set<int> lines;      ///< that run on it, once it is traced

  [[nodiscard]] bool guessed() const { return calls.back().guessed(); }
};

struct Evidence {
  std::vector<Example> failing;  ///< the first is the fault's own
  std::vector<Example> passing;
};

/// Takes what the judge has seen, and makes more cases until `late` if that is too little.
Evidence gather_evidence(const Context& context, const Finding& fault, std::uint64_t seed,
                         const Deadline& late, LocateProgress& progress);

/// Puts the passing cases that differ most from one another first.
void order_by_variety(std::vector<Example>& examples);

}  // namespace myosu::check
