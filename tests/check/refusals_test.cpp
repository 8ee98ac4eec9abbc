// What programs need still works in the sandbox, and nobody is blamed for what it refuses.
#include "support/confined.hpp"

namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Refused : public Confined {
 protected:
  const std::string table = home.write("tables/table.csv", "6");

  [[nodiscard]] static std::string with(std::string source, const std::string& path) {
    myosu::check::replace_all(source, "PATH", path);
    return source;
  }
  std::string script(const std::string& name, const std::string& body) const {
    std::string path = home.write(name, "#!/bin/sh\n" + body + "\n");
    fs::permissions(path, fs::perms::owner_all);
    return path;
  }
};

// The first crashes without a word, and the second answers wrongly without one.
TEST_F(Refused, AReadIsNamedAndCanBeAllowed) {
  for (const auto& [name, source] :
       {std::pair("a.c", R"(#include <stdio.h>
int main() { putchar(fgetc(fopen("PATH", "r"))); })"),
        {"b.c", R"(#include <stdio.h>
int main() { FILE* f = fopen("PATH", "r"); putchar(f ? fgetc(f) : '0'); })"},
        {"a.py", "print(open('PATH').read())"},
        {"a.js", "console.log(require('fs').readFileSync('PATH', 'utf8'))"},
        {"A.java", R"(class A { public static void main(String[] a) throws Exception {
  System.out.println(java.nio.file.Files.readString(java.nio.file.Path.of("PATH"))); } })"},
        {"c.c", "#include <stdio.h>\nint main() { printf(\"%d\",\n#include \"PATH\"\n); }"}}) {
    const Exit refused = check(name, with(source, table));
    EXPECT_EQ(refused.code, 2) << name << refused.out;
    EXPECT_THAT(refused.err, names_refusal(table));
    const Exit allowed = check(name, with(source, table), {"--allow-read", home.path / "tables"});
    EXPECT_EQ(verdict(allowed), "PASS") << name;
    EXPECT_THAT(allowed.out, Not(HasSubstr("did not let")));
  }
  EXPECT_EQ(verdict(check("a.py", with("print(open('PATH').read())", table), {"--no-sandbox"})),
            "PASS");
  EXPECT_THAT(check("a.py", doubles, {"--allow-read", "absent"}).err, HasSubstr("does not exist"));
}

TEST_F(Refused, WithNoListenerTheProgramsWordsShowIt) {
  fake_kernel("3 filter");
  EXPECT_THAT(verdict(check("a.py", with("open('PATH')", table))), names_refusal(table));
  EXPECT_THAT(verdict(check("a.c", with("#include \"PATH\"", table))), names_refusal(table));
}

TEST_F(Refused, AWriteIsNamedAndABugIsStillABug) {
  const std::string log = home.path / "debug.log";
  EXPECT_THAT(verdict(check("a.py", with("open('PATH', 'w')", log))), names_refusal(log));
  const std::string logs = with("try: open('PATH', 'w')\nexcept OSError: pass\n", log);
  for (const auto& [rest, wanted] : {std::pair(doubles, "PASS"), {"print(7)", "WA"}}) {
    const Exit exit = check("a.py", logs + rest, {"--no-suspects"});
    EXPECT_EQ(verdict(exit), wanted);
    EXPECT_THAT(exit.out, names_refusal(log));
  }
  EXPECT_EQ(verdict(check("a.py", with("open('PATH.absent')", log), {"--no-suspects"})), "RE");
}

TEST_F(Refused, AReferenceThatLacksItsFileAccusesNobody) {
  const std::string reference = home.write(
      "ref.py", with("try: print(open('PATH').read())\nexcept OSError: print(0)", table));
  const std::string generator = home.write("gen.py", "print(3)");
  const Exit unsampled =
      Running({"check", "--ref", reference, "--gen", generator, home.write("a.py", doubles)},
              surroundings)
          .wait();
  for (const Exit& exit : {unsampled, check("a.py", doubles, {"--ref", reference})}) {
    EXPECT_EQ(exit.code, 2) << exit.out;
    EXPECT_THAT(exit.err, names_refusal(table));
  }
}

TEST_F(Refused, ACompilerShowsNoPrivateFile) {
  home.write(".hidden/secret.h", "hunter2");
  home.write("documents/secret.h", "hunter2");
  fs::create_symlink(secret, home.path / "link.h");
  for (const auto& [name, header] : {std::pair("a.c", "documents/secret.csv"),
                                     {"a.c", ".hidden/secret.h"},
                                     {"a.c", "link.h"},
                                     {"code/a.c", "../documents/secret.h"}})
    EXPECT_THAT(verdict(check(name, with("#include \"PATH\"", header))),
                AllOf(names_refusal(fs::path(header).filename()), Not(HasSubstr("hunter2"))));
}

