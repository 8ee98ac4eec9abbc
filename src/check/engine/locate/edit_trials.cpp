#include "check/engine/locate/edit_trials.hpp"

#include "messages/suspects.hpp"

namespace myosu::check {
namespace {

constexpr std::int64_t least_steps = 30'000;
constexpr std::int64_t most_steps = 30'000'000;
constexpr std::int64_t step_factor = 10;

bool mends_all(const Effect& effect) {
  return effect.broken == 0 && effect.mended > 0 && effect.mended == effect.failing;
}

}  // namespace

// One build's edits. A case counts only if the original does the same in this build.
class EditTrials::Bench {
 public:
  Bench(const EditTrials& trials, Variants& variants, const Evidence& evidence,
        const Worker& worker)
      : trials_(trials), variants_(variants), evidence_(evidence), worker_(worker) {}

  void find_whole_fixes(const Example& first, std::vector<Effect>& effects) {
    for (std::size_t number = 1; original_on(first) && number <= variants_.edits.size(); ++number) {
      trials_.progress_.advance();
      Effect effect{variants_.edits[number - 1]};
      if (run(number, first).failed() || !count_broken(number, 0, most_passing, effect)) continue;
      count_mended(number, nullptr, effect);
      if (mends_all(effect)) effects.push_back(std::move(effect));
    }
  }

  // False if this build does not fail as the program does.
  bool try_all(std::vector<Effect>& effects) {
    const Example& first = first_to_try();
    const std::optional<Original>& original = original_on(first);
    if (!original || !original->first.failed()) return false;
    std::set<int> lines_that_matter;
    for (std::size_t number = 1; number <= variants_.edits.size(); ++number) {
      trials_.progress_.advance();
      const Trial trial = run(number, first);
      Effect effect{variants_.edits[number - 1]};
      if (!trial.failed()) {
        effect.mended = effect.failing = 1;
        if (count_broken(number, most_broken, most_passing, effect))
          count_mended(number, &first, effect);
      } else if (trial.verdict != Verdict::wrong || trial.actual == original->first.actual ||
                 lines_that_matter.contains(effect.edit.line()) ||
                 !count_broken(number, 0, most_passing / 2, effect)) {
        continue;
      }
      if (effect.broken == 0) lines_that_matter.insert(effect.edit.line());
      effects.push_back(std::move(effect));
    }
    return true;
  }

 private:
  using Original = std::pair<Trial, std::int64_t>;
  static constexpr std::size_t most_passing = 60;
  static constexpr std::size_t most_broken = 6;

  const std::optional<Original>& original_on(const Example& example) {
    const auto [entry, is_new] = originals_.try_emplace(&example);
    if (!is_new) return entry->second;
    const bool fails = std::ranges::any_of(
        evidence_.failing, [&](const Example& failing) { return &failing == &example; });
    entry->second = variants_.has_original
                        ? trials_.run_original(variants_, example, fails, worker_)
                        : Original(fails ? trials_.fault_.trial : Trial(), 0);
    return entry->second;
  }

  // Every edit runs on it, so it is the fault's own case only if that is quick.
  const Example& first_to_try() {
    const auto quick = std::ranges::find_if(evidence_.failing, [&](const Example& example) {
      return counts(example, true) &&
             original_on(example).value().second < most_steps / step_factor;
    });
    return quick != evidence_.failing.end() ? *quick : evidence_.failing[0];
  }

  Trial run(std::size_t number, const Example& example) {
    const std::int64_t steps = step_factor * original_on(example).value().second;
    return trials_.run(*variants_.variant(number, steps), example, worker_);
  }

  [[nodiscard]] bool counts(const Example& example, bool as_failing) {
    const std::optional<Original>& original = original_on(example);
    return original && original->first.failed() == as_failing;
  }

  // False as soon as it breaks too many.
  bool count_broken(std::size_t number, std::size_t allowed, std::size_t most, Effect& effect) {
    for (const Example& example : evidence_.passing) {
      if (effect.passing == most) break;
      if (!counts(example, false)) continue;
      ++effect.passing;
      if (!run(number, example).failed()) continue;
      ++effect.broken;
      effect.fails_on = &example;
      if (effect.broken > std::min(allowed, 2 + effect.passing / 4)) return false;
    }
    return true;
  }

