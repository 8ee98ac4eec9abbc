// A format guessed from samples. Its bounds, alphabets and guesses stay apart, so that each can be
// widened or dropped.
#pragma once

#include <myosu/common.hpp>
#include <variant>

#include "check/input/signature.hpp"
#include "check/spec/infer/grammar.hpp"
#include "check/spec/model/format.hpp"

namespace myosu::format {

/// `left` is first totalled over its list, if `total` says so.
struct Comparison {
  enum class Total : std::uint8_t { none, sum, count };
  Expression left;
  Condition::Relation relation{};
  Expression right;
  Total total{};
  std::int64_t counted = 0;
  bool swapped = false;  ///< the relation holds from right to left
};
struct TraitClaim {
  Trait::Kind kind{};
  std::vector<int> names;
  Expression vertices;
};
struct ValueClaim {
  int variable = none;
  std::vector<std::int64_t> options;
  std::optional<int> parity;
  bool no_leading_zero = false;
};
/// What a guess says.
using Claim = std::variant<Comparison, TraitClaim, ValueClaim>;

/// Throws Error if it cannot be said of these variables.
void add_claim(Format& format, const Claim& claim, const Evidence& evidence);
/// As a line of a format file.
std::string claim_notation(Format format, const Claim& claim);

/// The names of those rules of rules.cpp whose guesses other code tells apart.
namespace rule {
inline constexpr std::string_view relation = "relation", few_values = "few values", sum = "sum",
                                  parts = "parts of a whole", letter_counts = "letter counts",
                                  edges = "edges";
}  // namespace rule

struct Draft {
  /// A number, or a string's length.
  struct Quantity {
    std::string name;
    int places = 0;
    Interval natural;  ///< what its kind allows, such as 0 to 59 for minutes
    bool is_length = false;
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
    int variable = none;
  };
  /// A claim that holds in every sample.
  struct Guess {
    Claim claim;
    Evidence evidence;
    std::optional<Claim> weaker;  ///< what may be true in its place
    /// The quantity that it bounds from above, and the one that it bounds it by.
    std::optional<std::pair<std::size_t, std::size_t>> caps;

    [[nodiscard]] bool is_doubtful() const { return evidence.bits < 2; }
    [[nodiscard]] bool is(Trait::Kind kind) const {
      const auto* trait = std::get_if<TraitClaim>(&claim);
      return trait != nullptr && trait->kind == kind;
    }
  };

  /// The lines above `where`, and those below it that give kinds of values and counted lengths.
  Strings layout, facts;
  Format base;  ///< those lines, not yet settled
  std::vector<Alphabet> alphabets;
  std::vector<Quantity> quantities;
  std::vector<Guess> guesses;

  /// Throws Error if a guess cannot be said.
  [[nodiscard]] Format unsettled() const;
  /// Nothing if its parts contradict one another.
  [[nodiscard]] std::optional<Format> format() const;
  /// As a format file with no comments.
  [[nodiscard]] std::string text() const;
};

/// As many of these inputs as a draft needs, of all sizes but the large, the smallest first.
Strings spread_of(Strings all);

/// A few readings of the samples, the likeliest first, with the samples' own ranges. `signature` is
/// null for standard input. `keywords` are the words that the programs spell out.
std::vector<Draft> drafts_from(const Strings& samples, const check::Signature* signature,
                               const Strings& keywords = {});

/// The first step of that. These drafts have `base`, the widest bounds and no guesses. With a
/// statement to choose among them, less likely layouts are given too.
std::vector<Draft> layouts_from(const Strings& samples, const check::Signature* signature,
                                const Strings& keywords,
                                const structure::StatedLayout* stated = nullptr);
/// Makes `base` from the lines. False if they are no format.
bool read_layout(Draft& draft);
/// The second step, by the rules of rules.cpp. False if a sample does not fit.
bool add_conditions(Draft& draft, const Strings& samples);

/// What the programs' sources say.
struct SourceHints {
  std::vector<std::int64_t> constants;    ///< of both, ascending
  std::u32string letters;                 ///< that the reference names one by one
  std::vector<std::int64_t> array_sizes;  ///< ascending
  Strings words;                          ///< the reference's literals that are one word
  bool minus_one = true;                  ///< the reference spells out -1
};

/// How far from the samples a case may go. Each step includes those before it.
enum class Widening : std::uint8_t { close, smaller, rounded, larger };
Draft widened_draft(const Draft& samples, Widening widening, const SourceHints& hints);

/// A format file for the user to finish.
std::string file_for(const Draft& draft, Language language);

}  // namespace myosu::format
