// Edits of operators, constants and operands.
#include "check/edits/mutations.hpp"
#include "core/numbers.hpp"

namespace myosu::edits {
namespace {

class ExpressionMutator {
 public:
  ExpressionMutator(Mutator& mutator, const Alternatives& alternatives)
      : mutator_(mutator), code_(mutator.code), alternatives_(alternatives) {}

  void run() {
    for (const Token& number : code_.defined_numbers) mutate_size(number);
    for (std::size_t i = 0; i < code_.size(); ++i) {
      const Statement* statement = mutator_.statement_at(code_.start(i));
      if (statement != nullptr && code_.is(statement->span.first, "import from global nonlocal"))
        continue;
      if (code_[i].kind == Token::Kind::number) {
        mutate_number(i, statement != nullptr);
      } else if (code_[i].kind == Token::Kind::string) {
        mutate_string(i);
      } else if (statement != nullptr) {
        mutate_operator(i);
        mutate_operand(i);
      }
    }
    for (const Span condition : mutator_.structure.conditions) mutate_condition(condition);
  }

 private:
  using enum Edit::Kind;
  static constexpr std::string_view assignments = "= += -= *= /= //= %= &= |= ^= <<= >>= ++ --";
  static constexpr std::string_view tight = "* / // % ** ! ~ -";

  void replace(Edit::Kind kind, const Token& token, std::string replacement) {
    const std::size_t from = code_.offset_of(token);
    mutator_.replace(kind, from, from + token.text.size(), std::move(replacement));
  }
  [[nodiscard]] bool ends_operand(std::size_t i) const {
    return code_[i].kind == Token::Kind::number || code_[i].kind == Token::Kind::string ||
           code_.is_name(i) || code_.is(i, ") ]");
  }
  [[nodiscard]] bool python() const { return code_.dialect == Dialect::python; }

  // As in `vector<int>`.
  [[nodiscard]] bool is_type_bracket(std::size_t i) const {
    const auto is_type = [&](std::size_t at) {
      return code_.is_name(at) && mutator_.variables.named_at(at) == nullptr &&
             !code_.is(at - 1, ". ->") && !code_.is(at + 1, "( .");
    };
    if (code_.dialect != Dialect::cpp && code_.dialect != Dialect::java) return false;
    return code_[i] == "<" ? is_type(i - 1)
                           : code_[i] == ">" && (is_type(i - 1) || code_.is(i - 1, "< >"));
  }

  void mutate_operator(std::size_t i) {
    struct Swap {
      std::string_view from, to;
      Edit::Kind kind;
    };
    static constexpr std::array<Swap, 36> swaps{{{"<", "<= > != == >=", comparison},
                                                 {"<=", "< == >= != >", comparison},
                                                 {">", ">= < != == <=", comparison},
                                                 {">=", "> == <= != <", comparison},
                                                 {"==", ">= <= != > <", comparison},
                                                 {"!=", "> < == >= <=", comparison},
                                                 {"===", ">= <= !== > < ==", comparison},
                                                 {"!==", "> < === !=", comparison},
                                                 {"&&", "||", condition},
                                                 {"||", "&&", condition},
                                                 {"and", "or", condition},
                                                 {"or", "and", condition},
                                                 {"+", "- *", operation},
                                                 {"-", "+", operation},
                                                 {"*", "+ /", operation},
                                                 {"/", "% *", operation},
                                                 {"//", "% /", operation},
                                                 {"%", "/", operation},
                                                 {"+=", "= -=", operation},
                                                 {"-=", "+= =", operation},
                                                 {"*=", "+= =", operation},
                                                 {"++", "--", operation},
                                                 {"--", "++", operation},
                                                 {"min", "max", operation},
                                                 {"max", "min", operation},
                                                 {"floor", "ceil round", operation},
                                                 {"ceil", "floor round", operation},
                                                 {"round", "floor ceil", operation},
                                                 {"any", "all", operation},
                                                 {"all", "any", operation},
                                                 {"bisect_left", "bisect_right", operation},
                                                 {"bisect_right", "bisect_left", operation},
                                                 {"lower_bound", "upper_bound", operation},
                                                 {"upper_bound", "lower_bound", operation},
                                                 {"true", "false", constant},
                                                 {"false", "true", constant}}};
    const Token& token = code_[i];
    if (code_.is(i, "True False")) replace(constant, token, token == "True" ? "False" : "True");
    if (code_.is(i, "! not")) replace(condition, token, "");
    if (token == "in" && python() && code_[i - 1] != "not") replace(condition, token, "not in");
    if (token == "/" && python()) replace(operation, token, "//");
    const Variable* left = mutator_.variables.named_at(i - 1);
    if (token == "=" && (left != nullptr ? left->plain && left->at != i - 1 : code_[i - 1] == "]"))
      replace(operation, token, "+=");
    const auto swap = std::ranges::find(swaps, token.text, &Swap::from);
    if (swap == swaps.end() || is_type_bracket(i) || (code_.is(i, "* -") && !ends_operand(i - 1)) ||
        (code_.is_name(i) && code_[i + 1] != "("))
      return;
    for (const std::string_view other : check::tokens_of(swap->to))
      replace(swap->kind, token,
              python() && other == "/" && token != "//" ? "//" : std::string(other));
  }

