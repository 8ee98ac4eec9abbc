// The samples, without the buttons and the explanations that are copied with them.
#include <algorithm>
#include <myosu/common.hpp>
#include <span>

#include "check/input/values.hpp"
#include "check/statement/page/page.hpp"

namespace myosu::statement {
namespace {

using Lines = std::vector<std::string_view>;

bool is_foreign(char c) { return static_cast<unsigned char>(c) > 127; }
bool has_letter(std::string_view line) {
  return std::ranges::any_of(line, [](unsigned char c) { return std::isalpha(c) != 0; });
}

// `broken`: this page ends a line with a space where a formula follows.
bool is_prose(std::string_view line, bool broken) {
  constexpr int several = 6;
  const auto words = std::ranges::count_if(check::tokens_of(line), [](std::string_view token) {
    return token.size() > 1 && std::islower(static_cast<unsigned char>(token[1])) != 0;
  });
  return std::ranges::any_of(line, is_foreign) || words >= several || line.starts_with('$') ||
         (words > 0 && (line.ends_with('.') || line.ends_with(':'))) ||
         (broken && line.ends_with(' ') && has_letter(line));
}

// SWEA names its file below a sample, and explains a line after two slashes.
Lines without_frame(Lines lines) {
  const auto is_label = [](std::string_view line) { return trimmed(line).ends_with("put.txt"); };
  if (const auto label = std::ranges::find_if(lines, is_label); label != lines.end())
    lines.erase(label, lines.end());
  for (std::string_view& line : lines) {
    const std::size_t remark = line.find("//");
    if (remark != line.npos && std::ranges::any_of(line.substr(remark), is_foreign))
      line = line.substr(0, remark);
  }
  lines.erase(lines.begin(), std::ranges::find_if_not(lines, check::is_blank));
  while (!lines.empty() && check::is_blank(lines.back())) lines.pop_back();
  return lines;
}

std::string text_of(const Lines& lines) {
  std::string text;
  for (const std::string_view line : lines) text.append(line).push_back('\n');
  return check::is_blank(text) ? "" : check::trimmed_lines(text) + "\n";
}

bool ends_in_dots(const Lines& lines) {
  const std::string_view last = lines.empty() ? "" : trimmed(lines.back());
  return last == "..." || last == "…" || last == ". . ." || last.ends_with(" ...");
}

// Programmers may leave out the quotes of a string, or curl them.
std::optional<std::string> value_in(std::string_view cell) {
  std::string text(trimmed(cell));
  for (const std::string_view curled : {"“", "”"}) check::replace_all(text, curled, "\"");
  auto value = check::parse_value(text);
  if (!value && !text.starts_with('[')) value = check::parse_value('"' + text + '"');
  return value ? std::optional(check::show_value(*value)) : std::nullopt;
}

Lines cells_of(std::string_view row) {
  Lines cells;
  for (row = trimmed(row); !row.empty();
       row.remove_prefix(std::min(cells.back().size() + 1, row.size())))
    cells.push_back(row.substr(0, row.find('\t')));
  return cells;
}

// The words before each `=` that is outside all quotes.
check::Strings names_in(std::string_view arguments) {
  check::Strings names;
  bool quoted = false;
  for (std::size_t i = 0, start = 0; i < arguments.size(); ++i) {
    if (arguments[i] == '"') quoted = !quoted;
    if (arguments[i] == ',') start = i + 1;
    if (arguments[i] != '=' || quoted) continue;
    names.emplace_back(trimmed(arguments.substr(start, i - start)));
    start = i + 1;
  }
  return names;
}

// A heading may explain the name, as in "도시이름(cities)". Empty if it has none.
std::string name_in(std::string_view heading) {
  if (heading.ends_with(')'))
    heading = heading.substr(0, heading.size() - 1).substr(heading.rfind('(') + 1);
  return std::ranges::any_of(heading, is_foreign) ? "" : std::string(trimmed(heading));
}

// `values` are the arguments and then the result.
bool add_call(const Lines& names, const Lines& values, Page& page) {
  Sample sample;
  for (const std::string_view cell : values) {
    const std::optional<std::string> value = value_in(cell);
    if (!value) return false;
    sample.input += (sample.input.empty() || sample.output.empty() ? "" : ", ") + sample.output;
    sample.output = *value;
  }
  page.samples.push_back({sample.input + "\n", sample.output + "\n"});
  page.calls = true;
  page.arguments.clear();
  for (const std::string_view name : std::span(names).first(names.size() - 1))
    page.arguments.push_back(name_in(name));
  return true;
}

// A table for each sample, with a row for each argument.
void add_upright_tables(const Lines& lines, Page& page) {
  Lines names;
  Lines values;
  for (const std::string_view line : lines) {
    const Lines cells = cells_of(line);
    if (cells.size() != 2 || cells[0] == "매개변수") continue;
    names.push_back(cells[0]);
    values.push_back(cells[1]);
    if (cells[0] != "출력" && cells[0] != "result" && cells[0] != "return") continue;
    if (names.size() < 2 || !add_call(names, values, page)) return;
    names.clear();
    values.clear();
  }
}

}  // namespace

void add_sample(const Lines& input, const Lines& output, bool closed, Page& page) {
  const Lines given = without_frame(input);
  Lines answer = without_frame(output);
  if (answer.empty() && given.empty()) return;
  if (ends_in_dots(answer) && answer[0].starts_with('#')) {
    page.shortened_samples = true;
    return;
  }
  const std::string_view story = std::string_view(page.story).substr(0, 4096);
  const bool broken = check::contains(story, " \n") && !check::contains(story, " \n$");
  const bool in_english = std::ranges::count_if(story, is_foreign) <= std::ssize(story) / 4;
  const auto explains = [&](std::string_view line) {
    return in_english ? is_prose(line, broken)
                      : std::ranges::any_of(line, is_foreign) || line.starts_with('$') ||
                            (broken && line.ends_with(' '));
  };
  // If the answer itself looks like an explanation, nothing shows where it ends.
  const bool wordy = !answer.empty() && explains(answer[0]) && !answer[0].ends_with(' ');
  const auto end = wordy || answer.empty()
                       ? answer.end()
                       : std::find_if(answer.begin() + 1, answer.end(), explains);
  const bool is_cut = end != answer.end();
  answer = without_frame({answer.begin(), end});
  const bool unsure = answer.size() > 1 &&
                      (wordy || is_cut || (!closed && in_english && has_letter(answer.back())));
  page.samples.push_back({text_of(given), text_of(answer), unsure});
}

void add_table_samples(const Lines& lines, Page& page) {
  auto row = std::ranges::find_if_not(lines, check::is_blank);
  Lines names = row == lines.end() ? Lines() : cells_of(*row);
  if (names.size() == 2 && names[0] == "매개변수") return add_upright_tables(lines, page);
  // A first column may only number the samples.
  const bool numbered = names.size() > 2 && check::contains(" no no. # 번호 예 예제 예시 ",
                                                            " " + lower_case(names[0]) + " ");
  if (numbered) names.erase(names.begin());
  if (names.size() < 2 || name_in(names[0]).empty()) return;
  for (++row; row != lines.end(); ++row) {
    if (check::is_blank(*row)) continue;
    Lines cells = cells_of(*row);
    if (numbered) cells.erase(cells.begin());
    if (cells.size() != names.size() || !add_call(names, cells, page)) return;
  }
}

void add_labelled_sample(const Lines& lines, Page& page) {
  Lines input;
  Lines output;
  Lines* part = nullptr;
  bool explains = false;
  for (std::string_view line : lines) {
    line = trimmed(line);
    const std::string_view label = trimmed(line.substr(0, line.find(':')));
    if (!explains && (label == "Input" || label == "Output")) {
      part = label == "Input" ? &input : &output;
      line = trimmed(line.substr(std::min(line.find(':'), line.size() - 1) + 1));
    } else if (part == &output && !output.empty()) {
      explains = explains || line.empty() || has_letter(line.substr(0, 1));
    }
    if (explains) page.explanations.append(line).push_back('\n');
    if (!explains && part != nullptr && !line.empty()) part->push_back(line);
  }
  if (input.empty() || output.empty()) return;
  std::string arguments = text_of(input);
  const bool is_design = check::design_shown_by({arguments}).has_value();
  if (!is_design && input.size() > 1 && !check::contains(arguments, "=") &&
      !check::contains(arguments, "["))
    return add_sample(input, output, false, page);
  std::ranges::replace(arguments, '\n', ' ');
  std::string shown = text_of(output);
  std::ranges::replace(shown, '\n', ' ');
  bool prefix = false;
  check::plain_answer(shown, &prefix);
  const std::optional<std::string> answer = prefix ? std::string(trimmed(shown)) : value_in(shown);
  if (!answer) return;
  page.calls = true;
  page.arguments = is_design ? check::Strings() : names_in(arguments);
  page.samples.push_back({std::string(trimmed(arguments)) + "\n", *answer + "\n",
                          !prefix && !check::parse_value(shown) && check::contains(shown, "=")});
}

}  // namespace myosu::statement
