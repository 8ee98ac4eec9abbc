// A user with a home folder, a private file in it, and a problem that doubles a number.
#pragma once

#include <gmock/gmock.h>

#include "check/input/text.hpp"
#include "support/program.hpp"

class Confined : public testing::Test {
 protected:
  Folder home;
  const std::string secret = home.write("documents/secret.csv", "hunter2");
  const std::string doubles = "print(2 * int(input()))\n";
  Surroundings surroundings{.environment = {"HOME=" + home.path.string()}};

  void SetUp() override {
    home.write("samples/1.in", "3\n");
    home.write("samples/1.out", "6\n");
    if (myosu_run({"doctor", "--json", "--judge", no_toolchains()}).out.find("write") ==
        std::string::npos)
      GTEST_SKIP() << "this kernel has no Landlock";
  }

  /// A `--judge` file with which `doctor` has nothing to try.
  [[nodiscard]] std::string no_toolchains() const {
    std::string settings;
    for (const char* name :
         {"c", "cpp", "java", "python", "pypy", "javascript", "rust", "go", "csharp", "kotlin"})
      settings.append(name).append(": {programs: [absent]}\n");
    return home.write("none.yaml", settings);
  }
  /// As tests/support/old_kernel.c describes it. Empty for this kernel as it is.
  void fake_kernel(const std::string& kernel) {
    if (kernel.empty()) return;
    myosu::check::append(surroundings.environment,
                         {"OLD_KERNEL=" + kernel, "LD_PRELOAD=" MYOSU_OLD_KERNEL,
                          "ASAN_OPTIONS=verify_asan_link_order=0"});
  }
  /// On the sample, unless `more` says otherwise.
  Exit check(const std::string& name, const std::string& source, const Strings& more = {}) const {
    Strings words{"check",     home.write(name, source), "--json", "--run-time=600",
                  "--samples", home.path / "samples"};
    myosu::check::append(words, more);
    return Running(words, surroundings).wait();
  }
  /// The error, if there is no verdict.
  static std::string verdict(const Exit& exit) {
    return exit.out.empty() ? exit.err : exit.json().at("verdict").text();
  }
  [[nodiscard]] static auto names_refusal(const std::string& path) {
    return testing::AllOf(testing::HasSubstr(path), testing::HasSubstr("--allow-read"));
  }
};
