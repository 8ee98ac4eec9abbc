// What the guesses of a layout share: those from lines, and those from arguments.
#pragma once

#include <algorithm>
#include <deque>

#include "check/spec/infer/draft_fields.hpp"
#include "check/spec/infer/grammar.hpp"

namespace myosu::format {

/// A line or a list in a sample.
struct Occurrence {
  const structure::Node* node;
  Earlier* earlier;
};
using Occurrences = std::vector<Occurrence>;

inline std::vector<Length> lengths_of(const Occurrences& lists) {
  std::vector<Length> lengths;
  for (const auto& [node, earlier] : lists) lengths.push_back({std::ssize(node->items), earlier});
  return lengths;
}

inline bool one_length(const Occurrences& lists) {
  return std::ranges::all_of(lists, [&](const Occurrence& list) {
    return list.node->items.size() == lists[0].node->items.size();
  });
}

inline Occurrences items_of(const Occurrences& lists, std::size_t from = 0,
                            std::size_t to = SIZE_MAX) {
  Occurrences items;
  for (const auto& [node, earlier] : lists) {
    for (std::size_t i = from; i < std::min(to, node->items.size()); ++i)
      items.push_back({&node->items[i], earlier});
  }
  return items;
}

inline std::vector<Seen> texts_of(const Occurrences& leaves) {
  std::vector<Seen> tokens;
  for (const auto& [node, earlier] : leaves) tokens.push_back({node->text, earlier});
  return tokens;
}

inline bool all_integers(const Occurrences& leaves) {
  return std::ranges::all_of(
      leaves, [](const Occurrence& leaf) { return leaf.node->integer().has_value(); });
}

/// One guess. Each `variant` decides the doubtful points in another way.
struct LayoutGuess {
  std::size_t variant = 0;
  const Strings& keywords;
  bool plain = false;
  const structure::StatedLayout* stated = nullptr;
};

/// The functions of its heirs return nothing where the notation has no way to say what the samples
/// show.
class LayoutGuesser {
 public:
  explicit LayoutGuesser(const LayoutGuess& guess)
      : choices(guess.variant), namer_(draft, guess.keywords, guess.plain), plain_(guess.plain) {}

  Draft draft;
  ChoicePoints choices;

 protected:
  void remember(const std::string& name, const Occurrences& leaves) {
    if (!all_integers(leaves) || draft.quantities.empty() || draft.quantities.back().name != name)
      return;
    for (const auto& [node, earlier] : leaves) earlier->emplace_back(name, node->value());
  }

  FieldNamer namer_;
  bool plain_;
  std::deque<structure::Node> trees_;
  std::deque<Earlier> earlier_;
};

/// Nothing if the samples' arguments have no layout.
std::optional<Draft> layout_of_arguments(const Strings& samples, const check::Signature& signature,
                                         const LayoutGuess& guess);

}  // namespace myosu::format
