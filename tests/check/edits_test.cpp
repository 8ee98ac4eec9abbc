// Sources as statements, and the edits of them.
#include <gmock/gmock.h>

#include "check/edits/mutations/mutations.hpp"
#include "check/edits/profile.hpp"
#include "check/edits/variant_source.hpp"
#include "support/program.hpp"

namespace myosu::edits {
namespace {

Strings statements_from(Dialect dialect, const std::string& text) {
  const Tree tree(dialect, text);
  Strings found;
  for (const Node statement : statements_in(tree, tree.root())) {
    if (statement.is(Role::simple) || statement.is(Role::jump)) found.push_back(statement.str());
  }
  return found;
}

TEST(Statements, OfCppLeaveOutWhatMustStayConstant) {
  EXPECT_THAT(statements_from(Dialect::cpp, R"(#define rep(i, n) \
  for (int i = 0; i < n; ++i)
constexpr int twice(int x) { return 2 * x; }
struct P { int x = 1; bool operator<(P o) const { return x < o.x; } };
int main() {
  auto [a, b] = f(1.5e-3);
  rep(i, N + 1) if (a[i]) continue; else do b++; while (c);
  switch (b) { case 1: g(); default: break; }
})"),
              testing::ElementsAre("return x < o.x;", "continue;", "b++;", "g();", "break;"));
}

TEST(Statements, OfJavaAndOfJavaScriptWithNoSemicolons) {
  EXPECT_THAT(statements_from(Dialect::java, R"(class A extends B { A() throws E { super(1);
  int k = switch (x) { case 1 -> 2; default -> 3; };
  switch (k) { case 2 -> y(); default -> { z(); } } } })"),
              testing::ElementsAre("y();", "z();"));
  EXPECT_THAT(statements_from(Dialect::javascript,
                              "'use strict'\nlet a = [1]\n  .map(f)\nif (l) a++\nelse "
                              "b--\nfunction f() { return /}/ }\ng(a)"),
              testing::ElementsAre("a++", "b--", "return /}/", "g(a)"));
}

TEST(Statements, NothingComesBetweenALabelAndItsLoop) {
  for (const Dialect dialect : {Dialect::java, Dialect::javascript})
    EXPECT_THAT(
        with_traced_lines(Tree(dialect, "class A { static { out: for (;;) continue out; } }"), {}),
        testing::HasSubstr("out: for"));
}

struct Slip {
  std::string name;
  Dialect dialect;
  std::string text;
  std::vector<std::pair<std::string, std::string>>
      mended;  ///< each pair is one edit, as what it replaces and with what
};

