// The shrinker for undescribed input, on problems whose programs are functions.
#include <gtest/gtest.h>

#include <algorithm>
#include <iterator>
#include <numeric>
#include <set>
#include <sstream>
#include <utility>

#include "check/engine/shrink/shrinker.hpp"
#include "check/spec/infer/inferred_model.hpp"
#include "core/random.hpp"
#include "support/fakes.hpp"

namespace myosu {
namespace {

using Numbers = std::vector<int>;

// Reads strictly, as a validator does.
struct Reader {
  std::istringstream in;
  bool legal = true;

  std::string line() {
    std::string text;
    legal = legal && std::getline(in, text);
    return text;
  }
  Numbers numbers(int count, int low, int high) {
    std::istringstream words(line());
    Numbers values{std::istream_iterator<int>(words), {}};
    legal = legal && std::ssize(values) == count &&
            std::ranges::all_of(values, [&](int v) { return v >= low && v <= high; });
    return legal ? values : Numbers(std::clamp(count, 2, 1000), low);
  }
};

struct Toy {
  std::string name;
  std::size_t smallest;  // tokens
  std::function<std::string(Random&, int)> generate;
  std::function<bool(Reader&)> fails;
};

std::string row(const Numbers& values) {
  std::string text;
  for (const int value : values) text.append(text.empty() ? "" : " ").append(std::to_string(value));
  return text + "\n";
}

std::string array(Random& random, int n, int high) {
  Numbers values(n);
  for (int& value : values) value = random.between(1, high);
  return row({n}) + row(values);
}

// Reads a simple graph, and returns each vertex's neighbours.
std::vector<std::set<int>> edges(Reader& reader, int n, int m) {
  std::vector<std::set<int>> next(n + 1);
  for (int i = 0; i < m && reader.legal; ++i) {
    const Numbers ends = reader.numbers(2, 1, n);
    reader.legal = reader.legal && ends[0] != ends[1] && next[ends[0]].insert(ends[1]).second &&
                   next[ends[1]].insert(ends[0]).second;
  }
  return next;
}

int reach(const std::vector<std::set<int>>& next, std::set<int>& seen, int vertex) {
  int depth = 0;
  seen.insert(vertex);
  for (const int other : next[vertex])
    depth = seen.contains(other) ? depth : std::max(depth, 1 + reach(next, seen, other));
  return depth;
}

std::vector<Toy> toys() {
  return {
      {"Array", 4, [](Random& r, int n) { return array(r, 3 * n, 20); },
       [](Reader& in) {
         const Numbers a = in.numbers(in.numbers(1, 1, 999)[0], 1, 20);
         return std::ranges::any_of(a, [&](int v) { return std::ranges::count(a, v) > 2; });
       }},
      {"LargeSum", 4, [](Random& r, int n) { return array(r, 3 * n, 1000); },
       [](Reader& in) {
         const Numbers a = in.numbers(in.numbers(1, 1, 999)[0], 1, 1000);
         return std::accumulate(a.begin(), a.end(), 0) > 2100;
       }},
      {"Permutation", 4,
       [](Random& r, int n) {
         Numbers a(3 * n);
         std::iota(a.begin(), a.end(), 1);
         r.shuffle(a);
         return row({3 * n}) + row(a);
       },
       [](Reader& in) {
         const int n = in.numbers(1, 1, 999)[0];
         const Numbers a = in.numbers(n, 1, n);
         in.legal = in.legal && std::ssize(std::set(a.begin(), a.end())) == n;
         for (int i = 2; i < n; ++i) {
           if (a[i - 2] > a[i - 1] && a[i - 1] > a[i]) return true;
         }
         return false;
       }},
      {"Pairs", 5,
       [](Random& r, int n) {
         std::string text = row({2 * n});
         for (int i = 0; i < 2 * n; ++i) text += row({r.between(1, 200), r.between(200, 400)});
         return text;
       },
       [](Reader& in) {
         std::set<int> starts;
         bool tie = false;
         for (int n = in.numbers(1, 1, 999)[0]; n > 0; --n)
           tie = !starts.insert(in.numbers(2, 1, 400)[0]).second || tie;
         return tie;
       }},
      {"Grid", 10,
       [](Random& r, int n) {
         const int rows = r.between(2, n / 2 + 2);
         const int cols = r.between(2, n / 2 + 2);
         std::string text = row({rows, cols});
         for (int i = 0; i < rows * cols; ++i)
           text.append(r.percent(60) ? "1" : "0").append(i % cols + 1 < cols ? " " : "\n");
         return text;
       },
       [](Reader& in) {
         const Numbers size = in.numbers(2, 1, 99);
         int full = 0;
         for (int i = 0; i < size[0]; ++i)
           full += std::ranges::count(in.numbers(size[1], 0, 1), 1) >= 4 ? 1 : 0;
         return full >= 2;
       }},
      {"DigitRows", 4,
       [](Random& r, int n) {
         const int cols = r.between(2, 9);
         std::string text = row({3 * n, cols});
         for (int i = 0; i < 3 * n * cols; ++i)
           text.append(r.percent(60) ? "1" : "2").append(i % cols + 1 < cols ? "" : "\n");
         return text;
       },
       [](Reader& in) {
         const Numbers size = in.numbers(2, 1, 999);
         int found = 0;
         for (int i = 0; i < size[0]; ++i) {
           const std::string cells = in.line();
           in.legal = in.legal && std::ssize(cells) == size[1];
           found += cells.find("121") != std::string::npos ? 1 : 0;
         }
         return found >= 2;
       }},
      {"Graph", 8,
       [](Random& r, int n) {
         std::set<std::pair<int, int>> chosen;
         for (int i = r.between(n, 3 * n); i > 0; --i) {
           const int low = r.between(1, n + 1);
           chosen.emplace(low, r.between(low + 1, n + 2));
         }
         std::string text = row({n + 2, static_cast<int>(chosen.size())});
         for (const auto& [a, b] : chosen) text += row({a, b});
         return text;
       },
       [](Reader& in) {
         const Numbers size = in.numbers(2, 1, 999);
         const auto next = edges(in, size[0], size[1]);
         return std::ranges::any_of(next, [&](const auto& near) {
           return std::ranges::any_of(near, [&](int v) {
             return std::ranges::any_of(near, [&](int w) { return next[v].contains(w); });
           });
         });
       }},
      {"WeightedTree", 11,
       [](Random& r, int n) {
         Numbers label(n + 1);
         std::iota(label.begin(), label.end(), 1);
         r.shuffle(label);
         std::string text = array(r, n + 1, 1000);
         for (int v = 1; v <= n; ++v) text += row({label[v], label[r.below(v)]});
         return text;
       },
       [](Reader& in) {
         const int n = in.numbers(1, 1, 999)[0];
         in.numbers(n, 1, 1000);
         std::set<int> seen;
         const int depth = reach(edges(in, n, n - 1), seen, 1);
         in.legal = in.legal && std::ssize(seen) == n;
         return depth >= 3;
       }},
      {"ManyCases", 7,
       [](Random& r, int n) {
         const int cases = r.between(1, 6);
         std::string text = row({cases});
         for (int i = 0; i < cases; ++i) text += array(r, r.between(1, n), 50);
         return text;
       },
       [](Reader& in) {
         bool shorter = false;
         for (int cases = in.numbers(1, 1, 99)[0], last = 0; cases > 0; --cases) {
           const int n = in.numbers(1, 1, 999)[0];
           in.numbers(n, 1, 50);
           shorter = n < std::exchange(last, n) || shorter;
         }
         return shorter;
       }},
  };
}

// Nothing if the input is illegal.
std::optional<bool> verdict(const Toy& toy, const std::string& input) {
  Reader reader{std::istringstream(input)};
  const bool fails = toy.fails(reader);
  return reader.legal && reader.in.peek() == EOF ? std::optional(fails) : std::nullopt;
}

class ToyCases final : public check::CaseSource {
 public:
  explicit ToyCases(const Toy& toy) : toy_(toy) {}

