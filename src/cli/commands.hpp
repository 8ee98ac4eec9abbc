// The commands, each in a file of its own. They return the exit code, or throw Error.
#pragma once

#include "api/api.hpp"
#include "check/driver/request.hpp"

namespace myosu::cli {

enum ExitCode : std::uint8_t { answered = 0, fault_found = 1, bad_input = 2, gave_up = 3 };

struct CheckOptions {
  std::vector<std::string> typed;  ///< the whole command line
  std::vector<std::string> words;  ///< PROBLEM, if given, and PROGRAM
  std::vector<std::string> references, samples, judges;
  std::optional<std::string> statement, generator, validator, checker, testlib, input;
  std::vector<std::string> allow_read;
  bool no_sandbox = false;
  bool watch = false;
  check::CheckRequest request;  ///< the other flags go straight into it
};

struct Options {
  std::string game;
  std::string file = "-";
  bool json = false;
  bool batch = false;
  Language language = Language::english;
  Limits limits;
  RuleFlags rules;
  std::optional<std::string> svg;

  std::uint64_t seed = 1;
  std::uint64_t count = 1;
  std::optional<std::string> size;
  std::optional<std::string> out;
  std::optional<int> faces;
  std::optional<std::string> difficulty;
  std::optional<std::string> reshuffle;
  std::optional<std::string> layout;
  std::optional<std::vector<std::string>> names;
  bool closest = false;
  std::optional<int> dealer;
  std::optional<std::string> format;
  bool largest = false;

  CheckOptions check;
  std::optional<std::string> collection;  ///< of `problems`
  std::string shell;
  std::uint16_t port = 10043;  ///< one that Competitive Companion sends to by itself
  std::optional<std::string> page;
};

int solve(const Game& game, const Options& options);
int solve_batch(const Game& game, const Options& options);
int explain(const Game& game, const Options& options);
int hint(const Game& game, const Options& options);
int generate(const Game& game, const Options& options);
int generate_from_format(const Options& options);
int draft_format(const Options& options);
int games(const Options& options);
int check_program(const Options& options);
int serve(const Options& options);
int list_toolchains(const Options& options);
int add_collection(const Options& options);
int list_collections(const Options& options);
int update_collections(const Options& options);
int remove_collection(const Options& options);

/// The name of the `number`th file that `generate --out` writes, without its extension.
std::string case_name(std::string_view stem, std::uint64_t number, const Options& options);

/// Runs a command on the game that the options name, with progress and the time limit's report.
int run_on_game(int (*command)(const Game&, const Options&), Options options);
std::unique_ptr<Position> read_position(const Game& game, const Options& options);

}  // namespace myosu::cli
