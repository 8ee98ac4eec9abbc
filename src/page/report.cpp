#include "page/report.hpp"

#include "check/report/calls.hpp"
#include "check/report/wording.hpp"
#include "core/target.hpp"
#include "messages/browser.hpp"
#include "messages/calls.hpp"
#include "messages/check.hpp"
#include "messages/sandbox.hpp"
#include "messages/statement.hpp"
#include "messages/suspects.hpp"
#include "page/pictures.hpp"
#include "page/reading.hpp"

namespace myosu::page {
namespace {

using namespace check;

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
  out.key(key).object([&] {
    out.field("before", (from > 0 ? "…" : "") + as_text(output.substr(from, at - from)));
    out.field("marked", token > 0 ? std::optional(shortened(marked, most_after)) : std::nullopt);
    out.field("after", shortened(rest, most_after));
  });
}

// With a checker or a free order, no one place is wrong.
void write_outputs(const Finding& fault, const Report& report, JsonWriter& out) {
  Comparison by_tokens = report.comparison.value_or(Comparison());
  const std::optional<Value> value =
      by_tokens.as_values ? parse_value(fault.test.expected) : std::nullopt;
  const std::string expected = value ? show_value(*value) : fault.test.expected;
  by_tokens.as_values = false;
  const bool has_place = fault.trial.verdict == Verdict::wrong && report.comparison &&
                         by_tokens.order == Ordering::fixed;
  const auto difference =
      has_place ? by_tokens.difference(expected, fault.trial.actual) : std::nullopt;
  const std::size_t token = difference ? difference->token : 0;
  if (fault.test.answered) write_marked("expected", expected, token, out);
  write_marked("actual", fault.trial.actual, token, out);
}

std::vector<Sentence> remarks_on(const Finding& fault, const Report& report) {
  const Verdict verdict = fault.trial.verdict;
  std::vector<Sentence> remarks;
  if (fault.test.guessed() && verdict != Verdict::wrong)
    remarks.push_back(say(check::text::on_guessed, failure_of(fault, report.limits)));
  if (verdict == Verdict::crash)
    remarks.push_back(say(check::text::program_ended, ending_of(fault.trial.usage)));
  if (fault.test.provenance == Provenance::unvalidated)
    remarks.emplace_back(check::text::not_validated);
  if (report.signature && report.signature->prefix) remarks.emplace_back(check::text::is_prefix);
  if (report.signature && report.signature->is_design() && report.comparison &&
      verdict == Verdict::wrong)
    remarks.push_back(first_wrong_call(fault, *report.comparison));
  std::erase_if(remarks, std::mem_fn(&Sentence::empty));
  return remarks;
}

void write_times(const Finding& fault, const Report& report, JsonWriter& out) {
  out.field("limit", report.limits.seconds);
  out.key("times").list(fault.ladder, [&](const Rung& rung) {
    out.object([&] {
      out.field("size", rung.size);
      out.field("seconds", rung.seconds);
      out.field("timedOut", rung.timed_out);
    });
  });
}

void write_fault(const Finding& fault, const Report& report, const Setting& setting,
                 JsonWriter& out) {
  constexpr std::size_t most_error_lines = 12;
  out.field("input", as_text(fault.all_inputs()));
  out.field("guessed", fault.test.guessed());
  out.field("assumed", fault.assumed);
  write_sentence("heading",
                 !fault.earlier.empty() ? Sentence(check::text::calls_in_order)
                 : fault.first_size > report.result.size
                     ? say(check::text::shrunk_input, fault.first_size, report.result.size)
                     : Sentence(check::text::input),
                 out);
  write_outputs(fault, report, out);
  write_pictures(report, setting.format_file, out);
  write_times(fault, report, out);
  write_sentences("remarks", remarks_on(fault, report), out);
  if (fault.trial.verdict == Verdict::crash)
    out.field("stderr", excerpt(fault.trial.error, most_error_lines, ""));
  if (const Sentence why = message_of(fault, report); !why.empty())
    write_sentence("cause", fault.cause == Cause::unknown ? why : say(check::text::cause, why),
                   out);
  if (fault.test.guessed() && !report.fault_is_on_page)
    write_sentence("doubt",
                   report.fault_keeps_reading && report.unread.empty()
                       ? statement::text::if_read_rightly
                       : check::text::hold_against,
                   out);
}

// What the cases of a PASS kept to, or what a guessed counterexample does.
void write_basis(const Report& report, JsonWriter& out) {
  const std::optional<Finding>& fault = report.result.fault;
  const Coverage& coverage = report.result.coverage;
  const Reach& reach = coverage.reach;
  if (fault && (!fault->test.guessed() || report.fault_is_on_page)) return;
  out.key("basis").object([&] {
    if (report.reading && (!fault || report.fault_keeps_reading)) {
      write_conditions("conditions", *report.reading, out);
    } else {
      out.field("format", as_text(fault ? fault->assumed : reach.assumed));
    }
    out.field("unread", report.unread);
    const bool guessed = coverage.distinct_cases.contains(Origin::guessed);
    out.field("guessed", guessed);
    if (!fault && !guessed && !reach.assumed.empty() && !reach.largest_missing &&
        reach.bounds_missing.empty())
      write_sentence("reached", statement::text::limits_reached, out);
  });
}

void write_location(const Result& result, JsonWriter& out) {
  out.key("suspects").list(result.suspects, [&](const Suspect& suspect) {
    out.object([&] {
      out.field("line", suspect.line);
      out.field("text", as_text(suspect.text));
      write_sentence("why", reason_of(suspect), out);
    });
  });
  out.key("fix").list(result.fix.value_or(Fix()), [&](const Fix::value_type& change) {
    out.object([&] {
      out.field("line", change.line);
      out.field("before", as_text(change.before));
      out.field("after", as_text(change.after));
    });
  });
}

// A search in which the browser could not judge all is no PASS.
void write_verdict(const Report& report, const Setting& setting, JsonWriter& out) {
  const bool compiled = setting.browsers_compiler;
  const Result& result = report.result;
  const auto write = [&](const char* verdict, const Sentence& headline) {
    out.field("verdict", verdict);
    write_sentence("headline", headline, out);
  };
  if (!result.fault) {
    const bool partly =
        std::ranges::count(result.warnings, Cause::inconclusive, &Finding::cause) > 0;
    write(partly ? "UNSURE" : "PASS",
          partly ? check::text::partly_judged
                 : say(check::text::none_found, result.coverage.cases_run));
    if (result.coverage.cases_run > 0)
      write_sentence("searched", searched_by(result.coverage), out);
  } else if (result.fault->trial.verdict == Verdict::compile) {
    write(compiled ? "UNSURE" : "CE",
          compiled ? check::text::clang_refuses : failure_of(*result.fault, report.limits));
    out.field("compileError", excerpt(result.fault->trial.error, 30, ""));
  } else {
    write(verdict_of(*result.fault), headline_of(*result.fault, report));
    out.key("fault").object([&] { write_fault(*result.fault, report, setting, out); });
  }
}

}  // namespace

