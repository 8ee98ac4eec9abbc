// What a problem's page gives: samples, limits and the rule for answers.
#include "messages/statement.hpp"

#include "check/problem/load/problem_files.hpp"
#include "check/statement/reading.hpp"
#include "core/json.hpp"
#include "messages/calls.hpp"

namespace myosu::problems {
namespace {

Sentence summary_of(const statement::Page& page) {
  namespace text = statement::text;
  std::vector<Sentence> parts;
  parts.push_back(say(text::samples_read, page.samples.size()));
  if (page.seconds) parts.push_back(say(text::seconds_read, json_number(*page.seconds)));
  if (page.memory_mib) parts.push_back(say(text::memory_read, *page.memory_mib));
  if (page.tolerance) parts.push_back(say(text::tolerance_read, json_number(*page.tolerance)));
  return say(text::read_limits, join(parts, ", ", parts.size()));
}

}  // namespace

void add_statement(const std::string& name, std::string_view bytes, bool needs_samples,
                   ProblemFiles& parts) {
  const std::string shown = printable(name);
  statement::Page page = statement::split_page(check::case_text(name, bytes));
  if (page.is_query) fail(say(check::text::unsupported, check::text::is_sql));
  if (!page.has_statement()) fail(say(statement::text::no_statement, shown));
  if (page.interactive) fail(say(check::text::unsupported, check::text::is_interactive));
  split_joined_samples(page);
  if (page.samples.empty() && needs_samples)
    fail(say(
        page.shortened_samples ? statement::text::shortened_samples : statement::text::no_samples,
        shown));
  int number = 0;
  for (const statement::Sample& sample : page.samples) {
    parts.fixed.push_back({.input = name + " #" + std::to_string(++number),
                           .text = check::Case{sample.input, sample.output},
                           .unsure = sample.unsure});
  }
  parts.judge = check::judge_named(page.judge);
  parts.seconds = page.seconds;
  parts.memory_mib = page.memory_mib;
  parts.judges_files = page.files;
  parts.comparison.ignore_case = page.any_case;
  parts.comparison.tolerance = page.tolerance;
  parts.notes.push_back(summary_of(page));
  parts.page = std::make_shared<const statement::Page>(std::move(page));
}

}  // namespace myosu::problems
