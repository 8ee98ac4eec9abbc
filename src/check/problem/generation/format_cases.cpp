#include "check/problem/generation/format_cases.hpp"

#include "check/report/wording.hpp"
#include "messages/check.hpp"

namespace myosu::problems {
namespace {

using namespace check;

constexpr std::size_t most_random = 10'000;  // in one stage
constexpr std::size_t most_tiny = 3000;
constexpr std::size_t least_large_bytes = 1000;
constexpr double least_small_seconds = 0.3;

Drawn dropped(Drawn::Dropped why) { return {.dropped = why}; }

}  // namespace

Stage after(std::function<void(Scheduler&, const Deadline&)> setup, Stage stage) {
  stage.prepare = [setup = std::move(setup), own = stage.prepare, count = stage.count](
                      Scheduler& scheduler, const Deadline& late) {
    setup(scheduler, late);
    return own ? own(scheduler, late) : count;
  };
  return stage;
}

void on_a_worker(Scheduler& scheduler, const std::function<void(const Worker&)>& work) {
  const auto job = [&](std::size_t, const Worker& worker) {
    work(worker);
    return false;
  };
  scheduler.first_hit(0, 1, job, {});
}

FormatCases::FormatCases(Source source, Oracle& oracle, Instrumentation instrumentation,
                         std::uint64_t seed)
    : source_(source),
      oracle_(oracle),
      instrumentation_(std::move(instrumentation)),
      seed_(seed),
      small_seconds_(2 * least_small_seconds),
      seen_(std::size_t{1} << 16) {}

void FormatCases::use(format::FormatModel::Parts format) {
  model_ = std::make_shared<format::FormatModel>(oracle_.input_kind(), std::move(format));
  if (!is_written()) return;
  tracker_.emplace(model_->format);
  tiny_ = format::tiny_cases(model_->format, most_tiny, &few_inputs_);
  if (few_inputs_) tracker_->expect_all(tiny_);
}

Reach FormatCases::reach() const {
  Reach reach = tracker_ ? tracker_->reach() : Reach{.largest_missing = is_written()};
  if (model_) reach.assumed = model_->assumed();
  return reach;
}

void FormatCases::add_samples(const Strings& samples, const Worker& worker) {
  if (samples.empty()) return;
  corpus_.add_samples(samples);
  samples_model_.emplace(oracle_.input_kind(), samples);
  // A cold run may be wanted for any case, and a table that it first fills takes the same for all.
  if (!oracle_.references.empty())
    small_seconds_ =
        least_small_seconds + 3 * oracle_.ask(samples[0], worker.cold(), forever).usage.seconds;
  for (const std::string& sample : samples) {
    came_earlier(sample, 0);
    if (tracker_) tracker_->add(sample);
  }
}

// A later input takes the place of an earlier one with its slot, so a repeat may go unseen.
bool FormatCases::came_earlier(const std::string& input, std::uint64_t turn) {
  const std::size_t hash = std::hash<std::string>()(input);
  const std::lock_guard lock(mutex_);
  Seen& seen = seen_[hash % seen_.size()];
  if (seen.hash == hash && seen.turn < turn) return true;
  seen = {hash, turn};
  return false;
}

// A brute force cannot answer a large case, on which the program can still crash or be slow.
Drawn FormatCases::answer(const std::optional<std::string>& input, bool large, std::uint64_t turn,
                          const Worker& worker) {
  if (!input || is_blank(*input)) return dropped(Drawn::Dropped::refused);
  if (came_earlier(*input, turn)) return dropped(Drawn::Dropped::repeat);
  if (!oracle_.validates(*input, worker)) {
    if (tracker_) tracker_->settle(*input);
    return dropped(Drawn::Dropped::refused);
  }
  const Provenance provenance =
      oracle_.input_kind().validated ? Provenance::legal : Provenance::guessed;
  Drawn unanswered{{*input, "", provenance, false, model_}};
  if (const std::lock_guard lock(mutex_);
      oracle_.references.empty() || input->size() >= too_slow_bytes_)
    return unanswered;
  Outcome outcome = oracle_.ask(
      *input, worker,
      large ? std::max(instrumentation_.reference_seconds, small_seconds_) : small_seconds_);
  if (outcome.clean()) return {{*input, std::move(outcome.out), provenance, true, model_}};
  return unless_illegal(std::move(unanswered), outcome, large);
}

// For a case that the reference has failed on.
Drawn FormatCases::unless_illegal(Drawn unanswered, const Outcome& outcome, bool large) {
  const std::string& input = unanswered.test.input;
  const bool late = outcome.usage.ending == Ending::time;
  const bool exhausted =
      late || outcome.usage.ending == Ending::memory || outcome.usage.ending == Ending::output ||
      outcome.usage.ending == Ending::inconclusive ||
      (outcome.symptom != Symptom::none && outcome.symptom <= Symptom::out_of_memory);
  if (source_ == Source::file && !exhausted && input.size() < least_large_bytes && !large) {
    throw HelperError(say(check::text::fails_on_format, printable(oracle_.references[0]->name),
                          ending_of(outcome.usage),
                          trimmed_lines(excerpt(input, 10) + "\n" + excerpt(outcome.err, 8))));
  }
  // A reference may hang on an illegal input, and a small one is no trouble to a brute force.
  const bool may_be_illegal =
      source_ == Source::guessed ||
      (unanswered.test.guessed() && (!late || input.size() < least_large_bytes));
  if (may_be_illegal || oracle_.reference_is_fast || (!exhausted && source_ != Source::file))
    return dropped(Drawn::Dropped::refused);
  const std::lock_guard lock(mutex_);
  if (late && large && input.size() >= least_large_bytes)
    too_slow_bytes_ = std::min(too_slow_bytes_, 2 * input.size());
  return unanswered;
}

Stage FormatCases::stage(Origin origin, std::size_t count, double until, Draw draw) {
  if (!is_written()) origin = source_ == Source::grown ? Origin::grown : Origin::guessed;
  return {origin, count, until,
          [this, draw = std::move(draw), first = ++stages_ << 32](std::size_t index,
                                                                  const Worker& worker) {
            Random random(seed_, first + index);
            Drawn drawn = draw(index, first + index, random, worker);
            if (tracker_ && drawn.dropped == Drawn::Dropped::no) tracker_->add(drawn.test.input);
            return drawn;
          }};
}

Stage FormatCases::tiny(double until) {
  Stage tiny = stage(Origin::tiny, most_tiny, until,
                     [this](std::size_t i, std::uint64_t turn, Random&, const Worker& worker) {
                       return answer(tiny_[i], false, turn, worker);
                     });
  tiny.prepare = [this](Scheduler&, const Deadline&) {
    if (!is_written()) tiny_ = model_ ? format::tiny_cases(model_->format, most_tiny) : Strings();
    return tiny_.size();
  };
  return tiny;
}

Drawn FormatCases::random_case(double reach, std::uint64_t turn, Random& random,
                               const Worker& worker) {
  constexpr int tries = 4;
  const std::string parent(corpus_.pick(random));
  if (!model_) {
    const std::string varied =
        parent.empty() ? "" : samples_model_->guess(parent, random.next() >> 8);
    return answer(varied, false, turn, worker);
  }
  format::Style style = format::random_style(random, reach);
  style.constants = instrumentation_.hints.constants;
  const bool varied = !parent.empty() && random.percent(40);
  return answer(varied ? format::mutant_of(model_->format, parent, style, random)
                       : format::build_case(model_->format, style, random, tries),
                false, turn, worker);
}

Stage FormatCases::random(double until, double reach) {
  return stage(
      Origin::random, most_random, until,
      [this, reach](std::size_t, std::uint64_t turn, Random& random, const Worker& worker) {
        return random_case(reach, turn, random, worker);
      });
}

Stage FormatCases::traced(double until, double reach) {
  constexpr std::size_t round = 400;
  const auto draw = [this, reach](std::size_t, std::uint64_t turn, Random& random,
                                  const Worker& worker) {
    Drawn drawn = random_case(reach, turn, random, worker);
    if (drawn.dropped == Drawn::Dropped::no && worker.warm)
      corpus_.offer(drawn.test, oracle_.signature.has_value(), worker);
    return drawn;
  };
  return after(
      [this](Scheduler& scheduler, const Deadline&) {
        corpus_.start_round(instrumentation_.tracers, scheduler);
      },
      stage(Origin::random, round, until, draw));
}

// A validator may know of a limit that the format does not, such as one on a product or a total.
Drawn FormatCases::limit_case(format::Style style, std::uint64_t turn, Random& random,
                              const Worker& worker) {
  constexpr int most_cuts = 5;
  constexpr int tries = 4;
  const bool full_size = 2 * style.cells >= format::Style::most_cells;
  for (int cuts = 0;; ++cuts) {
    const std::optional<std::string> input =
        format::build_case(model_->format, style, random, tries);
    Drawn drawn = answer(input, true, turn, worker);
    if (tracker_ && full_size && cuts == 0 && drawn.dropped != Drawn::Dropped::refused)
      tracker_->add_largest();
    if (drawn.dropped != Drawn::Dropped::refused || cuts == most_cuts ||
        source_ == Source::guessed || worker.cancelled())
      return drawn;
    style.fraction /= 2 << cuts;
    if (input) style.cells = std::min<std::int64_t>(style.cells, std::ssize(*input)) / 2 + 1;
  }
}

Stage FormatCases::limits(double until, std::int64_t cells) {
  constexpr std::size_t usual_styles = 20;
  Stage limits =
      stage(Origin::worst, usual_styles, until,
            [this, cells](std::size_t i, std::uint64_t turn, Random& random, const Worker& worker) {
              format::Style style = limit_styles_[i];
              style.cells = std::min(style.cells, cells);
              return limit_case(style, turn, random, worker);
            });
  limits.small = false;
  limits.prepare = [this](Scheduler&, const Deadline&) {
    limit_styles_ = model_ ? format::limit_styles(model_->format) : std::vector<format::Style>();
    return limit_styles_.size();
  };
  return limits;
}

Stage FormatCases::bounds(double until) {
  Stage bounds =
      stage(Origin::worst, 0, until,
            [this](std::size_t i, std::uint64_t turn, Random& random, const Worker& worker) {
              return answer(format::case_at(model_->format, missing_bounds_[i], random), true, turn,
                            worker);
            });
  bounds.small = false;
  bounds.prepare = [this](Scheduler&, const Deadline&) {
    if (tracker_) missing_bounds_ = tracker_->missing_bounds();
    return missing_bounds_.size();
  };
  return bounds;
}

// Most faults show in the first hundreds of cases of some kind, so those come before the long
// stages. Middle sizes come before the limits: they show most overflows, and a brute force can
// answer them.
std::vector<Stage> FormatCases::all(double from, double to) {
  constexpr std::int64_t middle_cells = 2000;
  const auto first = [](std::size_t count, Stage stage) {
    stage.count = count;
    stage.prepare = [count, own = stage.prepare](Scheduler& scheduler, const Deadline& late) {
      return own ? std::min(own(scheduler, late), count) : count;
    };
    return stage;
  };
  std::vector<Stage> stages{first(100, tiny(0.06)),
                            first(600, random(0.12, 0.7)),
                            tiny(0.19),
                            random(0.27, 0.3),
                            random(0.34, 1),
                            limits(0.42, middle_cells),
                            limits(0.72, format::Style::most_cells),
                            bounds(0.78)};
  // Where the tiny cases are all that there are, the rest of the budget goes to them.
  const auto only_if = [&](bool few, Stage stage) {
    stage.prepare = [this, few, own = stage.prepare, count = stage.count](Scheduler& scheduler,
                                                                          const Deadline& late) {
      return few != few_inputs_ ? 0 : own ? own(scheduler, late) : count;
    };
    stages.push_back(std::move(stage));
  };
  for (Stage stage :
       {traced(0.82, 0.6), traced(0.86, 0.6), traced(0.89, 0.8), random(0.94, 0.6), random(1, 1)})
    only_if(false, std::move(stage));
  only_if(true, tiny(1));
  for (Stage& stage : stages) stage.until = from + (to - from) * stage.until;
  return stages;
}

}  // namespace myosu::problems
