// One way to read the samples' layout, and what the statement calls each of its values.
#pragma once

#include "check/spec/infer/draft.hpp"
#include "check/statement/facts/facts.hpp"

namespace myosu::statement {

/// A named value of the layout.
struct Field {
  int variable = none;
  bool is_number = false;
  bool is_text = false;
  bool counts_rounds = false;  ///< the T of `until end, T times`
  bool sizes = false;
  bool repeats = false;
  bool starts_line = false;
  int line = 0;
  format::Interval seen;  ///< in the samples; for a text, its lengths

  Subject words;  ///< of the statement
  int mention = none;
  std::vector<int> passed;  ///< mentions with no field of their own, which describe this one too

  /// For an argument of a function: how deep it lies in lists, and its place in a row.
  int depth = 0;
  int column = none;
  bool is_length = false;  ///< of the list at that depth
  Strings aliases;
};

struct Layout {
  format::Draft draft;
  format::Format format;  ///< with no bounds
  std::vector<format::Data> samples;
  std::vector<Field> fields;
  double score = 0;  ///< how well it agrees with the statement

  /// Nothing if a sample does not fit.
  static std::optional<Layout> of(format::Draft draft, const Strings& samples);
  [[nodiscard]] const Field& field(int variable) const {
    return *std::ranges::find(fields, variable, &Field::variable);
  }
  /// Whether the samples make it look like an end of an edge. The draft must have its guesses.
  [[nodiscard]] bool is_vertex(int variable) const;
  [[nodiscard]] Strings spellings_of(const Field& field);
  /// The same with that field as a string, or as one of `words` if there are any.
  [[nodiscard]] std::optional<Layout> retyped(std::size_t field, const Strings& words,
                                              const Strings& inputs);
};

/// Ties the mentions to the fields in their order, and adds to the score.
void align(const Facts& facts, Layout& layout);
/// The last step of that: what the layout's counts and its size add to the score.
double score_counts(const Facts& facts, Layout& layout);
inline constexpr double field_cost = 0.8;
/// The same for the arguments of a function.
void name_arguments(const check::Signature& signature, Layout& layout);

}  // namespace myosu::statement
