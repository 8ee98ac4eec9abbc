#include "check/languages/outline.hpp"

#include <algorithm>
#include <tuple>

namespace myosu::check {
namespace {

bool is_one_of(const Token& token, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, token.text) > 0;
}

bool has(Tokens tokens, std::string_view word) {
  return std::ranges::count(tokens, word, &Token::text) > 0;
}

std::string spelled(Tokens tokens) {
  std::string text;
  for (const Token& token : tokens) text.append(token.text).append(" ");
  return text;
}

class DeclarationParser {
 public:
  explicit DeclarationParser(bool private_by_default) : private_by_default_(private_by_default) {}

  // A declaration's head is all that stands before its `{` or `;`.
  void parse_scope(Tokens tokens, const std::string& owner, bool is_public, int depth) {
    constexpr int most_depth = 32;
    std::vector<Token> head;
    for (std::size_t i = 0; i < tokens.size() && depth < most_depth; ++i) {
      const std::size_t end =
          is_one_of(tokens[i], {"(", "[", "{"}) ? closing_bracket(tokens, i) : i;
      if (tokens[i] == ";") {
        head.clear();
      } else if (tokens[i] == "{") {
        parse_block(head, tokens.subspan(i + 1, end - i - 1), owner, is_public, depth);
        head.clear();
      } else if (tokens[i] == ":" && head.size() == 1 &&
                 is_one_of(head[0], {"public", "private", "protected"})) {
        is_public = head[0] == "public";
        head.clear();
      } else if (const auto last = end_of_attribute(tokens, i)) {
        i = *last;
        continue;
      } else {
        const Tokens taken = tokens.subspan(i, std::min(end + 1, tokens.size()) - i);
        head.insert(head.end(), taken.begin(), taken.end());
      }
      i = end;
    }
  }

  std::vector<Function> functions;

 private:
  static std::optional<std::size_t> end_of_attribute(Tokens tokens, std::size_t at) {
    const auto next_is = [&](std::string_view text) {
      return at + 1 < tokens.size() && tokens[at + 1] == text;
    };
    if (tokens[at] == "[" && next_is("[")) return closing_bracket(tokens, at);
    if (tokens[at] == "@") {
      ++at;
    } else if (!is_one_of(tokens[at], {"__attribute__", "__declspec", "alignas", "_Alignas"})) {
      return {};
    }
    return next_is("(") ? closing_bracket(tokens, at + 1) : at;
  }

  // The bracket that opens the parameters, or the size of the head.
  static std::size_t parameter_list(Tokens head) {
    for (std::size_t i = 1; i < head.size(); ++i) {
      if (head[i] != "(") continue;
      if (head[i - 1].is_name() && !is_one_of(head[i - 1], {"decltype", "typeof", "__typeof__"}))
        return i;
      i = closing_bracket(head, i);
    }
    return head.size();
  }

  void parse_block(Tokens head, Tokens body, const std::string& owner, bool is_public, int depth) {
    const std::size_t open = parameter_list(head);
    const Tokens before = head.first(open);
    const auto keyword = std::find_if(before.rbegin(), before.rend(), [](const Token& token) {
      return is_one_of(token, {"class", "struct", "interface", "enum"});
    });
    if (open < head.size()) {
      if (!has(before, "=")) add_function(head, open, body, owner, is_public);
    } else if (keyword != before.rend() && keyword != before.rbegin()) {
      parse_scope(body, std::string(keyword.base()->text),
                  !private_by_default_ || *keyword == "struct", depth + 1);
    } else if (has(head, "namespace") || has(head, "extern")) {
      parse_scope(body, owner, is_public, depth + 1);
    }
  }

  void add_function(Tokens head, std::size_t open, Tokens body, const std::string& owner,
                    bool is_public) {
    Function function{owner, std::string(head[open - 1].text)};
    function.is_public = is_public && !has(head.first(open), "private");
    function.names_used = names_in(body);
    function.result = spelled(head.first(open - 1));
    const Tokens inside = head.subspan(open + 1, closing_bracket(head, open) - open - 1);
    for (const Tokens parameter : split_at_commas(inside, true)) {
      if (parameter.size() > 1 || !has(parameter, "void"))
        function.parameters.push_back(spelled(parameter));
    }
    function.least_arguments = function.most_arguments = function.parameters.size();
    // `int Solution::twice(int n) {`
    constexpr std::size_t qualified = 4;
    if (open >= qualified && head[open - 2] == ":") function.owner = head[open - qualified].text;
    functions.push_back(std::move(function));
  }

  bool private_by_default_;
};

}  // namespace

std::size_t closing_bracket(Tokens tokens, std::size_t open) {
  int depth = 0;
  for (std::size_t i = open; i < tokens.size(); ++i) {
    depth += is_one_of(tokens[i], {"(", "[", "{"}) - is_one_of(tokens[i], {")", "]", "}"});
    if (depth == 0) return i;
  }
  return tokens.size();
}

std::vector<Tokens> split_at_commas(Tokens tokens, bool typed) {
  std::vector<Tokens> parts;
  std::size_t from = 0;
  int angles = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (typed) angles += (tokens[i] == "<") - (tokens[i] == ">");
    if (is_one_of(tokens[i], {"(", "[", "{"})) {
      i = closing_bracket(tokens, i);
    } else if (tokens[i] == "," && angles == 0) {
      parts.push_back(tokens.subspan(from, i - from));
      from = i + 1;
    }
  }
  if (from < tokens.size()) parts.push_back(tokens.subspan(from));
  return parts;
}

Strings names_in(Tokens tokens) {
  Strings names;
  for (const Token& token : tokens) {
    if (token.is_name()) names.emplace_back(token.text);
  }
  return names;
}

std::vector<Function> parse_declarations(Tokens tokens, bool private_by_default) {
  DeclarationParser parser(private_by_default);
  parser.parse_scope(tokens, "", true, 0);
  return std::move(parser.functions);
}

std::optional<Function> find_entry(const std::vector<Function>& functions,
                                   std::optional<std::size_t> arity) {
  std::vector<Function> candidates;
  for (const Function& function : functions) {
    if (function.is_solution() || (function.owner == "Solution" && function.is_public &&
                                   function.name != "main" && function.name != "Solution"))
      candidates.push_back(function);
  }
  if (candidates.empty()) return {};
  return std::ranges::min(candidates, {}, [&](const Function& function) {
    const bool fits = arity
                          ? function.least_arguments <= *arity && *arity <= function.most_arguments
                          : function.most_arguments > 0;
    const bool helps_another = std::ranges::any_of(candidates, [&](const Function& other) {
      return other.name != function.name && std::ranges::count(other.names_used, function.name) > 0;
    });
    return std::tuple(!fits, !function.is_solution(), helps_another, !function.owner.empty());
  });
}

}  // namespace myosu::check
