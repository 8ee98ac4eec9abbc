#include "check/edits/code.hpp"

#include <numeric>

namespace myosu::edits {
namespace {

using Kind = Token::Kind;

constexpr std::string_view operators =
    "<= >= == != === !== && || ++ -- += -= *= /= %= &= |= ^= << >> >>> <<= >>= -> => :: // //= := "
    "?? ?.";
constexpr std::string_view keywords =
    "if else for while do switch case default break continue return goto try catch finally throw "
    "throws new delete sizeof typeof instanceof class struct enum union namespace using typedef "
    "template operator import package extends implements function await yield this super null "
    "nullptr NULL undefined true false";
constexpr std::string_view python_keywords =
    "if elif else for while in is not and or def class lambda return yield pass break continue "
    "import from as with try except finally raise assert del global nonlocal None True False";

bool joins(const Token& first, const Token& second, Dialect dialect) {
  if (first.text.data() + first.text.size() != second.text.data()) return false;
  const std::string_view both(first.text.data(), first.text.size() + second.text.size());
  if (first.kind == Kind::symbol)
    return second.kind == Kind::symbol &&
           (among(both, operators) || (both == "**" && dialect >= Dialect::javascript));
  if (first.kind != Kind::number || first.text.starts_with("0x")) return false;
  const char last = first.text.back();
  return second == "." || (last == 'e' && (second == "-" || second == "+")) ||
         (check::contains(".+-", {&last, 1}) && second.kind == Kind::number);
}

}  // namespace

bool among(std::string_view word, std::string_view list) {
  for (std::size_t at = 0; !word.empty() && (at = list.find(word, at)) != list.npos; ++at) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

Code::Code(const check::Source& source)
    : text(source.text), dialect(source.language->toolchain->dialect) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\n') line_starts_.push_back(at + 1);
  }
  const std::vector<Token> plain = source.tokens();
  int directive_line = 0;
  for (std::size_t i = 0; i < plain.size(); ++i) {
    const int line = line_at(offset_of(plain[i]));
    if (plain[i] == "#" && dialect <= Dialect::cpp) directive_line = line;
    if (line > directive_line) {
      add(plain[i]);
    } else if (plain[i] == "\\") {
      directive_line = line + 1;
    } else if (plain[i].kind == Kind::number && i >= 2 && plain[i - 2] == "define") {
      defined_numbers.push_back(plain[i]);
    }
  }
  partners_.resize(size());
  std::iota(partners_.begin(), partners_.end(), 0);
  std::vector<std::size_t> open;
  for (std::size_t i = 0; i < size(); ++i) {
    if (is(i, "( [ {")) open.push_back(i);
    if (!is(i, ") ] }") || open.empty()) continue;
    std::swap(partners_[i], partners_[open.back()]);
    open.pop_back();
  }
}

void Code::add(const Token& token) {
  if (tokens_.empty() || !joins(tokens_.back(), token, dialect)) {
    tokens_.push_back(token);
    return;
  }
  std::string_view& last = tokens_.back().text;
  last = {last.data(), last.size() + token.text.size()};
}

const Token& Code::operator[](std::size_t index) const {
  static constexpr Token none{Kind::symbol, ""};
  return index < size() ? tokens_[index] : none;
}

bool Code::is_name(std::size_t index) const {
  return (*this)[index].is_name() &&
         !is(index, dialect == Dialect::python ? python_keywords : keywords);
}

std::string Code::text_of(Span span) const {
  if (span.first >= span.last) return {};
  return std::string(text.substr(start(span.first), end(span.last - 1) - start(span.first)));
}

int Code::line_at(std::size_t offset) const {
  return static_cast<int>(std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin());
}

bool Code::starts_line(std::size_t index) const {
  return index == 0 || line_at(end(index - 1) - 1) < line(index);
}

std::vector<Span> Code::split(Span span, std::string_view separators) const {
  std::vector<Span> parts{span};
  for (std::size_t i = span.first; i < span.last; i = after(i)) {
    if (!is(i, separators)) continue;
    parts.back().last = i;
    parts.push_back({i + 1, span.last});
  }
  return parts;
}

}  // namespace myosu::edits
