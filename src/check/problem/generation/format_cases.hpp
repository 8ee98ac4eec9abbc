// The stages of a search whose cases come from a format: a file's, a statement's, a grown or a
// guessed one.
#pragma once

#include "check/problem/generation/corpus.hpp"
#include "check/problem/generation/reach_tracker.hpp"
#include "check/problem/helpers/oracle.hpp"
#include "check/spec/generate/cases.hpp"
#include "check/spec/shrink/format_model.hpp"

namespace myosu::problems {

class FormatCases {
 public:
  enum class Source : std::uint8_t { file, statement, grown, guessed };

  FormatCases(Source source, Oracle& oracle, Instrumentation instrumentation, std::uint64_t seed);

  /// For the stages that follow, whose cases carry it. A written format is given only once.
  /// Until then they can only vary the samples.
  void use(format::FormatModel::Parts format);
  void add_samples(const check::Strings& samples, const check::Worker& worker);

  /// Each of these ends at the share `until` of the budget.
  check::Stage tiny(double until);
  /// Some are made afresh, and some from the corpus. `reach` is as for format::random_style.
  check::Stage random(double until, double reach);
  /// The same, and what reaches new code joins the corpus when the next such stage starts.
  check::Stage traced(double until, double reach);
  /// The largest cases that have no more than about that many values.
  check::Stage limits(double until, std::int64_t cells);

  /// For each bound of a file or a statement that no case has reached yet, the smallest case that
  /// does.
  check::Stage bounds(double until);
  [[nodiscard]] check::Reach reach() const;

  /// All of them, for a format that is more than a guess, in the budget from `from` to `to`.
  std::vector<check::Stage> all(double from, double to);

 private:
  struct Seen {
    std::size_t hash = 0;
    std::uint64_t turn = 0;
  };
  using Draw = std::function<check::Drawn(std::size_t index, std::uint64_t turn, Random&,
                                          const check::Worker&)>;

  check::Stage stage(check::Origin origin, std::size_t count, double until, Draw draw);
  check::Drawn random_case(double reach, std::uint64_t turn, Random& random,
                           const check::Worker& worker);
  check::Drawn limit_case(format::Style style, std::uint64_t turn, Random& random,
                          const check::Worker& worker);
  check::Drawn answer(const std::optional<std::string>& input, bool large, std::uint64_t turn,
                      const check::Worker& worker);
  check::Drawn unless_illegal(check::Drawn unanswered, const check::Outcome& outcome, bool large);
  [[nodiscard]] bool is_written() const { return source_ <= Source::statement; }
  bool came_earlier(const std::string& input, std::uint64_t turn);

  Source source_;
  Oracle& oracle_;
  Instrumentation instrumentation_;
  std::uint64_t seed_;
  std::shared_ptr<const format::FormatModel> model_;
  std::optional<format::TextModel> samples_model_;
  Corpus corpus_;
  std::optional<ReachTracker> tracker_;  // if the format is written down
  bool few_inputs_ = false;              // `tiny_` has all that it allows
  std::vector<format::Pin> missing_bounds_;
  check::Strings tiny_;
  std::vector<format::Style> limit_styles_;
  double small_seconds_;  // what the reference gets for a small case
  std::uint64_t stages_ = 0;
  std::mutex mutex_;
  std::vector<Seen> seen_;
  std::size_t too_slow_bytes_ =
      SIZE_MAX;  // the smallest large case that the reference timed out on
};

/// `stage`, which first calls `setup`.
check::Stage after(std::function<void(check::Scheduler&, const check::Deadline&)> setup,
                   check::Stage stage);
/// Runs `work` on a warm worker.
void on_a_worker(check::Scheduler& scheduler,
                 const std::function<void(const check::Worker&)>& work);

}  // namespace myosu::problems
