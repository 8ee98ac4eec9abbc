// One sentence while it is read. Each step marks the tokens that it has used, and what is left
// decides whether the sentence was understood.
#pragma once

#include "check/statement/facts/terms.hpp"

namespace myosu::statement {

struct Parse {
  const Tokens tokens;
  const Section section;
  const int number;  ///< of the sentence
  Facts& facts;
  std::vector<bool> used = std::vector<bool>(tokens.size() + 1);
  /// For each token, the mentions whose phrase it stands in.
  std::vector<std::vector<int>> mentions = std::vector<std::vector<int>>(tokens.size() + 1);
  bool gives = false;

  void use(int from, int to) {
    std::fill(used.begin() + from, used.begin() + std::min(to, tokens.size()), true);
  }
  /// With the words of the tokens from `from` up to `to`.
  void add(Fact fact, int from, int to);
};

struct Listing {
  Fact fact;      ///< with no subject yet
  int first = 0;  ///< the token of its first value
};
std::optional<Listing> listed_values(const Parse& parse);

/// The steps, in their order.
void read_formulas(Parse& parse);
void read_mentions(Parse& parse);
void read_predicates(Parse& parse);

}  // namespace myosu::statement
