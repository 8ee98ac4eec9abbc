// Names the values at one place of the samples, and says what kind they are.
#pragma once

#include <map>

#include "check/spec/infer/draft.hpp"
#include "check/spec/notation/printing.hpp"

namespace myosu::format {

/// The single integers that came earlier in the same sample or test case, in their order.
using Earlier = std::vector<std::pair<std::string, std::int64_t>>;

struct Seen {
  std::string text;
  const Earlier* earlier = nullptr;
};

/// Walks through the readings of doubtful places: each asks for its turn in one number.
class ChoicePoints {
 public:
  explicit ChoicePoints(std::size_t variant) : rest_(variant) {}
  /// From 0, the likeliest, to `count` - 1.
  std::size_t choose(std::size_t count) {
    const std::size_t chosen = rest_ % count;
    rest_ /= count;
    return chosen;
  }

 private:
  std::size_t rest_;
};

class FieldNamer {
 public:
  enum class Role : std::uint8_t { tests, single, on_row, list, string };

  /// With `plain`, each token is one number or one string, whatever it looks like.
  FieldNamer(Draft& draft, const Strings& keywords, bool plain)
      : draft_(draft), keywords_(keywords), plain_(plain) {}

  std::string fresh_name(Role role);
  /// The layout's text for these tokens. `in_parts` allows `H":"M`.
  std::string field(const std::vector<Seen>& tokens, Role role, bool in_parts);
  std::optional<std::string> number_field(const std::vector<Seen>& tokens, Role role,
                                          Interval natural);
  /// `length` names their length, if it is known.
  std::string string_field(const std::vector<Seen>& tokens, const std::string& length = "");
  std::string word_field(const std::vector<Seen>& tokens, Role role, bool quoted);
  /// For strings of `solution()` that are made of parts, such as `<H":"M id>`.
  std::optional<std::string> spelt_field(const std::vector<Seen>& strings, Role role);
  /// Whether these strings come from a short list, which the reference or `stated` spells out.
  [[nodiscard]] bool are_keywords(const std::vector<Seen>& strings,
                                  const std::set<std::string>& stated) const;
  void add_quantity(const std::string& name, Interval natural, int places = 0);

 private:
  std::optional<std::string> parted_field(const std::vector<Seen>& tokens, Role role);
  std::optional<std::string> marked_field(const std::vector<Seen>& tokens);
  /// If the reference spells out most of these words: those, with its others that look like them.
  [[nodiscard]] std::optional<std::vector<Seen>> with_keywords(std::vector<Seen> tokens) const;

  Draft& draft_;
  const Strings& keywords_;
  bool plain_;
  std::map<Role, std::size_t> names_given_;
};

struct Length {
  std::int64_t length = 0;
  const Earlier* earlier = nullptr;
};
/// The expressions, such as `N - 1`, that give each of these lengths. The plainest come first.
Strings counts_for(const std::vector<Length>& lengths);

}  // namespace myosu::format
