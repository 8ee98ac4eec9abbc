#include "check/spec/infer/inferred_model.hpp"

#include "check/spec/infer/draft.hpp"
#include "check/spec/model/input.hpp"
#include "check/spec/shrink/format_model.hpp"

namespace myosu::format {
namespace {

// Each rule reads all of them again, so that their size is bounded.
Strings examples_to_study(const Strings& examples) {
  constexpr std::size_t most_bytes = 150'000;
  Strings kept;
  std::size_t bytes = 0;
  for (const std::string& example : examples) {
    const bool last = &example == &examples.back();
    if (check::is_blank(example) || (!last && bytes + example.size() > most_bytes)) continue;
    bytes += example.size();
    kept.push_back(example);
  }
  return kept;
}

// The layouts come from a few examples, so another may have a letter that those lack.
std::optional<Draft> draft_of(const Strings& examples, const check::Signature* signature) {
  constexpr std::size_t most_layout_bytes = 50'000;
  constexpr double least_share = 0.8;
  const std::string& failing = examples.back();
  Strings few = spread_of(examples);
  if (failing.size() < most_layout_bytes && std::ranges::count(few, failing) == 0)
    few.push_back(failing);
  for (Draft& draft : layouts_from(few, signature, {})) {
    const std::optional<Format> loose = draft.format();
    if (!loose || objection_to(*loose, failing)) continue;
    Strings fitting = examples;
    std::erase_if(
        fitting, [&](const std::string& input) { return objection_to(*loose, input).has_value(); });
    if (static_cast<double>(fitting.size()) >= least_share * static_cast<double>(examples.size()) &&
        add_conditions(draft, fitting))
      return std::move(draft);
  }
  return {};
}

// With each lower bound brought down to `lowest`, and only the guesses that `keeps`.
std::optional<Format> relaxed(Draft draft, Wide lowest, bool (*keeps)(const Draft::Guess&)) {
  std::erase_if(draft.guesses, [&](const Draft::Guess& guess) { return !keeps(guess); });
  for (Draft::Quantity& quantity : draft.quantities) {
    quantity.bounds.low = quantity.natural.nearest(std::min(quantity.bounds.low, lowest));
    quantity.bounds.high = quantity.natural.nearest(std::max(quantity.bounds.high, lowest));
  }
  return draft.format();
}

}  // namespace

std::shared_ptr<const check::InputModel> inferred_model(const Strings& examples,
                                                        const check::Signature* signature,
                                                        bool validated) {
  const InputKind kind{signature != nullptr, validated};
  const Strings studied = examples_to_study(examples);
  const bool readable = !check::is_blank(examples.back()) &&
                        std::ranges::all_of(studied, [](const std::string& text) {
                          return check::find_foreign_byte(text) == text.npos;
                        });
  const std::optional<Draft> draft = readable ? draft_of(studied, signature) : std::nullopt;
  if (!draft) return std::make_shared<TextModel>(kind, studied);
  const Format exact = draft->format().value();
  const auto likely = [](const Draft::Guess& guess) { return !guess.is_doubtful(); };
  const auto indexes = [](const Draft::Guess& guess) { return guess.caps.has_value(); };
  return std::make_shared<FormatModel>(
      kind, FormatModel::Parts{
                .format = kind.validated ? relaxed(*draft, 1, likely).value_or(exact) : exact,
                .looser = relaxed(*draft, kind.validated ? 0 : 1, indexes),
                .examples = studied,
                .assumed = draft->text()});
}

}  // namespace myosu::format
