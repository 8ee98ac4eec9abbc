#include "check/engine/diagnose/timing.hpp"

#include <cmath>

#include "check/engine/shrink/shrinker.hpp"

namespace myosu::check {
namespace {

constexpr double margin = 1.2;  // a smaller time-out must miss the limit clearly
// No contest program has a polynomial of so high a degree, and exponential growth soon needs one.
constexpr double exponential_degree = 4.5;

// Times ever larger members of a family, up to the first that times out.
class Ladder {
 public:
  Ladder(const Context& context, const Axis& axis, const std::string& input)
      : context_(context),
        axis_(axis),
        worker_(context.scheduler.exclusive()),
        start_up_(context.judge.start_up_seconds()),
        limit_(context.judge.limits().seconds),
        top_(input),
        full_size_(axis.size(input)) {
    measure_start_up();
    climb(last_quick_fraction());
    rungs_.push_back({axis.size(top_), limit_, true});
  }

  /// The smallest input that timed out.
  [[nodiscard]] const std::string& top() const { return top_; }

  /// Sets the cause from the degree of the polynomial that would fit the upper rungs.
  void explain(Finding& finding) const {
    constexpr double least_degree = 0.5;
    constexpr double span = 12;  // of the times that are fitted
    if (rungs_.size() < 3) return;
    const Rung& high = rungs_[rungs_.size() - 2];
    const auto low = std::find_if(rungs_.rbegin() + 2, rungs_.rend() - 1,
                                  [&](const Rung& rung) { return span * work(rung) < work(high); });
    finding.degree = degree(*low, high);
    const bool cliff = degree(high, rungs_.back()) >= 3 * exponential_degree;
    if (finding.degree > exponential_degree) {
      finding.cause = Cause::exponential_time;
    } else if (finding.degree > least_degree && !cliff) {
      finding.cause = Cause::slow;
    }
    finding.ladder = few_rungs();
  }

 private:
  [[nodiscard]] double work(const Rung& rung) const { return rung.seconds - start_up_; }
  [[nodiscard]] double measurable() const { return 0.005 + start_up_ / 2; }
  [[nodiscard]] double degree(const Rung& low, const Rung& high) const {
    return std::log(work(high) / work(low)) /
           std::log(static_cast<double>(high.size) / static_cast<double>(low.size));
  }

  [[nodiscard]] std::vector<Rung> few_rungs() const {
    constexpr std::size_t most_shown = 6;
    constexpr double least_step = 1.7;
    std::vector<Rung> shown;
    for (auto rung = rungs_.rbegin(); rung != rungs_.rend() && shown.size() < most_shown; ++rung) {
      if (shown.size() < 2 || least_step * rung->seconds < shown[0].seconds)
        shown.insert(shown.begin(), *rung);
    }
    return shown;
  }

  // If the very first case timed out, no run has shown it yet.
  void measure_start_up() {
    const std::string smallest = axis_.family(1 / static_cast<double>(full_size_ + 1));
    if (start_up_ > 0 || smallest.empty()) return;
    const Usage usage = context_.judge.measure(smallest, worker_, context_.judge.probe_seconds());
    if (usage.ending != Ending::time) start_up_ = usage.seconds;
  }

  // Bisects for where the time rises out of the start-up.
  [[nodiscard]] double last_quick_fraction() const {
    constexpr double precision = 1.1;
    double quick = 1 / static_cast<double>(full_size_ + 1);
    for (double slow = 1; slow > precision * quick;) {
      const double middle = std::sqrt(quick * slow);
      const std::string input = axis_.family(middle);
      const Usage usage =
          input.empty() || axis_.size(input) >= full_size_
              ? Usage{.ending = input.empty() ? Ending::exited : Ending::time}
              : context_.judge.measure(input, worker_, context_.judge.probe_seconds());
      if (usage.ending == Ending::time || usage.seconds > start_up_ + 2 * measurable()) {
        slow = middle;
      } else {
        quick = middle;
      }
    }
    return quick;
  }

