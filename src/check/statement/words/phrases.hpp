// What the phrases of a statement mean. Each human language has a table from its phrases to these
// cues, and all later steps see only the cues.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace myosu::statement {

enum class Cue : std::uint8_t {
  none,
  filler,  ///< it says nothing of the values, and is dropped

  // The frame of a sentence.
  topic,    ///< the words before it are what the sentence is about
  subject,  ///< the same, but only if there is no topic
  object,
  of,       ///< after the owner, as in Korean
  of_next,  ///< before the owner, as in English
  also,
  either,
  gives,
  consists,
  means,
  permits,
  condition,
  example,
  negation,
  only,
  promise,    ///< something holds of every input
  guarantee,  ///< the same, so plainly that it counts in any section
  hard,       ///< a property that no rule reads, such as "convex"
  prime,      ///< two of those that a guess can keep to
  power,

  // The layout.
  first_line,
  next_line,
  lines,    ///< after a count of lines
  counter,  ///< after a count of anything else
  ordinal,
  tests,
  ends,

  // Comparisons before their number, and then the same four after it.
  at_most,
  below,
  at_least,
  above,
  at_most_after,
  below_after,
  at_least_after,
  above_after,
  range,  ///< before its two ends
  to,
  range_after,
  equals,
  int_range,

  // Nouns, and the words that go with them.
  integer,
  string,
  character,
  element,
  length,
  absolute,
  sum,
  number_of,
  answer,
  that,  ///< it points back
  all,

  // Properties.
  positive,
  non_negative,
  non_empty,
  odd,
  even,
  multiple,
  distinct,
  same,
  ascending,
  increasing,  ///< strictly
  descending,
  permutation,
  tree,
  connected,
  self_loop,
  multi_edge,
  symmetric,
  no_leading_zero,
  lower_case,
  upper_case,
  letters,
  digits,
  spaces,

  // Of the output.
  error,
  any_answer,
  also_right,  ///< in the explanation of a sample
  at_random,
  any_order,
  any_case,
  interactive,
};

struct PhraseRow {
  Cue cue{};
  /// Between bars. A final `*` takes the rest of the word too. In a language that may leave out
  /// its spaces, a space here is optional.
  std::u32string_view phrases;
  Cue then = Cue::none;  ///< a second cue that the phrase stands for
};

struct NumberWord {
  std::u32string_view word;
  std::int64_t value = 0;
};

struct PhraseTable {
  std::span<const PhraseRow> phrases;
  std::span<const PhraseRow> endings;  ///< that are written on the end of any word
  std::span<const NumberWord> numerals;
  std::span<const NumberWord> multipliers;  ///< after digits

  /// Parts of nouns, between bars, that tell what a value is for.
  struct Nouns {
    std::string_view index;  ///< it picks one of the things that a size counts
    std::string_view place;
    std::string_view square;
    std::string_view query;
    std::string_view answer;  ///< what is asked for, and so no part of the input
  } nouns;
};

const PhraseTable& english();
const PhraseTable& korean();
const PhraseTable& japanese();

using NounKind = std::string_view PhraseTable::Nouns::*;
/// In any of the languages.
bool has_noun_of(NounKind kind, std::span<const std::string> nouns);

}  // namespace myosu::statement
