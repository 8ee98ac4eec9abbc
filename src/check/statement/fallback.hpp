// What the samples show, for all that the statement leaves open or that was not understood.
#pragma once

#include "check/statement/ties/conditions.hpp"

namespace myosu::statement {

class Fallback {
 public:
  Fallback(const Layout& layout, const Conditions& conditions, const Facts& facts);

  /// Those of the draft, as wide as seems safe.
  [[nodiscard]] std::vector<format::Draft::Alphabet> alphabets() const;
  [[nodiscard]] std::vector<format::Draft::Quantity> quantities() const;
  [[nodiscard]] std::vector<format::Claim> guesses() const;

  /// Whether a sentence that was not understood may be about it.
  [[nodiscard]] bool doubts(int variable) const { return doubted_.contains(variable); }
  /// Whether a stated bound or one of `claims` bounds it from that side.
  [[nodiscard]] bool is_limited(int variable, bool upper, const std::vector<Stated>& claims) const;

 private:
  void add_doubts(const Remark& remark);
  [[nodiscard]] bool is_kind(int variable) const;
  [[nodiscard]] bool is_map(int text) const;
  [[nodiscard]] bool counts_from_one(const format::Draft::Guess& guess) const;
  [[nodiscard]] bool keeps(const format::Draft::Guess& guess) const;
  [[nodiscard]] format::Interval seen_on_line(int variable) const;

  const Layout& layout_;
  const Conditions& conditions_;
  const Facts& facts_;
  format::Draft wide_;
  std::set<int> doubted_;
};

}  // namespace myosu::statement
