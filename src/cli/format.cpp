// `format`, and `generate --format`.
#include "messages/format.hpp"

#include "check/problem/assembly.hpp"
#include "check/problem/helpers/helper_builder.hpp"
#include "check/spec/generate/limits.hpp"
#include "cli/chosen_problem.hpp"
#include "cli/local_runtime.hpp"
#include "cli/output_files.hpp"
#include "core/worker_pool.hpp"
#include "messages/statement.hpp"

namespace myosu::cli {
namespace {

// Where a style is too much for the conditions, a milder one takes its place.
std::string case_for(const format::Format& format, const std::vector<format::Style>& largest,
                     std::uint64_t seed, std::uint64_t index) {
  constexpr int styles = 200;
  constexpr int tries = 6;
  Random random(seed, index);
  int stuck = 1;
  for (int i = 0; i < (largest.empty() ? styles : std::ssize(largest)); ++i) {
    const format::Style style = largest.empty() ? format::random_style(random, 1.0 / (1 + i))
                                                : largest[(index + i) % largest.size()];
    if (auto input = format::build_case(format, style, random, tries, &stuck))
      return std::move(*input);
  }
  format::fail_for_no_case(format, stuck);
}

}  // namespace

int draft_format(const Options& options) {
  const CheckOptions& wanted = options.check;
  const check::Languages languages = languages_for(wanted);
  problems::ProblemFiles parts{.references = {wanted.references.begin(), wanted.references.end()}};
  add_page_and_samples(wanted, false, languages, parts);
  if (const check::JudgeRules* judge = judge_for(wanted)) parts.judge = judge;
  problems::Drafted drafted;
  if (parts.references.empty()) {
    drafted = draft_alone(parts);
  } else {
    LocalRuntime local(wanted, options.limits.threads);
    const check::Runtime runtime = local.get();
    if (const Sentence gaps = runtime.gaps(); !gaps.empty()) print_error(gaps, options.language);
    drafted = draft_with_reference(parts, runtime.languages, runtime.programs, runtime.scheduler,
                                   runtime.clock);
    for (const Sentence& note : runtime.programs.refusals().notes())
      print_error(note, options.language);
  }
  const auto& [reading, draft] = drafted;
  if (!reading && !draft) fail(format::text::no_draft);
  const std::string file =
      reading ? reading->file(options.language) : file_for(*draft, options.language);
  const check::Strings unread = reading      ? reading->unread
                                : parts.page ? input_sentences(*parts.page)
                                             : check::Strings();
  if (parts.page && !reading) print_error(statement::text::no_reading, options.language);
  if (options.out) OutputFiles(options.language).save_named(*options.out, file);
  if (options.json) {
    print(json_object([&](JsonWriter& out) {
            out.field("format", file);
            out.key("unread").list(unread,
                                   [&](const std::string& sentence) { out.value(sentence); });
          }) +
          "\n");
  } else if (!options.out) {
    print(file);
  }
  return answered;
}

int generate_from_format(const Options& options) {
  if (!options.format) fail(format::text::only_for_formats);
  if (!options.game.empty() || options.size || options.faces || options.difficulty ||
      options.reshuffle || options.rules.rules)
    fail(format::text::not_for_formats);
  std::vector<Sentence> notes;
  const auto format = problems::read_format(*options.format, &notes);
  for (const Sentence& note : notes) print_error(note, options.language);
  const std::vector<format::Style> largest =
      options.largest ? format::limit_styles(*format) : std::vector<format::Style>();
  std::optional<LocalRuntime> local;
  problems::Answerer answer_to;
  if (const CheckOptions& wanted = options.check; !wanted.references.empty()) {
    const check::Runtime runtime = local.emplace(wanted, 1).get();
    if (const Sentence gaps = runtime.gaps(); !gaps.empty()) print_error(gaps, options.language);
    answer_to = problems::answerer_for({.references = {wanted.references[0]},
                                        .format = options.format,
                                        .judge = judge_for(wanted)},
                                       runtime.languages, runtime.programs, runtime.scheduler);
  }
  const check::SteadyClock clock;
  const check::Deadline late(clock, options.limits.seconds.value_or(check::forever));
  std::uint64_t started = 0;
  std::uint64_t saved = 0;
  OutputFiles files(options.language);
  WorkerPool(options.limits.threads)
      .run(
          [&] {
            return started < options.count && !late() ? std::optional(started++) : std::nullopt;
          },
          [&](std::uint64_t index, int /*worker*/) {
            return case_for(*format, largest, options.seed, index);
          },
          [&](const std::string& input) {
            ++saved;
            if (options.out) {
              const std::string stem =
                  (Path(*options.out) /
                   case_name(options.largest ? "largest" : "case", saved, options))
                      .string();
              const std::string answer = answer_to ? answer_to(input) : "";
              make_folder(*options.out);
              files.save(stem + ".in", input);
              if (answer_to) files.save(stem + ".out", answer);
            } else {
              print(options.json
                        ? json_object([&](JsonWriter& out) { out.field("input", input); }) + "\n"
                        : input);
            }
          });
  if (saved == options.count) return answered;
  print_error(say(format::text::out_of_time, saved), options.language);
  return gave_up;
}

}  // namespace myosu::cli