  // A constant that others depend on needs a build for each edit, so it gets few.
  void mutate_size(const Token& token) {
    constexpr std::int64_t least_size = 3;
    constexpr std::int64_t most_size = 20'000'000;
    constexpr std::int64_t large = 1'000'000;
    const std::int64_t value = parse_number<std::int64_t>(token.text).value_or(0);
    if (value >= least_size && value <= most_size)
      replace(array_size, token, std::to_string(value < large ? 10 * value : 2 * value));
    if (value >= least_size && value <= large / 1000)
      replace(array_size, token, std::to_string(1000 * value));
    add_alternatives(token, value, "");
  }

  // Such as another modulus, or a larger stand-in for infinity.
  void add_alternatives(const Token& token, std::int64_t value, const std::string& suffix) {
    constexpr std::int64_t least = 10;
    constexpr std::int64_t billion = 1'000'000'000;
    constexpr std::size_t most_alternatives = 4;
    if (value < least) return;
    std::vector<std::int64_t> others(alternatives_.numbers.begin(), alternatives_.numbers.end());
    std::erase_if(others, [&](std::int64_t other) { return other < least || other == value; });
    std::ranges::stable_sort(others, {}, [&](std::int64_t other) {
      return std::max(other, value) / std::min(other, value);
    });
    others.resize(std::min(others.size(), most_alternatives));
    if (value < billion && value >= least * least - 1) others.push_back(billion);
    for (const std::int64_t other : others) {
      const bool wide = other > INT32_MAX && code_.dialect == Dialect::java && suffix.empty();
      replace(constant, token, std::to_string(other) + (wide ? "L" : suffix));
    }
  }

  [[nodiscard]] bool is_dimension(std::size_t i) const {
    std::size_t open = code_[i - 1] == "[" ? i - 1 : i - 3;
    if (!code_.typed() || code_[open] != "[") return false;
    while (code_[open - 1] == "]") open = code_.partner(open - 1);
    const Variable* array = mutator_.variables.named_at(open - 1);
    return code_[open - 2] == "new" || (array != nullptr && array->at == open - 1);
  }

