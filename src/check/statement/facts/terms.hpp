// Formulas and noun phrases.
#pragma once

#include "check/statement/facts/facts.hpp"

namespace myosu::statement {

/// Each function takes what it returns, or else leaves `at` where it was.
class TermReader {
 public:
  TermReader(const Tokens& tokens, int at) : at(at), tokens_(tokens) {}

  /// With `nouns`, words such as "the length of the string" may stand for a value.
  std::optional<Term> term(bool nouns = false);
  /// Comparisons in signs, such as `1 ≤ a, b ≤ N`, as one fact for each pair.
  std::optional<std::vector<Fact>> chain();

  int at;

 private:
  [[nodiscard]] const Token& next(int ahead = 0) const { return tokens_[at + ahead]; }
  bool take(std::string_view sign);
  std::optional<Term> sum();
  std::optional<Term> product();
  std::optional<Term> power();
  std::optional<Term> primary();
  std::optional<Term> call();
  Term named();
  std::optional<Term> described();
  std::vector<Term> group(bool first, bool open);

  const Tokens& tokens_;
  bool nouns_ = false;
  int depth_ = 0;
};

bool is_noun(const Token& token);
/// What the words from `from` up to `to` refer to: one term for each name among them, or else one
/// for the whole.
std::vector<Term> noun_phrase(const Tokens& tokens, int from, int to);
Subject description_of(const Tokens& tokens, int from, int to);

}  // namespace myosu::statement