  void count_mended(std::size_t number, const Example* counted, Effect& effect) {
    for (const Example& example : evidence_.failing) {
      if (&example == counted || !counts(example, true)) continue;
      ++effect.failing;
      const bool fails = run(number, example).failed();
      effect.mended += fails ? 0 : 1;
      if (fails) effect.fails_on = &example;
    }
  }

  const EditTrials& trials_;
  Variants& variants_;
  const Evidence& evidence_;
  const Worker& worker_;
  std::map<const Example*, std::optional<Original>> originals_;
};

// The count of steps ends most endless loops. The time limit is for the rest.
Trial EditTrials::run(Runner& runner, const Example& example, const Worker& worker) const {
  const Judge& judge = context_.judge;
  const double needed = fault_.trial.verdict == Verdict::time ? 0 : fault_.trial.usage.seconds;
  const double seconds = std::min(4 * (judge.probe_seconds() + needed), judge.limits().seconds);
  Follower follower(program_, &runner);
  try {
    Trial trial = Judge(context_.problem, follower, nullptr, judge.limits())
                      .run(example.calls, worker, seconds);
    if (trial.inconclusive()) trial.verdict = Verdict::crash;  // it has mended nothing
    return trial;
  } catch (const HelperError&) {
    return {Verdict::crash};  // a checker may not expect what an edited program prints
  } catch (const Unavailable&) {
    return {Verdict::crash};  // an edit may change the name of a module
  }
}

// This is the audit of these builds' warm runs. One that disagrees with the program is made again
// cold, and the runner stays cold if that differs.
std::optional<std::pair<Trial, std::int64_t>> EditTrials::run_original(Variants& variants,
                                                                       const Example& example,
                                                                       bool fails,
                                                                       const Worker& worker) const {
  const bool endless =
      fault_.trial.verdict == Verdict::time && example.calls.back().input == fault_.test.input;
  for (std::int64_t steps = least_steps; steps <= most_steps; steps *= step_factor) {
    const std::unique_ptr<Runner> original = variants.variant(0, steps);
    Trial trial = run(*original, example, worker);
    if (trial.warm && trial.failed() != fails && trial.verdict != Verdict::time)
      trial = run(*original, example, worker.cold());
    if (trial.verdict != Verdict::time || endless) return std::pair(std::move(trial), steps);
  }
  return {};
}

// The deadline also ends a compiler that is under way.
void EditTrials::run_jobs(std::size_t count,
                          const std::function<void(std::size_t, const Worker&)>& job,
                          const Deadline& late) {
  const auto until_late = [&](std::size_t i, const Worker& worker) {
    try {
      job(i, {worker.index, worker.warm, [&] { return late() || worker.cancelled(); }});
    } catch (const Cancelled&) {
      if (worker.cancelled()) throw;
    }
    return false;
  };
  context_.scheduler.first_hit(0, count, until_late, late);
}

void EditTrials::build_tracer(const Deadline& late) {
  run_jobs(
      1, [&](std::size_t, const Worker& worker) { tracer_ = editor_.build_tracer(worker); }, late);
}

void EditTrials::trace(Evidence& evidence, const Deadline& late) {
  constexpr double share_of_bar = 0.3;
  const std::unique_ptr<Variants> tracer = std::move(tracer_);
  if (!tracer) return;
  progress_.begin_step(share_of_bar, evidence.failing.size() + evidence.passing.size());
  const std::size_t failing = evidence.failing.size();
  const auto job = [&](std::size_t i, const Worker& worker) {
    Example& example = i < failing ? evidence.failing[i] : evidence.passing[i - failing];
    if (const auto original = run_original(*tracer, example, i < failing, worker))
      example.lines = editor_.lines_run(original->first.error);
    progress_.advance();
  };
  run_jobs(failing + evidence.passing.size(), job, late);
}

std::vector<Effect> EditTrials::try_all(const std::vector<Edit>& edits, const Evidence& evidence,
                                        const Example* first, const Deadline& late) {
  std::vector<std::vector<Edit>> batches = editor_.batches(edits);
  // An edit with a build of its own is of a global size or type. It goes first only on a
  // sanitizer's word, and the other group is tried only if the first has no edit that mends all.
  const auto goes_first = [&](const auto& batch) {
    return (batch.size() == 1) == fault_.sanitizer.has_value();
  };
  const std::size_t first_group =
      std::ranges::stable_partition(batches, goes_first).begin() - batches.begin();
  // Any edit may hide undefined behaviour by luck, unless the sanitizers stay on.
  const bool sanitized = fault_.cause == Cause::undefined_behaviour;
  std::vector<std::vector<Effect>> by_batch(batches.size());
  const auto job = [&](std::size_t i, const Worker& worker) {
    const auto builds = editor_.build(batches[i], sanitized, worker);
    if (builds.empty() && batches[i].size() > 1) lost_batch_ = true;
    for (const auto& variants : builds) {
      any_built_ = true;
      Bench bench(*this, *variants, evidence, worker);
      if (first != nullptr) {
        bench.find_whole_fixes(*first, by_batch[i]);
      } else if (bench.try_all(by_batch[i])) {
        any_tried_ = true;
      }
    }
  };
  constexpr double share_of_bar = 0.8;  // another round may follow
  if (!edits.empty()) progress_.begin_step(share_of_bar, edits.size());
  any_edits_ = any_edits_ || !batches.empty();
  run_jobs(first_group, job, late);
  if (std::ranges::none_of(by_batch,
                           [](const auto& some) { return std::ranges::any_of(some, mends_all); }))
    run_jobs(
        batches.size() - first_group,
        [&](std::size_t i, const Worker& worker) { job(first_group + i, worker); }, late);
  std::vector<Effect> effects;
  for (const std::vector<Effect>& some : by_batch)
    effects.insert(effects.end(), some.begin(), some.end());
  return effects;
}

std::vector<Effect> EditTrials::try_edits(const Evidence& evidence, const Deadline& late) {
  constexpr std::size_t most_halves = 3;
  const std::vector<Edit> all = editor_.edits(fault_.test.expected);
  const auto is_run_by = [&](const Example& example, const Edit& edit) {
    return example.lines.empty() || std::ranges::any_of(edit.changes, [&](const Change& change) {
             return change.statement_line == 0 || example.lines.contains(change.statement_line);
           });
  };
  std::vector<Edit> edits = all;
  std::erase_if(edits, [&](const Edit& edit) { return !is_run_by(evidence.failing[0], edit); });
  // What a sanitizer finds is most often a size or a type, and a sanitized build of all is slow.
  const auto is_capacity = [&](const Edit& edit) {
    return fault_.sanitizer && edit.kind <= Edit::Kind::wider_type;
  };
  const auto rest = std::ranges::stable_partition(edits, is_capacity).begin();
  std::vector<Effect> effects = try_all({edits.begin(), rest}, evidence, nullptr, late);
  if (std::ranges::none_of(effects, mends_all))
    std::ranges::move(try_all({rest, edits.end()}, evidence, nullptr, late),
                      std::back_inserter(effects));
  out_of_time_ = late();

  std::vector<Effect> halves = effects;
  std::erase_if(halves, [](const Effect& effect) {
    return effect.passing == 0 || effect.mended == 0 || effect.fails_on == nullptr;
  });
  // One slip may hide another, so that its mending breaks a few cases.
  std::ranges::stable_sort(halves, std::greater(), [](const Effect& effect) {
    return static_cast<double>(effect.mended * (effect.passing - effect.broken)) /
           static_cast<double>(effect.passing);
  });
  for (std::size_t i = 0; i < std::min(halves.size(), most_halves) && !late() &&
                          std::ranges::none_of(effects, mends_all);
       ++i) {
    std::vector<Edit> pairs;
    for (const Edit& second : all) {
      Edit both{Edit::Kind::pair, halves[i].edit.changes};
      both.changes.insert(both.changes.end(), second.changes.begin(), second.changes.end());
      if (is_run_by(*halves[i].fails_on, second) && !both.overlaps_itself())
        pairs.push_back(std::move(both));
    }
    std::ranges::move(try_all(pairs, evidence, halves[i].fails_on, late),
                      std::back_inserter(effects));
  }
  return effects;
}

std::optional<Sentence> EditTrials::shortfall() const {
  if (out_of_time_) return text::edits_out_of_time;
  if (!any_edits_) return {};
  if (!any_built_ || lost_batch_) return text::copy_not_built;
  return any_tried_ ? std::nullopt : std::optional<Sentence>(text::copy_does_not_fail);
}

}  // namespace myosu::check
