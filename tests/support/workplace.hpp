// A learner's folder, in which `check` is run.
#pragma once

#include <gmock/gmock.h>
#include <unistd.h>

#include <map>

#include "support/program.hpp"

/// Of `check --json`: the verdict, its cause and those of the warnings, or else the error.
inline std::string verdict_in(const Exit& exit) {
  if (exit.code == 2) return exit.err;
  const myosu::Json all = exit.json();
  std::string said = all.at("verdict").text();
  if (all.at("cause").is<std::string>()) said += " " + all.at("cause").text();
  for (const myosu::Json& warning : all.at("warnings").list()) {
    if (warning.at("cause").text() != "weak-search") said += " " + warning.at("cause").text();
  }
  return said == "CE" || said == "RE" ? said + "\n" + all.at("stderr").text() : said;
}

class Workplace : public testing::Test {
 protected:
  using Files = std::map<std::string, std::string>;

  Folder folder;
  Strings environment;

  void write(const Files& files) const {
    for (const auto& [name, content] : files) folder.write(name, content);
  }
  /// In the folder `s`.
  void samples(const std::vector<std::pair<std::string, std::string>>& pairs) const {
    std::filesystem::remove_all(folder.path / "s");
    for (std::size_t i = 0; i < pairs.size(); ++i) {
      const std::string stem = "s/" + std::to_string(i + 1);
      write({{stem + ".in", pairs[i].first + "\n"}, {stem + ".out", pairs[i].second + "\n"}});
    }
  }
  [[nodiscard]] Exit run(const Strings& words) const {
    return Running(words, {.environment = environment,
                           .prepare = [&] { std::filesystem::current_path(folder.path); }})
        .wait();
  }
  /// On the supplied cases alone, unless `words` have `--cases`.
  [[nodiscard]] Exit check(Strings words) const {
    if (std::ranges::count(words, "--cases") == 0) words.insert(words.end(), {"--cases", "0"});
    words.insert(words.begin(), {"check", "--no-suspects"});
    return run(words);
  }
  [[nodiscard]] myosu::Json report(Strings words) const {
    words.emplace_back("--json");
    const Exit exit = check(words);
    EXPECT_LT(exit.code, 2) << exit.err;
    return exit.json();
  }
  [[nodiscard]] std::string verdict(Strings words) const {
    words.emplace_back("--json");
    return verdict_in(check(words));
  }
  /// Of a program on the samples in `s`.
  [[nodiscard]] std::string verdict_of(const std::string& name, const std::string& source,
                                       Strings more = {}) const {
    folder.write(name, source);
    more.insert(more.end(), {"--samples", "s", name});
    return verdict(more);
  }
};
