// Tells a hang from exponential time from a program that is merely slow.
#include <algorithm>
#include <cmath>

#include "check/inquiry.hpp"
#include "check/shrink.hpp"
#include "messages/check.hpp"

namespace myosu::check {
namespace {

constexpr double rung_ratio = 1.06;
constexpr double margin = 1.2;  // a smaller time-out must miss the limit clearly

constexpr double exponential_degree = 4.5;

class Timer {
 public:
  Timer(Inquiry& inquiry, const Case& test)
      : inquiry_(inquiry), limit_(inquiry.judge.limits().seconds), finding_{.test = test} {}

  std::optional<Finding> study(const Family& family) {
    if (!hangs_when_tiny(family)) {
      climb(family);
      if (!finding_.trial.failed() && !times_out(finding_.test, limit_)) return {};
      explain_growth();
      // With no growth to be seen, it may be a hang after all, on an input that is not tiny.
      if (finding_.cause == Cause::unknown && probed_.input.size() < finding_.test.input.size() &&
          times_out(probed_, limit_))
        return finding_;
      shrink(margin * limit_, inquiry_.patience_seconds - limit_,
             [&](const Case& smaller) { times_out(smaller, limit_); });
    }
    return finding_;
  }

 private:
  // Runs alone, and keeps the case if it times out.
  bool times_out(const Case& test, double seconds) {
    Trial trial = inquiry_.judge.run({test}, inquiry_.crew.alone(), seconds);
    last_seconds_ = trial.usage.seconds;
    if (trial.verdict != Verdict::time) return false;
    finding_.test = test;
    finding_.trial = std::move(trial);
    return true;
  }

  void shrink(double limit, double seconds, const auto& then, const Family& family = {}) {
    const auto fails = [&](const Case& test, Worker& worker) {
      return inquiry_.judge.run({test}, worker, limit).verdict == Verdict::time;
    };
    Shrinker shrinker(inquiry_.problem, inquiry_.crew, finding_.test, fails, seconds);
    if (family && size_of(finding_.test) > 300) shrinker.scale(family);
    shrinker.descend();
    if (family || shrinker.best().input != finding_.test.input) then(shrinker.best());
  }

  // A short limit makes shrinking cheap, and only its result needs the real one.
  bool hangs_when_tiny(const Family& family) {
    const auto confirm = [&](const Case& smaller) {
      probed_ = smaller;
      if (!inquiry_.problem.is_tiny(smaller.input) || !times_out(smaller, limit_)) return;
      finding_.cause = Cause::never_ends;
      finding_.why = say(text::never_ends, decimal(limit_, 1));
    };
    shrink(inquiry_.probe_seconds(),
           size_of(finding_.test) > 300 ? inquiry_.patience_seconds / 3
                                        : std::max(inquiry_.patience_seconds, 3.0),
           confirm, family);
    return finding_.cause == Cause::never_ends;
  }

  // Times ever larger members of the family, up to the first that times out. It takes long strides
  // while the time is lost in start-up, and then aims to double the time with each.
  void climb(const Family& family) {
    const double start_up = inquiry_.start_up_seconds.value_or(0);
    const double measurable = 0.005 + start_up / 2;
    const std::size_t full_size = size_of(finding_.test);
    const Stopwatch clock;
    std::size_t last_size = 0;
    int stride = 6;
    bool near = false;
    for (double fraction = 1 / static_cast<double>(full_size + 1);
         clock.seconds() < 10 + 2 * limit_;) {
      const double next = fraction * std::pow(rung_ratio, stride);
      if (next >= 1) return;
      const std::string input = family(next);
      const bool larger = !input.empty() && inquiry_.problem.size(input) > last_size &&
                          inquiry_.problem.size(input) < full_size;
      const auto test =
          larger ? inquiry_.problem.admit(input, inquiry_.crew.alone()) : std::nullopt;
      if (test && !near) {
        const Trial probe =
            inquiry_.judge.run({*test}, inquiry_.crew.alone(), inquiry_.probe_seconds());
        near = probe.verdict == Verdict::time || probe.usage.seconds > start_up + 2 * measurable;
        if (near) {
          stride = 1;
          continue;
        }
      } else if (test) {
        if (times_out(*test, margin * limit_)) return;
        const double work = last_seconds_ - start_up;
        if (work > measurable) {
          if (!rungs_.empty() && work < 1.6 * (rungs_.back().seconds - start_up))
            stride = std::min(2 * stride, 12);
          rungs_.push_back({size_of(*test), last_seconds_});
        }
      }
      if (test) last_size = size_of(*test);
      fraction = next;
    }
  }

  // The degree of the polynomial that would fit the top of the ladder. No contest program has one
  // as high as exponential growth soon needs.
  void explain_growth() {
    const double start_up = inquiry_.start_up_seconds.value_or(0);
    rungs_.push_back({size_of(finding_.test), limit_, true});
    if (rungs_.size() < 3) return;
    const auto degree = [&](const Rung& low, const Rung& high) {
      return std::log((high.seconds - start_up) / (low.seconds - start_up)) /
             std::log(static_cast<double>(high.size) / static_cast<double>(low.size));
    };
    const Rung& top = rungs_[rungs_.size() - 2];
    auto bottom = std::find_if(rungs_.rbegin() + 2, rungs_.rend() - 1, [&](const Rung& rung) {
      return 12 * (rung.seconds - start_up) < top.seconds - start_up;
    });
    const double measured = degree(*bottom, top);
    if (measured > exponential_degree) {
      finding_.cause = Cause::exponential_time;
      finding_.why = text::exponential;
    } else if (measured > 0.5 && degree(top, rungs_.back()) < 3 * exponential_degree) {
      finding_.cause = Cause::slow;
      finding_.why = say(text::slow, decimal(measured, 1));
    }
    for (auto rung = rungs_.rbegin(); rung != rungs_.rend() && finding_.ladder.size() < 6; ++rung) {
      if (finding_.ladder.size() < 2 || 1.7 * rung->seconds < finding_.ladder[0].seconds)
        finding_.ladder.insert(finding_.ladder.begin(), *rung);
    }
  }

  [[nodiscard]] std::size_t size_of(const Case& test) const {
    return inquiry_.problem.size(test.input);
  }

  Inquiry& inquiry_;
  double limit_;
  Finding finding_;
  Case probed_;  // the smallest that misses the short limit
  std::vector<Rung> rungs_;
  double last_seconds_ = 0;
};

}  // namespace

std::optional<Finding> study_time_out(Inquiry& inquiry, const Case& test, const Family& family) {
  return Timer(inquiry, test).study(family);
}

}  // namespace myosu::check
