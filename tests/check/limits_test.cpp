// The cases of a format reach its limits.
#include "check/spec/generate/limits.hpp"

#include <gmock/gmock.h>

#include "check/spec/generate/cases.hpp"
#include "check/spec/model/input.hpp"
#include "check/spec/notation/parser.hpp"

namespace myosu::format {
namespace {

using testing::Contains;
using testing::StartsWith;

// A format that is made of random parts, and the ends that its author knows can be reached.
class RandomFormat {
 public:
  explicit RandomFormat(std::uint64_t seed) : random_(seed) {
    for (int parts = random_.between(1, 3); parts > 0; --parts) {
      suffix_ = std::to_string(parts);
      add_part(random_.below(11), random_.between(4, 40), random_.between(50, 1'000'000));
    }
  }

  [[nodiscard]] std::string file() const { return layout_ + "where\n" + conditions_; }
  Strings ends;

 private:
  // In the texts, `#` keeps the names of the parts apart, and $n and $v are the limits.
  void add(const std::string& layout, const std::string& conditions, const std::string& bounds,
           int size, int value) {
    const auto filled = [&](std::string text) {
      check::replace_all(text, "#", suffix_);
      check::replace_all(text, "$n", std::to_string(size));
      check::replace_all(text, "$v", std::to_string(value));
      return text;
    };
    layout_ += filled(layout) + "\n";
    conditions_ += filled(conditions) + "\n";
    std::string reached = filled(bounds);
    check::replace_all(reached, ", ", "\n");
    for (const std::string_view end : check::lines_of(reached)) ends.emplace_back(end);
  }

  void add_part(int kind, int size, int value) {
    const std::string trait =
        random_.pick(Strings{"", "\nA#: distinct", "\nA#: sorted", "\nA#: distinct, descending"});
    const std::array<std::array<std::string, 3>, 11> parts{
        {{"N#\nA#[N#]", "1 ≤ N# ≤ $n\n-$v ≤ A# ≤ $v" + trait, "N# = 1, N# = $n, A# = -$v, A# = $v"},
         {"N# M#\nA#[N#][M#]", "1 ≤ N#, M# ≤ $n\nN# * M# ≤ $n\n0 ≤ A# ≤ $v",
          "N# = 1, N# = $n, M# = 1, M# = $n, A# = 0, A# = $v"},
         {"N#\nN# - 1 times:\n P#", "1 ≤ P# ≤ N# - 1\n1 ≤ N# ≤ $n + 1", "N# = 1, P# = 1, P# = $n"},
         {"N#\nP#[N#]", "1 ≤ N# ≤ $n\n1 ≤ P# ≤ i", "N# = 1, N# = $n, P# = $n"},
         {"N# M#\nM# times:\n u# v#", "1 ≤ N# ≤ $n\n0 ≤ M# ≤ $n\n1 ≤ u# < v# ≤ N#",
          "N# = 1, N# = $n, M# = 0, M# = $n, u# = 1, v# = $n"},
         {"N# M#\nM# times:\n u# v#",
          "2 ≤ N# ≤ $n\n1 ≤ M# ≤ $n\n1 ≤ u#, v# ≤ N#\nu# v#: acyclic, distinct",
          "N# = 2, N# = $n, M# = 1, M# = $n"},
         {"T#\nT# times:\n N#\n A#[N#]", "1 ≤ T#, N# ≤ $n\nsum(N#) ≤ $n\n1 ≤ A# ≤ $v" + trait,
          "T# = 1, T# = $n, N# = 1, N# = $n, A# = $v"},
         {"N#\nN# times:\n S#", "1 ≤ N# ≤ $n\nS#: [a-z], distinct\n1 ≤ |S#| ≤ $n",
          "N# = 1, N# = $n, |S#| = 1, |S#| = $n"},
         {"N#\nN# times:\n either:\n  \"pop\"\n  \"push\" X#", "1 ≤ N# ≤ $n\n1 ≤ X# ≤ $v",
          "N# = 1, N# = $n, X# = 1, X# = $v"},
         {"K# N# x#", "0 ≤ K# ≤ N# ≤ $v\nN# < x# ≤ $v + 1",
          "K# = 0, K# = $v, N# = 0, N# = $v, x# = 1"},
         {"N# S#\nA#[N#]", "1 ≤ N# ≤ $n\n1 ≤ S# ≤ $n * $v\n1 ≤ A# ≤ $v\nsum(A#) ≥ S#",
          "N# = 1, N# = $n, S# = 1, A# = 1, A# = $v"}}};
    const auto& [layout, conditions, reached] = parts.at(kind);
    add(layout, conditions, reached, size, value);
  }

