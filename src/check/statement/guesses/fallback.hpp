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

  /// The stated one, or else that guess.
  [[nodiscard]] std::u32string alphabet_of(int text) const;
  /// The first number, which most often counts the things that later values pick among. `none` if
  /// the input has no sizes.
  [[nodiscard]] int main_size() const { return main_size_; }
  /// Whether the statement gives it no upper bound.
  [[nodiscard]] bool is_open(int variable) const {
    return !is_limited(variable, true, conditions_.others);
  }
  /// Whether the statement bounds it by another value.
  [[nodiscard]] bool is_stated_index(int variable) const;
  /// Whether neither the statement nor a guess makes its edges a tree or connected.
  [[nodiscard]] bool is_open_graph(int end) const;

  /// Whether a sentence that was not understood may be about it.
  [[nodiscard]] bool doubts(int variable) const { return doubted_.contains(variable); }
  /// Whether a stated bound or one of `claims` bounds it from that side.
  [[nodiscard]] bool is_limited(int variable, bool upper, const std::vector<Stated>& claims) const;

 private:
  void add_doubts(const Remark& remark);
  [[nodiscard]] bool is_kind(int variable) const;
  [[nodiscard]] bool is_map(int text) const;
  [[nodiscard]] bool counts_from_one(const format::Draft::Guess& guess) const;

  [[nodiscard]] bool may_be_index(int variable) const;
  [[nodiscard]] bool runs_up_to(int variable, const format::Expression& limit) const;
  [[nodiscard]] bool keeps(const format::Draft::Guess& guess) const;
  [[nodiscard]] std::optional<bool> keeps_relation(const format::Draft::Guess& guess) const;
  [[nodiscard]] bool keeps_distinct(const format::Draft::Guess& guess) const;
  [[nodiscard]] format::Interval seen_on_line(int variable) const;

  const Layout& layout_;
  const Conditions& conditions_;
  const Facts& facts_;
  format::Draft wide_;
  std::set<int> doubted_;
  int main_size_ = none;
};

}  // namespace myosu::statement
