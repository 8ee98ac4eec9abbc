#include "check/engine/locate/evidence.hpp"

#include <unordered_set>

namespace myosu::check {
namespace {

constexpr std::size_t most_failing = 12;
constexpr std::size_t most_passing = 300;

class Gatherer {
 public:
  Gatherer(const Context& context, const Finding& fault, const Deadline& late,
           LocateProgress& progress)
      : context_(context), fault_(fault), late_(late), progress_(progress) {}

  void run_stages(std::uint64_t seed) {
    constexpr std::size_t most_in_stage = 250;
    constexpr int most_stages = 5;  // the later ones take long to prepare
    int stages = 0;
    for (const Stage& stage : context_.problem.cases->stages(seed)) {
      if (!stage.small || stages == most_stages || late_()) return;
      if (stage.origin != Origin::supplied && has_enough()) return;
      const std::size_t count =
          stage.prepare ? stage.prepare(context_.scheduler, late_) : stage.count;
      stages += count > 0 ? 1 : 0;
      observe(std::min(count, most_in_stage), [&](std::size_t i, const Worker& worker) {
        Drawn drawn = stage.draw(i, worker);
        return drawn.dropped == Drawn::Dropped::no ? std::optional(std::move(drawn.test))
                                                   : std::nullopt;
      });
    }
  }

  // Failures may be rare, and are then most likely near the one in hand.
  void run_neighbours() {
    constexpr std::size_t neighbours = 200;
    const InputModel& model = context_.model_of(fault_.test);
    if (has_enough()) return;
    observe(neighbours, [&](std::size_t i, const Worker& worker) -> std::optional<Case> {
      const std::string input = model.guess(fault_.test.input, i);
      if (input.empty() || !model.allows(input)) return {};
      return context_.problem.cases->try_make_case(input, worker);
    });
  }

  [[nodiscard]] Evidence evidence() const {
    Evidence evidence;
    evidence.failing.push_back({fault_.earlier});
    evidence.failing[0].calls.push_back(fault_.test);
    std::vector<Observation> seen = context_.judge.observations();
    // Workers finish in any order.
    std::ranges::sort(seen, {}, [](const Observation& one) {
      return std::pair(one.test.guessed(), std::hash<std::string>()(one.test.input));
    });
    std::unordered_set<std::string_view> taken{fault_.test.input};
    const Worker warm{0, true, context_.scheduler.exclusive().cancelled};
    std::size_t doubted = 0;
    for (const Observation& one : seen) {
      if (!taken.insert(one.test.input).second) continue;
      if (!one.failed) {
        if (evidence.passing.size() < most_passing) evidence.passing.push_back({{one.test}});
      } else if (evidence.failing.size() < most_failing && doubted < 2 * most_failing) {
        const bool trusted = context_.problem.cases->trusts(one.test, warm);
        if (trusted) evidence.failing.push_back({{one.test}});
        doubted += trusted ? 0 : 1;
      }
    }
    return evidence;
  }

 private:
  [[nodiscard]] bool has_enough() const {
    const std::vector<Observation>& seen = context_.judge.observations();
    const std::size_t failed = std::ranges::count(seen, true, &Observation::failed);
    return failed >= 2 * most_failing && seen.size() - failed >= most_passing;
  }

  void observe(std::size_t count,
               const std::function<std::optional<Case>(std::size_t, const Worker&)>& make) {
    const double seconds = context_.judge.probe_seconds();
    const auto job = [&](std::size_t i, const Worker& worker) {
      try {
        const std::optional<Case> test = make(i, worker);
        if (test && test->input.size() < Judge::most_observed_bytes)
          context_.judge.observe(*test, worker, seconds);
      } catch (const HelperError&) {  // NOLINT(bugprone-empty-catch): other cases will do
      }
      progress_.advance();
      return false;
    };
    context_.scheduler.first_hit(0, count, job, late_);
  }

  const Context& context_;
  const Finding& fault_;
  const Deadline& late_;
  LocateProgress& progress_;
};

}  // namespace

Evidence gather_evidence(const Context& context, const Finding& fault, std::uint64_t seed,
                         const Deadline& late, LocateProgress& progress) {
  constexpr double share_of_bar = 0.3;
  progress.begin_step(share_of_bar, 3 * most_passing);
  Gatherer gatherer(context, fault, late, progress);
  gatherer.run_stages(seed);
  gatherer.run_neighbours();
  return gatherer.evidence();
}

// One case of each path through the program, and of each short answer, comes before a second.
void order_by_variety(std::vector<Example>& examples) {
  constexpr std::size_t short_answer = 4;
  std::map<std::pair<std::set<int>, std::string>, int> seen;
  std::multimap<int, Example> by_turn;
  for (Example& example : examples) {
    std::string answer = example.calls.back().expected.substr(0, short_answer);
    std::ranges::replace_if(answer, [](char c) { return c >= '2' && c <= '9'; }, '2');
    const int turn = seen[{example.lines, answer}]++;
    by_turn.emplace(example.calls.back().is_sample() ? -1 : turn, std::move(example));
  }
  examples.clear();
  for (auto& [turn, example] : by_turn) examples.push_back(std::move(example));
}

}  // namespace myosu::check