  Random random_;
  std::string suffix_, layout_, conditions_;
};

TEST(Limits, EachBoundOfARandomFormatIsReachedAtBothEnds) {
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    const RandomFormat made(seed);
    SCOPED_TRACE(made.file());
    const Format format = parse_format("f", made.file());
    Random random(seed);
    Strings reached;
    for (const Pin bound : bounds_of(format)) {
      auto read = read_input(format, case_at(format, bound, random).value_or(""));
      Data* input = std::get_if<Data>(&read);
      ASSERT_TRUE(input != nullptr && !broken_line(format, *input) &&
                  reaches(format, *input, bound))
          << bound_notation(format, bound);
      reached.push_back(bound_notation(format, bound));
    }
    ASSERT_THAT(reached, testing::IsSupersetOf(made.ends));
    for (const Style& style : limit_styles(format)) {
      if (!style.pinned) continue;
      auto read = read_input(format, build_case(format, style, random, 4).value_or(""));
      Data* input = std::get_if<Data>(&read);
      ASSERT_TRUE(input != nullptr && reaches(format, *input, *style.pinned))
          << bound_notation(format, *style.pinned);
    }
  }
}

Strings largest_cases(const std::string& file) {
  const Format format = parse_format("f", file);
  Strings cases;
  Random random(1);
  for (const Style& style : limit_styles(format))
    cases.push_back(build_case(format, style, random, 4).value_or(""));
  return cases;
}

TEST(Limits, AGridIsAlsoOneRowAndOneColumn) {
  EXPECT_THAT(
      largest_cases("N M\nN times:\n S\nwhere\n1 ≤ N, M ≤ 1000\nN * M ≤ 1000\nS: [.#]\n|S| = M"),
      testing::AllOf(Contains(StartsWith("1 1000\n")), Contains(StartsWith("1000 1\n"))));
}

TEST(Limits, DistinctEdgesWithNoCycleAndDistinctWordsAreMany) {
  EXPECT_THAT(largest_cases("N K\nK times:\n X Y\nwhere\n2 ≤ N ≤ 80\n1 ≤ K ≤ 3000\n1 ≤ X, Y ≤ N\nX "
                            "Y: acyclic\nX Y: distinct")[0],
              StartsWith("80 3000\n"));
  EXPECT_THAT(
      largest_cases("N\nN times:\n S\nwhere\n1 ≤ N ≤ 2000\nS: [a-z], distinct\n1 ≤ |S| ≤ 9")[0],
      StartsWith("2000\n"));
}

TEST(Limits, NearlyAllCommandsAreOfOneKindAndTheRestLookAtTheResult) {
  const auto fills_then_pops = [](const std::string& input) {
    const auto lines = check::lines_of(input);
    const auto pop = std::ranges::find(lines, "pop");
    return pop != lines.end() && pop - lines.begin() > 900;
  };
  EXPECT_THAT(
      largest_cases(
          "N\nN times:\n either:\n  \"top\"\n  \"push\" X\n  \"pop\"\nwhere\n1 ≤ N, X ≤ 1000"),
      Contains(testing::Truly(fills_then_pops)));
}

TEST(Limits, AChainBoundsASizeOnlyWhereNothingElseDoes) {
  EXPECT_FALSE(objection_to(
      parse_format("f", "N\nN - 1 times:\n P\nwhere\n1 ≤ P ≤ N - 1\n1 ≤ N ≤ 9"), "1\n"));
  EXPECT_TRUE(objection_to(parse_format("f", "N\nA[N]\nwhere\n1 ≤ A ≤ N ≤ 9"), "0\n\n"));
}

TEST(Limits, TinyCasesKnowWhetherTheyAreAll) {
  for (const auto& [file, all] : {std::pair("N\nwhere\n1 ≤ N ≤ 100", true),
                                  {"N\nwhere\n1 ≤ N ≤ 300", false},
                                  {"until end:\n N\nwhere\nN = 1", false}}) {
    bool complete = !all;
    tiny_cases(parse_format("f", file), 200, &complete);
    EXPECT_EQ(complete, all) << file;
  }
}

}  // namespace
}  // namespace myosu::format
