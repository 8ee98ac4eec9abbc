#include "check/input/shared_parts.hpp"

#include <algorithm>

namespace myosu::check {
namespace {

std::string_view first_line_of(std::string_view text) {
  take_white_space(text);
  return text.substr(0, text.find('\n'));
}

std::string verdict_lines(const Strings& verdicts, std::string_view text) {
  std::string found;
  for (const std::string_view line : lines_of(text)) {
    if (std::ranges::count(verdicts, lower_case(trimmed(line))) > 0)
      found.append(line).append("\n");
  }
  return found;
}

}  // namespace

bool SharedParts::agree(const Comparison& how, std::string_view expected,
                        std::string_view actual) const {
  const Comparison as_text{SpacingRule::tokens, how.tolerance, how.ignore_case};
  return (is_blank(expected) || !is_blank(actual)) &&
         as_text.same(verdict_lines(verdicts, expected), verdict_lines(verdicts, actual)) &&
         (!first_line || as_text.same(first_line_of(expected), first_line_of(actual))) &&
         (!length || trimmed(expected).size() == trimmed(actual).size());
}

void SharedParts::allow(const Comparison& how, std::string_view one, std::string_view other) {
  if (is_blank(one) || is_blank(other)) return;
  if (!SharedParts{verdicts}.agree(how, one, other)) verdicts.clear();
  first_line = first_line && SharedParts{.first_line = true}.agree(how, one, other);
  length = length && SharedParts{.length = true}.agree(how, one, other);
}

}  // namespace myosu::check
