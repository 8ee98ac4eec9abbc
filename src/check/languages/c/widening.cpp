#include "check/languages/c/widening.hpp"

#include <algorithm>
#include <map>

namespace myosu::check {
namespace {

using syntax::Role;
using syntax::Token;

bool is_one_of(const Token& token, std::string_view words) {
  return syntax::among(token.text, words);
}

// %ld becomes %lld.
std::string with_long_conversions(std::string literal) {
  for (std::size_t at = 0; (at = literal.find('%', at)) != literal.npos; ++at) {
    at = literal.find_first_not_of("-+ #*.0123456789", at + 1);
    if (at == literal.npos) break;
    if (literal[at] == 'l' && contains("diuoxX", literal.substr(at + 1, 1)))
      literal.insert(at, "l");
  }
  return literal;
}

// 1L becomes 1LL, and 1.0L stays.
std::string with_long_suffix(std::string number) {
  const bool hexadecimal = number.find_first_of("xX") != number.npos;
  const std::size_t at = number.find_first_of("lL");
  if (at != number.npos && at == number.find_last_of("lL") &&
      number.find_first_of(hexadecimal ? ".pP" : ".eE") == number.npos)
    number.insert(at, 1, number[at]);
  return number;
}

// It goes by tokens, since the bodies of macros have no tree.
class Widener {
 public:
  Widener(const syntax::Tree& tree, Widening how)
      : text_(tree.text), tokens_(tree.tokens()), how_(how) {
    for (const Token& token : tokens_) words_.emplace_back(token.text);
  }

  std::string run() {
    const bool formats = contains(text_, "printf") || contains(text_, "scanf");
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      if (tokens_[i].role == Role::number) words_[i] = with_long_suffix(words_[i]);
      if (tokens_[i].role == Role::string && formats) words_[i] = with_long_conversions(words_[i]);
      if (tokens_[i].role == Role::name) rename(i);
    }
    for (std::size_t i = 0; i < tokens_.size() && how_.sizes; ++i) wrap_size(i);
    std::string out;
    std::size_t copied = 0;
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      const std::size_t start = tokens_[i].text.data() - text_.data();
      out.append(text_.substr(copied, start - copied)).append(words_[i]);
      copied = start + tokens_[i].text.size();
    }
    return out.append(text_.substr(copied));
  }

 private:
  [[nodiscard]] Token at(std::size_t i) const { return i < tokens_.size() ? tokens_[i] : Token(); }

  // Whether a type's other words, on the same line, make this `long` something else.
  [[nodiscard]] bool is_plain_long(std::size_t i) const {
    for (const int way : {-1, 1}) {
      for (std::size_t j = i + way; is_one_of(at(j), "long double int unsigned signed const");
           j += way) {
        const auto [from, to] = std::minmax({tokens_[i].text.data(), tokens_[j].text.data()});
        if (std::find(from, to, '\n') != to) break;
        if (at(j) == "long" || at(j) == "double") return false;
      }
    }
    return true;
  }

  void rename(std::size_t i) {
    static const std::map<std::string_view, std::string_view> wider{
        {"LONG_MAX", "LLONG_MAX"},
        {"LONG_MIN", "LLONG_MIN"},
        {"ULONG_MAX", "ULLONG_MAX"},
        {"labs", "llabs"},
        {"atol", "atoll"},
        {"strtol", "strtoll"},
        {"strtoul", "strtoull"},
        {"stol", "stoll"},
        {"stoul", "stoull"},
        {"lround", "llround"},
        {"lrint", "llrint"},
        {"to_ulong", "to_ullong"},
        {"__builtin_popcountl", "__builtin_popcountll"},
        {"__builtin_clzl", "__builtin_clzll"},
        {"__builtin_ctzl", "__builtin_ctzll"}};
    const Token& token = tokens_[i];
    if (const auto found = wider.find(token.text); found != wider.end()) words_[i] = found->second;
    if (token == "long" && is_plain_long(i)) words_[i] = "long long";
    if (token == "size_t" && how_.sizes) words_[i] = "myosu_size_t";
    if (token == "main" && how_.hides_main) words_[i] = "myosu_users_main";
    if (token == "void" && at(i + 1) == "main") words_[i] = "int";  // no other kind links
  }

  [[nodiscard]] bool is_member(std::size_t i) const { return is_one_of(at(i - 1), ". -> ::"); }

  [[nodiscard]] std::size_t closing_bracket(std::size_t open) const {
    for (int depth = 0; open < tokens_.size(); ++open) {
      depth += at(open) == "(" ? 1 : at(open) == ")" ? -1 : 0;
      if (depth == 0) break;
    }
    return open;
  }

  [[nodiscard]] std::optional<std::size_t> opening_bracket(std::size_t close) const {
    for (std::size_t i = close, depth = 0; i < tokens_.size(); --i) {
      if (at(i) == ")" || at(i) == "]") ++depth;
      if ((at(i) == "(" || at(i) == "[") && --depth == 0) return i;
    }
    return {};
  }

  // Of `a.b[i]->size` and its like, which ends with the name at `i`. Nothing where it is unclear.
  [[nodiscard]] std::optional<std::size_t> start_of_operand(std::size_t i) const {
    while (is_member(i)) {
      const std::size_t end = i - 1;
      for (i = end; at(i - 1) == ")" || at(i - 1) == "]";) {
        const auto open = opening_bracket(i - 1);
        if (!open) return {};
        if (at(*open - 2) == "#define" && at(*open - 1).text.end() == at(*open).text.begin()) break;
        i = *open;
      }
      if (at(i - 1).role == Role::name && at(i - 2) != "#define" &&
          !is_one_of(at(i - 1), "return else do case if while for and or not")) {
        --i;
      } else {
        return i == end || at(i - 1) == ">" || at(i - 1) == "}" ? std::nullopt : std::optional(i);
      }
    }
    return i;
  }

  void wrap_size(std::size_t i) {
    if (tokens_[i].role != Role::name) return;
    const bool member = is_member(i);
    const bool call =
        at(i + 1) == "(" &&
        (at(i) == "strlen" || (member && at(i - 1) != "::" &&
                               is_one_of(at(i),
                                         "size length find rfind find_first_of find_last_of "
                                         "find_first_not_of find_last_not_of")));
    if (!call && !(member && at(i) == "npos")) return;
    const std::size_t last = call ? closing_bracket(i + 1) : i;
    const auto first = start_of_operand(i);
    if (!first || last >= tokens_.size()) return;
    words_[*first].insert(0, " myosu_wide(");
    words_[last] += ")";
  }

  std::string_view text_;
  const std::vector<Token>& tokens_;
  Strings words_;  // what each token becomes
  Widening how_;
};

}  // namespace

std::string widened(std::string_view text, syntax::Dialect dialect, Widening how) {
  const syntax::Tree tree(dialect, std::string(text));
  return Widener(tree, how).run();
}

bool depends_on_long(const syntax::Tree& tree) {
  return Widener(tree, {}).run().size() > tree.text.size();
}

}  // namespace myosu::check
