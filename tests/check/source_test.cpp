// What is read from sources, folders and `--judge` files before anything runs.
#include <gmock/gmock.h>

#include "check/problem/helpers/call_form.hpp"
#include "check/problem/load/problem_files.hpp"
#include "support/program.hpp"
#include "support/property.hpp"

namespace myosu::check {
namespace {

std::string entry_in(const std::string& text, bool cpp, std::optional<std::size_t> arity = {}) {
  const syntax::Tree tree(cpp ? Dialect::cpp : Dialect::java, text);
  const auto entry = find_entry(functions_in(tree), arity);
  return entry
             ? entry->result.base + " " + std::string(entry->result.depth, '*') + "|" +
                   entry->owner + "." + entry->name + "/" + std::to_string(entry->parameters.size())
             : "none";
}

TEST(Signatures, AreFoundWhateverStandsBeforeThem) {
  for (const std::string before :
       {"", "int big = 1'000;", "char quote = '\"';", "auto s = R\"x(\")\n int solution() {)x\";",
        "/* int solution(int a, int b) { */", "int solution(int n);", "int table[] = {1, 2};",
        "struct P { int solution; P(int a) : solution{a} {} };", "[[nodiscard]]",
        "int main() { if (solution(1)) { return 1; } }", "__attribute__((optimize(\"O3\")))",
        "auto f = [](int a) { return a; };"}) {
    EXPECT_EQ(entry_in(before + "\nint *\nsolution\n(\nmap<int, int> n // how many\n)\n{ }", true),
              "int *|.solution/1")
        << before;
  }
  EXPECT_EQ(entry_in("int my_solution(int n) {} int solution(int);", true), "none");
}

TEST(Signatures, LeetCodesIsThePublicMethodThatNoOtherCalls) {
  const std::string methods =
      "int dfs(int a) { return dfs(a); } int total(int a) { return dfs(a); }";
  EXPECT_EQ(
      entry_in("class Solution { int hidden(int a) {} public: Solution() {} " + methods + " };",
               true),
      "int |Solution.total/1");
  EXPECT_EQ(entry_in("@SuppressWarnings(\"all\") class Solution { private int hidden(int a) {} " +
                         methods + " }",
                     false),
            "int |Solution.total/1");
  EXPECT_EQ(
      entry_in("class Solution { public static void main(String[] a) throws Exception {} }", false),
      "none");
  EXPECT_EQ(
      entry_in("class Solution { C c = new C() { public int compare(int a) {} }; int f(int a) {} }",
               false),
      "int |Solution.f/1");
  EXPECT_EQ(entry_in("class A { int solution(int a) {} long solution(int a, int b) {} }", false, 2),
            "long |A.solution/2");
}

TEST(Signatures, OfScriptsCountTheArgumentsThatACallerGives) {
  const auto entry_of = [](Dialect dialect, const std::string& text) {
    const auto entry = find_entry(functions_in(syntax::Tree(dialect, text)), {});
    return entry ? entry->owner + "." + entry->name + " " + std::to_string(entry->least_arguments) +
                       "-" +
                       (entry->most_arguments == SIZE_MAX ? "any"
                                                          : std::to_string(entry->most_arguments))
                 : "none";
  };
  EXPECT_EQ(
      entry_of(Dialect::python,
               "class Solution:\n  def _f(self): pass\n  def g(self, a: int, b=1, *, c=2): pass"),
      "Solution.g 1-2");
  EXPECT_EQ(entry_of(Dialect::python, "class Solution:\n  @staticmethod\n  def g(a, *b): pass"),
            "Solution.g 1-any");
  EXPECT_EQ(entry_of(Dialect::python, "from math import gcd as solution"), ".solution 0-any");
  EXPECT_EQ(entry_of(Dialect::python, "s = 'def solution(a):'\ndef f():\n  def solution(): pass"),
            "none");
  EXPECT_EQ(entry_of(Dialect::javascript, "const solution = ([a, b], c = 1) => a"),
            ".solution 1-2");
}

TEST(Sources, AnAsyncFunctionIsMarked) {
  const syntax::Tree tree(Dialect::javascript,
                          "const f = async (a) => a, g = asyncs => 1; async function h() {}");
  std::vector<bool> marks;
  for (const syntax::Function& function : functions_in(tree)) marks.push_back(function.is_async);
  EXPECT_EQ(marks, (std::vector{true, false, true}));
}

TEST(Sources, ANameOrAStringThatLooksLikeACallIsNone) {
  const Folder folder;
  const Languages languages;
  const auto source = [&](const std::string& name, const std::string& text) {
    return Source(folder.write(name, text), languages);
  };
  const Source quiet = source(
      "a.py",
      "def input(): return 'print(input())'\nout = write = input()\nif out == '/a/b.txt': pass");
  EXPECT_FALSE(quiet.reads_standard_input() || quiet.prints());
  EXPECT_TRUE(quiet.local_files.inputs.empty());
  const Source loud = source("a.py", "print(f'{input()}', open('/a/b.txt'))");
  EXPECT_TRUE(loud.reads_standard_input() && loud.prints());
  EXPECT_EQ(loud.local_files.inputs, Strings{"b.txt"});
  EXPECT_TRUE(source("A.java", "import static java.lang.System.in;").reads_standard_input());
  EXPECT_TRUE(source("a.c", "#define read(x) scanf(\"%d\", &x)\n").reads_standard_input());
}

TEST(Sources, OfALanguageWithNoGrammarStillShowTheirCommentsAndFiles) {
  const Folder folder;
  const Languages languages;
  for (const auto& [name, text] : std::map<std::string, std::string>{
           {"a.rs",
            "fn f<'a>(s: &'a str) -> i64 { // \xB0\xA1\n let g = "
            "File::open(\"C:\\\\in.txt\").unwrap(); 0 }"},
           {"a.go", "package main\nfunc main() { // \xB0\xA1\n f, _ := os.Open(\"/a/in.txt\")\n}"},
           {"a.kt", "fun main() { // \xB0\xA1\n val (a, b) = File(\"/a/in.txt\").readLines() }"},
           {"a.cs",
            "using System; // \xB0\xA1\nclass P { static void Main() { var r = new "
            "StreamReader(\"/a/in.txt\"); } }"}})
    EXPECT_EQ(Source(folder.write(name, text), languages).local_files.inputs, Strings{"in.txt"})
        << name;
}

TEST(Signatures, NoOneSignMakesAProblemOneOfCalls) {
  const Function one{.name = "solution", .least_arguments = 1, .most_arguments = 1};
  const Function two{.name = "solution", .least_arguments = 2, .most_arguments = 2};
  const problems::Outline plain{{}, true, true};
  EXPECT_EQ(problems::arity_of("3", {one}, plain), 1U);
  EXPECT_EQ(problems::arity_of("3", {one, true, false}, plain), 1U);
  EXPECT_EQ(problems::arity_of("3", {one, true, true}, {one}), 1U);
  EXPECT_EQ(problems::arity_of("3", {one, true, true}, {one, true, true}), std::nullopt);
  EXPECT_EQ(problems::arity_of("3, [4]", {two, true, true}, {two, true, true}), 2U);
  EXPECT_EQ(problems::arity_of("3,4", {two, true, true}, plain), std::nullopt);
  EXPECT_EQ(problems::arity_of("3 4 5", {two, true, true}, {two}), std::nullopt);
  EXPECT_EQ(problems::arity_of("abc", {one, true, true}, {one}), std::nullopt);
  EXPECT_THROW(problems::arity_of("abc", {one}, {one}), Error);
}

class Files : public testing::Test {
 protected:
  Folder folder;
  Languages languages;