  std::vector<check::Stage> stages(std::uint64_t /*seed*/) override { return {}; }
  check::Case parse_case(const std::string& text, const check::Worker& /*worker*/) override {
    return {text};
  }
  std::optional<check::Case> try_make_case(const std::string& input,
                                           const check::Worker& /*worker*/) override {
    illegal += verdict(toy_, input) ? 0 : 1;
    return verdict(toy_, input) ? std::optional(check::Case{input}) : std::nullopt;
  }

  int illegal = 0;

 private:
  const Toy& toy_;
};

class Undescribed : public testing::TestWithParam<Toy> {
 protected:
  // Returns the tokens left, and how many illegal inputs were offered.
  static std::pair<std::size_t, int> shrink(std::uint64_t seed, bool validated) {
    const Toy& toy = GetParam();
    Random random(seed);
    std::vector<std::string> samples;
    const auto usable = [&](const std::string& input) {
      return check::tokens_of(input).size() >= 30 && verdict(toy, input) == true;
    };
    while (samples.size() < 60 || !usable(samples.back()))
      samples.push_back(toy.generate(random, random.between(validated ? 10 : 1, 30)));
    const auto cases = std::make_shared<ToyCases>(toy);
    const check::Problem problem{.cases = cases,
                                 .model = format::inferred_model(samples, nullptr, validated)};
    fake::World world;
    fake::Program unused(world, {});
    check::Judge judge(problem, unused, nullptr, {});
    const check::Context context{problem, judge, world, world};
    const auto fails = [&](const check::Case& test, const check::Worker&) {
      return verdict(toy, test.input) == true;
    };
    check::Shrinker shrinker(context, {samples.back()}, fails, check::forever);
    shrinker.run_passes();
    shrinker.restart_at_random({}, 300);
    return {context.size_of(shrinker.best()), cases->illegal};
  }
};

TEST_P(Undescribed, EndsWithinTwiceTheSmallest) {
  for (std::uint64_t seed = 0; seed < 10; ++seed)
    EXPECT_LE(shrink(seed, true).first, 2 * GetParam().smallest) << seed;
}

TEST_P(Undescribed, OffersOnlyLegalInputsWithoutAValidator) {
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    const auto [tokens, illegal] = shrink(seed, false);
    EXPECT_EQ(illegal, 0) << seed;
    EXPECT_LE(tokens, 2 * GetParam().smallest) << seed;
  }
}

TEST_P(Undescribed, EachPassKeepsItsInvariant) {
  Random random(1);
  std::vector<std::string> samples;
  while (samples.size() < 40) samples.push_back(GetParam().generate(random, random.between(1, 8)));
  const auto inferred = format::inferred_model(samples, nullptr, true);
  const check::InputModel& model = *inferred;
  const std::string& input = samples.back();
  std::size_t steps = 0;
  for (const check::Pass& pass : model.passes()) {
    for (const auto& step : pass.steps(input)) {
      const std::string simpler = step();
      if (simpler.empty()) continue;
      ++steps;
      if (pass.name.starts_with("delete") || pass.name.ends_with("rows") ||
          pass.name == "lower values") {
        EXPECT_LE(model.size(simpler), model.size(input)) << pass.name;
      } else {
        EXPECT_EQ(model.size(simpler), model.size(input)) << pass.name;
      }
    }
  }
  EXPECT_GT(steps, 5U);
}

TEST(UndescribedArguments, ALongIntegerStaysAnInteger) {
  const std::string input = "1, 42391158275216203514294433201\n";
  const auto two = check::Signature::of_solution(2);
  const auto inferred = format::inferred_model({"2, 10000000000000000000000\n", input}, &two, true);
  const check::InputModel& model = *inferred;
  int steps = 0;
  for (const check::Pass& pass : model.passes()) {
    for (const auto& step : pass.steps(input)) {
      if (step().empty()) continue;
      ++steps;
      EXPECT_EQ(model.size(step()), 2U);
      EXPECT_EQ(step().find(", 00"), std::string::npos);
    }
  }
  EXPECT_GT(steps, 5);
}

INSTANTIATE_TEST_SUITE_P(Shapes, Undescribed, testing::ValuesIn(toys()),
                         [](const auto& test) { return test.param.name; });

}  // namespace
}  // namespace myosu
