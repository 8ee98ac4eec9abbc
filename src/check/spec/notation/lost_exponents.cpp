// Copying a page makes 105 of 10^5. Taken as it stands, such a bound gives a PASS that means
// nothing.
#include "check/spec/notation/parser.hpp"
#include "check/spec/notation/tokens.hpp"

namespace myosu::format {
namespace {

// What the number that comes next would be with its exponent. Empty if it does not look like that.
std::string power_meant(const Line& line) {
  const Token& token = line.peek();
  const std::string& digits = token.text;
  if (token.kind != Token::Kind::number || line.sees("^", 1)) return "";
  if ((digits == "231" || digits == "263") && line.sees("-", 1) && line.peek(2).text == "1")
    return "2^" + digits.substr(1);
  const bool of_ten = (digits.size() == 3 && digits >= "103" && digits <= "109") ||
                      (digits.size() == 4 && digits >= "1010" && digits <= "1018");
  return of_ten && !line.sees("+", 1) ? "10^" + digits.substr(2) : "";
}

}  // namespace

// `myosu format` writes its version and spaces its signs, and a sample may really go up to 105.
std::vector<Sentence> lost_exponents(const Format& format) {
  const bool has_version = format.lines[0].starts_with("# myosu format ");
  std::vector<Sentence> doubts;
  for (int number = 1; number <= std::ssize(format.lines); ++number) {
    Line line(format, number);
    const bool as_written = has_version && check::contains(format.lines[number - 1], " ≤ ");
    const bool compares = line.has("<=") || line.has("<") || line.has(">=") || line.has(">");
    for (Token before; compares && !line.ended(); before = line.take()) {
      const std::string meant = power_meant(line);
      if (meant.empty() || before.text == "^" || before.text == "+" ||
          before.kind == Token::Kind::number)
        continue;
      if (!as_written || before.text == "*" || meant[0] == '2')
        line.fail(say(text::lost_exponent, line.peek().text, meant,
                      static_cast<int>(line.peek().number) - 1));
      doubts.push_back(
          say(text::doubtful_exponent, printable(format.name), number, line.peek().text, meant));
    }
  }
  return doubts;
}

}  // namespace myosu::format
