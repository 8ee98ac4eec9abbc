#include "check/report/calls.hpp"
#include "check/report/wording.hpp"
#include "messages/calls.hpp"
#include "messages/check.hpp"
#include "messages/judges.hpp"
#include "messages/sandbox.hpp"
#include "messages/statement.hpp"
#include "messages/suspects.hpp"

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
  void indented(const std::string& words, int indent) {
    for (const std::string& row : render::wrap(words, style_.width - indent))
      text += std::string(indent, ' ') + row + "\n";
  }
  // Two columns, of which the second wraps.
  void beside(const std::string& left, int width, const std::string& right) {
    const std::size_t start = text.size();
    indented(right, width + 4);
    const int own = display_width(left);
    if (own > width) {
      text.insert(start, "  " + left + "\n");
    } else {
      text.replace(start + 2, own, left);
    }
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

constexpr std::size_t most_output_lines = 5;

// Where the outputs are too long to compare by eye.
void add_difference(Page& page, const Finding& fault, const Report& report) {
  constexpr std::size_t few_tokens = 8;
  constexpr std::size_t most_bytes = 40;
  if (report.signature && report.signature->is_design()) {
    if (const Sentence call = first_wrong_call(fault, *report.comparison); !call.empty())
      page.line(call);
    return;
  }
  const auto is_whole = [&](const std::string& output) {
    return count_tokens(output) <= few_tokens &&
           excerpt(output, most_output_lines, "") == plain_lines(output);
  };
  const auto at = report.comparison->difference(fault.test.expected, fault.trial.actual);
  if (!at || at->spacing || report.comparison->order != Ordering::fixed ||
      (is_whole(fault.test.expected) && is_whole(fault.trial.actual)))
    return;
  const auto shown = [](const std::string& token) {
    return token.empty() ? Sentence(text::nothing) : printable(token.substr(0, most_bytes));
  };
  page.line(
      say(text::first_difference, at->token, at->line, shown(at->expected), shown(at->actual)));
}

// Of a long output, the lines round the first that differs.
std::string part_to_show(const std::string& output, const std::string& other) {
  const std::vector<std::string_view> lines = lines_of(output);
  if (lines.size() <= most_output_lines + 2 || is_blank(other)) return output;
  const std::vector<std::string_view> others = lines_of(other);
  const std::size_t at =
      std::ranges::mismatch(lines, others, {}, trimmed, trimmed).in1 - lines.begin();
  const std::size_t from =
      std::min(at - std::min<std::size_t>(at, 2), lines.size() - most_output_lines);
  std::string part = from > 0 ? "…\n" : "";
  for (std::size_t i = from; i < from + most_output_lines; ++i) part.append(lines[i]).append("\n");
  return part + (from + most_output_lines < lines.size() ? "…\n" : "");
}

void add_drawings(Page& page, const std::vector<Drawing>& drawings) {
  for (const Drawing& drawing : drawings) {
    page.heading(drawing.title);
    page.text += excerpt(drawing.text, SIZE_MAX);
  }
}

void add_outputs(Page& page, const Finding& fault, const Report& report, Language language) {
  constexpr std::size_t most_lines = most_output_lines + 2;
  const std::string& expected = fault.test.expected;
  const bool guessed = fault.test.guessed();
  page.text += '\n';
  page.value(guessed ? text::references_output : text::expected,
             fault.test.answered ? part_to_show(expected, fault.trial.actual)
                                 : Sentence(text::not_answered).in(language),
             most_lines);
  page.value(guessed ? text::your_output : text::actual, part_to_show(fault.trial.actual, expected),
             most_lines);
  if (guessed && fault.trial.verdict != Verdict::wrong)
    page.line(say(text::on_guessed, failure_of(fault, report.limits)));
  if (fault.trial.verdict == Verdict::wrong && report.comparison)
    add_difference(page, fault, report);
  if (report.signature && report.signature->prefix) page.line(text::is_prefix);
  if (fault.trial.verdict == Verdict::crash ||
      (fault.trial.verdict == Verdict::memory && !fault.trial.error.empty())) {
    page.line(say(text::program_ended, ending_of(fault.trial.usage)));
    page.text += excerpt(fault.trial.error, 8);
  }
}

void add_unread(Page& page, const Report& report) {
  constexpr std::size_t most_shown = 12;
  if (report.unread.empty()) return;
  page.line(statement::text::unread_lines, "1;33");
  for (std::size_t i = 0; i < std::min(report.unread.size(), most_shown); ++i)
    page.indented("- " + report.unread[i], 2);
  if (report.unread.size() > most_shown) page.indented("…", 2);
}

// Each condition stands beside the words that it was read from.
void add_reading(Page& page, const Report& report, const Sentence& heading) {
  constexpr int widest = 30;
  const statement::Reading& reading = *report.reading;
  page.heading(statement::text::layout_read);
  for (const std::string& line : reading.layout) page.text += "  " + printable(line) + "\n";
  if (!reading.stated.empty()) page.line(heading, "1");
  int width = 0;
  for (const auto& [notation, words] : reading.stated)
    width = std::max(width, std::min(display_width(notation), widest));
  for (const auto& [notation, words] : reading.stated)
    page.beside(printable(notation), width, "\"" + words + "\"");
  if (!reading.guessed.empty()) page.line(statement::text::guessed_lines, "1");
  for (const std::string& line : reading.guessed) page.text += "  " + printable(line) + "\n";
}

void add_assumptions(Page& page, const Finding& fault, const Report& report) {
  constexpr std::size_t most_lines = 40;
  if (report.fault_is_on_page) return;
  if (report.fault_keeps_reading) {
    const std::size_t count = report.reading->stated.size();
    add_reading(page, report,
                say(count == 1 ? statement::text::keeps_one : statement::text::keeps_all, count));
    if (report.unread.empty()) page.line(statement::text::if_read_rightly);
  } else {
    page.text += '\n';
    page.line(text::hold_against, "1;33");
    if (!report.replayed) {
      page.heading(text::assumed);
      if (fault.assumed.empty()) page.line(text::assumed_habits);
      page.text += excerpt(fault.assumed, most_lines);
    }
  }
  add_unread(page, report);
  page.heading(report.reading ? statement::text::next_step : text::next_step);
  page.text +=
      printable(typed(report.draft_command) + " --out format.txt\n" + typed(report.command)) +
      " --format format.txt\n";
}

void add_counterexample(Page& page, const Report& report, render::TextStyle style) {
  const Finding& fault = *report.result.fault;
  const Verdict verdict = fault.trial.verdict;
  const Sentence what = headline_of(fault, report);
  page.line(say(text::headline, verdict_of(fault), what), "1;31");
  if (verdict == Verdict::compile) {
    page.text += "\n" + excerpt(message_of(fault, report).in(style.language), 30, "");
    return;
  }
  page.heading(!fault.earlier.empty() ? Sentence(text::calls_in_order)
               : fault.first_size > report.result.size
                   ? say(text::shrunk_input, fault.first_size, report.result.size)
                   : Sentence(text::input));
  page.text += excerpt(fault.all_inputs(), most_input_lines, "");
  if (report.saved && !fits_screen(fault.all_inputs()))
    page.text += say(text::saved_whole, printable(*report.saved)).in(style.language) + "\n";
  if (fault.test.provenance == Provenance::unvalidated) page.line(text::not_validated);
  if (report.signature) add_drawings(page, trees_in_input(fault, *report.signature, style.width));
  add_outputs(page, fault, report, style.language);
  if (report.signature) add_drawings(page, trees_in_answers(fault, *report.signature, style.width));
  if (report.story) {
    style.brief = true;
    page.text += "\n" + to_text(*report.story, style);
  }
}

void add_cause(Page& page, const Report& report, const render::TextStyle& style) {
  const Finding& fault = *report.result.fault;
  if (fault.trial.verdict == Verdict::compile) return;
  if (const Sentence why = message_of(fault, report); !why.empty()) {
    page.text += '\n';
    page.line(fault.cause == Cause::unknown ? why : say(text::cause, why), "1;33");
  }
  if (!fault.ladder.empty()) page.line(text::ladder);
  for (const Rung& rung : fault.ladder) {
    const std::string size = std::to_string(rung.size);
    page.text +=
        std::string(10 - std::min<std::size_t>(size.size(), 8), ' ') +
        say(rung.timed_out ? text::rung_timed_out : text::rung, size, decimal(rung.seconds, 2))
            .in(style.language) +
        "\n";
  }
  if (fault.test.guessed()) add_assumptions(page, fault, report);
  page.heading(report.saved || fits_screen(fault.all_inputs()) ? text::replay : text::save_it);
  page.text += printable(replay_command(report)) + "\n";
}

void add_pass(Page& page, const Report& report) {
  const Coverage& coverage = report.result.coverage;
  page.line(coverage.cases_run == 1 ? text::one_case_passed
                                    : say(text::no_counterexample, coverage.cases_run),
            "1;32");
  if (!report.replayed) page.line(searched_by(coverage));
  if (report.reading && !report.replayed) {
    add_reading(page, report, statement::text::cases_kept);
    if (!coverage.reach.largest_missing && coverage.reach.bounds_missing.empty())
      page.line(statement::text::limits_reached);
  }
  add_unread(page, report);
}

void add_suspects(Page& page, const Report& report, const render::TextStyle& style) {
  constexpr std::size_t most_bytes = 120;
  constexpr int indent = 4;
  page.heading(report.result.fault->test.guessed() ? text::suspects_if_legal : text::suspects);
  for (const Suspect& suspect : report.result.suspects) {
    std::string_view code = suspect.text;
    take_white_space(code);
    page.text += printable("  " + report.file + ":" + std::to_string(suspect.line) + "  " +
                           std::string(code.substr(0, most_bytes)) + "\n");
    page.indented(reason_of(suspect).in(style.language), indent);
  }
}

// A unified diff, in which tabs stay tabs.
void add_fix(Page& page, const Fix& fix, const std::string& file, bool colour) {
  const auto add_row = [&](char sign, std::string_view row, const char* code) {
    std::string shown(1, sign);
    for (std::size_t tab = 0; (tab = row.find('\t')) != row.npos; row.remove_prefix(tab + 1))
      shown += printable(row.substr(0, tab)) + "\t";
    shown += printable(row);
    page.text += colour ? "\x1b[" + std::string(code) + "m" + shown + "\x1b[0m\n" : shown + "\n";
  };
  page.heading(text::fix_found);
  page.text += printable("--- " + file + "\n+++ " + file + "\n");
  std::ptrdiff_t shift = 0;
  for (const auto& [line, before, after] : fix) {
    const auto added = lines_of(after);
    page.text += "@@ -" + std::to_string(line) + " +" +
                 std::to_string(line + shift - (added.empty() ? 1 : 0)) +
                 (added.size() == 1 ? "" : "," + std::to_string(added.size())) + " @@\n";
    shift += std::ssize(added) - 1;
    add_row('-', before, "31");
    for (const std::string_view row : added) add_row('+', row, "32");
  }
}

}  // namespace

