// The shapes of input that a format can say. Each has a naive twin: a validator written by hand,
// which shares no code.
#include <gmock/gmock.h>

#include <chrono>
#include <cstring>
#include <numeric>
#include <set>
#include <utility>

#include "check/spec/generate/cases.hpp"
#include "check/spec/generate/limits.hpp"
#include "check/spec/infer/draft.hpp"
#include "check/spec/infer/growth.hpp"
#include "check/spec/model/input.hpp"
#include "check/spec/notation/parser.hpp"
#include "support/property.hpp"

namespace myosu::format {
namespace {

// Reads as a strict validator does. Anything amiss throws.
class Strict {
 public:
  explicit Strict(std::string text) : text_(std::move(text)) {}

  static void need(bool holds) {
    if (!holds) throw std::domain_error("illegal");
  }
  std::string word(char end) {
    const std::size_t stop = text_.find_first_of(" \n", at_);
    need(stop != text_.npos && stop > at_ && text_[stop] == end);
    const std::size_t start = std::exchange(at_, stop + 1);
    return text_.substr(start, stop - start);
  }
  long number(long low, long high, char end) {
    const std::string typed = word(end);
    const long value = std::strtol(typed.c_str(), nullptr, 10);
    need(std::to_string(value) == typed && low <= value && value <= high);
    return value;
  }
  std::vector<long> list(long count, long low, long high) {
    std::vector<long> values;
    for (long i = 1; i <= count; ++i) values.push_back(number(low, high, i < count ? ' ' : '\n'));
    return values;
  }
  std::vector<std::pair<long, long>> edges(long count, long vertices) {
    std::vector<std::pair<long, long>> all;
    for (long i = 0; i < count; ++i) {
      const auto ends = list(2, 1, vertices);
      all.emplace_back(ends[0], ends[1]);
    }
    return all;
  }
  [[nodiscard]] bool ended() const { return at_ == text_.size(); }

 private:
  std::string text_;
  std::size_t at_ = 0;
};

std::set<long> reached_from(long start, const std::vector<std::pair<long, long>>& edges,
                            bool both_ways) {
  std::set<long> reached;
  for (std::size_t round = 0; round <= edges.size(); ++round) {
    for (const auto& [u, v] : edges) {
      if (u == start || reached.contains(u)) reached.insert(v);
      if (both_ways && (v == start || reached.contains(v))) reached.insert(u);
    }
  }
  return reached;
}

long total_of(const std::vector<long>& values) {
  return std::accumulate(values.begin(), values.end(), 0L);
}

struct Shape {
  std::string name;
  std::string file;
  void (*twin)(Strict&);

