// Suspect lines and --fix, with real compilers. The problem is to count the numbers above K.
#include "check/engine/locate/suspects.hpp"

#include <gmock/gmock.h>

#include "check/edits/editor.hpp"
#include "check/exec/pool_scheduler.hpp"
#include "support/program.hpp"

namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

struct Faulty {
  std::string name;
  std::string file;
  std::string source;
  int line;
  std::string mended;
};

class Located : public testing::TestWithParam<Faulty> {
 protected:
  Folder folder;

  [[nodiscard]] Exit check(const std::string& program, Strings words) const {
    words.insert(
        words.begin(),
        {"check", program, "--cases", "150", "--run-time", "600", "--ref",
         folder.write(
             "ref.c",
             "#include <stdio.h>\nint main() { int n, k, x, c = 0; scanf(\"%d %d\", "
             "&n, &k); while (n--) scanf(\"%d\", &x), c += x > k; printf(\"%d\\n\", c); }"),
         "--format", folder.write("f.txt", "N K\nA[N]\nwhere\n1 ≤ N ≤ 6\n1 ≤ K, A ≤ 6")});
    return myosu_run(words);
  }
};

std::vector<Faulty> faulty_programs() {
  return {
      {"C", "a.c", R"(#include <stdio.h>
int a[3];
int main() { int n, k, count = 0; scanf("%d %d", &n, &k);
  for (int i = 0; i < n; i++) { scanf("%d", &a[i]); count += a[i] > k; }
  printf("%d\n", count); })",
       4, "int a[30];"},
      {"Cpp", "a.cpp", R"(#include <cstdio>
int main() { int n, k, x, count = 0; std::scanf("%d %d", &n, &k);
  for (int i = 1; i < n; i++)
    if (std::scanf("%d", &x) && x > k) count++;
  std::printf("%d\n", count); })",
       3, "  for (int i = 1; i <= n; i++)"},
      {"Python", "a.py",
       "n, k = map(int, input().split())  # 입력\r\ncount = 0\r\nfor x in input().split():\r\n"
       "\tif int(x) >= k:\r\n\t\tcount += 1\r\nprint(count)\r\n",
       4, "\tif int(x) > k:"},
      {"Java", "Main.java", R"(public class Main { public static void main(String[] args) {
  java.util.Scanner in = new java.util.Scanner(System.in);
  int n = in.nextInt(), k = in.nextInt(), count = 0;
  while (n-- > 0) if (in.nextInt() >= k) count++;
  System.out.println(count); } })",
       4, "  while (n-- > 0) if (in.nextInt() > k) count++;"},
      {"JavaScript", "a.js",
       R"(const [n, k, ...all] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number)
let count = 0
all.forEach((x) => {
  if (x > k) count = 1
})
console.log(count))",
       4, "  if (x > k) count += 1"}};
}

TEST_P(Located, TheFaultyLineComesFirstAndItsEditPasses) {
  const Faulty& faulty = GetParam();
  const std::string program = folder.write(faulty.file, faulty.source);
  const myosu::Json report = check(program, {"--json", "--fix", "--strict"}).json();
  const auto& suspects = report.at("suspects").list();
  ASSERT_THAT(suspects.size(), AllOf(testing::Ge(1U), testing::Le(3U)));
  EXPECT_EQ(suspects[0].at("line").number({}, 1, 99), faulty.line);
  EXPECT_EQ(report.at("fix").at("after").text(), faulty.mended);
  EXPECT_THAT(faulty.source, HasSubstr(report.at("fix").at("before").text()));
  EXPECT_EQ(read_text(program), faulty.source);
}

