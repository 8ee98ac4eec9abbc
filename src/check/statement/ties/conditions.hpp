// The facts as conditions on one layout. A condition counts only if every sample keeps it.
#pragma once

#include <map>
#include <set>

#include "check/statement/ties/layout.hpp"

namespace myosu::statement {

struct Stated {
  format::Claim claim;
  const Fact* fact = nullptr;  ///< null for a guess
};

struct Conditions {
  struct Bound {
    Wide value = 0;
    const Fact* fact = nullptr;  ///< null if there is no such bound
  };
  struct Letters {
    std::u32string letters;
    const Fact* fact = nullptr;
  };
  /// By variable.
  std::map<int, Bound> lows, highs;
  std::map<int, Letters> alphabets;
  std::map<int, const Fact*> word_lists;
  std::vector<Stated> others;
  std::set<int> unread;  ///< sentences
  /// Fields that the samples made look like another kind of value, each with its words if it has
  /// some.
  std::map<std::size_t, Strings> wrong_kinds;
  double score = 0;
};

/// The layout's draft has its guesses from the samples.
Conditions conditions_on(Layout& layout, const Facts& facts);

/// The steps of that.
class Binder;
void add_values(Layout& layout, const Facts& facts, Binder& binder, Conditions& conditions);
/// The claims that might be meant, the likeliest first. All claims of one list go together.
std::vector<std::vector<format::Claim>> property_claims(const Fact& fact, const Layout& layout,
                                                        Binder& binder);

}  // namespace myosu::statement