  [[nodiscard]] bool legal(const std::string& input) const {
    try {
      Strict in(input);
      twin(in);
      return in.ended();
    } catch (const std::domain_error&) {
      return false;
    }
  }
};

std::vector<Shape> shapes() {
  return {
      {"SortedDistinct", "N\nA[N]\nwhere\n1 ≤ N ≤ 30\n-15 ≤ A_i ≤ 15\nA: distinct, sorted",
       [](Strict& in) {
         const auto values = in.list(in.number(1, 30, '\n'), -15, 15);
         Strict::need(std::ranges::adjacent_find(values, std::greater_equal()) == values.end());
       }},
      {"Permutation", "N\nP[N]\nwhere\n1 ≤ N ≤ 25\nN: odd\n1 ≤ P ≤ N\nP: permutation",
       [](Strict& in) {
         const long n = in.number(1, 25, '\n');
         const auto values = in.list(n, 1, n);
         Strict::need(n % 2 == 1 && std::ssize(std::set(values.begin(), values.end())) == n);
       }},
      {"SumAtLeast", "K N\nL[K]\nwhere\n1 ≤ K ≤ 20\nK ≤ N ≤ 1,000\n1 ≤ L ≤ 100\nsum(L) ≥ N",
       [](Strict& in) {
         const long k = in.number(1, 20, ' ');
         const long n = in.number(k, 1000, '\n');
         Strict::need(total_of(in.list(k, 1, 100)) >= n);
       }},
      {"ExactSum", "N S\nA[N]\nwhere\n1 ≤ N ≤ 9\n0 ≤ S ≤ 90\n0 ≤ A ≤ 10\nsum(A) = S",
       [](Strict& in) {
         const long n = in.number(1, 9, ' ');
         const long sum = in.number(0, 90, '\n');
         Strict::need(total_of(in.list(n, 0, 10)) == sum);
       }},
      {"TestCases",
       "T\nT times:\n  N\n  A[N]\nwhere\n1 ≤ T ≤ 10\n1 ≤ N ≤ 40\nsum(N) ≤ 40\n1 ≤ A ≤ 10^18",
       [](Strict& in) {
         long left = 40;
         for (long tests = in.number(1, 10, '\n'); tests > 0; --tests)
           left -= std::ssize(in.list(in.number(1, left, '\n'), 1, 1'000'000'000'000'000'000));
       }},
      {"Tree", "N\nN - 1 times:\n  u v\nwhere\n2 ≤ N ≤ 20\n1 ≤ u, v ≤ N\nu v: tree on N",
       [](Strict& in) {
         const long n = in.number(2, 20, '\n');
         Strict::need(std::ssize(reached_from(1, in.edges(n - 1, n), true)) == n);
       }},
      {"SimpleConnected",
       "N M\nM times:\n  u v\nwhere\n2 ≤ N ≤ 8\n1 ≤ M ≤ N(N-1)/2\n1 ≤ u, v ≤ N\nu v: simple, "
       "connected on N",
       [](Strict& in) {
         const long n = in.number(2, 8, ' ');
         const auto edges = in.edges(in.number(1, 28, '\n'), n);
         std::set<std::pair<long, long>> seen;
         for (const auto& [u, v] : edges)
           Strict::need(u != v && seen.insert(std::minmax(u, v)).second);
         Strict::need(std::ssize(reached_from(1, edges, true)) == n);
       }},
      {"Acyclic", "N M\nM times:\n  u v\nwhere\n2 ≤ N ≤ 9\n1 ≤ M ≤ 20\n1 ≤ u, v ≤ N\nu v: acyclic",
       [](Strict& in) {
         const long n = in.number(2, 9, ' ');
         const auto edges = in.edges(in.number(1, 20, '\n'), n);
         for (long v = 1; v <= n; ++v) Strict::need(!reached_from(v, edges, false).contains(v));
       }},
      {"Grid", "N M\nN times:\n  S\nwhere\n1 ≤ N, M ≤ 12\nS: [.#@]\n|S| = M\ncount(S, \"@\") = 1",
       [](Strict& in) {
         const long rows = in.number(1, 12, ' ');
         const long cols = in.number(1, 12, '\n');
         std::string cells;
         for (long r = 1; r <= rows; ++r)
           Strict::need(std::ssize(cells += in.word('\n')) == r * cols);
         Strict::need(cells.find_first_not_of(".#@") == cells.npos &&
                      std::ranges::count(cells, '@') == 1);
       }},
      {"Matrix", "N\nW[N][N]\nwhere\n1 ≤ N ≤ 7\n1 ≤ W ≤ 9\nW: symmetric, zero diagonal",
       [](Strict& in) {
         const long n = in.number(1, 7, '\n');
         std::vector<std::vector<long>> rows;
         for (long r = 0; r < n; ++r) {
           Strict::need(rows.emplace_back(in.list(n, 0, 9))[r] == 0);
           for (long c = 0; c < r; ++c) Strict::need(rows[r][c] == rows[c][r] && rows[r][c] > 0);
         }
       }},
      {"Triangle", "N\nN times:\n  A[i]\nwhere\n1 ≤ N ≤ 9\n0 ≤ A ≤ 99",
       [](Strict& in) {
         const long n = in.number(1, 9, '\n');
         for (long row = 1; row <= n; ++row) in.list(row, 0, 99);
       }},
      {"Commands",
       "N\nN times:\n  either:\n    \"push\" X\n    \"pop\"\nwhere\n1 ≤ N ≤ 20\n1 ≤ X ≤ 9",
       [](Strict& in) {
         for (long n = in.number(1, 20, '\n'); n > 0; --n) {
           try {
             Strict copy = in;
             Strict::need(copy.word('\n') == "pop");
             in = copy;
           } catch (const std::domain_error&) {
             Strict::need(in.word(' ') == "push");
             in.number(1, 9, '\n');
           }
         }
       }},
      {"ClosingLine", "until \"0 0\":\n  a b\nwhere\n0 ≤ a ≤ b ≤ 3",
       [](Strict& in) {
         for (int rounds = 0;; ++rounds) {
           const long a = in.number(0, 3, ' ');
           if (in.number(a, 3, '\n') == 0) return Strict::need(rounds > 0);
         }
       }},
      {"DistinctPoints",
       "W K\nK times:\n  X Y\nwhere\n1 ≤ W ≤ 4\n1 ≤ K ≤ W*W\n0 ≤ X, Y < W\nX Y: distinct",
       [](Strict& in) {
         const long width = in.number(1, 4, ' ');
         std::set<std::vector<long>> seen;
         for (long k = in.number(1, 16, '\n'); k > 0; --k)
           Strict::need(seen.insert(in.list(2, 0, width - 1)).second);
       }},
      {"Maze",
       "N M\nN times:\n  S\nwhere\n3 ≤ N ≤ 9\n4 ≤ M ≤ 9\nS: [.#SE]\n|S| = M\ncount(S, \"S\") = "
       "1\ncount(S, \"E\") = 1\n"
       "S: border \"#\", path from \"S\" to \"E\" through \".\"",
       [](Strict& in) {
         const long rows = in.number(3, 9, ' ');
         const long cols = in.number(4, 9, '\n');
         std::string cells;
         for (long r = 1; r <= rows; ++r)
           Strict::need(std::ssize(cells += in.word('\n')) == r * cols);
         Strict::need(cells.find_first_not_of(".#SE") == cells.npos &&
                      std::ranges::count(cells, 'S') == 1 && std::ranges::count(cells, 'E') == 1);
         std::vector<std::pair<long, long>> steps;
         for (long at = 0; at < rows * cols; ++at) {
           if (cells[at] == '#') continue;
           Strict::need(at / cols % (rows - 1) != 0 && at % cols % (cols - 1) != 0);
           for (const long next : {at + 1, at + cols}) {
             if (next < rows * cols && cells[next] != '#') steps.emplace_back(at, next);
           }
         }
         Strict::need(reached_from(static_cast<long>(cells.find('S')), steps, true)
                          .contains(static_cast<long>(cells.find('E'))));
       }},
      {"Robot",
       "N\nr c\nG[N][N]\nwhere\n3 ≤ N ≤ 8\n0 ≤ r, c < N\nG: 0 1\nG: border 1\nG[r + 1][c + 1] = 0",
       [](Strict& in) {
         const long n = in.number(3, 8, '\n');
         const auto robot = in.list(2, 0, n - 1);
         for (long r = 0; r < n; ++r) {
           const auto row = in.list(n, r % (n - 1) == 0 ? 1 : 0, 1);
           Strict::need(row[0] == 1 && row.back() == 1 && (r != robot[0] || row[robot[1]] == 0));
         }
       }},
      {"Intervals", "N\nN times:\n  L R\nwhere\n1 ≤ N ≤ 10\n1 ≤ L < R ≤ 20\nL R: disjoint",
       [](Strict& in) {
         std::set<long> covered;
         for (const auto& [left, right] : in.edges(in.number(1, 10, '\n'), 20)) {
           Strict::need(left < right);
           for (long at = left; at <= right; ++at) Strict::need(covered.insert(at).second);
         }
       }},
      {"Brackets", "N\nS\nwhere\n2 ≤ N ≤ 16\nN: even\nS: [()\\[\\]], balanced\n|S| = N",
       [](Strict& in) {
         const long n = in.number(2, 16, '\n');
         std::string text = in.word('\n');
         Strict::need(std::ssize(text) == n);
         for (long i = 0; i < n; ++i) {
           for (const char* pair : {"()", "[]"}) check::replace_all(text, pair, "");
         }
         Strict::need(text.empty());
       }},
      {"DatesAndNames",
       "Y M D S\nwhere\n1896 ≤ Y ≤ 2004\nY M D: date\nS: like \"[A-C][a-c]+-?[0-9]{2}\"\n|S| ≤ 9",
       [](Strict& in) {
         const std::chrono::year year(static_cast<int>(in.number(1896, 2004, ' ')));
         const std::chrono::month month(in.number(1, 12, ' '));
         Strict::need((year / month / std::chrono::day(in.number(1, 31, ' '))).ok());
         const std::string name = in.word('\n');
         Strict::need(name.size() <= 9 &&
                      testing::Matches(testing::MatchesRegex("[A-C][a-c]+-?[0-9]{2}"))(name));
       }},
      {"Queries",
       "N Q\nA[N]\nQ times:\n  either:\n    \"ask\" t x\n  or:\n    \"load\" K\n    K times:\n     "
       " y\nwhere\n1 ≤ N, Q, K ≤ 6\n"
       "1 ≤ A, x ≤ 12\nt: 1 2\nif t = 2: x ≤ N\ny in A",
       [](Strict& in) {
         const long n = in.number(1, 6, ' ');
         const long queries = in.number(1, 6, '\n');
         const auto values = in.list(n, 1, 12);
         for (long q = 0; q < queries; ++q) {
           if (const std::string word = in.word(' '); word != "load") {
             Strict::need(word == "ask");
             const long kind = in.number(1, 2, ' ');
             in.number(1, kind == 2 ? n : 12, '\n');
             continue;
           }
           for (long k = in.number(1, 6, '\n'); k > 0; --k)
             Strict::need(std::ranges::count(values, in.number(1, 12, '\n')) > 0);
         }
       }},
  };
}

class Shapes : public testing::TestWithParam<Shape> {
 protected:
  Format format = parse_format("f", GetParam().file);
};

TEST_P(Shapes, EveryCaseIsLegalAndTheLimitsAreReached) {
  Strings cases = tiny_cases(format, 50);
  for (int seed = 0; seed < 100; ++seed) {
    Random random(seed);
    const Style style = random_style(random, 0.8);
    if (const auto made = build_case(format, style, random, 6)) cases.push_back(*made);
    if (const auto varied = mutant_of(format, cases.back(), style, random))
      cases.push_back(*varied);
  }
  EXPECT_GT(std::set(cases.begin(), cases.end()).size(), 100U);
  Random random(1);
  for (const Style& style : limit_styles(format))
    cases.push_back(build_case(format, style, random, 6).value_or("none"));
  for (const std::string& input : cases) ASSERT_TRUE(GetParam().legal(input)) << input;
  const std::string largest = build_case(format, limit_styles(format)[0], random, 6).value();
  if (GetParam().name != "TestCases" && GetParam().name != "ClosingLine" &&
      GetParam().name != "DatesAndNames") {
    EXPECT_EQ(std::stol(largest), static_cast<long>(format.variables[0].bounds.high)) << largest;
  }
}

TEST_P(Shapes, AsAValidatorItAgreesWithItsTwin) {
  for_all(150, [&] {
    Random random(draw(0, 1'000'000));
    std::string input = build_case(format, random_style(random, 0.3), random, 20).value_or("1\n");
    const auto tokens = check::tokens_of(input);
    const std::string_view token = random.pick(tokens);
    const std::string other =
        random.percent(50) ? std::string(random.pick(tokens)) : std::to_string(draw(-1, 12));
    input.replace(token.data() - input.data(), token.size(), other);
    REQUIRE(GetParam().legal(input) == !objection_to(format, input));
  });
}

INSTANTIATE_TEST_SUITE_P(Formats, Shapes, testing::ValuesIn(shapes()),
                         [](const auto& shape) { return shape.param.name; });

TEST(Drafts, GrowToAValidatorsOwnLimits) {
  const Shape limited{"", "", [](Strict& in) {
                        const long n = in.number(2, 1234, ' ');
                        in.number(1, n, '\n');
                        in.list(n, -77, 1'000'000'000);
                      }};
  const Draft draft = grown(
      drafts_from({"4 2\n1 2 3 9\n"}, nullptr).at(0),
      [&](const std::string& input) { return limited.legal(input); }, [] { return false; });
  EXPECT_THAT(draft.text(), AllOf(HasSubstr("2 ≤ N ≤ 1234\n"), HasSubstr("-77 ≤ A ≤ 1000000000\n"),
                                  HasSubstr("M ≤ N"), testing::Not(HasSubstr("sorted"))));
}

}  // namespace
}  // namespace myosu::format