  void mutate_number(std::size_t i, bool in_statement) {
    constexpr std::int64_t most_side = 3000;
    const Token& token = code_[i];
    const std::size_t digits =
        std::min(token.text.find_first_not_of("0123456789"), token.text.size());
    const std::string suffix(token.text.substr(digits));
    const auto value = parse_number<std::int64_t>(token.text.substr(0, digits));
    if (suffix.starts_with('e')) replace(constant, token, "1e18");
    if (!value || *value >= INT64_MAX / 10 || suffix.find_first_not_of("lLuUn") != suffix.npos)
      return;
    const bool dimension = is_dimension(i);
    if (dimension || (!in_statement && code_[i - 1] == "=")) mutate_size(token);
    if (dimension && code_[i + 1] == "]" && code_[i + 2] == "[" && code_[i + 3] == token.text &&
        *value < most_side) {
      const std::string side = std::to_string(2 * *value);
      mutator_.replace(array_size, {i, i + 4}, side + "][" + side);
    }
    if (dimension && code_.dialect != Dialect::java) return;
    // The items of a table outside all functions are too many to build one by one.
    if (!in_statement && code_[i - 1] != "=") return;
    const auto change = [&](Edit::Kind kind, std::int64_t other) {
      if (other >= 0 || !code_.is(i - 1, "+ -"))
        replace(kind, token, std::to_string(other) + suffix);
    };
    const bool added = code_.is(i - 1, "+ -") && ends_operand(i - 2) && !code_.is(i + 1, tight);
    if (added) mutator_.replace(off_by_one, code_.end(i - 2), code_.end(i), "");
    change(off_by_one, *value + 1);
    if (!added || *value != 1) change(off_by_one, *value - 1);
    if (!in_statement) return;
    for (const std::int64_t other : {std::int64_t{0}, std::int64_t{1}, *value + 2, 2 * *value})
      change(constant, other);
    if (*value >= 9) change(constant, 10 * *value);
    if (*value <= 1 && code_[i - 1] == "=") change(constant, -1'000'000'000);
    if (code_[i - 1] == "-" && code_[i - 2] == "=") change(constant, 1'000'000'000);
    add_alternatives(token, *value, suffix);
    if (*value == 1 && code_[i + 1] == "<<" && code_.typed() && suffix.empty())
      replace(wider_type, token, code_.dialect == Dialect::java ? "1L" : "1LL");
    if (code_[i - 1] == "/" && code_.typed() && suffix.empty())
      replace(wider_type, token, std::string(token.text) + ".0");
  }

  void mutate_format(const Token& token) {
    for (std::size_t at = 0; (at = token.text.find('%', at)) != token.text.npos; ++at) {
      const std::size_t end = token.text.find_first_not_of("0123456789.lIL", at + 1);
      const std::size_t from = code_.offset_of(token) + at;
      if (end == token.text.npos) return;
      if (token.text[end] == 'f') mutator_.replace(text, from, from + end - at, "%.10");
      if ((token.text[end] == 'd' || token.text[end] == 'i') && code_.dialect <= Dialect::cpp)
        mutator_.replace(wider_type, from, from + end - at, "%ll");
    }
  }

  // A word that is printed may be misspelt, or be the other answer.
  void mutate_string(std::size_t i) {
    constexpr std::size_t most_words = 3;
    constexpr std::size_t longest_word = 30;
    const Token& token = code_[i];
    if (token.text.size() < 3) return;
    if (check::contains(token.text, "%")) return mutate_format(token);
    const char quote = token.text[0];
    std::string_view inner = token.text.substr(1, token.text.size() - 2);
    if (quote == '\'' && code_.typed()) {
      if (inner.size() != 1 || std::isalnum(static_cast<unsigned char>(inner[0])) == 0) return;
      for (const int step : {1, -1})
        replace(off_by_one, token, {quote, static_cast<char>(inner[0] + step), quote});
      return;
    }
    const std::string ending = inner.ends_with("\\n") ? "\\n" : "";
    inner.remove_suffix(ending.size());
    if (check::is_blank(inner) || inner[0] == quote) return;
    const auto lines = check::lines_of(alternatives_.expected_output);
    std::set<std::string> words;
    for (std::size_t n = 0; n < lines.size() && words.size() < most_words; ++n) {
      const std::string word = check::trimmed_lines(std::string(lines[n]));
      if (word.size() <= longest_word && word.find_first_of("\"'`\\%$") == word.npos &&
          (word.size() <= 2 || word.find_first_not_of("0123456789 ") != word.npos))
        words.insert(word);
    }
    for (const std::string& word : words)
      replace(text, token, std::string(1, quote).append(word).append(ending) + quote);
  }

  // A name with its indices, members and arguments.
  void mutate_operand(std::size_t first) {
    if (!code_.is_name(first) || code_.is(first - 1, ". -> :: def function for")) return;
    const Variable* own = mutator_.variables.named_at(first);
    if (own != nullptr && own->at == first) return;
    const bool is_read_into = (code_[first - 1] == "&" && !ends_operand(first - 2)) ||
                              (code_[first - 1] == ">>" && code_.dialect == Dialect::cpp);
    for (const std::string_view rival : mutator_.variables.rivals_at(first)) {
      if (!is_read_into) replace(variable, code_[first], std::string(rival));
    }
    std::size_t last = first + 1;
    while (code_.is(last, "[ (") || (code_.is(last, ". ->") && code_[last + 1].is_name()))
      last = code_.is(last, "[ (") ? code_.after(last) : last + 2;
    const bool in_arithmetic = code_.is(first - 1, "+ - * / // % < <= > >= == != === !== [") ||
                               code_.is(last, "+ - * / // % < <= > >= == != === !==");
    const bool is_number =
        last == first + 1 ? own != nullptr && own->plain
                          : in_arithmetic || (own != nullptr && code_[last - 1] == "]") ||
                                code_.is(first, "len strlen") || code_.is(last - 3, "size length");
    if (!is_number || is_read_into || code_.is(last, assignments) || code_.is(first - 1, "++ --") ||
        code_[last] == "in" || is_type_bracket(last))
      return;
    mutate_value({first, last});
  }

  void mutate_value(Span span) {
    const std::string operand = code_.text_of(span);
    const bool needs_brackets =
        code_.is(span.first - 1, tight) || (code_.is(span.last, tight) && code_[span.last] != "-");
    for (const char* step : {" + 1", " - 1"})
      mutator_.replace(off_by_one, span,
                       needs_brackets ? "(" + operand + step + ")" : operand + step);
    if (code_.is(span.first - 1, "< <= > >=") && !code_.is(span.last, tight)) {
      for (const std::string_view rival : mutator_.variables.rivals_at(span.last - 1))
        mutator_.replace(variable, span, operand + " + " + std::string(rival));
      mutator_.replace(operation, span, "2 * " + operand);
    }
    if (!code_.typed() || code_.is(span.first - 1, "* / %")) return;
    const Statement* around = mutator_.statement_at(code_.start(span.first));
    if (code_.dialect == Dialect::java && code_.is(around->span.first, "int for")) return;
    if (code_.is(span.last, "* +"))
      mutator_.replace(wider_type, span,
                       (code_.dialect == Dialect::java ? "(long) " : "(long long)") + operand);
    if (code_[span.last] == "/" && code_.dialect != Dialect::java)
      mutator_.replace(wider_type, span, "(double)" + operand);
  }

  // One clause may be too many, or the operators may bind the wrong way.
  void mutate_condition(Span span) {
    const std::vector<Span> clauses = code_.split(span, "&& || and or");
    for (std::size_t n = 0; n + 1 < clauses.size(); ++n) {
      const Span a = clauses[n];
      const Span b = clauses[n + 1];
      if (a.size() == 0 || b.size() == 0) return;
      const Span both{a.first, b.last};
      mutator_.replace(condition, both, code_.text_of(a));
      mutator_.replace(condition, both, code_.text_of(b));
      if (clauses.size() > 2 && code_.is(a.last, "|| or"))
        mutator_.replace(condition, both, "(" + code_.text_of(both) + ")");
    }
    if (span.size() == 0) return;
    for (std::size_t i = span.first; i < span.last; i = code_.after(i)) {
      if (code_[i] == "(" && !ends_operand(i - 1)) mutate_condition({i + 1, code_.after(i) - 1});
      if (code_[i] == "=") replace(comparison, code_[i], "==");
    }
  }

  Mutator& mutator_;
  const Code& code_;
  const Alternatives& alternatives_;
};

}  // namespace

void mutate_expressions(Mutator& mutator, const Alternatives& alternatives) {
  ExpressionMutator(mutator, alternatives).run();
}

}  // namespace myosu::edits