  // Each stride aims to double the time.
  void climb(double fraction) {
    constexpr double rung_ratio = 1.06;
    constexpr int longest_stride = 12;
    constexpr double least_gain = 1.6;
    const Deadline late(context_.clock, context_.effort.patience_seconds + 2 * limit_ + 1);
    std::size_t last_size = 0;
    for (int stride = 1; !late() && (fraction *= std::pow(rung_ratio, stride)) < 1;) {
      const std::string input = axis_.family(fraction);
      const std::size_t size = input.empty() ? 0 : axis_.size(input);
      if (size <= last_size || size >= full_size_) continue;
      last_size = size;
      const Usage usage = context_.judge.measure(input, worker_, margin * limit_);
      if (usage.ending == Ending::time) {
        top_ = input;
        return;
      }
      const Rung rung{size, usage.seconds};
      if (!usage.clean() || work(rung) <= measurable()) continue;
      if (!rungs_.empty() && work(rung) < least_gain * work(rungs_.back()))
        stride = std::min(2 * stride, longest_stride);
      rungs_.push_back(rung);
    }
  }

  const Context& context_;
  const Axis& axis_;
  Worker worker_;
  double start_up_;
  double limit_;
  std::string top_;
  std::size_t full_size_;
  std::vector<Rung> rungs_;
};

class TimeOutStudy {
 public:
  TimeOutStudy(const Context& context, const InputModel& model, std::optional<Finding>& found)
      : context_(context), model_(model), limit_(context.judge.limits().seconds), found_(found) {}

  // A short limit makes shrinking cheap, and only its result needs the real one.
  void run(const Drawn& drawn) {
    constexpr double least_patience = 2;
    constexpr double slow_runs = 1;  // each takes the whole limit, and gains little
    const double patience = context_.effort.patience_seconds;
    std::vector<Axis> axes = model_.axes(drawn.test.input);
    if (drawn.family) axes[0].family = drawn.family;
    Shrinker probing = shrinker(drawn.test, context_.judge.probe_seconds(),
                                std::max(patience / 4, least_patience));
    probing.scale(axes[0].family);
    probing.run_passes();
    const Case& probed = probing.best();
    if (model_.is_tiny(probed.input) && keep_if_late(probed)) {
      if (!find_growth(model_.axes(probed.input))) found_->cause = Cause::never_ends;
      return;
    }
    if (!keep_if_late(drawn.test)) return;
    // With no growth to be seen, it may be a hang after all, on an input that is not tiny.
    if (!find_growth(axes) && probed.input != drawn.test.input && keep_if_late(probed)) return;
    Shrinker slowly =
        shrinker(found_->test, margin * limit_,
                 patience == forever ? forever : std::min(patience - limit_, slow_runs * limit_));
    slowly.run_passes();
    if (slowly.best().input != found_->test.input) keep_if_late(slowly.best());
  }

 private:
  [[nodiscard]] Shrinker shrinker(const Case& start, double limit, double seconds) const {
    const auto times_out = [this, limit](const Case& test, const Worker& worker) {
      return context_.judge.measure(test.input, worker.cold(), limit).ending == Ending::time;
    };
    return {context_, start, times_out, seconds};
  }

  bool keep_if_late(const Case& candidate) {
    const Worker alone = context_.scheduler.exclusive();
    Trial trial = context_.judge.run({&candidate, 1}, alone);
    if (trial.verdict != Verdict::time) return false;
    if (!found_) found_.emplace();
    // Its answer may have come from a warm reference.
    found_->test = context_.remake(candidate, candidate.input, alone).value_or(candidate);
    found_->trial = std::move(trial);
    return true;
  }

  // The rungs need not be legal, since only their times are used.
  bool find_growth(const std::vector<Axis>& axes) {
    const std::string input = found_->test.input;
    for (const Axis& axis : axes) {
      const Ladder ladder(context_, axis, input);
      ladder.explain(*found_);
      if (found_->cause == Cause::unknown) continue;
      if (ladder.top() == input || !model_.allows(ladder.top())) return true;
      if (const auto smaller =
              context_.remake(found_->test, ladder.top(), context_.scheduler.exclusive()))
        keep_if_late(*smaller);
      return true;
    }
    return false;
  }

  const Context& context_;
  const InputModel& model_;
  double limit_;
  std::optional<Finding>& found_;
};

}  // namespace

void study_time_out(const Context& context, const Drawn& drawn, std::optional<Finding>& found) {
  TimeOutStudy(context, context.model_of(drawn.test), found).run(drawn);
}

}  // namespace myosu::check