const Slip slips[] = {
    {"C",
     Dialect::c,
     "#define M 98\nint a[10];\nvoid f(int n) { int s = 0; while (n < 5) { s += n * n; } "
     "puts(\"Yes\"); }",
     {{"n < 5", "n <= 5"},
      {"n < 5", "n + 1 < 5"},
      {"n < 5", "s < 5"},
      {"98", "97"},
      {"[10]", "[100]"},
      {"int s", "long long s"},
      {"n * n", "(long long)n * n"},
      {"{ s +=", "{ s = 0; s +="},
      {"Yes", "YES"}}},
    {"AWiderTypeWithItsFormats",
     Dialect::c,
     R"(void f() { int k, n; scanf("%d %d", &k, &n); printf("%d %d", k, n * n); })",
     {{R"(k, n; scanf("%d %d", &k, &n); printf("%d %d")",
       R"(k; long long n; scanf("%d %lld", &k, &n); printf("%d %lld")"}}},
    {"AWiderTypeWhereverItFlows",
     Dialect::java,
     "class A { int f(int n) { int[] d = new int[n]; d[1] = d[0] + n; return d[1]; } }",
     {{"int f(int n) { int[] d = new int[n]", "long f(int n) { long[] d = new long[n]"}}},
    {"ADirectionAndAnOrderOfLoops",
     Dialect::cpp,
     "void f() { for (int i = 0; i < n; i++) for (int k = 1; k <= m; k++) g(i, k); }",
     {{"i = 0; i < n; i++", "i = n - 1; i >= 0; i--"},
      {"g(i, k)", "g(k, i)"},
      {"for (int i = 0; i < n; i++) for (int k = 1; k <= m; k++)",
       "for (int k = 1; k <= m; k++) for (int i = 0; i < n; i++)"}}},
    {"AGuardAndASecondKey",
     Dialect::cpp,
     "bool f(P a, P b) { while (s.top() > 0) s.pop(); return a.second < b.second; }",
     {{"s.top() >", "!s.empty() && s.top() >"},
      {"a.second < b.second", "a.second != b.second ? a.second < b.second : a.first < b.first"}}},
    {"Python",
     Dialect::python,
     "s = [0]\nfor x in range(w, n + 1):\n\ts[0] += x / 2\nt = 1\ns.sort(key=lambda p: "
     "p[1])\nprint(f'{t % 23}')\n",
     {{"\ts[0]", "\ts = [0]\n\ts[0]"},
      {"x / 2", "x // 2"},
      {"w, n + 1", "n, w - 1, -1"},
      {"p[1]", "(p[1], p[0])"},
      {"% 23", "% 24"},
      {"2\nt = 1", "2\n\tt = 1\n"}}},
    {"AMarkAndItsUndoing",
     Dialect::python,
     "seen = []\ndef f(x):\n  seen[x] = True\n  q.append(x + 1)\n  f(x)\n",
     {{"(x + 1)", "(x + 1)\n  seen[x + 1] = True"}, {"  f(x)\n", "  f(x)\n  seen[x] = False\n"}}},
    {"SharedListsInPython",
     Dialect::python,
     "d = [[0] * m] * (n + 1)\nold = d.copy()\nd[0][0] = 1\ndef f(p=[]):\n  p.append(1)\n  "
     "all.append(p)\n",
     {{"[[0] * m] * (n + 1)", "[[0] * m for _ in range(n + 1)]"},
      {"d.copy()", "[row[:] for row in d]"},
      {"append(p)", "append(p.copy())"},
      {"[]):\n", "None):\n  if p is None: p = []\n"}}},
    {"SharedListsInJava",
     Dialect::java,
     "class A { void f(int[][] a, List<Integer> p) { int[][] b = a; a[0][0] = p.get(0); "
     "all.add(p); } }",
     {{"b = a", "b = java.util.Arrays.stream(a).map(int[]::clone).toArray(int[][]::new)"},
      {"add(p)", "add(new java.util.ArrayList<>(p))"}}},
    {"ReferencesFieldsAndTheLibraryInCpp",
     Dialect::cpp,
     "struct E { int at, cost; }; int dx[] = {0, 0, 1, 1};\n"
     "void f(vector<int> v, E& e) { v[0] = e.at; e.cost = v.size() - 1; s.erase(*it);\n"
     "priority_queue<int> q; q.push(INT_MAX); for (auto [k, w] : m) w.clear(); }",
     {{"vector<int> v", "vector<int>& v"},
      {"E& e", "E e"},
      {"auto [", "auto& ["},
      {"e.at", "e.cost"},
      {"0, 1, 1", "0, -1, 1"},
      {"v.size()", "(int)v.size()"},
      {"(*it)", "(it)"},
      {"(*it)", "(s.find(*it))"},
      {"queue<int>", "queue<int, vector<int>, greater<>>"},
      {"INT_MAX", "1000000000"}}},
    {"TheLibraryInJavaScript",
     Dialect::javascript,
     "const g = Array(n).fill([]); if (!s.has([x, y])) s.add([x, y]); t.trim(); a.splice(i); "
     "f(m.get(k) || 1)",
     {{"fill([])", "fill().map(() => ([]))"},
      {"y])) s.add([x, y]", "y].join())) s.add([x, y].join()"},
      {"t.trim", "t = t.trim"},
      {"(i)", "(i, 1)"},
      {"m.get", "m.has"},
      {"||", "??"}}},
    {"ARecordAndAReader",
     Dialect::java,
     "class A { record R(int a, int b) {} void f() { int t = in.nextInt(); t += 1; g((p, q) -> "
     "p.b() - q.b()); } }",
     {{"int t = in.nextInt", "long t = in.nextLong"},
      {"p.b() - q.b()", "p.b() != q.b() ? p.b() - q.b() : p.a() - q.a()"}}},
    {"EdgeCases",
     Dialect::python,
     "d = [INF] * 9\nrun = 0\nfor i in a:\n  d[i] = d[i - 1]\n  if i:\n    run += 1\n  else:\n    "
     "b.append(run)\nprint(d[n])\n",
     {{"9\n", "9\nd[0] = 0\n"},
      {"(run)\n", "(run)\n    run = 0\n"},
      {"(run)\n", "(run)\nb.append(run)\n"},
      {"d[n]", "d[n] if d[n] < INF else -1"}}},
    {"ADisjointSetAndACarry",
     Dialect::c,
     "int find(int x) { if (p[x] == x) return x; find(p[x]); }\n"
     "void f(int a, int b) { int c = 0; if (p[a] != p[b]) p[a] = b; while (a) c = a & 1 == 0; }",
     {{"x; find", "x; return find"},
      {"p[a] != p[b]", "find(a) != find(b)"},
      {"p[a] = b", "p[find(a)] = find(b)"},
      {"while (a)", "while (a || c > 0)"},
      {"a & 1", "(a & 1)"}}},
    {"ABalanceASecondBestAndAHeap",
     Dialect::python,
     "for x in a:\n  if x > p:\n    p = x\n  elif x == 1 or 2 or 3:\n    q = x\n    c -= 1\n  h = "
     "[]\n  h.append(x)\n  heappop(h)\nprint(d[-1])\n",
     {{"p = x", "q = p\n    p = x"},
      {"or 2 or 3", "or x == 2 or x == 3"},
      {"c -= 1", "c -= 1\n    if c < 0: break"},
      {"h.append(x)", "heappush(h, x)"},
      {"d[-1]", "max(d)"}}},
    {"ComparatorsAMapAndTwoPops",
     Dialect::java,
     "class A { Map<Integer, Integer> m; int f() { int a = s.pop(), b = s.pop();\n"
     "l.sort(Comparator.comparing(S::x).thenComparing(S::y).reversed()); return m.get(a - b); } }",
     {{"a = s.pop(), b", "b = s.pop(), a"},
      {".thenComparing(S::y).reversed()", ".reversed().thenComparing(S::y)"},
      {"(S::x)", "(S::x).reversed()"},
      {"get(a - b)", "getOrDefault(a - b, 0)"}}},
    {"TheSameSlipTwice",
     Dialect::javascript,
     "a.sort()\nif (a < 1) f()\nif (b < 2) f()",
     {{"sort()", "sort((a, b) => a - b)"}, {"< 1) f()\nif (b <", "<= 1) f()\nif (b <="}}}};

