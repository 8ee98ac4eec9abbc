#include "check/input/text.hpp"

#include <utf8.h>

#include <algorithm>
#include <cctype>

#include "messages/check.hpp"

namespace myosu::check {
namespace {

std::string_view take_while(std::string_view& text, bool blank) {
  std::size_t size = 0;
  while (size < text.size() &&
         (text[size] == ' ' || (text[size] >= '\t' && text[size] <= '\r')) == blank)
    ++size;
  const std::string_view taken = text.substr(0, size);
  text.remove_prefix(size);
  return taken;
}

}  // namespace

std::string_view take_white_space(std::string_view& text) { return take_while(text, true); }

std::string_view take_token(std::string_view& text) {
  take_white_space(text);
  return take_while(text, false);
}

std::vector<std::string_view> tokens_of(std::string_view text) {
  std::vector<std::string_view> tokens;
  for (std::string_view token; !(token = take_token(text)).empty();) tokens.push_back(token);
  return tokens;
}

std::size_t count_tokens(std::string_view text) {
  std::size_t count = 0;
  while (!take_token(text).empty()) ++count;
  return count;
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
  }
  return lines;
}

bool is_blank(std::string_view text) { return text.find_first_not_of(white_space) == text.npos; }

bool contains(std::string_view text, std::string_view part) { return text.find(part) != text.npos; }

bool is_word(std::string_view token) {
  return token.size() > 1 &&
         std::ranges::all_of(token, [](unsigned char c) { return std::isalpha(c) != 0; });
}

std::string_view trimmed(std::string_view text) {
  take_white_space(text);
  return text.substr(0, text.find_last_not_of(white_space) + 1);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

bool is_integer(std::string_view token) {
  if (token.starts_with('-')) token.remove_prefix(1);
  return !token.empty() && token.find_first_not_of("0123456789") == token.npos;
}

std::uint64_t largest_number(std::string_view input) {
  constexpr std::uint64_t most = 1'000'000'000'000'000'000;
  std::uint64_t largest = 0;
  std::uint64_t number = 0;
  for (const char c : input) {
    number = c >= '0' && c <= '9' ? std::min(10 * number + (c - '0'), most) : 0;
    largest = std::max(largest, number);
  }
  return largest;
}

std::string plain_lines(std::string_view text) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  std::string lines(text);
  replace_all(lines, "\r\n", "\n");
  std::ranges::replace(lines, '\r', '\n');
  if (!lines.empty() && !lines.ends_with('\n')) lines += '\n';
  return lines;
}

std::string plain_spaces(std::string text) {
  for (const char* space : {"\u00A0", "\u2002", "\u2003", "\u2009", "\u202F"})
    replace_all(text, space, " ");
  for (const char* invisible : {"\u200B", "\u2060", "\uFEFF"}) replace_all(text, invisible, "");
  return text;
}

std::string trimmed_lines(std::string_view text) {
  std::string trimmed;
  for (const std::string_view line : lines_of(text))
    trimmed.append(line.substr(0, line.find_last_not_of(white_space) + 1)).append("\n");
  trimmed.resize(trimmed.find_last_not_of('\n') + 1);
  return trimmed;
}

void replace_all(std::string& text, std::string_view from, std::string_view to) {
  std::string result;
  std::size_t done = 0;
  for (std::size_t at = 0; (at = text.find(from, done)) != text.npos; done = at + from.size())
    result.append(text, done, at - done).append(to);
  if (done > 0) text = result.append(text, done);
}

void append(Strings& words, const Strings& more) {
  words.insert(words.end(), more.begin(), more.end());
}

std::string excerpt(std::string_view text, std::size_t most_lines, std::string_view indent) {
  constexpr std::size_t each_end = 20'000;
  constexpr std::size_t most_line_bytes = 400;
  std::string ends(text.substr(0, 2 * each_end));
  if (text.size() > ends.size())
    ends.replace(each_end, each_end, text.substr(text.size() - each_end));
  ends = plain_lines(ends);
  const auto lines = lines_of(ends);
  std::string shown;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const bool gap = lines.size() > most_lines && i == (most_lines - 1) / 2 + 1;
    shown.append(indent).append(gap ? "…" : printable(lines[i].substr(0, most_line_bytes)));
    shown.append(!gap && lines[i].size() > most_line_bytes ? "…\n" : "\n");
    if (gap) i += lines.size() - most_lines;
  }
  return shown;
}

std::size_t find_foreign_byte(std::string_view text) {
  return std::min(utf8::find_invalid(text), text.find('\0'));
}

void fail_on_encoding(std::string_view name, std::string_view text, std::size_t at) {
  const std::string before = utf8::replace_invalid(text.substr(0, at));
  const std::string_view line = std::string_view(before).substr(before.rfind('\n') + 1);
  const bool marked = text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF");
  fail(say(text::wrong_encoding, printable(name), std::ranges::count(before, '\n') + 1,
           utf8::distance(line.begin(), line.end()) + 1,
           marked ? text::is_utf16 : text::is_not_utf8));
}

std::string case_text(std::string_view name, std::string_view bytes) {
  if (const std::size_t at = find_foreign_byte(bytes); at != bytes.npos)
    fail_on_encoding(name, bytes, at);
  return plain_lines(bytes);
}

}  // namespace myosu::check