std::string location_to_text(const Report& report, const render::TextStyle& style) {
  const Result& result = report.result;
  Page page(style);
  if (!result.suspects.empty()) add_suspects(page, report, style);
  if (result.fix) {
    add_fix(page, *result.fix, report.file, style.colour);
  } else if (result.edits_withheld) {
    page.line(text::edits_not_run);
  } else if (report.fix_wanted && !result.unlocated && result.fault &&
             result.fault->trial.verdict != Verdict::compile) {
    page.text += '\n';
    page.line(report.editable ? text::no_fix : text::not_editable);
  }
  if (result.unlocated) page.line(say(text::unlocated, *result.unlocated));
  return page.text;
}

std::string counterexample_to_text(const Report& report, const render::TextStyle& style) {
  Page page(style);
  if (report.result.fault) add_counterexample(page, report, style);
  return page.text;
}

std::string explanation_to_text(const Report& report, const render::TextStyle& style) {
  Page page(style);
  if (report.result.fault) {
    add_cause(page, report, style);
  } else {
    add_pass(page, report);
  }
  for (const Finding& warning : report.result.warnings) {
    page.text += '\n';
    page.line(say(text::warning, message_of(warning, report)), "33");
    if (warning.cause == Cause::local_file || warning.cause == Cause::judges_files) continue;
    page.text += excerpt(warning.all_inputs(), 6);
    if (warning.test.guessed())
      page.line(report.reading ? statement::text::was_read : text::was_guessed);
    if (warning.cause == Cause::weak_search && warning.weakness == Weakness::several_answers) {
      page.line(text::checker_to_copy);
      page.text += excerpt(Sentence(text::checker_source).in(style.language), SIZE_MAX, "");
    }
  }
  const auto& fault = report.result.fault;
  if (!fault || fault->trial.verdict != Verdict::compile) {
    page.text += '\n';
    page.line(judge_line(report));
  }
  for (const Sentence& note : notes_of(report)) page.line(note);
  return page.text;
}

}  // namespace myosu::check