std::string page_report(const Report& report, const Setting& setting) {
  constexpr std::size_t most_warning_lines = 8;
  const Result& result = report.result;
  std::vector<Sentence> notes = notes_of(report);
  const Verdict verdict = result.fault ? result.fault->trial.verdict : Verdict::pass;
  if (verdict != Verdict::compile) notes.push_back(judge_line(report));
  if (in_browser && verdict == Verdict::time) notes.emplace_back(check::text::time_scaled);
  if (setting.browsers_compiler && (verdict == Verdict::wrong || verdict == Verdict::crash))
    notes.emplace_back(check::text::other_compiler);
  if (result.edits_withheld) notes.emplace_back(check::text::edits_not_run);
  if (result.unlocated) notes.push_back(say(check::text::unlocated, *result.unlocated));
  return json_object([&](JsonWriter& out) {
    write_verdict(report, setting, out);
    write_basis(report, out);
    out.key("warnings").list(result.warnings, [&](const Finding& warning) {
      out.object([&] {
        Sentence message = say(check::text::warning, message_of(warning, report));
        if (warning.test.guessed())
          (message += "\n") +=
              report.reading ? statement::text::was_read : check::text::was_guessed;
        write_sentence("message", message, out);
        out.field("weak", warning.cause == Cause::weak_search);
        out.field("input", excerpt(warning.all_inputs(), most_warning_lines, ""));
      });
    });
    write_location(result, out);
    write_sentences("notes", notes, out);
  });
}

}  // namespace myosu::page