// The naive twin of a shared build is the edit made in the text.
TEST_P(Located, AVariantDoesWhatItsEditDoes) {
  using namespace myosu::check;
  const Languages languages;
  const Source source(folder.write(GetParam().file, GetParam().source), languages);
  const auto machine = local_machine(1);
  ProgramBuilder programs(*machine);
  const auto editor = myosu::edits::editor_for(source, {.memory_mib = 512}, {}, programs)();
  std::vector<Edit> edits = editor->edits("");
  std::erase_if(edits, [](const Edit& edit) { return edit.kind != Edit::Kind::comparison; });
  // An edit that does not compile is left out. Python compiles each variant by itself.
  std::vector<Edit> batch = edits;
  if (source.name() != "a.py")
    batch.emplace_back(edits.at(0)).changes[0].replacement = "< unknown <";
  if (source.name() == "a.js") batch.back().changes[0].replacement = "< <";
  const auto variants = std::move(editor->build(batch, false, {}).at(0));
  ASSERT_EQ(variants->edits.size(), edits.size());
  const Request request{.input = "3 2\n2 3 2\n", .limits = {600}};
  for (const std::size_t number : {std::size_t{1}, edits.size()}) {
    const Outcome alone =
        editor->build_edited(variants->edits[number - 1], SourceEditor::Checks::none, {})
            ->run(request, {});
    EXPECT_EQ(variants->variant(number, 1'000'000)->run(request, {}).out, alone.out);
  }
}

INSTANTIATE_TEST_SUITE_P(Languages, Located, testing::ValuesIn(faulty_programs()),
                         [](const auto& info) { return info.param.name; });

TEST_F(Located, ACrashPointsAtItsLineAndTheAnswerIsKeptBack) {
  const Exit shown = check(folder.write("a.py", "def f(n):\n  return [0][n]\nprint(f(1))"), {});
  EXPECT_THAT(shown.out, testing::ContainsRegex("first:\n  [^\n]*a.py:2  return \\[0\\]\\[n\\]\n"));
  EXPECT_THAT(shown.out, Not(HasSubstr("+++")));
}

TEST_F(Located, WithNoEvidenceThereIsNoSuspectAndNoFix) {
  const std::string program = folder.write("a.py", "print(ord)");
  EXPECT_THAT(check(program, {"--json", "--fix"}).out, HasSubstr(R"("suspects":[],"fix":null)"));
  EXPECT_THAT(check(program, {"--json"}).out, Not(HasSubstr(R"("fix")")));
}

TEST_F(Located, AStaleGlobalGetsItsReset) {
  const Exit shown =
      myosu_run({"check", "--cases", "100", "--run-time", "600", "--strict", "--fix", "--ref",
                 folder.write("ref.py", "def solution(a):\n  return len(set(a))"), "--format",
                 folder.write("f.txt", "solution(a[n])\nwhere\n1 ≤ n, a ≤ 4"),
                 folder.write("a.py",
                              "seen = set()\ndef solution(a):\n  for x in a:\n    seen.add(x)\n"
                              "  return len(seen)")});
  EXPECT_THAT(shown.out,
              HasSubstr("@@ -3 +3,2 @@\n-  for x in a:\n+  seen = set()\n+  for x in a:\n"));
}

TEST_F(Located, TwoSlipsGetAFixOfTwoLines) {
  const Exit shown = check(folder.write("a.py",
                                        "n, k = map(int, input().split())\na = list(map(int, "
                                        "input().split()))\ncount = 0\nfor i in range(1, n):\n"
                                        "  if a[i] >= k:\n    count += 1\nprint(count)\n"),
                           {"--json", "--fix"});
  EXPECT_THAT(
      shown.out,
      HasSubstr(
          R"x("edits":[{"line":4,"before":"for i in range(1, n):","after":"for i in range(n):"},)x"
          R"({"line":5,"before":"  if a[i] >= k:","after":"  if a[i] > k:"}])"));
}

// The code that chooses an edit shares one file with the code that makes the calls.
class LocatedInACall : public testing::TestWithParam<Faulty> {};

