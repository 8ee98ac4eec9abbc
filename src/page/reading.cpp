#include "page/reading.hpp"

#include <utility>

#include "check/problem/helpers/helper_builder.hpp"
#include "messages/page.hpp"
#include "messages/statement.hpp"
#include "page/request.hpp"

namespace myosu::page {
namespace {

using namespace check;
using problems::ProblemFiles;

void write_samples(const ProblemFiles& parts, std::size_t count, JsonWriter& out) {
  constexpr std::size_t most_shown = 20;
  constexpr std::size_t most_bytes = 2000;
  out.field("sampleCount", count);
  out.key("samples").list(std::span(parts.fixed).first(std::min(count, most_shown)),
                          [&](const ProblemFiles::Fixed& sample) {
                            out.object([&] {
                              out.field("input", shortened(sample.text->input, most_bytes));
                              out.field("output", shortened(sample.text->expected, most_bytes));
                            });
                          });
}

// What `--run-time` and `--run-memory` must be, to give the program these limits.
void write_run_limits(const Json& request, const ProblemFiles& parts, JsonWriter& out) {
  const Languages languages;
  const Json* program = request.find("program");
  const SourceLanguage* language =
      program != nullptr ? languages.of(program->at("name").text()) : nullptr;
  if (language == nullptr) return;
  const JudgeRules* judge = judge_in(request);
  if (judge == nullptr) judge = parts.judge != nullptr ? parts.judge : &default_judge();
  const RunLimits limits = language->limits_at(*judge, parts.limits_at(*judge, *language));
  out.field("runSeconds", limits.seconds);
  out.field("runMemory", limits.memory_mib);
}

void write_statement(ProblemFiles parts, JsonWriter& out) {
  const statement::Page& page = *parts.page;
  auto mended = std::exchange(parts.mended, {});
  const std::vector<statement::Reading> readings = readings_for(parts);
  std::vector<Sentence> remarks;
  if (page.any_answer) remarks.emplace_back(text::any_answer_read);
  if (page.any_order) remarks.emplace_back(text::any_order_read);
  if (page.any_case) remarks.emplace_back(text::any_case_read);
  if (readings.empty()) remarks.emplace_back(statement::text::no_reading);
  write_sentences("remarks", remarks, out);
  out.field("unread", readings.empty() ? input_sentences(page) : readings[0].unread);
  if (readings.empty()) return;
  write_conditions("conditions", readings[0], out);
  parts.mended = std::move(mended);
  try {
    if (!parts.mended.empty()) readings_for(parts);
  } catch (const Error& error) {
    write_sentence("objection", to_sentence(error), out);
  }
}

}  // namespace

void write_conditions(std::string_view key, const statement::Reading& reading, JsonWriter& out) {
  out.key(key).object([&] {
    out.field("layout", reading.layout);
    out.key("stated").list(reading.stated, [&](const statement::Reading::Line& line) {
      out.object([&] {
        out.field("notation", line.notation);
        out.field("words", line.words);
      });
    });
    out.field("guessed", reading.guessed);
  });
}

std::string page_reading(const Json& request) {
  const ProblemFiles parts = problem_in(request);
  return json_object([&](JsonWriter& out) {
    const Json* page = request.find("page");
    if (page != nullptr && page->find("html") != nullptr)
      out.field("text", as_text(page_text_in(request)));
    out.key("judges").list(all_judges(), [&](const JudgeRules& judge) {
      out.object([&] {
        out.field("name", judge.name);
        write_sentence("title", judge.title, out);
      });
    });
    if (parts.judge != nullptr) out.field("judge", parts.judge->name);
    if (parts.seconds) out.field("seconds", *parts.seconds);
    if (parts.memory_mib) out.field("memory", *parts.memory_mib);
    if (parts.comparison.tolerance) out.field("tolerance", *parts.comparison.tolerance);
    write_run_limits(request, parts, out);
    write_samples(parts, parts.fixed.size() - request.at("samples").list().size(), out);
    if (parts.page) write_statement(parts, out);
  });
}

}  // namespace myosu::page
