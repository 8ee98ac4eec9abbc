// Sources as statements, and the edits of them.
#include <gmock/gmock.h>

#include "check/edits/variant_source.hpp"
#include "support/program.hpp"

namespace myosu::edits {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsSupersetOf;
using testing::Not;

struct Parsed {
  Parsed(const std::string& name, const std::string& text)
      : source(folder.write(name, text), languages) {}

  [[nodiscard]] Strings sites() const {
    Strings texts;
    for (const MutationPoint& site : structure.sites) texts.push_back(code.text_of(site.span));
    return texts;
  }
  /// The whole source after each edit.
  [[nodiscard]] Strings edited() const {
    Strings texts;
    for (const Edit& edit : mutations_of(code, structure, {std::vector<std::int64_t>{97}, "YES\n"}))
      texts.push_back(
          std::string(source.text).replace(edit.from, edit.to - edit.from, edit.replacement));
    return texts;
  }

  Folder folder;
  check::Languages languages;
  check::Source source;
  Code code{source};
  Structure structure = structure_of(code);
};

TEST(Statements, OfCppLeaveOutWhatMustStayConstant) {
  EXPECT_THAT(Parsed("a.cpp", R"(#define rep(i, n) \
  for (int i = 0; i < n; ++i)
constexpr int twice(int x) { return 2 * x; }
struct P { int x = 1; bool operator<(P o) const { return x < o.x; } };
int main() {
  const int N = 5; vector<pair<int, int>> v(N), w = f(1.5e-3); int a[] = {1, 2};
  rep(i, N + 1) if (a[i]) continue; else do b++; while (c);
  sort(v.begin(), v.end(), [](auto p, auto q) { return p > q; });
  switch (b) { case 1: done: g(); default: ; }
  while (true) for (int j = 0; j < b; j += 2) ;
})")
                  .sites(),
              ElementsAre("return x < o.x;", "f(1.5e-3)", "N + 1", "a[i]", "continue;", "b++;", "c",
                          "return p > q;", "g();", "0", "j < b", "2"));
}

TEST(Statements, OfJavaAndOfJavaScriptWithNoSemicolons) {
  EXPECT_THAT(Parsed("A.java", R"(class A extends B { A() throws E { super(1); x = 1;
  Map<Integer, List<int[]>> m = new HashMap<>() { int f() { return 2; } };
  out: for (int[] r : g) try { break out; } catch (E e) { y(); } } })")
                  .sites(),
              ElementsAre("x = 1;", "return 2;", "break out;", "y();"));
  EXPECT_THAT(Parsed("a.js",
                     "let a = [1]\n  .map(f)\nrl.on('x', (l) => {\n  if (l) a++\n  else "
                     "b--\n})\nfunction f() { return /}/ }\ng(a)")
                  .sites(),
              ElementsAre("[1]\n  .map(f)", "l", "a++", "b--", "return /}/", "g(a)"));
}

TEST(Mutations, CoverTheUsualSlips) {
  const std::string c =
      "#define M 98\nint a[10];\nint f(int n) { int s = 0; while (n < 5) { s += n * n; } "
      "puts(\"Yes\"); }\n";
  const Strings edited = Parsed("a.c", c).edited();
  for (const auto& [from, to] : {std::pair<std::string, std::string>("n < 5", "n <= 5"),
                                 {"n < 5", "n + 1 < 5"},
                                 {"n < 5", "s < 5"},
                                 {"98", "97"},
                                 {"[10]", "[100]"},
                                 {"int s", "long long s"},
                                 {"n * n", "(long long)n * n"},
                                 {"{ s +=", "{ s = 0; s +="},
                                 {"Yes", "YES"}})
    EXPECT_THAT(edited, Contains(std::string(c).replace(c.find(from), from.size(), to))) << to;
  EXPECT_THAT(Parsed("a.py", "s = [0]\nfor x in y:\n\ts[0] += x / 2\n").edited(),
              IsSupersetOf({"s = [0]\nfor x in y:\n\ts = [0]\n\ts[0] += x / 2\n",
                            "s = [0]\nfor x in y:\n\ts[0] += x // 2\n"}));
}

TEST(Mutations, DoNotWidenWhatScanfFills) {
  EXPECT_THAT(Parsed("a.c", "void f() { int n; scanf(\"%d\", &n); }").edited(),
              Not(Contains(testing::HasSubstr("long long n"))));
}

// The compiler has passed a source before it gets here, but macros can make any tokens legal.
TEST(Mutations, OfAnyPieceOfASourceStayWithinOneLine) {
  for (const char* name : {"examples/check/mine.cpp", "examples/check/coin.py",
                           "bench/programs/Mine.java", "bench/programs/mine.js"}) {
    const std::string whole = read_text(in_source(name));
    for (std::size_t cut = 1; cut < whole.size(); cut += whole.size() / 23) {
      for (const std::string& piece : {whole.substr(0, cut), whole.substr(cut)}) {
        const Parsed parsed(Path(name).filename(), piece);
        std::vector<Edit> shared;
        for (const Edit& edit : mutations_of(parsed.code, parsed.structure, {})) {
          ASSERT_EQ(parsed.code.line_at(edit.to), edit.line) << piece;
          if (can_share_build(parsed.code, parsed.structure, edit)) shared.push_back(edit);
        }
        EXPECT_GE(with_variants(parsed.code, parsed.structure, shared).text.size(), piece.size());
        EXPECT_GE(with_traced_lines(parsed.code, parsed.structure).size(), piece.size());
      }
    }
  }
}

}  // namespace
}  // namespace myosu::edits
