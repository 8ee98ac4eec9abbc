#include "check/report.hpp"

#include <algorithm>
#include <sstream>

#include "check/files.hpp"
#include "core/json_writer.hpp"
#include "messages/check.hpp"

namespace myosu::check {
namespace {

constexpr std::size_t most_input_lines = 16;
constexpr std::size_t most_line_bytes = 400;

const char* name_of(Verdict verdict) {
  return std::array{"PASS", "WA", "TLE", "MLE", "RE", "OLE", "CE"}.at(
      static_cast<std::size_t>(verdict));
}

std::optional<std::string_view> name_of(Cause cause) {
  constexpr std::array names{"",
                             "known-mistake",
                             "stale-state",
                             "stack-overflow",
                             "undefined-behaviour",
                             "exponential-time",
                             "slow",
                             "never-ends",
                             "extra-output"};
  return cause == Cause::unknown
             ? std::nullopt
             : std::optional<std::string_view>(names.at(static_cast<std::size_t>(cause)));
}

Words lines_of(std::string_view text) {
  Words lines;
  std::istringstream stream{std::string(text)};
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

std::string shell_word(std::string word) {
  const auto safe = [](unsigned char c) {
    return std::isalnum(c) != 0 ||
           std::string_view("_-./+").find(static_cast<char>(c)) != std::string_view::npos;
  };
  if (!word.empty() && std::ranges::all_of(word, safe)) return word;
  replace_all(word, "'", R"('\'')");
  return "'" + word + "'";
}

bool fits_screen(const std::string& input) {
  return input.size() < 600 && lines_of(input).size() <= most_input_lines &&
         printable(input) == input && excerpt(input, most_input_lines, "") == input;
}

// For an input too long to type, the command saves it in place of replaying it.
std::string replay_command(const Finding& fault, const Replay& replay) {
  std::string command;
  for (const std::string& word : replay.command) command.append(shell_word(word)).append(" ");
  if (replay.saved) return command + "--input " + shell_word(*replay.saved);
  if (!fits_screen(fault.all_inputs())) return command + "--out counterexample";
  std::string feed = R"(printf '%s\n')";
  for (const std::string& line : lines_of(fault.all_inputs()))
    feed.append(" ").append(shell_word(line));
  return feed + " | " + command + "--input -";
}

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
    if (tokens_of(content).empty()) {
      text += " " + Sentence(text::nothing).in(style_.language) + "\n";
    } else {
      text += std::ranges::count(shown, '\n') == 1 ? shown.substr(1) : "\n" + shown;
    }
  }

  std::string text;

 private:
  const render::TextStyle& style_;
};

void add_outputs(Page& page, const Finding& fault) {
  constexpr std::size_t most_lines = 5;
  page.text += '\n';
  page.value(text::expected, fault.test.expected, most_lines);
  page.value(text::actual, fault.trial.actual, most_lines);
  const auto want = tokens_of(fault.test.expected);
  const auto got = tokens_of(fault.trial.actual);
  if (fault.trial.verdict == Verdict::wrong && lines_of(fault.test.expected).size() > most_lines) {
    const auto [a, b] = std::ranges::mismatch(want, got);
    const auto token = [](auto at, const auto& all) {
      return at == all.end() ? Sentence(text::nothing) : printable(at->substr(0, 40));
    };
    page.line(say(text::first_difference, a - want.begin() + 1, token(a, want), token(b, got)));
  }
  if (fault.trial.verdict == Verdict::crash ||
      (fault.trial.verdict == Verdict::memory && !fault.trial.error.empty())) {
    page.line(say(text::program_ended, ending_of(fault.trial.usage)));
    page.text += excerpt(fault.trial.error, 8);
  }
}

void add_fault(Page& page, const Report& report, const Replay& replay, render::TextStyle style) {
  const Finding& fault = *report.fault;
  const Verdict verdict = fault.trial.verdict;
  const Sentence what = say(text::verdicts.at(static_cast<std::size_t>(verdict)),
                            decimal(report.limits.seconds, 1), report.limits.memory_mib);
  page.line(say(text::headline, name_of(verdict), what), "1;31");
  if (verdict == Verdict::compile) {
    page.text += "\n" + excerpt(fault.trial.error, 30, "");
    return;
  }
  page.heading(!fault.earlier.empty() ? Sentence(text::calls_in_order)
               : fault.first_size > report.size
                   ? say(text::shrunk_input, fault.first_size, report.size)
                   : Sentence(text::input));
  page.text += excerpt(fault.all_inputs(), most_input_lines, "");
  if (!report.validated) page.line(text::not_validated);
  add_outputs(page, fault);
  if (report.story) {
    style.brief = true;
    page.text += "\n" + to_text(*report.story, style);
  }
  if (!fault.why.empty()) {
    page.text += '\n';
    page.line(say(text::cause, fault.why), "1;33");
  }
  for (const Rung& rung : fault.ladder) {
    const std::string size = std::to_string(rung.size);
    page.text +=
        std::string(10 - std::min<std::size_t>(size.size(), 8), ' ') +
        say(rung.timed_out ? text::rung_timed_out : text::rung, size, decimal(rung.seconds, 2))
            .in(style.language) +
        "\n";
  }
  page.heading(replay.saved || fits_screen(fault.all_inputs()) ? text::replay : text::save_it);
  page.text += printable(replay_command(fault, replay)) + "\n";
}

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

}  // namespace

