// The cases and shrinking passes of disjoint sets.
#include <algorithm>

#include "check/problem/games/game_problem.hpp"
#include "games/sets/forms.hpp"

namespace myosu::sets {
namespace {

using namespace problems;

constexpr int most_n = 1'000'000;
constexpr int most_operations = 100'000;

int part_of(int whole, double fraction) { return std::max(static_cast<int>(whole * fraction), 4); }

// Numbers the elements in use from `first` up, in their order, with `spare` more after them.
Script renumbered(Script script, int first, int spare) {
  std::vector<int> used;
  for (const auto& [query, a, b] : script.operations) used.insert(used.end(), {a, b});
  std::ranges::sort(used);
  used.erase(std::unique(used.begin(), used.end()), used.end());
  for (Operation& operation : script.operations) {
    for (int* element : {&operation.a, &operation.b})
      *element = first + static_cast<int>(std::ranges::lower_bound(used, *element) - used.begin());
  }
  script.n = std::max(first + static_cast<int>(used.size()) - 1 + spare, 1);
  return script;
}

// Which of these builds a deep tree depends on which root a program puts under the other.
std::string chain(int operations, int queries, bool rising, bool swapped) {
  Script script{operations - queries};
  for (int i = 0; i < script.n; ++i) {
    const int low = rising ? i : script.n - 1 - i;
    script.operations.push_back(swapped ? Operation{false, low + 1, low}
                                        : Operation{false, low, low + 1});
  }
  for (int i = 0; i < queries; ++i) script.operations.push_back({true, i % 3, script.n - i % 2});
  return judge_input(script);
}

std::string uniform(int n, int operations, int query_percent, Random& random) {
  Script script{n};
  const auto element = [&] { return random.percent(5) ? n : random.between(0, n); };
  for (int left = operations; left > 0; --left)
    script.operations.push_back({left == 1 || random.percent(query_percent), element(), element()});
  return judge_input(script);
}

using Edit = std::function<void(Script&)>;

Steps edited(const std::shared_ptr<const Script>& script, const std::vector<Edit>& edits) {
  Steps steps;
  for (const Edit& edit : edits) {
    steps.emplace_back([=] {
      Script changed = *script;
      edit(changed);
      return judge_input(changed);
    });
  }
  return steps;
}

// The operations stay as many, and elements that differ still do.
Steps renumber_elements(const std::string& input) {
  std::vector<Edit> edits;
  for (const int way : {0, 1, 2, 3})
    edits.emplace_back([=](Script& changed) { changed = renumbered(changed, way / 2, way % 2); });
  return edited(std::make_shared<const Script>(parse(input)), edits);
}

// The rest keep their order and their elements.
Steps delete_operations(const std::string& input) {
  const auto script = std::make_shared<const Script>(parse(input));
  std::vector<Edit> edits;
  check::for_each_chunk(script->operations.size(), [&](std::ptrdiff_t from, std::ptrdiff_t to) {
    edits.emplace_back([=](Script& changed) {
      changed.operations.erase(changed.operations.begin() + from, changed.operations.begin() + to);
    });
  });
  return edited(script, edits);
}

// Drops an operation and makes its two elements one, so what it joined stays joined.
Steps merge_elements(const std::string& input) {
  constexpr std::ptrdiff_t most_tried = 40;
  const auto script = std::make_shared<const Script>(parse(input));
  std::vector<Edit> edits;
  for (std::ptrdiff_t i = 0; i < std::min(std::ssize(script->operations), most_tried); ++i) {
    edits.emplace_back([=](Script& changed) {
      const Operation gone = changed.operations[i];
      changed.operations.erase(changed.operations.begin() + i);
      for (Operation& other : changed.operations) {
        for (int* element : {&other.a, &other.b}) *element = *element == gone.b ? gone.a : *element;
      }
    });
  }
  return edited(script, edits);
}

class SetsProblem final : public GameProblem {
 public:
  explicit SetsProblem(const Game& game) : GameProblem(game) { large_size = 600; }

  [[nodiscard]] std::size_t size(const std::string& input) const override {
    return std::ranges::count(input, '\n') - 1;
  }

  [[nodiscard]] std::string scaled(const std::string& input, double fraction) const override {
    Script script = parse(input);
    script.operations.resize(
        static_cast<std::size_t>(static_cast<double>(script.operations.size()) * fraction));
    return judge_input(script);
  }

  [[nodiscard]] std::vector<check::Pass> passes() const override {
    return {{"renumber elements", renumber_elements},
            {"delete operations", delete_operations},
            {"merge elements", merge_elements}};
  }

 private:
  [[nodiscard]] bool within_judge_limits(const std::string& input) const override {
    const Script script = parse(input);
    return script.n >= 1 && script.n <= most_n && !script.operations.empty() &&
           script.operations.size() <= most_operations;
  }

  [[nodiscard]] Inputs samples() const override {
    return {"7 8\n0 1 3\n1 1 7\n0 7 6\n1 7 1\n0 3 7\n0 4 2\n0 1 1\n1 1 1", "1 1\n1 0 1",
            "1 3\n0 1 0\n0 0 1\n1 1 0", chain(8, 3, true, false), chain(8, 3, false, true)};
  }

  [[nodiscard]] Inputs tiny() const override {
    Inputs inputs;
    for (const int merges : {0, 1, 2}) {
      for (const int n : {1, 2}) {
        for_each_word(n == 1 ? "01" : "012", 2 * merges + 2, [&](const std::string& digits) {
          Script script{n};
          for (int i = 0; i <= merges; ++i)
            script.operations.push_back(
                {i == merges, digits[2 * i] - '0', digits[2 * i + 1] - '0'});
          inputs.push_back(judge_input(script));
        });
      }
    }
    return inputs;
  }

  [[nodiscard]] std::string random_input(int operations, Random& random) const override {
    const int n = random.between(operations / 3 + 1, operations + 2);
    return uniform(n, operations, random.pick(std::array{0, 25, 50}), random);
  }

  [[nodiscard]] std::vector<check::Family> worst(Random& random) const override {
    std::vector<check::Family> families;
    for (int way = 0; way < 8; ++way) {
      families.emplace_back([way](double fraction) {
        const int operations = part_of(most_operations, fraction);
        return chain(operations, way < 4 ? 1 : operations / 2, (way & 1) != 0, (way & 2) != 0);
      });
    }
    for (const auto& [n, query_percent] :
         {std::pair(most_n, 25), {most_n, 100}, {most_operations / 2, 30}, {100, 50}}) {
      families.emplace_back(
          [n = n, percent = query_percent, seed = random.next()](double fraction) {
            Random own(seed);
            return uniform(part_of(n, fraction), part_of(most_operations, fraction), percent, own);
          });
    }
    std::swap(families[1], families[8]);  // the largest n early, for a short budget
    return families;
  }
};

}  // namespace

check::Problem check_problem(const Game& game) {
  check::Problem problem = problem_from(std::make_shared<SetsProblem>(game), known_mistakes());
  problem.limits.memory_mib = 128;
  problem.output.comparison.ignore_case = true;
  return problem;
}

}  // namespace myosu::sets
