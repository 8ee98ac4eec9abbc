#include "messages/check.hpp"
#include "report/wording.hpp"

namespace myosu::check {
namespace {

class Page {
 public:
  explicit Page(const render::TextStyle& style) : style_(style) {}

  void line(const Sentence& sentence, std::string_view colour = "") {
    for (const std::string& row : render::wrap(sentence.in(style_.language), style_.width)) {
      text += style_.colour && !colour.empty()
                  ? "\x1b[" + std::string(colour) + "m" + row + "\x1b[0m\n"
                  : row + "\n";
    }
  }
  void heading(const Sentence& sentence) {
    text += '\n';
    line(sentence, "1");
  }
  // A short value shares the line of its label.
  void value(Phrase label, const std::string& content, std::size_t most_lines) {
    const std::string shown = excerpt(content, most_lines);
    text += Sentence(label).in(style_.language);
    if (is_blank(content)) {
      text += " " + Sentence(text::nothing).in(style_.language) + "\n";
    } else {
      text += std::ranges::count(shown, '\n') == 1 ? shown.substr(1) : "\n" + shown;
    }
  }

  std::string text;

 private:
  const render::TextStyle& style_;
};

// Where the outputs are too long to compare by eye.
void add_difference(Page& page, const Finding& fault, const Comparison& comparison) {
  constexpr std::size_t few_tokens = 8;
  constexpr std::size_t most_bytes = 40;
  const auto at = comparison.difference(fault.test.expected, fault.trial.actual);
  if (!at || at->spacing || count_tokens(fault.test.expected) <= few_tokens) return;
  const auto shown = [](const std::string& token) {
    return token.empty() ? Sentence(text::nothing) : printable(token.substr(0, most_bytes));
  };
  page.line(
      say(text::first_difference, at->token, at->line, shown(at->expected), shown(at->actual)));
}

void add_outputs(Page& page, const Report& report) {
  constexpr std::size_t most_lines = 5;
  const Finding& fault = *report.result.fault;
  page.text += '\n';
  page.value(text::expected, fault.test.expected, most_lines);
  page.value(text::actual, fault.trial.actual, most_lines);
  if (fault.trial.verdict == Verdict::wrong && report.comparison)
    add_difference(page, fault, *report.comparison);
  if (fault.trial.verdict == Verdict::crash ||
      (fault.trial.verdict == Verdict::memory && !fault.trial.error.empty())) {
    page.line(say(text::program_ended, ending_of(fault.trial.usage)));
    page.text += excerpt(fault.trial.error, 8);
  }
}

void add_fault(Page& page, const Report& report, render::TextStyle style) {
  const Finding& fault = *report.result.fault;
  const Verdict verdict = fault.trial.verdict;
  const Sentence what = say(text::verdicts.at(static_cast<std::size_t>(verdict)),
                            decimal(report.limits.seconds, 1), report.limits.memory_mib);
  page.line(say(text::headline, name_of(verdict), what), "1;31");
  if (verdict == Verdict::compile) {
    page.text += "\n" + excerpt(fault.trial.error, 30, "");
    return;
  }
  page.heading(!fault.earlier.empty() ? Sentence(text::calls_in_order)
               : fault.first_size > report.result.size
                   ? say(text::shrunk_input, fault.first_size, report.result.size)
                   : Sentence(text::input));
  page.text += excerpt(fault.all_inputs(), most_input_lines, "");
  if (!report.validated) page.line(text::not_validated);
  add_outputs(page, report);
  if (report.story) {
    style.brief = true;
    page.text += "\n" + to_text(*report.story, style);
  }
  if (const Sentence why = message_of(fault, report); !why.empty()) {
    page.text += '\n';
    page.line(fault.cause == Cause::unknown ? why : say(text::cause, why), "1;33");
  }
  for (const Rung& rung : fault.ladder) {
    const std::string size = std::to_string(rung.size);
    page.text +=
        std::string(10 - std::min<std::size_t>(size.size(), 8), ' ') +
        say(rung.timed_out ? text::rung_timed_out : text::rung, size, decimal(rung.seconds, 2))
            .in(style.language) +
        "\n";
  }
  page.heading(report.saved || fits_screen(fault.all_inputs()) ? text::replay : text::save_it);
  page.text += printable(replay_command(report)) + "\n";
}

void add_pass(Page& page, const Report& report) {
  const Coverage& coverage = report.result.coverage;
  page.line(say(text::no_counterexample, coverage.cases_run), "1;32");
  if (report.replayed) return;
  std::vector<Sentence> counts;
  for (const auto& [origin, count] : coverage.distinct_cases) {
    if (count > 0) counts.push_back(say(text::origins.at(static_cast<std::size_t>(origin)), count));
  }
  page.line(say(text::searched, join(counts, ", ", counts.size()), coverage.largest_size,
                decimal(coverage.slowest_seconds, 2), (coverage.most_memory_kib + 1023) >> 10));
}

}  // namespace

std::string to_text(const Report& report, const render::TextStyle& style) {
  Page page(style);
  if (report.result.fault) {
    add_fault(page, report, style);
  } else {
    add_pass(page, report);
  }
  for (const Finding& warning : report.result.warnings) {
    page.text += '\n';
    page.line(say(text::warning, message_of(warning, report)), "33");
    if (warning.cause != Cause::local_file) page.text += excerpt(warning.all_inputs(), 6);
  }
  for (const Sentence& note : notes_of(report)) page.line(note);
  return page.text;
}

}  // namespace myosu::check