class Slips : public testing::TestWithParam<Slip> {};

TEST_P(Slips, HaveTheirEdits) {
  const Slip& slip = GetParam();
  const Tree tree(slip.dialect, slip.text);
  std::set<std::string> edited;
  for (const Edit& edit : mutations_of(tree, {std::vector<std::int64_t>{97}, "YES\n"}))
    edited.insert(with_edit(tree, edit));
  for (const auto& [from, to] : slip.mended)
    EXPECT_TRUE(
        edited.contains(std::string(slip.text).replace(slip.text.find(from), from.size(), to)))
        << to;
}

INSTANTIATE_TEST_SUITE_P(Usual, Slips, testing::ValuesIn(slips),
                         [](const auto& info) { return info.param.name; });

// The compiler has passed a source before it gets here, but macros can make any text legal.
TEST(Mutations, OfAnyPieceOfASourceCanBeWoven) {
  for (const auto& [name, dialect] :
       std::map<std::string, Dialect>{{"examples/check/mine.cpp", Dialect::cpp},
                                      {"examples/check/coin.py", Dialect::python},
                                      {"bench/programs/mine.java", Dialect::java},
                                      {"bench/programs/mine.js", Dialect::javascript}}) {
    const std::string whole = read_text(in_source(name));
    ASSERT_FALSE(whole.empty()) << name;
    for (std::size_t cut = 1; cut < whole.size(); cut += whole.size() / 11) {
      for (const std::string& piece : {whole.substr(0, cut), whole.substr(cut)}) {
        const Tree tree(dialect, piece);
        std::vector<Edit> shared;
        for (const Edit& edit : mutations_of(tree, {})) {
          for (const Change& change : edit.changes)
            ASSERT_EQ(tree.line_at(change.to), change.line) << piece;
          if (shared_size(tree, edit)) shared.push_back(edit);
        }
        for (const std::string& text : {with_variants(tree, shared).text,
                                        with_traced_lines(tree, {}), with_profile(tree, {})})
          EXPECT_GE(text.size(), piece.size());
      }
    }
  }
}

}  // namespace
}  // namespace myosu::edits
