#include "check/statement/ties/binder.hpp"

#include "check/statement/page/page.hpp"

namespace myosu::statement {
namespace {

using Aspect = Subject::Aspect;
using Op = Term::Op;
using format::Expression;

std::string without_bars(std::string name) {
  std::erase(name, '_');
  return name;
}

// A Korean noun may have lost a last syllable that looks like an ending, or be part of a compound.
bool same_noun(const std::string& a, const std::string& b) {
  constexpr std::size_t syllable = 3;
  const auto [shorter, longer] =
      std::minmax<std::string_view>({a, b}, [](auto x, auto y) { return x.size() < y.size(); });
  return (longer.starts_with(shorter) && longer.size() - shorter.size() <= syllable &&
          (shorter != "수" || a == b)) ||
         (shorter.size() >= 2 * syllable && check::contains(longer, shorter));
}

bool has_noun(const Strings& nouns, const std::string& noun) {
  return !noun.empty() && std::ranges::any_of(nouns, [&](const std::string& other) {
    return same_noun(other, noun);
  });
}

// `a_i` refers to `a_1` and `a_2` too, and `A_N` to `A_i`.
bool same_family(const Subject& known, const std::string& name) {
  const std::string family = known.base > 0 ? known.name.substr(0, known.base) : known.name;
  if (family.empty() || !name.starts_with(family)) return false;
  const bool numbered =
      known.base > 0 && known.name.find_first_of("ij", known.base) == std::string::npos;
  return name.find_first_not_of(numbered ? "ijk" : "ijk,NnMm0123456789", family.size()) ==
         name.npos;
}

}  // namespace

Binder::Binder(const Facts& facts, Layout& layout)
    : facts_(facts), layout_(layout), fields_(layout.fields) {
  for (Field& field : fields_) {
    const auto found = facts.descriptions.find(field.words.name);
    if (found != facts.descriptions.end() && field.words.head.empty())
      field.words.nouns.insert(field.words.nouns.begin(), found->second.begin(),
                               found->second.end());
  }
  for (const Fact& fact : facts.facts) define(fact);
}

void Binder::define(const Fact& fact) {
  if (fact.kind == Fact::Kind::columns) {
    definitions_.insert(&fact);
    for (const std::size_t i : where([&](const Field& field) {
           return without_bars(field.words.name) == without_bars(fact.left.subject.name);
         })) {
      if (fields_[i].column != none && fields_[i].column < std::ssize(fact.values) &&
          !fields_[i].is_length)
        fields_[i].aliases.push_back(fact.values[fields_[i].column]);
    }
  }
  if (fact.kind != Fact::Kind::compare || fact.relation != format::Condition::Relation::equal ||
      fact.left.op != Op::variable || fact.right.op != Op::variable)
    return;
  for (const auto& [alias, meant] : {std::tie(fact.left.subject, fact.right.subject),
                                     std::tie(fact.right.subject, fact.left.subject)}) {
    if (alias.name.empty() || alias.aspect != Aspect::value || meant.name.empty() ||
        !by_name(alias).empty())
      continue;
    for (const std::size_t i : by_name(meant)) {
      fields_[i].aliases.push_back(alias.name);
      definitions_.insert(&fact);
    }
  }
}

Binder::Indices Binder::where(const auto& holds) const {
  Indices found;
  for (std::size_t i = 0; i < fields_.size(); ++i) {
    const auto twin = [&](std::size_t other) {
      return fields_[other].variable == fields_[i].variable;
    };
    if (holds(fields_[i]) && std::ranges::none_of(found, twin)) found.push_back(i);
  }
  return found;
}

Binder::Indices Binder::by_path(const Subject& subject, const std::string& name) const {
  const auto own = [&](const Field& field) { return without_bars(field.words.name) == name; };
  const bool is_number = where([&](const Field& field) {
                           return own(field) && (field.is_length || field.is_text);
                         }).empty();
  if (!is_number && (subject.aspect != Aspect::value || subject.in_items)) {
    const int depth =
        subject.aspect != Aspect::length ? std::max(subject.depth - 1, 0) : subject.depth;
    return where([&](const Field& field) {
      return own(field) && (field.is_length || field.is_text) && field.depth == depth &&
             field.column == subject.column;
    });
  }
  return where([&](const Field& field) {
    return own(field) && !field.is_length &&
           (subject.column == none || field.column == subject.column);
  });
}

Binder::Indices Binder::by_name(const Subject& subject) const {
  const std::string name = without_bars(subject.name);
  Indices found =
      where([&](const Field& field) { return std::ranges::count(field.aliases, name) > 0; });
  if (!found.empty()) return found;
  if (layout_.format.arguments) return by_path(subject, name);
  found = where([&](const Field& field) { return field.words.name == name; });
  if (found.empty())
    found = where([&](const Field& field) { return same_family(field.words, name); });
  if (found.empty()) {
    found = where([&](const Field& field) {
      return same_family({lower_case(field.words.name), field.words.base}, lower_case(name));
    });
  }
  // "The length of the list A" is some other field.
  std::erase_if(found, [&](std::size_t i) {
    return subject.aspect != Aspect::value && fields_[i].is_number && fields_[i].repeats;
  });
  return found;
}

// Words such as "these numbers" and "all values" refer to those that have no bound yet.
Binder::Indices Binder::by_default(const Subject& subject, const Indices& fitting) const {
  Indices open = fitting;
  std::erase_if(open, [&](std::size_t i) {
    return bounded.contains(fields_[i].variable) || fields_[i].counts_rounds;
  });
  const auto keep = [&](const auto& holds) {
    if (std::ranges::any_of(open, holds))
      std::erase_if(open, [&](std::size_t i) { return !holds(i); });
  };
  const auto said_in = [&](std::size_t i) {
    return fields_[i].mention == none ? none : fields_[i].words.sentence;
  };
  if (facts_.sentences[subject.sentence].section == Section::input &&
      (subject.points_back || !subject.all)) {
    int latest = none;
    for (const std::size_t i : open)
      latest = said_in(i) <= subject.sentence ? std::max(latest, said_in(i)) : latest;
    keep([&](std::size_t i) { return said_in(i) == latest; });
  }
  if (subject.aspect == Aspect::value) keep([&](std::size_t i) { return !fields_[i].sizes; });
  if (subject.aspect == Aspect::value && subject.kind != Cue::string)
    keep([&](std::size_t i) { return fields_[i].is_number; });
  if (!subject.head.empty() ||
      (!subject.points_back && std::ranges::any_of(open, [&](std::size_t i) {
        return fields_[i].line != fields_[open[0]].line;
      })))
    keep([&](std::size_t i) { return !is_vertex(i); });
  return open;
}

Binder::Indices Binder::by_nouns(const Subject& subject) const {
  const Section section = facts_.sentences[subject.sentence].section;
  if (subject.about_answer) return {};
  const bool measures = subject.aspect != Aspect::value;
  const auto score = [&](const Field& field) {
    const Subject& words = field.words;
    const bool by_head = has_noun(words.nouns, subject.head);
    const auto shared = std::ranges::count_if(
        subject.nouns, [&](const std::string& noun) { return has_noun(words.nouns, noun); });
    const bool by_aspect = measures && words.aspect == subject.aspect && field.is_number;
    const bool counts = subject.aspect == Aspect::count || subject.in_items;
    if (field.is_length && !counts && !measures) return 0.0;
    if (subject.aspect == Aspect::count && !field.sizes && !by_aspect) return 0.0;
    if (subject.aspect == Aspect::length && field.is_number && !by_aspect && !field.sizes &&
        subject.kind != Cue::integer)
      return 0.0;
    if (!by_head && !(by_aspect && subject.head.empty() && subject.kind != Cue::string)) return 0.0;
    const bool same_last = !words.nouns.empty() && !subject.nouns.empty() &&
                           same_noun(words.nouns.back(), subject.nouns.back());
    return 2 + static_cast<double>(shared) + (same_last ? 1.5 : 0) +
           (counts && field.sizes ? 1 : 0) + (bounded.contains(field.variable) ? -2.75 : 0);
  };
  double best = 0;
  for (const Field& field : fields_) best = std::max(best, score(field));
  if (best > 0) return where([&](const Field& field) { return score(field) == best; });

  // With no string to measure, a length is a value like any other.
  if (subject.aspect == Aspect::length &&
      where([](const Field& field) { return field.is_text || field.is_length; }).empty()) {
    Subject plain = subject;
    plain.aspect = Aspect::value;
    Indices found = by_nouns(plain);
    std::erase_if(found, [&](std::size_t i) { return is_vertex(i); });
    return found;
  }
  const Indices fitting = where([&](const Field& field) {
    if (subject.aspect == Aspect::count || (subject.in_items && layout_.format.arguments))
      return field.sizes;
    if (subject.aspect == Aspect::length)
      return field.is_text || (field.is_length && subject.kind != Cue::string);
    return subject.kind == Cue::string ? !field.is_number : !field.is_length;
  });
  if (section == Section::story && (!subject.head.empty() || !subject.all)) return {};
  Indices open = by_default(subject, fitting);
  // An unknown noun can only be the one thing that is left.
  const bool one_thing = std::ranges::all_of(
      open, [&](std::size_t i) { return fields_[i].line == fields_[open[0]].line; });
  return subject.head.empty() || one_thing ? open : Indices();
}

std::vector<std::size_t> Binder::fields_of(const Subject& subject) {
  const auto known = std::ranges::find(known_, subject, &std::pair<Subject, Indices>::first);
  if (known != known_.end()) return known->second;
  Indices found;
  if (!subject.mentions.empty()) {
    const auto among = [&](int id) { return std::ranges::count(subject.mentions, id) > 0; };
    found = where([&](const Field& field) { return among(field.mention); });
    if (found.empty())
      found = where([&](const Field& field) { return std::ranges::any_of(field.passed, among); });
  } else if (!subject.name.empty()) {
    found = by_name(subject);
    if (found.empty() && !subject.nouns.empty()) {
      found = by_nouns(subject);
      std::erase_if(found, [&](std::size_t i) {
        return !fields_[i].words.name.empty() && !fields_[i].is_length;
      });
    }
  } else {
    found = by_nouns(subject);
  }
  known_.emplace_back(subject, found);
  return found;
}

// `NM` is N times M, and `n2` is the copy of n².
std::optional<Expression> Binder::product_of_letters(const Subject& subject) {
  if (subject.name.size() != 2 || layout_.format.arguments) return {};
  std::vector<Expression> factors;
  for (const char letter : subject.name) {
    const Indices found = where([&](const Field& field) {
      return field.words.name == std::string(1, letter == '2' ? subject.name[0] : letter);
    });
    if (found.size() != 1 || fields_[found[0]].repeats != fields_[0].repeats) return {};
    factors.push_back(Expression::of(fields_[found[0]].variable));
  }
  return Expression::of(Op::multiply, factors[0], factors[1]);
}

std::vector<Expression> Binder::expressions_of(const Term& term, bool copied) {
  if (term.op == Op::number) {
    if (term.number.places > 0) return {};
    return {Expression::constant(copied ? term.number.other : term.number.value)};
  }
  std::vector<Expression> all;
  if (term.op == Op::variable) {
    const Indices exact =
        where([&](const Field& field) { return field.words.name == term.subject.name; });
    if (const auto product = exact.empty() ? product_of_letters(term.subject) : std::nullopt)
      return {*product};
    for (const std::size_t i : fields_of(term.subject))
      all.push_back(Expression::of(fields_[i].variable));
    if (all.empty() && term.subject.name == "i") all.push_back({Op::row});
    return all;
  }
  if (const int places = term.op == Op::multiply ? term.operands[0].number.places : 0; places > 0) {
    Term whole = term;  // as in 6.4 × 10^7
    whole.operands[0].number.places = 0;
    return expressions_of(Term::of(Op::divide, {whole, Term::constant(format::raised(10, places))}),
                          copied);
  }
  std::vector<std::vector<Expression>> operands;
  std::size_t count = 1;
  for (const Term& operand : term.operands) {
    if (operands.emplace_back(expressions_of(operand, copied)).empty()) return {};
    count = std::max(count, operands.back().size());
  }
  for (std::size_t i = 0; i < count; ++i) {
    Expression& one = all.emplace_back(Expression{term.op});
    for (const std::vector<Expression>& choices : operands)
      one.operands.push_back(choices[std::min(i, choices.size() - 1)]);
    const Expression& first = one.operands[0];
    const bool is_string = first.op == Op::variable &&
                           layout_.format.variables[first.id].kind == format::Variable::Kind::text;
    if (term.op == Op::absolute && is_string) one = Expression(first);
  }
  return all;
}

}  // namespace myosu::statement
