// What is kept between builds and between checks saves time, and changes no answer.
#include "check/exec/build_cache.hpp"
#include "check/languages/c/precompiled.hpp"
#include "check/languages/program_builder.hpp"
#include "support/workplace.hpp"

namespace myosu::check {
namespace {

TEST(LeadingIncludes, EndAtTheFirstLineThatCouldChangeAHeader) {
  const std::string vector = "#include <vector>\n";
  for (const auto& [source, expected] : std::vector<std::pair<std::string, std::string>>{
           {"// 1000\n/* a\n#include <map>\n*/\n\n #include <vector> // b\nint x;", vector},
           {"#define _CRT_SECURE_NO_WARNINGS\n#include<stdio.h>\n",
            "#define _CRT_SECURE_NO_WARNINGS\n#include<stdio.h>\n"},
           {vector + "#define NDEBUG\n#include <cassert>\n", vector},
           {vector + "#include \"mine.h\"\n#include <map>\n", vector},
           {vector + "#include <atcoder/all>\n#include <map>\n", vector},
           {vector + "// joined \\\n#include <map>\n", vector},
           {"#pragma GCC optimize(\"O3\")\n" + vector, ""},
           {"#if 0\n" + vector + "#endif\n", ""}})
    EXPECT_EQ(leading_includes(source), expected) << source;
}

TEST(TrimCache, KeepsWhatWasUsedLastAndFits) {
  namespace fs = std::filesystem;
  const Folder cache;
  for (const int age : {1, 2, 3}) {
    const fs::path file = cache.write(std::to_string(age) + "/key", std::string(900'000, 'x'));
    for (const fs::path& path : {file, file.parent_path()})
      last_write_time(path, fs::file_time_type::clock::now() - std::chrono::hours(age));
  }
  trim_cache(cache.path, 2);
  EXPECT_EQ(std::set<fs::path>(fs::directory_iterator(cache.path), {}),
            (std::set{cache.path / "1", cache.path / "2"}));
}

class Precompiled : public Workplace {
 protected:
  void SetUp() override {
    environment = {"XDG_CACHE_HOME=" + (folder.path / "cache").string(),
                   "CPATH=" + (folder.path / "headers").string()};
    write({{"headers/answer.h", "#pragma once\nconst int answer = 1;\n"}});
    samples({{"", "1"}});
  }
  [[nodiscard]] std::string verdict_on(const std::string& value) const {
    return verdict_of(
        "a.cpp",
        "#include <answer.h>\n#include <cstdio>\nint main() { printf(\"%d\", " + value + "); }\n");
  }
  [[nodiscard]] std::set<std::filesystem::path> headers() const {
    std::set<std::filesystem::path> found;
    for (const auto& file : std::filesystem::recursive_directory_iterator(folder.path / "cache")) {
      if (file.path().extension() == ".gch") found.insert(file);
    }
    return found;
  }
};

TEST_F(Precompiled, HeadersServeAfterAnEditUntilTheyChange) {
  EXPECT_EQ(verdict_on("answer"), "PASS");
  const auto first = headers();
  EXPECT_FALSE(first.empty());
  EXPECT_EQ(verdict_on("answer + 1"), "WA");
  EXPECT_EQ(headers(), first);
  write({{"headers/answer.h", "#pragma once\nconst int answer = 0;\n"}});
  EXPECT_EQ(verdict_on("answer + 1"), "PASS");
  EXPECT_EQ(headers().size(), first.size());
}

TEST_F(Precompiled, ADamagedOrMissingCacheChangesNoVerdictAndNoMessage) {
  const std::string error = verdict_on("answer(1)");
  EXPECT_THAT(error, testing::StartsWith("CE"));
  EXPECT_THAT(error, testing::Not(testing::HasSubstr("cache")));
  for (const std::filesystem::path& header : headers()) {
    const auto written = last_write_time(header);
    write_file(header, std::string(file_size(header), 'x'));
    last_write_time(header, written);
  }
  EXPECT_EQ(verdict_on("answer"), "PASS");
  environment[0] = "XDG_CACHE_HOME=" + (folder.path / "a.cpp").string();
  EXPECT_EQ(verdict_on("answer"), "PASS");
  EXPECT_EQ(verdict_on("answer(1)"), error);
}

TEST(WarmJavac, KeepsNoClassOfAnEarlierBuild) {
  const Folder folder;
  const auto machine = local_machine(1);
  ProgramBuilder programs(*machine);
  const Languages languages;
  const auto output_with = [&](const std::string& helper) {
    const Source source(folder.write("Main.java",
                                     "public class Main { public static void main(String[] a) {\n"
                                     "System.out.print(Helper.N); } }\n" +
                                         helper),
                        languages);
    try {
      return programs.build(source, {.edited = true}, {})->run({.limits = {600}}, {}).out;
    } catch (const CompileError& error) {
      return std::string(error.what());
    }
  };
  EXPECT_EQ(output_with("class Helper { static final int N = 1; }"), "1");
  EXPECT_THAT(output_with(""), testing::StartsWith("Main.java:2: error"));
  EXPECT_EQ(output_with("class Helper { static final int N = 2; }"), "2");
}

}  // namespace
}  // namespace myosu::check