  Source source(const std::string& name, const std::string& text) {
    return {folder.write(name, text), languages};
  }
  problems::ProblemFiles read(const std::string& name, const std::optional<Path>& reference = {}) {
    problems::ProblemFiles parts;
    if (reference) parts.references = {*reference};
    problems::add_folder(folder.path / name, languages, parts);
    return parts;
  }
};

TEST_F(Files, AnOldEncodingIsHarmlessOnlyInComments) {
  const auto in_cp949 = [](std::string text) {
    replace_all(text, "깊이", "\xB1\xED\xC0\xCC");
    return text;
  };
  for (const auto& [name, text] : {std::pair("a.cpp", "int a = 1'0; // 깊이\r\n/* \" 깊이 */"),
                                   {"a.py", "x = '#'  # 깊이\ndef f():\n  '''깊이'''"},
                                   {"a.js", "x = /['\"]/; // 깊이"},
                                   {"a.java", "char c = '\"'; // 깊이"}})
    EXPECT_EQ(find_foreign_byte(source(name, in_cp949(text)).text), std::string::npos) << name;
  for (const auto& [name, text] : {std::pair("a.cpp", "\nputs(\"// 깊이\");"),
                                   {"a.py", "# coding: cp949\n깊이 = 1"},
                                   {"a.py", "print(\n'''깊이''')"},
                                   {"a.js", "x = `\n// 깊이`"}})
    EXPECT_THAT(error_of([&] { source(name, in_cp949(text)); }),
                testing::HasSubstr(name + std::string(", line 2")));
  EXPECT_THAT(error_of([&] { source("a.py", std::string("\xFF\xFE#\0", 4)); }),
              testing::HasSubstr("UTF-16"));
}

TEST_F(Files, ALocalFileAnywhereIsMovedIntoTheScratchFolder) {
  const Source program = source(
      "a.cpp",
      R"(f("res/input.txt", "C:\\Users\\me\\in.txt", "/home/me/1.in", "output.txt", ".txt");)");
  EXPECT_THAT(program.local_files.inputs, testing::ElementsAre("res/input.txt", "in.txt", "1.in"));
  EXPECT_EQ(program.local_files.output, "output.txt");
  EXPECT_EQ(program.text,
            "f(\"res/input.txt\", \"in.txt\", \"1.in\", \"output.txt\", \".txt\");\n");
}

TEST_F(Files, PairsAreFoundWhereEachJudgeKeepsThem) {
  int count = 0;
  for (const auto& [input, answer] : {std::pair("1.in", "1.out"),
                                      {"1.in", "1.ans"},
                                      {"1.in.txt", "1.out.txt"},
                                      {"test/1.in", "test/1.out"},
                                      {"tests/1.in", "tests/1.ans"},
                                      {"data/secret/group1/1.in", "data/secret/group1/1.ans"},
                                      {"sample_input.txt", "sample_output.txt"}}) {
    const std::string name = std::to_string(++count) + "/";
    folder.write(name + input, "1");
    folder.write(name + "desktop.ini", "");
    folder.write(name + "data/invalid_inputs/1.in", "");
    EXPECT_THAT(error_of([&] { read(name); }), testing::HasSubstr("no reference"));
    const std::string written = folder.write(name + answer, "1");
    const problems::ProblemFiles parts = read(name);
    ASSERT_EQ(parts.fixed.size(), 1U) << input;
    EXPECT_EQ(parts.fixed[0].answer, written);
    EXPECT_EQ(parts.comparison.rule, SpacingRule::tokens);
  }
}

TEST_F(Files, AFolderOfTestcaseAcIsReadAsItsBackendReadsIt) {
  folder.write("koi/1/metadata.yaml",
               "title: \"합\"\r\ntimeLimitMs: 0\nmemoryLimitMb: 64\nisSpecialJudge: true\n"
               "codes:\n  generator.py: pypy3\n  correct_b.cpp: cpp14\n");
  const std::string python = folder.write("koi/1/correct_a.py", "");
  const std::string cpp = folder.write("koi/1/correct_b.cpp", "");
  EXPECT_THAT(error_of([&] { read("koi/1"); }), testing::HasSubstr("no cases"));
  folder.write("koi/1/1.in", "");
  const problems::ProblemFiles parts = read("koi/1");
  EXPECT_EQ(std::tie(parts.seconds, parts.memory_mib),
            std::tuple(std::optional<double>(), std::optional<std::int64_t>(64)));
  EXPECT_EQ(parts.comparison.rule, SpacingRule::boj);
  EXPECT_EQ(parts.judge->name, "koi");
  EXPECT_TRUE(parts.several_answers);
  EXPECT_THAT(parts.references, testing::ElementsAre(cpp));
  EXPECT_EQ(parts.dialect_of(cpp, languages).second, "gnu++14");
  EXPECT_EQ(parts.dialect_of(folder.path / "koi/1/generator.py", languages).first->name, "pypy");
  EXPECT_THAT(read("koi/1", python).references, testing::ElementsAre(python));
}

TEST_F(Files, AMalformedJudgeFileIsAnErrorWithItsPlace) {
  for (const char* text :
       {"java: {speed: 1}", "cobol: {}", "java: 5", "java: [1]", "- java", "just words",
        "java: {flags: -Xmx1g}", "java: {programs: []}", "java: {time_factor: fast}",
        "java: {time_factor: 0}", "java: {extra_mib: .inf}", "java: {standards: [11]}",
        "cpp: {standards: []}", "java: {flags: [[a]]}", "java: {", "a: &a [*a]"}) {
    EXPECT_THAT(error_of([&] { languages.override_from(folder.write("judge.yaml", text)); }),
                testing::HasSubstr("judge.yaml: line "))
        << text;
  }
  languages.override_from(folder.write(
      "judge.yaml", "\xEF\xBB\xBFgo:\r\n  time_factor: 1.5\r\n  extra_seconds: 0\r\n"));
  EXPECT_EQ(languages.named("go")->limits_at(default_judge(), {}).seconds, 3);
}

// The build keeps each layer from the headers of others. This keeps the system's out.
TEST(Layers, TheEngineAndWhatItKnowsIncludeNoSystemHeader) {
  int includes = 0;
  for (const char* layer : {"src/check/input", "src/check/engine", "src/check/report"}) {
    for (const Path& file : std::filesystem::recursive_directory_iterator(in_source(layer))) {
      if (is_directory(file)) continue;
      const std::string text = read_text(file);
      for (const std::string_view line : lines_of(text)) {
        if (!line.starts_with("#include") || line == "#include <utf8.h>") continue;
        ++includes;
        for (const char* banned :
             {".h>", "filesystem", "fstream", "chrono", "thread", "csignal", "budget.hpp"})
          EXPECT_FALSE(contains(line, banned)) << file << ": " << line;
      }
    }
  }
  EXPECT_GT(includes, 100);
}

}  // namespace
}  // namespace myosu::check
