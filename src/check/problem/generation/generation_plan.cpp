#include "check/problem/generation/generation_plan.hpp"

#include "check/spec/infer/growth.hpp"

namespace myosu::problems {
namespace {

using namespace check;

FormatCases::Source source_for(const Oracle& oracle) {
  using enum FormatCases::Source;
  return oracle.format              ? file
         : !oracle.readings.empty() ? statement
         : oracle.validator         ? grown
                                    : guessed;
}

}  // namespace

GenerationPlan::GenerationPlan(Oracle& oracle, Instrumentation instrumentation, Samples samples,
                               std::uint64_t seed)
    : oracle_(oracle),
      instrumentation_(instrumentation),
      samples_(std::move(samples)),
      cases_(source_for(oracle), oracle, std::move(instrumentation), seed) {}

void GenerationPlan::add_samples(const Strings& samples, Scheduler& scheduler) {
  on_a_worker(scheduler, [&](const Worker& worker) { cases_.add_samples(samples, worker); });
}

void GenerationPlan::add_filter(const Strings& samples, Scheduler& scheduler) {
  if (oracle_.validator || oracle_.references.empty()) return;
  on_a_worker(scheduler, [&](const Worker& worker) {
    filter_.emplace(oracle_, instrumentation_, samples, worker);
  });
}

bool GenerationPlan::seems_legal(const std::string& input, const Worker& worker) const {
  return filter_ ? filter_->passes(input, worker) : oracle_.validates(input, worker);
}

void GenerationPlan::choose_reading(Scheduler& scheduler, const Deadline& late) {
  const Strings samples = samples_(scheduler, late);
  add_filter(samples, scheduler);
  if (filter_ || oracle_.validator)
    reading_ = likeliest(oracle_.readings, std::bind_front(&GenerationPlan::seems_legal, this),
                         scheduler, late.renewed());
  const statement::Reading& reading = oracle_.readings[reading_];
  cases_.use({.format = reading.format, .assumed = reading.file(Language::english)});
  add_samples(samples, scheduler);
}

std::optional<format::Draft> GenerationPlan::choose_draft(Scheduler& scheduler,
                                                          const Deadline& late) {
  const Strings samples = samples_(scheduler, late);
  if (samples.empty()) return {};
  add_samples(samples, scheduler);
  add_filter(samples, scheduler);
  const std::vector<format::Draft> drafts =
      format::drafts_from(samples, oracle_.called(), instrumentation_.hints.words);
  if (drafts.empty()) return {};
  // Compiling the reference once more may have taken all the time.
  return likeliest(drafts, std::bind_front(&GenerationPlan::seems_legal, this), scheduler,
                   late.renewed());
}

void GenerationPlan::use(const format::Draft& draft) {
  if (std::optional<format::Format> format = draft.format())
    cases_.use({.format = std::move(*format), .assumed = draft.text()});
}

// A validator that takes a line of nonsense says nothing about the cases that are made here.
void GenerationPlan::grow(Scheduler& scheduler, const Deadline& late) {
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
std::vector<Stage> GenerationPlan::guessed_stages() {
  using enum format::Widening;
  constexpr std::int64_t most_cells = 200'000;
  const auto widen = [this](format::Widening widening, Stage stage) {
    return after(
        [this, widening](Scheduler&, const Deadline&) {
          if (draft_) use(widened_draft(*draft_, widening, instrumentation_.hints));
        },
        std::move(stage));
  };
  const auto choose = [this](Scheduler& scheduler, const Deadline& late) {
    draft_ = choose_draft(scheduler, late);
  };
  return {after(choose, widen(close, cases_.random(0.12, 0.7))),
          widen(smaller, cases_.tiny(0.2)),
          cases_.random(0.32, 0.7),
          widen(rounded, cases_.random(0.45, 0.8)),
          cases_.traced(0.53, 0.8),
          cases_.traced(0.6, 0.8),
          cases_.traced(0.65, 0.8),
          cases_.random(0.75, 0.8),
          widen(larger, cases_.random(0.88, 1)),
          cases_.limits(0.95, most_cells),
          cases_.random(1, 1)};
}

std::vector<Stage> GenerationPlan::stages(double from, double to,
                                          const std::function<bool()>& wanted) {
  const bool guessing = source_for(oracle_) == FormatCases::Source::guessed;
  std::vector<Stage> stages = guessing ? guessed_stages() : cases_.all(from, to);
  const auto start = [this, wanted, guessing](Scheduler& scheduler, const Deadline& late) {
    idle_ = !wanted();
    if (idle_ || guessing) return;
    if (oracle_.format) {
      std::string text;
      for (const std::string& line : oracle_.format->lines) text += line + "\n";
      cases_.use({.format = *oracle_.format, .assumed = text});
      add_samples(samples_(scheduler, late), scheduler);
    } else if (!oracle_.readings.empty()) {
      choose_reading(scheduler, late);
    } else {
      grow(scheduler, late);
    }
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

bool GenerationPlan::trusts(const Case& test, const Worker& worker) const {
  return !test.guessed() || !test.answered || !filter_ || filter_->passes(test, worker);
}

}  // namespace myosu::problems
