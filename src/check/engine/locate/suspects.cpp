// The weights were tuned on real submissions, against the lines that their authors changed.
#include "check/engine/locate/suspects.hpp"

#include <cmath>

namespace myosu::check {
namespace {

constexpr std::size_t least_passing = 3;  // for a contrast with the failing cases

double share(std::size_t part, std::size_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

// Each kind of evidence adds its best piece to a line's score, and the weightiest gives the reason.
class Scores {
 public:
  void add(const Suspect& suspect, double weight) {
    auto& [best, held] = lines_[suspect.line][suspect.reason];
    if (weight <= best) return;
    best = weight;
    held = suspect;
  }

  [[nodiscard]] std::vector<Suspect> ranked() const {
    std::multimap<double, Suspect, std::greater<>> by_score;
    for (const auto& [line, reasons] : lines_) {
      double score = 0;
      const Piece* weightiest = &reasons.begin()->second;
      for (const auto& [reason, piece] : reasons) {
        score += piece.first;
        if (piece.first > weightiest->first) weightiest = &piece;
      }
      if (score > 0) by_score.emplace(score, weightiest->second);
    }
    // A line far behind the first is named only by chance.
    constexpr double least_share = 0.4;
    constexpr double strong = 0.8;
    std::vector<Suspect> suspects;
    for (const auto& [score, suspect] : by_score) {
      if (score >= std::min(least_share * by_score.begin()->first, strong))
        suspects.push_back(suspect);
    }
    return suspects;
  }

 private:
  using Piece = std::pair<double, Suspect>;
  std::map<int, std::map<Suspect::Reason, Piece>> lines_;
};

// Some edit of nearly any line mends one case by luck.
bool is_evidence(const Effect& effect) {
  constexpr std::size_t several = 3;
  if (effect.mended == 0) return false;
  if (effect.broken == 0)
    return effect.mended == effect.failing || (effect.passing > 0 && effect.mended >= several);
  return effect.mended >= several && 2 * effect.mended >= effect.failing &&
         10 * effect.broken <= effect.passing;
}

// How much more often failing cases run the line than passing ones do, up to 1.
double contrast_of(const Suspect& suspect) {
  return share(suspect.failing_hit, suspect.failing) - share(suspect.passing_hit, suspect.passing);
}

// A lesser contrast backs other evidence, but by itself it mostly picks the fault's neighbours.
bool rests_on_faint_contrast(const Suspect& suspect) {
  constexpr double least_alone = 0.8;
  return suspect.reason == Suspect::Reason::coverage && contrast_of(suspect) < least_alone;
}

void score_by_coverage(const Evidence& evidence, Scores& scores) {
  constexpr double weight = 0.3;
  constexpr double least_contrast = 0.25;
  const auto count = [](const std::vector<Example>& examples, std::optional<int> line) {
    return static_cast<std::size_t>(std::ranges::count_if(examples, [&](const Example& example) {
      return line ? example.lines.contains(*line) : !example.lines.empty();
    }));
  };
  for (const int line : evidence.failing[0].lines) {
    const Suspect suspect{.line = line,
                          .reason = Suspect::Reason::coverage,
                          .failing_hit = count(evidence.failing, line),
                          .failing = count(evidence.failing, {}),
                          .passing_hit = count(evidence.passing, line),
                          .passing = count(evidence.passing, {})};
    const double contrast = contrast_of(suspect);
    if (suspect.passing >= least_passing && contrast >= least_contrast)
      scores.add(suspect, weight * contrast);
  }
}

}  // namespace

double merit_of(const Effect& effect) {
  constexpr double if_any_breaks = 0.6;
  constexpr double steepness = 4;
  return share(effect.mended, effect.failing) * (effect.broken > 0 ? if_any_breaks : 1) *
         std::pow(1 - share(effect.broken, effect.passing), steepness);
}

std::vector<Suspect> rank_suspects(const Finding& fault, const Witnessed& witnessed,
                                   const Evidence& evidence, const std::vector<Effect>& effects) {
  using enum Suspect::Reason;
  constexpr std::size_t most_suspects = 3;
  constexpr double certain = 10;
  constexpr double changes_weight = 0.15;
  constexpr double lost_for_each_kind = 0.01;
  Scores scores;
  if (witnessed.crash_line > 0) scores.add({witnessed.crash_line, crash}, 2 * certain);
  if (witnessed.costly) scores.add(*witnessed.costly, 2 * certain);
  if (fault.sanitizer && fault.sanitizer->line > 0)
    scores.add({fault.sanitizer->line, fault.cause == Cause::overflow ? overflow : undefined},
               certain);
  for (const Effect& effect : effects) {
    Suspect suspect{effect.edit.line(), effect.mended > 0 ? mends : changes_output,
                    effect.edit.kind,   effect.mended,
                    effect.failing,     effect.broken,
                    effect.passing};
    double weight =
        merit_of(effect) * (1 - lost_for_each_kind * static_cast<int>(effect.edit.kind));
    for (const Change& change : is_evidence(effect) ? effect.edit.changes : std::vector<Change>()) {
      suspect.line = change.line;
      scores.add(suspect, weight);
      weight *= 0.9;
    }
    if (effect.broken == 0 && effect.passing >= least_passing)
      scores.add({.line = effect.edit.line(), .reason = changes_output, .passing = effect.passing},
                 changes_weight);
  }
  score_by_coverage(evidence, scores);
  std::vector<Suspect> suspects = scores.ranked();
  std::erase_if(suspects, rests_on_faint_contrast);
  // Weak evidence that is shared by several lines picks none of them.
  const auto is_weak = [](const Suspect& suspect) { return suspect.reason == changes_output; };
  if (suspects.size() > 1 && std::ranges::all_of(suspects, is_weak)) suspects.clear();
  suspects.resize(std::min(suspects.size(), most_suspects));
  return suspects;
}

}  // namespace myosu::check