TEST_F(Refused, CodeBesideTheSourceIsReadAndNothingElse) {
  home.write("lib/all", "#include \"twice.h\"");
  home.write("lib/twice.h", "#define TWICE 6");
  EXPECT_EQ(verdict(check("a.c",
                          "#define LIB \"lib/all\"\n#include LIB\n#include <stdio.h>\n"
                          "int main() { printf(\"%d\", TWICE); }")),
            "PASS");
  home.write("input.txt", "6");
  EXPECT_EQ(verdict(check("a.py", with("print(open('PATH/input' + '.' 'txt').read())", home.path))),
            "PASS");

  home.write("first.py", "from package.inner import twice");
  home.write("package/inner.py", "def twice(n): return 2 * n");
  home.write("__pycache__/first.cpython-311.pyc", "");
  home.write("first.js", "module.exports = require('./limits.json');");
  home.write("limits.json", "2");
  for (const std::string& reference :
       {home.write("ref.py", "import sys, \\\n first\nprint(first.twice(int(input())))"),
        home.write("ref.js", "console.log(require('first') * require('fs').readFileSync(0))")}) {
    const Exit exit = check("a.py", doubles, {"--cases=20", "--ref", reference});
    EXPECT_EQ(verdict(exit), "PASS");
    EXPECT_THAT(exit.out, Not(HasSubstr("did not let")));
  }
  EXPECT_THAT(
      verdict(check("a.py", doubles,
                    {"--ref", home.write("b.py", with("import first\nopen('PATH')", secret))})),
      names_refusal(secret));
}

TEST_F(Refused, OnlyRealImportsAndAbsoluteFlagsOpenAnything) {
  const std::string token = home.write("data/token.json", "6");
  const std::string reads =
      "const fs = require('fs'), data = 'PATH'; // data\nfs.readFileSync(data)";
  EXPECT_THAT(verdict(check("a.py", doubles, {"--ref", home.write("ref.js", with(reads, token))})),
              names_refusal(token));
  const std::string judge =
      home.write("judge.yaml", "c: {flags: [-Ivendor" + home.path.string() + "]}");
  EXPECT_THAT(verdict(check("a.c", with("#include \"PATH\"", table), {"--judge", judge})),
              names_refusal(table));
}

TEST_F(Refused, ABarredCallIsNamedAndAProgramsOwnWordsAreNoRefusal) {
  EXPECT_THAT(verdict(check("a.c", "#include <sys/shm.h>\nint main() { return shmget(0, 0, 0); }")),
              HasSubstr("shmget"));
  EXPECT_EQ(verdict(check("a.py", "exit('Permission denied')", {"--no-suspects"})), "RE");
}

TEST_F(Refused, ToolchainsInTheHomeFolderWork) {
  home.write("tools/gcc/include/answer.h", "#define ANSWER 6");
  home.write(".manager/version", "gcc");
  script("tools/gcc/bin/cc", R"(PATH=/usr/bin:/bin; exec gcc -I"${0%/*}/../include" "$@")");
  const std::string shim =
      script("shims/cc", R"(read chosen < ~/.manager/version; exec ~/tools/$chosen/bin/cc "$@")");
  home.write("headers/zero.h", "#define ZERO 0");
  const std::string judge = home.write("judge.yaml", "c: {programs: [" + shim + "], flags: [-I" +
                                                         (home.path / "headers").string() + "]}");
  EXPECT_EQ(verdict(check("code/a.c",
                          "#include <answer.h>\n#include <zero.h>\n#include <stdio.h>\n"
                          "int main() { printf(\"%d\", ANSWER + ZERO); }",
                          {"--judge", judge})),
            "PASS");

  const Exit made = Running({"-m", "venv", "--without-pip", home.path / "project"},
                            {.program = "/usr/bin/python3"})
                        .wait();
  ASSERT_EQ(made.code, 0) << made.err;
  home.write(*fs::directory_iterator(home.path / "project/lib") / fs::path("site-packages/six.py"),
             "six = 6");
  const std::string notes = home.write("project/notes.csv", "hunter2");
  surroundings.environment.push_back("PATH=" + (home.path / "project/bin").string());
  EXPECT_EQ(verdict(check("a.py", "import six\nprint(six.six)")), "PASS");
  EXPECT_THAT(verdict(check("a.py", with("open('PATH')", notes))), names_refusal(notes));
}

}  // namespace
