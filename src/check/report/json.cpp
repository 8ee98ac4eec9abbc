#include "check/report/wording.hpp"
#include "core/json_writer.hpp"
#include "messages/check.hpp"
#include "messages/sandbox.hpp"
#include "messages/suspects.hpp"

namespace myosu::check {
namespace {

std::string without_newline(std::string text) {
  if (text.ends_with('\n')) text.pop_back();
  return text;
}

void write_inputs(const Finding& finding, JsonWriter& out) {
  out.field("input", finding.test.input);
  out.key("earlier_inputs").list(finding.earlier, [&](const Case& call) {
    out.value(without_newline(call.input));
  });
}

void write_guess(const Finding& finding, const Report& report, JsonWriter& out) {
  out.field("failure", name_of(finding.trial.verdict));
  out.field("draft", typed(report.draft_command));
}

void write_assumptions(const Report& report, Language language, JsonWriter& out) {
  const std::optional<Finding>& fault = report.result.fault;
  if (report.reading && (!fault || report.fault_keeps_reading)) {
    out.field("assumed", report.reading->file(language));
    out.key("conditions").list(report.reading->stated, [&](const statement::Reading::Line& line) {
      out.object([&] {
        out.field("condition", line.notation);
        out.field("words", line.words);
      });
    });
  } else if (!fault || fault->test.guessed()) {
    out.field("assumed", fault ? fault->assumed : report.result.coverage.reach.assumed);
  }
  out.key("unread").list(report.unread, [&](const std::string& sentence) { out.value(sentence); });
}

void write_coverage(const Coverage& coverage, JsonWriter& out) {
  out.key("cases").object([&] {
    for (const auto& [origin, count] : coverage.distinct_cases) out.field(name_of(origin), count);
  });
  out.field("largest_size", coverage.largest_size);
  out.field("slowest_seconds", coverage.slowest_seconds);
  out.field("most_memory_mib", static_cast<double>(coverage.most_memory_kib) / 1024);
}

void write_location(const Report& report, Language language, JsonWriter& out) {
  out.key("suspects").list(report.result.suspects, [&](const Suspect& suspect) {
    out.object([&] {
      out.field("line", suspect.line);
      out.field("why", reason_of(suspect).in(language));
    });
  });
  if (const std::optional<Fix>& fix = report.result.fix) {
    const auto write_line = [&](const FixedLine& fixed) {
      out.field("line", fixed.line);
      out.field("before", fixed.before);
      out.field("after", fixed.after);
    };
    out.key("fix").object([&] {
      write_line(fix->front());
      out.key("edits").list(
          *fix, [&](const FixedLine& fixed) { out.object([&] { write_line(fixed); }); });
    });
  } else if (report.fix_wanted) {
    out.field("fix", nullptr);
  }
}

}  // namespace

std::string to_json(const Report& report, Language language) {
  constexpr std::size_t most_actual = std::size_t{1} << 20;
  const Result& result = report.result;
  return json_object([&](JsonWriter& out) {
    out.field("verdict", result.fault ? verdict_of(*result.fault) : name_of(Verdict::pass));
    out.field("cause", name_of(result.fault ? result.fault->cause : Cause::unknown));
    if (result.fault && result.fault->trial.verdict != Verdict::compile) {
      const Finding& fault = *result.fault;
      write_inputs(fault, out);
      out.field("expected", fault.test.answered
                                ? std::optional<std::string_view>(fault.test.expected)
                                : std::nullopt);
      out.field("actual", std::string_view(fault.trial.actual).substr(0, most_actual));
      out.field("size", result.size);
      out.field("size_before_shrinking", fault.first_size);
      out.field("validated", fault.validated());
      if (report.saved) out.field("saved", *report.saved);
      if (fault.test.guessed()) write_guess(fault, report, out);
      out.field("replay", replay_command(report));
    } else {
      for (const char* key : {"input", "expected", "actual"}) out.field(key, nullptr);
      out.key("earlier_inputs").raw("[]");
    }
    if (result.fault) {
      Sentence message = message_of(*result.fault, report);
      if (result.fault->test.guessed())
        message =
            message.empty() ? text::hold_against : join({message, text::hold_against}, "\n", 2);
      out.field("message", message.in(language));
      out.field("stderr", result.fault->trial.error);
    }
    out.key("warnings").list(result.warnings, [&](const Finding& warning) {
      out.object([&] {
        out.field("cause", name_of(warning.cause));
        out.field("message", message_of(warning, report).in(language));
        write_inputs(warning, out);
      });
    });
    write_assumptions(report, language, out);
    out.field("judge", report.judge->name);
    write_location(report, language, out);
    out.field("now_passing", result.remembered_passed);
    out.field("cases_run", result.coverage.cases_run);
    out.field("search_seconds", result.search_seconds);
    out.key("search").object([&] { write_coverage(result.coverage, out); });
    out.key("sandbox").list(report.sandbox, [&](const std::string& name) { out.value(name); });
    std::vector<Sentence> notes = notes_of(report);
    if (result.edits_withheld) notes.emplace_back(text::edits_not_run);
    if (result.unlocated) notes.push_back(say(text::unlocated, *result.unlocated));
    out.key("notes").list(notes, [&](const Sentence& note) { out.value(note.in(language)); });
  });
}

}  // namespace myosu::check
