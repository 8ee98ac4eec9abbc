#include "cli/chosen_problem.hpp"

#include "check/problem/load/collections.hpp"
#include "messages/check.hpp"

namespace myosu::cli {
namespace {

// A game's name or number, or the address of its page at its judge.
const Game* game_named(const std::string& name) {
  if (const Game* game = api::find_game(name)) return game;
  const std::optional<problems::ProblemId> id = problems::parse_problem_id(name);
  if (!id || std::filesystem::is_directory(name)) return nullptr;
  const Game* game = api::find_game(id->number);
  return game != nullptr && game->site == id->site ? game : nullptr;
}

problems::ProblemFiles chosen_parts(const Options& options, const std::optional<Path>& folder,
                                    const check::Languages& languages) {
  const CheckOptions& wanted = options.check;
  problems::ProblemFiles parts{.references = {wanted.references.begin(), wanted.references.end()},
                               .own_reference = !wanted.references.empty(),
                               .format = options.format};
  add_page_and_samples(wanted, folder || options.format || wanted.generator, languages, parts);
  if (wanted.validator) parts.validator = *wanted.validator;
  if (wanted.checker) {
    parts.checker = *wanted.checker;
    parts.checker_protocol.reset();
  }
  if (folder) {
    if (wanted.generator) fail(check::text::usage);
    problems::add_folder(*folder, languages, parts);
  } else {
    if (!wanted.generator && !options.format && parts.fixed.empty()) fail(check::text::usage);
    if (wanted.generator) parts.generators = {*wanted.generator};
    for (const problems::ProblemFiles::Fixed& fixed : parts.fixed) {
      if (!fixed.has_answer() && wanted.references.empty() && !parts.page)
        fail(say(check::text::sample_lacks_answer, printable(fixed.input.string())));
    }
  }
  if (const Path place = wanted.testlib.value_or(""); wanted.testlib)
    parts.testlib = is_directory(place) ? place : absolute(place).parent_path();
  return parts;
}

}  // namespace

void add_page_and_samples(const CheckOptions& wanted, bool has_other_cases,
                          const check::Languages& languages, problems::ProblemFiles& parts) {
  if (const auto& file = wanted.statement) {
    problems::add_statement(*file, read_file(*file, problems::most_page_mib),
                            !has_other_cases && wanted.samples.empty(), parts);
  }
  const Path program = wanted.words.empty() ? "" : wanted.words.back();
  for (const std::string& path : wanted.samples)
    problems::add_samples(path, program, languages, parts);
  // With nothing else to go by, CPH may have the samples.
  if (has_other_cases || !parts.fixed.empty() || program.empty()) return;
  if (const auto kept = problems::cph_file_for(absolute(program).parent_path(), program))
    problems::add_companion(*kept, parts);
}

ChosenProblem chosen_problem(const Options& options, const check::Languages& languages) {
  const CheckOptions& wanted = options.check;
  if (wanted.words.size() < 2) return {nullptr, chosen_parts(options, {}, languages)};
  const std::string& name = wanted.words[0];
  if (const Game* game = game_named(name)) {
    if (!wanted.references.empty() || !wanted.samples.empty() || options.format ||
        wanted.statement || wanted.generator || wanted.validator || wanted.checker)
      fail(check::text::usage);
    return {game};
  }
  std::error_code too_long;
  const Path typed = problems::linked_folder(name);
  const bool is_folder = std::filesystem::is_directory(typed, too_long);
  ChosenProblem chosen{
      nullptr, chosen_parts(options, is_folder ? typed : problems::find_problem(name), languages)};
  if (const check::JudgeRules* judge = check::judge_at(name); judge != nullptr && !is_folder)
    chosen.parts.judge = judge;
  return chosen;
}

}  // namespace myosu::cli
