#include "check/spec/notation/parser.hpp"
#include "check/spec/notation/parsing.hpp"

namespace myosu::format {
namespace {

void require_known_version(const Format& format) {
  constexpr std::string_view opening = "# myosu format ";
  const std::string& first = format.lines[0];
  if (!first.starts_with(opening)) return;
  const auto words = check::tokens_of(std::string_view(first).substr(opening.size()));
  if (!words.empty() && check::is_integer(words[0]) && words[0] != "1")
    fail_at(format, 1, text::newer_version);
}

std::set<std::string> names_with_alphabets(std::span<const Line> lines) {
  std::set<std::string> names;
  for (const Line& line : lines) {
    const bool like =
        std::ranges::adjacent_find(line.tokens, [](const Token& word, const Token& pattern) {
          return word.kind == Token::Kind::name && word.text == "like" &&
                 pattern.kind == Token::Kind::string;
        }) != line.tokens.end();
    if (!line.has(":") ||
        (!like && std::ranges::count(line.tokens, Token::Kind::alphabet, &Token::kind) == 0))
      continue;
    for (std::size_t i = 0; !line.sees(":", i); ++i)
      names.insert(without_subscript(line.peek(i).text));
  }
  return names;
}

}  // namespace

Format parse_unsettled(std::string_view name, std::string_view text) {
  constexpr std::size_t most_lines = 400;
  constexpr std::size_t most_line_bytes = 2000;
  Format format{.name = std::string(name)};
  const std::string plain = check::case_text(name, text);
  for (const std::string_view line : check::lines_of(plain)) format.lines.emplace_back(line);
  if (format.lines.empty()) format.lines.emplace_back();
  require_known_version(format);
  std::vector<Line> lines;
  for (int number = 1; number <= std::ssize(format.lines); ++number) {
    if (lines.size() == most_lines || format.lines[number - 1].size() > most_line_bytes)
      fail_at(format, number, say(text::too_long, most_lines, most_line_bytes));
    if (Line line(format, number); !line.ended()) lines.push_back(std::move(line));
  }
  const auto where = std::ranges::find_if(lines, [](const Line& line) {
    return line.sees("where") && line.tokens.size() == (line.sees(":", 1) ? 3 : 2);
  });
  const std::span<Line> below(where == lines.end() ? where : where + 1, lines.end());
  if (where == lines.begin()) fail_at(format, lines.empty() ? 1 : where->number, text::no_layout);
  parse_layout({lines.begin(), where}, names_with_alphabets(below), format);

  // What a value is must be known before it is compared or counted.
  for (const bool about_values : {false, true}) {
    for (Line& line : below) {
      const bool names_values = line.has("border") || line.has("through") || line.has("balanced");
      if (line.has(":") && !is_guarded(line, format) &&
          (about_values || !names_values ||
           std::ranges::count(line.tokens, Token::Kind::alphabet, &Token::kind) > 0))
        parse_traits(line, format);
    }
  }
  for (Line& line : below) {
    if (!line.ended() && !parse_promise(line, format)) parse_conditions(line, format);
  }
  return format;
}

Format parse_format(std::string_view name, std::string_view text) {
  Format format = parse_unsettled(name, text);
  settle_bounds(format);
  return format;
}

}  // namespace myosu::format
