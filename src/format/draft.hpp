// A format guessed from samples, kept as lines of the notation so that its parts can be loosened.
#pragma once

#include <myosu/common.hpp>

#include "format/format.hpp"

namespace myosu::format {

struct Draft {
  /// A number, or a string's length.
  struct Quantity {
    std::string name;  ///< as the notation has it: `N` or `|S|`
    int places = 0;
    Interval natural;  ///< what its kind allows, such as 0 to 59 for minutes
    Interval bounds;
    int variable = none;
    bool sizes = false;
    std::size_t seen = 0;         ///< how many values
    std::size_t seen_lowest = 0;  ///< and how many of them are the lowest
  };
  struct Alphabet {
    std::string name;
    std::u32string letters;  ///< ascending
    std::size_t longest = 0;
    std::size_t seen = 0;  ///< how many letters, with repeats
  };
  /// A condition that holds in every sample.
  struct Guess {
    std::string line;
    double evidence = 0;  ///< in bits: how unlikely that would be by chance
    std::string weaker;   ///< what may be true in its place
    /// The quantity that it bounds from above, and the one that it bounds it by.
    std::optional<std::pair<std::size_t, std::size_t>> caps;

    [[nodiscard]] bool is_doubtful() const { return evidence < 2; }
  };

  Words layout;
  Words facts;  ///< the kinds of values, and the lengths that a count gives
  std::vector<Alphabet> alphabets;
  std::vector<Quantity> quantities;
  std::vector<Guess> guesses;

  /// The lines below `where`, in groups: facts and alphabets, bounds, guesses.
  [[nodiscard]] std::array<Words, 3> conditions() const;
  [[nodiscard]] std::string text() const;
  /// Nothing if its lines contradict one another.
  [[nodiscard]] std::optional<Format> parsed() const;
};

/// As many of these inputs as a draft needs, of all sizes but the large, the smallest first.
Words spread_of(Words all);

/// A few readings of the samples, the likeliest first, with the samples' own ranges. `arguments`:
/// they are those of `solution()`. `keywords` are the words that the programs spell out.
std::vector<Draft> drafts_from(const Words& samples, bool arguments, const Words& keywords = {});

/// The two steps of that. Layouts have no bounds yet. The second is false if a sample does not fit.
std::vector<Draft> layouts_from(const Words& samples, bool arguments, const Words& keywords);
bool add_conditions(Draft& draft, const Words& samples);

/// What the programs' sources say.
struct Clues {
  std::vector<std::int64_t> constants;  ///< of both, ascending
  std::u32string letters;               ///< that the reference names one by one
  std::vector<std::int64_t> rooms;      ///< the rows that their arrays have room for, ascending
  Words words;                          ///< the reference's literals that are one word
  bool minus_one = true;                ///< the reference spells out -1
};

/// How far from the samples a case may go.
enum class Daring : std::uint8_t { close, smaller, rounded, larger };
Draft loosened(const Draft& samples, Daring daring, const Clues& clues);

/// A format file for the user to finish.
std::string file_for(const Draft& draft, Language language);

}  // namespace myosu::format
