#include "problems/invention.hpp"

#include "format/growth.hpp"

namespace myosu::problems {
namespace {

using namespace check;

FormatCases::Source source_for(const Oracle& oracle) {
  using enum FormatCases::Source;
  return oracle.format ? file : oracle.validator ? grown : guessed;
}

}  // namespace

Invention::Invention(Oracle& oracle, Leads leads, Samples samples, std::uint64_t seed)
    : oracle_(oracle),
      leads_(leads),
      samples_(std::move(samples)),
      cases_(source_for(oracle), oracle, std::move(leads), seed) {}

Words Invention::take_samples(Scheduler& scheduler, const Deadline& late) {
  Words samples = samples_(scheduler, late);
  on_a_worker(scheduler, [&](const Worker& worker) { cases_.add_samples(samples, worker); });
  return samples;
}

std::optional<format::Draft> Invention::choose_draft(Scheduler& scheduler, const Deadline& late) {
  const Words samples = take_samples(scheduler, late);
  if (samples.empty()) return {};
  if (!oracle_.validator)
    on_a_worker(scheduler,
                [&](const Worker& worker) { screen_.emplace(oracle_, leads_, samples, worker); });
  const std::vector<format::Draft> drafts =
      format::drafts_from(samples, oracle_.arity.has_value(), leads_.clues.words);
  if (drafts.empty()) return {};
  const auto legal = [&](const std::string& input, const Worker& worker) {
    return screen_ ? screen_->passes(input, worker) : oracle_.validates(input, worker);
  };
  // Compiling the reference once more may have taken all the time.
  return likeliest(drafts, legal, scheduler, late.renewed());
}

void Invention::use(const format::Draft& draft) {
  std::optional<format::Format> parsed = draft.parsed();
  if (!parsed) return;
  cases_.use(std::make_shared<const format::Format>(std::move(*parsed)));
  assumed_ = draft.text();
}

// A validator that takes a line of nonsense vouches for nothing that is made here.
void Invention::grow(Scheduler& scheduler, const Deadline& late) {
  on_a_worker(scheduler, [&](const Worker& worker) {
    idle_ = oracle_.validates("0 x 0\n~\n", worker) && oracle_.validates("", worker);
  });
  if (idle_) return;
  draft_ = choose_draft(scheduler, late);
  if (!draft_) return;
  const Deadline growing = late.renewed();
  on_a_worker(scheduler, [&](const Worker& worker) {
    use(format::grown(
        *draft_, [&](const std::string& input) { return oracle_.validates(input, worker); },
        growing));
  });
}

// The safest cases come first, so that what is reported is as likely to be legal as it can be.
std::vector<Stage> Invention::guessed_stages() {
  using enum format::Daring;
  constexpr std::int64_t most_cells = 200'000;
  const auto dare = [this](format::Daring daring, Stage stage) {
    return after(
        [this, daring](Scheduler&, const Deadline&) {
          if (draft_) use(loosened(*draft_, daring, leads_.clues));
        },
        std::move(stage));
  };
  const auto choose = [this](Scheduler& scheduler, const Deadline& late) {
    draft_ = choose_draft(scheduler, late);
  };
  return {after(choose, dare(close, cases_.random(0.12, 0.7))),
          dare(smaller, cases_.tiny(0.2)),
          cases_.random(0.32, 0.7),
          dare(rounded, cases_.random(0.45, 0.8)),
          cases_.traced(0.53, 0.8),
          cases_.traced(0.6, 0.8),
          cases_.traced(0.65, 0.8),
          cases_.random(0.75, 0.8),
          dare(larger, cases_.random(0.88, 1)),
          cases_.limits(0.95, most_cells),
          cases_.random(1, 1)};
}

std::vector<Stage> Invention::stages(double from, double to, const std::function<bool()>& wanted) {
  const bool guessing = !oracle_.format && !oracle_.validator;
  std::vector<Stage> stages = guessing ? guessed_stages() : cases_.all(from, to);
  const auto start = [this, wanted, guessing](Scheduler& scheduler, const Deadline& late) {
    idle_ = !wanted();
    if (idle_ || guessing) return;
    if (!oracle_.format) {
      grow(scheduler, late);
      return;
    }
    take_samples(scheduler, late);
    cases_.use(oracle_.format);
  };
  for (Stage& stage : stages) {
    stage.prepare = [this, own = stage.prepare, count = stage.count](
                        Scheduler& scheduler, const Deadline& late) -> std::size_t {
      const std::size_t planned = idle_ ? 0 : own ? own(scheduler, late) : count;
      return idle_ ? 0 : planned;
    };
  }
  stages[0] = after(start, stages[0]);
  return stages;
}

bool Invention::trusts(const Case& test, const Worker& worker) const {
  return !test.guessed || !screen_ || screen_->passes(test, worker);
}

}  // namespace myosu::problems