TEST_P(LocatedInACall, TheFaultyLineComesFirstAndItsEditPasses) {
  const Folder folder;
  const myosu::Json report =
      myosu_run({"check", folder.write(GetParam().file, GetParam().source), "--cases", "60",
                 "--run-time", "600", "--json", "--fix", "--ref",
                 folder.write("ref.py",
                              "class Solution:\n  def above(self, a, k):\n    return sum(x > k for "
                              "x in a)\n"),
                 "--format", folder.write("f.txt", "solution(a[n], k)\nwhere\n1 ≤ n, k, a ≤ 6")})
          .json();
  EXPECT_EQ(report.at("suspects").list().at(0).at("line").number({}, 1, 99), GetParam().line);
  EXPECT_EQ(report.at("fix").at("after").text(), GetParam().mended);
}

Faulty called(const std::string& name, const std::string& file, const std::string& opening,
              const std::string& closing) {
  return {name, file,
          opening + " n = 0;\nfor (" + (name == "JavaScript" ? "let" : "int") +
              " i = 0; i < size; i++)\nif (a[i] >= k) n++;\nreturn n; }" + closing,
          3, "if (a[i] > k) n++;"};
}

INSTANTIATE_TEST_SUITE_P(
    Languages, LocatedInACall,
    testing::Values(
        called("C", "a.c", "int above(int* a, int aSize, int k) { int size = aSize,", ""),
        called("Cpp", "a.cpp",
               "class Solution { public: int above(vector<int>& a, int k) { int size = a.size(),",
               "};"),
        called("Java", "a.java",
               "class Solution { public int above(int[] a, int k) { int size = a.length,", "}"),
        called("JavaScript", "a.js", "var above = function (a, k) { let size = a.length,", ""),
        Faulty{"Python", "a.py",
               "class Solution:\n  def above(self, a, k):\n    return sum(x >= k for x in a)\n", 3,
               "    return sum(x > k for x in a)"}),
    [](const auto& test) { return test.param.name; });

TEST(Suspects, ALineThatOnlyFailuresRunRanksBelowOneWhoseEditMendsThem) {
  using namespace myosu::check;
  const Evidence evidence{{{{}, {1, 2, 3}}, {{}, {1, 2, 3}}},
                          std::vector<Example>(4, {{}, {1, 3}})};
  const auto lines = [&](const std::vector<Effect>& effects) {
    std::vector<int> ranked;
    for (const Suspect& suspect : rank_suspects({}, {}, evidence, effects))
      ranked.push_back(suspect.line);
    return ranked;
  };
  const auto at = [](int line) { return Edit{.changes = {{.line = line}}}; };
  EXPECT_THAT(lines({}), testing::ElementsAre(2));
  EXPECT_THAT(lines({{at(3), 2, 2, 3, 4}}), testing::ElementsAre(2));
  EXPECT_THAT(lines({{at(3), 2, 2, 0, 4}, {at(1), 1, 2, 1, 4}}), testing::ElementsAre(3));
  EXPECT_THAT(lines({{at(1), 1, 1, 7, 37}}), testing::ElementsAre(2));
}

TEST(Suspects, ALineThatManyPassingCasesRunTooIsNotNamedForThatAlone) {
  using namespace myosu::check;
  Evidence evidence{std::vector<Example>(12, {{}, {1, 2}}), std::vector<Example>(9, {{}, {1}})};
  evidence.passing.push_back({{}, {1, 2}});
  EXPECT_THAT(rank_suspects({}, {}, evidence, {}),
              testing::ElementsAre(testing::Field(&Suspect::line, 2)));
  evidence.passing.insert(evidence.passing.end(), 5, {{}, {1, 2}});
  EXPECT_THAT(rank_suspects({}, {}, evidence, {}), testing::IsEmpty());
}

TEST(Suspects, AChangeOfTheWrongOutputNamesALineOnlyIfNoOtherHasOne) {
  using namespace myosu::check;
  const Evidence evidence{std::vector<Example>(1), {}};
  const auto at = [](int line) {
    return Effect{.edit = {.changes = {{.line = line}}}, .passing = 9};
  };
  EXPECT_THAT(rank_suspects({}, {}, evidence, {at(2)}),
              testing::ElementsAre(testing::Field(&Suspect::line, 2)));
  EXPECT_THAT(rank_suspects({}, {}, evidence, {at(2), at(3)}), testing::IsEmpty());
}

}  // namespace
