#include "check/statement/facts/terms.hpp"

namespace myosu::statement {
namespace {

using Op = Term::Op;
using Kind = Token::Kind;
using Aspect = Subject::Aspect;

Fact comparison(Term left, const std::string& sign, Term right) {
  using enum format::Condition::Relation;
  if (sign == "≥" || sign == ">") std::swap(left, right);
  const auto relation = sign == "="                  ? equal
                        : sign == "≠"                ? unequal
                        : sign == "<" || sign == ">" ? less
                                                     : at_most;
  return {
      .left = std::move(left), .relation = relation, .right = std::move(right), .in_signs = true};
}

Term with_aspects(Term term, const Tokens& tokens, int from, int to) {
  const auto has = [&](Cue cue) {
    return std::any_of(tokens.all.begin() + from, tokens.all.begin() + to,
                       [&](const Token& token) { return token.is(cue); });
  };
  if (has(Cue::absolute)) term = Term::of(Op::absolute, {term});
  return has(Cue::sum) ? Term::of(Op::total, {term}) : term;
}

}  // namespace

bool is_noun(const Token& token) {
  return token.is(Kind::word) || token.in(Cue::integer, Cue::answer) || token.is(Cue::tests);
}

Subject description_of(const Tokens& tokens, int from, int to) {
  Subject subject;
  for (int i = from; i < to; ++i) {
    const Token& token = tokens[i];
    if (is_noun(token)) subject.nouns.push_back(token.is(Cue::tests) ? "test" : token.text);
    // In Korean, "a string of length 5" starts with the length.
    if (token.is(Kind::word) && tokens[i - 1].is(Cue::length)) subject.aspect = Aspect::value;
    if (token.is(Kind::word) || token.is(Cue::tests)) subject.head = subject.nouns.back();
    if (token.is(Cue::integer) || token.is(Cue::string)) subject.kind = token.cue;
    if (token.is(Cue::character)) subject.kind = Cue::string;
    if (token.is(Cue::length)) subject.aspect = Aspect::length;
    if (token.is(Cue::element)) ++subject.depth;
    if (token.is(Cue::number_of)) {
      subject.aspect = Aspect::count;
      const Token& counted = tokens[i - 1].is(Cue::of) ? tokens[i - 2] : tokens[i - 1];
      if (counted.is(Kind::number) || counted.is(Kind::quoted)) subject.counted = counted.text;
    }
    subject.points_back = subject.points_back || token.is(Cue::that);
    subject.all = subject.all || token.is(Cue::all);
    subject.about_answer = subject.about_answer || token.is(Cue::answer);
  }
  // "The number of ways is less than 2^31".
  if (subject.nouns.size() > 1 && subject.kind == Cue::integer &&
      has_noun_of(&PhraseTable::Nouns::answer, {&subject.head, 1}))
    subject.about_answer = true;
  return subject;
}

std::vector<Term> noun_phrase(const Tokens& tokens, int from, int to) {
  const Subject whole = description_of(tokens, from, to);
  std::vector<Term> terms;
  for (TermReader reader(tokens, from); reader.at < to;) {
    const bool starts = tokens[reader.at].is(Kind::name) || tokens[reader.at].is("|");
    std::optional<Term> term = starts ? reader.term() : std::nullopt;
    if (!term) {
      ++reader.at;
    } else if (!tokens[reader.at].in(Cue::lines, Cue::ordinal) &&
               !(tokens[reader.at].is(Kind::word) && tokens[reader.at].glued)) {
      Subject& subject = term->subject;
      if (subject.aspect == Aspect::value) subject.aspect = whole.aspect;
      subject.depth = std::max(subject.depth, whole.depth);
      subject.nouns = whole.nouns;
      subject.head = whole.head;
      subject.kind = whole.kind;
      terms.push_back(std::move(*term));
    }
  }
  // "The heights and the widths" are two things.
  const bool named = !terms.empty();
  for (int start = from, i = from; i <= to && !named; ++i) {
    if (i < to && !tokens[i].is(Cue::also)) continue;
    Subject part = description_of(tokens, start, i);
    if (part.aspect == Aspect::value) part.aspect = whole.aspect;
    if (!part.nouns.empty() || part.points_back) terms.push_back(Term::of(std::move(part)));
    start = i + 1;
  }
  for (Term& term : terms) term = with_aspects(std::move(term), tokens, from, to);
  return terms;
}

bool TermReader::take(std::string_view sign) {
  if (!next().is(sign)) return false;
  ++at;
  return true;
}

std::optional<Term> TermReader::term(bool nouns) {
  nouns_ = nouns;
  return sum();
}

std::optional<Term> TermReader::sum() {
  constexpr int deepest = 8;
  if (depth_ == deepest) return {};
  ++depth_;
  const int start = at;
  const bool negated = take("-");
  std::optional<Term> left = product();
  if (!left) at = start;
  if (left && negated) left = Term::of(Op::subtract, {Term::constant(0), *left});
  while (left && (next().is("+") || next().is("-"))) {
    const int before = at;
    const Op op = tokens_[at++].is("+") ? Op::add : Op::subtract;
    const bool dots = take("…") && take("+");
    const std::optional<Term> right = product();
    if (!right) {
      at = before;
      break;
    }
    left = dots ? Term::of(Op::total, {*right}) : Term::of(op, {*left, *right});
  }
  --depth_;
  return left;
}

std::optional<Term> TermReader::product() {
  std::optional<Term> left = power();
  while (left) {
    const int before = at;
    const bool letter_x = (next().text == "x" || next().text == "X") && next().is(Kind::name) &&
                          !next().glued && (next(1).is(Kind::number) || next(1).is(Kind::name));
    const bool implied =
        next().glued &&
        (next().is("(") || (next().is(Kind::name) && !tokens_[at - 1].is(Kind::name)));
    const Op op = next().is("/") ? Op::divide : Op::multiply;
    if (!implied && !letter_x && !next().is("×") && !next().is("/")) break;
    at += implied ? 0 : 1;
    const std::optional<Term> right = power();
    if (!right) {
      at = before;
      break;
    }
    left = Term::of(op, {*left, *right});
  }
  return left;
}

std::optional<Term> TermReader::power() {
  std::optional<Term> base = primary();
  const int before = at;
  if (!base || !take("^")) return base;
  const std::optional<Term> exponent = primary();
  if (!exponent) at = before;
  if (!exponent) return base;
  Term power = Term::of(Op::power, {*base, *exponent});
  if (base->number.value == 10 && exponent->number.value < INT32_MAX)
    power.number.power_of_ten = static_cast<int>(exponent->number.value);
  return power;
}

std::optional<Term> TermReader::primary() {
  const int start = at;
  if (next().is(Kind::number)) return Term{.number = tokens_[at++].number};
  if (std::optional<Term> called = call()) return called;
  if (next().is(Kind::name)) return named();
  if (take("∑")) {
    if (next().is("_") || next().is("^")) {
      while (!next().is(Kind::end) && (next().glued || tokens_[at - 1].is("="))) ++at;
    }
    if (const std::optional<Term> term = product()) return Term::of(Op::total, {*term});
  } else if (const bool bars = take("|"); bars || take("(")) {
    const std::optional<Term> inner = sum();
    if (inner && take(bars ? "|" : ")")) return bars ? Term::of(Op::absolute, {*inner}) : inner;
  } else if (nouns_) {
    return described();
  }
  at = start;
  return {};
}

std::optional<Term> TermReader::call() {
  const int start = at;
  const Token& function = next();
  const bool length = function.is(Cue::length);
  if (!next(1).is("(") || (!length && function.text != "min" && function.text != "max")) return {};
  at += 2;
  std::optional<Term> result = sum();
  while (result && take(",")) {
    const std::optional<Term> more = sum();
    result = more ? std::optional(Term::of(function.text == "min" ? Op::minimum : Op::maximum,
                                           {*result, *more}))
                  : more;
  }
  if (result && take(")")) {
    if (length) result->subject.aspect = Aspect::length;
    return result;
  }
  at = start;
  return {};
}

// A name, with what follows it as in `grid[i].length` and `grid의 원소의 길이`.
Term TermReader::named() {
  Subject subject{.name = next().text, .base = next().base};
  for (++at; next().is("[") && next().glued; ++subject.depth) {
    if (subject.depth > 0 && next(1).is(Kind::number) && next(2).is("]"))
      subject.column = static_cast<int>(std::min<Wide>(next(1).number.value, INT16_MAX));
    while (!next().is(Kind::end) && !take("]")) ++at;
  }
  for (bool more = true; more;) {
    const int noun =
        (next().is(Cue::of) ? 1 : 0) + (next().is(Cue::of) && next(1).is(Cue::all) ? 1 : 0);
    const bool attached = noun > 0 || next().glued || tokens_[at - 1].is(Cue::element);
    more = attached && (next(noun).is(Cue::element) || next(noun).is(Cue::length) ||
                        next(noun).is(Cue::number_of));
    if (more && next(noun).is(Cue::element)) ++subject.depth;
    if (more && next(noun).is(Cue::length)) subject.aspect = Aspect::length;
    if (more && next(noun).is(Cue::number_of)) subject.aspect = Aspect::count;
    if (more) at += noun + 1;
  }
  if (nouns_ && next().is(Cue::of) && is_noun(next(1))) {
    const int start = ++at;
    while (is_noun(next()) || next().is(Cue::of)) ++at;
    const Subject rest = description_of(tokens_, start, at);
    subject.aspect = rest.aspect;
    subject.depth += rest.depth;
    return with_aspects(Term::of(std::move(subject)), tokens_, start, at);
  }
  return Term::of(std::move(subject));
}

std::optional<Term> TermReader::described() {
  const int start = at;
  while (is_noun(next()) ||
         (at > start && (next().is(Kind::name) || next().is(Cue::of) || next().is(Cue::of_next))) ||
         next().is(Cue::all))
    ++at;
  const std::vector<Term> terms = noun_phrase(tokens_, start, at);
  if (terms.size() == 1) return terms[0];
  at = start;
  return {};
}

// A comma may part the members of a group, or two chains. Only an `open` group takes several.
std::vector<Term> TermReader::group(bool first, bool open) {
  constexpr std::size_t most_members = 16;
  std::vector<Term> members;
  for (int before = at;; before = at) {
    if (!members.empty() && !take(",")) break;
    if (!members.empty() && take("…")) take(",");
    const int start = at;
    std::optional<Term> member = term(!first || at == 0 || tokens_[at - 1].is("("));
    if (member && !first && !tokens_[start].is(Kind::name) && is_noun(tokens_[start]) &&
        !next().is_relation() && !next().is(",") && !next().is(Kind::end) && !next().is(")"))
      member.reset();
    if (!member || (!members.empty() && member->is_constant())) {
      at = before;
      break;
    }
    members.push_back(std::move(*member));
    if (!open || members[0].is_constant() || members.size() == most_members) break;
  }
  return members;
}

std::optional<std::vector<Fact>> TermReader::chain() {
  const int start = at;
  std::vector<Fact> facts;
  // As in `N(≤ 20)`.
  const bool elided = next().is(Kind::name) && next(1).is("(") && next(2).is_relation();
  std::vector<Term> left = group(true, true);
  at += elided ? 1 : 0;
  const bool from_constant = !left.empty() && left[0].is_constant();
  for (int step = 0; !left.empty() && next().is_relation(); ++step) {
    const int before = at;
    const std::string& sign = tokens_[at++].text;
    const bool dots = take("…");
    if (dots && next().is_relation()) ++at;
    std::vector<Term> right = group(false, step == 0 && from_constant);
    if (right.empty()) {
      at = before;
      break;
    }
    // As in `1 ≤ A의 길이 (= n) ≤ 1000`.
    if (next().is("(") && next(1).is("=") && next(2).is(Kind::name) && next(3).is(")")) {
      facts.push_back(comparison(Term::of(Subject{.name = next(2).text}), "=", right[0]));
      at += 4;
    }
    if (dots) {
      const bool up = sign == "<" || sign == "≤";
      const Cue order = !up ? Cue::descending : sign == "<" ? Cue::increasing : Cue::ascending;
      facts.push_back({.kind = Fact::Kind::property, .left = right[0], .property = order});
    }
    for (const Term& one : left) {
      for (const Term& other : dots ? std::vector<Term>() : right)
        facts.push_back(comparison(one, sign, other));
    }
    // In `1 ≤ A의 길이 = 사람의 수 = n ≤ 500`, the later ones are other words for the first.
    const bool renames = sign == "=" && step > 0 && !left[0].is_constant();
    if (renames && right[0].names() == Strings{""}) facts.pop_back();
    if (!renames) left = std::move(right);
  }
  if (!facts.empty()) return facts;
  at = start;
  return {};
}

}  // namespace myosu::statement
