#include "browser/page_report.hpp"

#include <utf8.h>

#include "check/report/wording.hpp"
#include "messages/browser.hpp"
#include "messages/check.hpp"
#include "messages/suspects.hpp"

namespace myosu::check {
namespace {

// A program may print any bytes.
std::string as_text(std::string_view bytes) { return utf8::replace_invalid(bytes); }

void write_both(const Sentence& sentence, JsonWriter& out) {
  out.object([&] {
    out.field("en", as_text(sentence.english));
    out.field("ko", as_text(sentence.korean));
  });
}

// What comes before a token, the token, and what follows, as far as a screen holds them.
void write_marked(std::string_view key, std::string_view output, std::size_t token,
                  JsonWriter& out) {
  constexpr std::size_t most_before = 200;
  constexpr std::size_t most_after = 2000;
  std::string_view rest = output;
  std::string_view marked = output.substr(0, 0);
  for (std::size_t i = 0; i < token; ++i) marked = take_token(rest);
  const std::size_t at = output.size() - rest.size() - marked.size();
  const std::size_t from = at - std::min(at, most_before);
  const auto cut = [](std::string_view text) {
    return as_text(text.substr(0, most_after)) + (text.size() > most_after ? "…" : "");
  };
  out.key(key).object([&] {
    out.field("before", (from > 0 ? "…" : "") + as_text(output.substr(from, at - from)));
    out.field("marked", token > 0 ? std::optional(cut(marked)) : std::nullopt);
    out.field("after", cut(rest));
  });
}

void write_outputs(const Finding& fault, const Report& report, JsonWriter& out) {
  Comparison by_tokens = report.comparison.value_or(Comparison());
  by_tokens.as_values = false;
  const auto difference = fault.trial.verdict == Verdict::wrong
                              ? by_tokens.difference(fault.test.expected, fault.trial.actual)
                              : std::nullopt;
  const std::size_t token = difference ? difference->token : 0;
  if (fault.test.answered) write_marked("expected", fault.test.expected, token, out);
  write_marked("actual", fault.trial.actual, token, out);
}

void write_fault(const Finding& fault, const Report& report, JsonWriter& out) {
  constexpr std::size_t most_error_lines = 12;
  const Verdict verdict = fault.trial.verdict;
  out.field("input", as_text(fault.all_inputs()));
  out.field("guessed", fault.test.guessed());
  out.field("assumed", fault.assumed);
  write_sentence("heading",
                 !fault.earlier.empty() ? Sentence(text::calls_in_order)
                 : fault.first_size > report.result.size
                     ? say(text::shrunk_input, fault.first_size, report.result.size)
                     : Sentence(text::input),
                 out);
  write_outputs(fault, report, out);
  std::vector<Sentence> remarks;
  if (fault.test.guessed() && verdict != Verdict::wrong)
    remarks.push_back(say(text::on_guessed, failure_of(fault, report.limits)));
  if (verdict == Verdict::crash) {
    remarks.push_back(say(text::program_ended, ending_of(fault.trial.usage)));
    out.field("stderr", excerpt(fault.trial.error, most_error_lines, ""));
  }
  if (!fault.ladder.empty()) remarks.emplace_back(text::ladder);
  for (const Rung& rung : fault.ladder)
    remarks.push_back(say(rung.timed_out ? text::rung_timed_out : text::rung, rung.size,
                          decimal(rung.seconds, 2)));
  if (fault.test.provenance == Provenance::unvalidated) remarks.emplace_back(text::not_validated);
  out.key("remarks").list(remarks, [&](const Sentence& remark) { write_both(remark, out); });
  if (const Sentence why = message_of(fault, report); !why.empty())
    write_sentence("cause", fault.cause == Cause::unknown ? why : say(text::cause, why), out);
  if (fault.test.guessed()) write_sentence("doubt", text::hold_against, out);
}

// A search in which the browser could not judge all is no PASS.
void write_verdict(const Report& report, bool compiled, JsonWriter& out) {
  const Result& result = report.result;
  const auto write = [&](const char* verdict, const Sentence& headline) {
    out.field("verdict", verdict);
    write_sentence("headline", headline, out);
  };
  if (!result.fault) {
    const bool partly =
        std::ranges::count(result.warnings, Cause::inconclusive, &Finding::cause) > 0;
    write(partly ? "UNSURE" : "PASS",
          partly ? text::partly_judged : say(text::none_found, result.coverage.cases_run));
    if (result.coverage.cases_run > 0)
      write_sentence("searched", searched_by(result.coverage), out);
  } else if (result.fault->trial.verdict == Verdict::compile) {
    write(compiled ? "UNSURE" : "CE",
          compiled ? text::clang_refuses : failure_of(*result.fault, report.limits));
    out.field("compileError", excerpt(result.fault->trial.error, 30, ""));
  } else {
    write(verdict_of(*result.fault), headline_of(*result.fault, report));
    out.key("fault").object([&] { write_fault(*result.fault, report, out); });
  }
}

}  // namespace

void write_sentence(std::string_view key, const Sentence& sentence, JsonWriter& out) {
  write_both(sentence, out.key(key));
}

std::string page_report(const Report& report, bool compiled) {
  constexpr std::size_t most_warning_lines = 8;
  const Result& result = report.result;
  std::vector<Sentence> notes = notes_of(report);
  const Verdict verdict = result.fault ? result.fault->trial.verdict : Verdict::pass;
  if (verdict != Verdict::compile) notes.push_back(judge_line(report));
  if (verdict == Verdict::time) notes.emplace_back(text::time_scaled);
  if (compiled && (verdict == Verdict::wrong || verdict == Verdict::crash))
    notes.emplace_back(text::other_compiler);
  if (result.unlocated) notes.push_back(say(text::unlocated, *result.unlocated));
  return json_object([&](JsonWriter& out) {
    write_verdict(report, compiled, out);
    out.key("warnings").list(result.warnings, [&](const Finding& warning) {
      out.object([&] {
        Sentence message = say(text::warning, message_of(warning, report));
        if (warning.test.guessed()) (message += "\n") += text::was_guessed;
        write_sentence("message", message, out);
        out.field("input", excerpt(warning.all_inputs(), most_warning_lines, ""));
      });
    });
    out.key("suspects").list(result.suspects, [&](const Suspect& suspect) {
      out.object([&] {
        out.field("line", suspect.line);
        out.field("text", suspect.text);
        write_sentence("why", reason_of(suspect), out);
      });
    });
    out.key("notes").list(notes, [&](const Sentence& note) { write_both(note, out); });
  });
}

}  // namespace myosu::check
