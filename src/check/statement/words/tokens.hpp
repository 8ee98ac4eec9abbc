// A sentence as numbers, names, signs, cues and other words.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "check/spec/model/interval.hpp"
#include "check/statement/words/phrases.hpp"

namespace myosu::statement {

using format::Wide;

struct Number {
  Wide value = 0;  ///< times ten to the power `places`
  int places = 0;
  /// Copying makes 109 of 10^9. This is the less likely reading of such a number, or else `value`.
  Wide other = 0;
  int power_of_ten = 0;  ///< if it is one, which may be too large for `value`
};

struct Token {
  enum class Kind : std::uint8_t { end, number, name, word, quoted, sign, cue };
  Kind kind{};
  std::string text;  ///< a word has no ending, and a name no underscore
  Cue cue = Cue::none;
  Number number;
  std::size_t base = 0;  ///< the bytes of a name that come before an underscore, if it has one
  bool spelt = false;    ///< a number in words
  bool glued = false;    ///< no space comes before it
  std::size_t from = 0, to = 0;  ///< in the sentence

  [[nodiscard]] bool is(Cue wanted) const { return cue == wanted; }
  [[nodiscard]] bool is(Kind wanted) const { return kind == wanted; }
  [[nodiscard]] bool is(std::string_view sign) const { return kind == Kind::sign && text == sign; }
  [[nodiscard]] bool in(Cue first, Cue last) const { return cue >= first && cue <= last; }
  [[nodiscard]] bool is_relation() const {
    return is("≤") || is("<") || is("≥") || is(">") || is("=") || is("≠");
  }
};

/// Any index past either end gives a token of the kind `end`.
class Tokens {
 public:
  const Token& operator[](int at) const { return at >= 0 && at < size() ? all[at] : end_; }
  [[nodiscard]] int size() const { return static_cast<int>(all.size()); }
  [[nodiscard]] bool has(Cue cue) const { return std::ranges::count(all, cue, &Token::cue) > 0; }

  std::vector<Token> all;

 private:
  Token end_;
};

using Names = std::set<std::string>;

/// Adds the Latin words that the sentence compares, which are then names in every sentence.
void add_compared_names(std::u32string_view sentence, Names& names);
Tokens tokens_of(std::u32string_view sentence, const Names& names);

}  // namespace myosu::statement