std::string Finding::all_inputs() const {
  std::string inputs;
  for (const Case& call : earlier) inputs += call.input;
  return inputs + test.input;
}

std::string excerpt(std::string_view text, std::size_t most_lines, std::string_view indent) {
  constexpr std::size_t each_end = 20'000;
  std::string ends(text.substr(0, 2 * each_end));
  if (text.size() > ends.size())
    ends.replace(each_end, each_end, text.substr(text.size() - each_end));
  const Words lines = lines_of(plain_lines(ends));
  std::string shown;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const bool gap = lines.size() > most_lines && i == (most_lines - 1) / 2 + 1;
    shown.append(indent).append(gap ? "…" : printable(lines[i].substr(0, most_line_bytes)));
    shown.append(!gap && lines[i].size() > most_line_bytes ? "…\n" : "\n");
    if (gap) i += lines.size() - most_lines;
  }
  return shown;
}

std::string to_text(const Report& report, const Replay& replay, const render::TextStyle& style) {
  Page page(style);
  if (report.fault) {
    add_fault(page, report, replay, style);
  } else {
    page.line(say(text::no_counterexample, report.cases_run), "1;32");
  }
  for (const Finding& warning : report.warnings) {
    page.text += '\n';
    page.line(say(text::warning, warning.why), "33");
    page.text += excerpt(warning.all_inputs(), 6);
  }
  for (const Sentence& note : report.notes) page.line(note);
  return page.text;
}

std::string to_json(const Report& report, const Replay& replay, Language language) {
  constexpr std::size_t most_actual = std::size_t{1} << 20;
  return json_object([&](JsonWriter& out) {
    out.field("verdict", name_of(report.fault ? report.fault->trial.verdict : Verdict::pass));
    out.field("cause", name_of(report.fault ? report.fault->cause : Cause::unknown));
    if (report.fault && report.fault->trial.verdict != Verdict::compile) {
      const Finding& fault = *report.fault;
      write_inputs(fault, out);
      out.field("expected", fault.test.expected);
      out.field("actual", std::string_view(fault.trial.actual).substr(0, most_actual));
      out.field("size", report.size);
      out.field("size_before_shrinking", fault.first_size);
      out.field("validated", report.validated);
      out.field("replay", replay_command(fault, replay));
    } else {
      for (const char* key : {"input", "expected", "actual"}) out.field(key, nullptr);
      out.key("earlier_inputs").raw("[]");
    }
    if (report.fault) {
      out.field("message", report.fault->why.in(language));
      out.field("stderr", report.fault->trial.error);
    }
    out.key("warnings").list(report.warnings, [&](const Finding& warning) {
      out.object([&] {
        out.field("cause", name_of(warning.cause));
        out.field("message", warning.why.in(language));
        write_inputs(warning, out);
      });
    });
    out.field("cases_run", report.cases_run);
    out.field("search_seconds", report.search_seconds);
  });
}

}  // namespace myosu::check
