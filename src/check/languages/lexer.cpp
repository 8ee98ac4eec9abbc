#include "check/languages/lexer.hpp"

#include <algorithm>
#include <string>

#include "check/input/text.hpp"

namespace myosu::check {
namespace {

using Kind = Token::Kind;

bool in_name(unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '$' || c >= 0x80; }

class Lexer {
 public:
  Lexer(std::string_view text, const Syntax& syntax) : rest_(text), syntax_(syntax) {}

  std::vector<Token> all() {
    for (bool first = true;; first = false) {
      starts_line_ = contains(take_white_space(rest_), "\n") || first;
      if (rest_.empty()) return std::move(tokens_);
      const auto [kind, size] = next();
      const Token& token = tokens_.emplace_back(Token{kind, rest_.substr(0, size)});
      rest_.remove_prefix(token.text.size());
      if (kind == Kind::comment) continue;
      last_ = token;
      if (kind == Kind::symbol) depth_ += contains("([{", token.text) - contains(")]}", token.text);
    }
  }

 private:
  [[nodiscard]] std::size_t through(std::string_view end, std::size_t from) const {
    const std::size_t at = rest_.find(end, from);
    return at == rest_.npos ? rest_.size() : at + end.size();
  }

  // One that is never closed ends with its line, unless it may span lines.
  [[nodiscard]] std::size_t quoted(std::string_view quote, bool spans_lines) const {
    std::size_t size = quote.size();
    while (size < rest_.size() && (spans_lines || rest_[size] != '\n')) {
      if (rest_.substr(size).starts_with(quote)) return size + quote.size();
      size += rest_[size] == '\\' ? 2 : 1;
    }
    return size;
  }

  [[nodiscard]] std::size_t regex() const {
    std::size_t size = 1;
    for (bool in_class = false; size < rest_.size() && rest_[size] != '\n'; ++size) {
      if (rest_[size] == '/' && !in_class) return size + 1;
      in_class = rest_[size] == '[' || (in_class && rest_[size] != ']');
      if (rest_[size] == '\\') ++size;
    }
    return 1;
  }

  [[nodiscard]] bool operand_is_due() const {
    return last_.text.empty() || last_ == "return" ||
           (last_.kind == Kind::symbol && !contains(")]}+-", last_.text));
  }

  [[nodiscard]] std::pair<Kind, std::size_t> word() const {
    const bool number = std::isdigit(static_cast<unsigned char>(rest_[0])) != 0;
    const auto separates_digits = [&](std::size_t at) {
      return number && rest_[at] == '\'' && at + 1 < rest_.size() && in_name(rest_[at + 1]);
    };
    std::size_t size = 1;
    while (size < rest_.size() && (in_name(rest_[size]) || separates_digits(size))) ++size;
    constexpr std::size_t longest_prefix = 3;  // u8R
    if (syntax_.raw_strings && size <= longest_prefix &&
        rest_.substr(size - 1).starts_with("R\"")) {
      const std::size_t open = through("(", size);
      return {Kind::string,
              through(")" + std::string(rest_.substr(size + 1, open - size - 2)) + '"', open)};
    }
    return {number ? Kind::number : Kind::name, size};
  }

  [[nodiscard]] std::pair<Kind, std::size_t> next() const {
    if (rest_.starts_with(syntax_.hash_comments ? "#" : "//"))
      return {Kind::comment, rest_.find('\n')};
    if (!syntax_.hash_comments && rest_.starts_with("/*")) return {Kind::comment, through("*/", 2)};
    if (syntax_.triple_quotes && (rest_.starts_with(R"(""")") || rest_.starts_with("'''"))) {
      const bool docstring = syntax_.hash_comments && starts_line_ && depth_ == 0 && last_ != "\\";
      return {docstring ? Kind::comment : Kind::string, quoted(rest_.substr(0, 3), true)};
    }
    if (rest_[0] == '"' || rest_[0] == '\'' || (syntax_.backticks && rest_[0] == '`'))
      return {Kind::string, quoted(rest_.substr(0, 1), rest_[0] == '`')};
    if (syntax_.regex_literals && rest_[0] == '/' && operand_is_due())
      return {Kind::string, regex()};
    if (in_name(rest_[0])) return word();
    return {Kind::symbol, 1};
  }

  std::string_view rest_;
  Syntax syntax_;
  std::vector<Token> tokens_;
  Token last_;
  int depth_ = 0;
  bool starts_line_ = true;
};

}  // namespace

std::vector<Token> tokenize(std::string_view text, const Syntax& syntax) {
  return Lexer(text, syntax).all();
}

std::vector<Token> code_tokens(std::string_view text, const Syntax& syntax) {
  std::vector<Token> tokens = tokenize(text, syntax);
  std::erase_if(tokens, [](const Token& token) { return token.kind == Kind::comment; });
  return tokens;
}

}  // namespace myosu::check
