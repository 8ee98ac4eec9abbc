// Finds state that one call of `solution()` leaves for the next.
#include <algorithm>

#include "check/inquiry.hpp"
#include "check/shrink.hpp"
#include "messages/check.hpp"

namespace myosu::check {
namespace {

class Sequence {
 public:
  Sequence(Inquiry& inquiry, const Finding& finding)
      : calls(finding.earlier), inquiry_(inquiry), fault_(finding.trial) {
    calls.push_back(finding.test);
  }

  // Nearly always one earlier call is enough.
  void drop_calls() {
    std::vector<std::vector<Case>> shorter;
    for (std::size_t i = 1; i <= std::min<std::size_t>(calls.size(), 30); ++i)
      shorter.push_back({calls[(2 * calls.size() - 1 - i) % calls.size()], calls.back()});
    do {
      const auto hit = inquiry_.crew.first_hit(
          0, shorter.size(),
          [&](std::size_t i, Worker& worker) { return fails(shorter[i], worker); },
          [&] { return clock_.seconds() > inquiry_.shrink_seconds; });
      if (hit) calls = shorter[*hit];
      if (!hit && !shorter.empty() && shorter.back().size() + 1 == calls.size()) return;
      shorter.clear();
      for_each_chunk(calls.size() - 1, [&](std::size_t from, std::size_t to) {
        shorter.push_back(calls);
        shorter.back().erase(shorter.back().begin() + static_cast<std::ptrdiff_t>(from),
                             shorter.back().begin() + static_cast<std::ptrdiff_t>(to));
      });
    } while (calls.size() > 2 && clock_.seconds() < inquiry_.shrink_seconds);
  }

  void shrink_calls(double seconds) {
    for (std::size_t i = calls.size(); i-- > 0;) {
      const auto still_fails = [&](const Case& test, Worker& worker) {
        std::vector<Case> changed = calls;
        changed[i] = test;
        return fails(changed, worker) &&
               (i + 1 < calls.size() || !inquiry_.judge.run({test}, worker).failed());
      };
      Shrinker shrinker(inquiry_.problem, inquiry_.crew, calls[i], still_fails,
                        seconds / static_cast<double>(calls.size()));
      shrinker.descend();
      calls[i] = shrinker.best();
    }
  }

  std::vector<Case> calls;

 private:
  bool fails(const std::vector<Case>& sequence, Worker& worker) const {
    const Trial trial = inquiry_.judge.run(
        sequence, worker,
        fault_.verdict == Verdict::time ? std::optional(inquiry_.probe_seconds()) : std::nullopt);
    return trial.same_fault(fault_) && trial.call + 1 == sequence.size();
  }

  Inquiry& inquiry_;
  Trial fault_;
  Stopwatch clock_;
};

}  // namespace

std::optional<Finding> replay_calls(Inquiry& inquiry, std::vector<Case> calls,
                                    std::optional<double> seconds) {
  Trial trial = inquiry.judge.run(calls, inquiry.crew.alone(), seconds);
  if (!trial.failed()) return {};
  calls.resize(trial.call + 1);
  Finding finding{calls.back(), inquiry.observe(calls.back(), inquiry.crew.alone())};
  if (finding.trial.failed()) return finding;
  // Many calls may simply add up to more memory or output than one is allowed.
  calls.pop_back();
  if (calls.empty() || trial.verdict == Verdict::memory || trial.verdict == Verdict::output)
    return {};
  return Finding{finding.test, std::move(trial), Cause::stale_state, text::stale_state,
                 std::move(calls)};
}

std::optional<Finding> find_stale_state(Inquiry& inquiry) {
  if (inquiry.pool.empty()) return {};
  std::vector<Case> calls = inquiry.pool;
  calls.push_back(calls[0]);
  std::optional<Finding> found =
      replay_calls(inquiry, calls, std::min(inquiry.judge.limits().seconds, 2.0));
  if (!found || found->earlier.empty()) return found;
  inquiry.show(text::shrinking);
  inquiry.problem.study(found->test, inquiry.crew);
  Sequence sequence(inquiry, *found);
  // They may add up to more time, too. Only a short sequence that hangs is evidence.
  sequence.drop_calls();
  if (found->trial.verdict == Verdict::time && sequence.calls.size() > 2) return {};
  sequence.shrink_calls(inquiry.patience_seconds / 2 + 1);
  return replay_calls(inquiry, sequence.calls);
}

}  // namespace myosu::check
