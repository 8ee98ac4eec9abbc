#include "check/statement/facts/parse.hpp"

namespace myosu::statement {
namespace {

using Kind = Token::Kind;

void set_sentence(Term& term, int sentence) {
  term.subject.sentence = sentence;
  for (Term& operand : term.operands) set_sentence(operand, sentence);
}

// `edges[i] = [u_i, v_i]`.
bool read_columns(Parse& parse, int& at) {
  const Tokens& tokens = parse.tokens;
  TermReader reader(tokens, at);
  const std::optional<Term> rows = tokens[at].is(Kind::name) ? reader.term() : std::nullopt;
  if (!rows) return false;
  // Or "each row of edges is [u, v]".
  if (!tokens[reader.at].is("=")) {
    while (reader.at < tokens.size() && !tokens[reader.at + 1].is("[") &&
           !tokens[reader.at + 1].is_relation())
      ++reader.at;
    if (rows->subject.depth == 0 || tokens[reader.at + 1].glued) return false;
  }
  if (!tokens[reader.at + 1].is("[")) return false;
  Fact fact{.kind = Fact::Kind::columns, .left = *rows, .weak = true};
  int end = reader.at + 2;
  for (; !tokens[end].is(Kind::end) && !tokens[end].is("]"); ++end) {
    if (tokens[end - 1].is(",") || tokens[end - 1].is("[")) fact.values.push_back(tokens[end].text);
  }
  parse.add(std::move(fact), at, end + 1);
  parse.use(at, end + 1);
  at = end + 1;
  return true;
}

// "The weights, people" and "people is the list of weights".
void add_descriptions(const Tokens& tokens, Facts& facts) {
  constexpr int near = 8;
  const auto parts = [](const Token& token) {
    return token.is(Kind::name) || token.is(",") || token.is(Cue::also) || token.is(Cue::topic) ||
           token.is(Kind::number) || token.is_relation();
  };
  for (int at = 0; at < tokens.size(); ++at) {
    if (!tokens[at].is(Kind::name)) continue;
    int from = at;
    while (from > std::max(at - near, 0) && !parts(tokens[from - 1])) --from;
    int to = at + 1;
    if (at == 0 && tokens[1].is(Cue::topic)) {
      for (++to; to < std::min(tokens.size(), near + 2) && !parts(tokens[to]);) ++to;
    }
    check::append(facts.descriptions[tokens[at].text], description_of(tokens, from, to).nouns);
  }
}

// A sentence may restrict the input in a way that no step has read.
bool has_leftovers(const Parse& parse, bool has_facts) {
  const Tokens& tokens = parse.tokens;
  if (tokens[0].is(Cue::condition)) return tokens.has(Cue::promise) || tokens.has(Cue::hard);
  const bool explains = tokens.has(Cue::means) || tokens.has(Cue::permits) || tokens.has(Cue::ends);
  for (int i = 0; i < tokens.size(); ++i) {
    const Token& token = tokens[i];
    if (parse.used[i]) continue;
    const bool compares =
        token.in(Cue::at_most, Cue::above_after) || (token.is_relation() && !explains);
    if (compares || token.is(Cue::hard) || (token.is(Cue::negation) && !explains) ||
        (token.in(Cue::odd, Cue::symmetric) && !token.is(Cue::same) && !explains) ||
        (token.in(Cue::only, Cue::promise) && !has_facts))
      return true;
  }
  return false;
}

bool is_understood(const Parse& parse, bool has_facts) {
  const Tokens& tokens = parse.tokens;
  if (tokens.has(Cue::example) && !parse.gives) return true;
  if (parse.section == Section::story) {
    const bool promises =
        tokens.has(Cue::guarantee) || (tokens.has(Cue::promise) && tokens.has(Cue::gives));
    return !promises || !has_leftovers(parse, has_facts);
  }
  if (has_leftovers(parse, has_facts)) return false;
  const auto says_more = [](const Token& token) {
    return token.is(Kind::word) || token.is(Kind::number);
  };
  // "N is the number of rooms", and "all coordinates are integers".
  const bool has_number = std::ranges::count(tokens.all, Kind::number, &Token::kind) > 0;
  const Token& last = tokens[tokens.size() - (tokens[tokens.size() - 1].is(Kind::sign) ? 2 : 1)];
  const bool defines = !has_number && ((tokens[0].is(Kind::name) && tokens[1].is(Cue::topic)) ||
                                       last.is(Cue::integer));
  return has_facts || defines || parse.gives || std::ranges::none_of(tokens.all, says_more) ||
         std::ranges::any_of(std::array{Cue::means, Cue::permits, Cue::ends, Cue::tests,
                                        Cue::consists, Cue::condition},
                             [&](Cue cue) { return tokens.has(cue); });
}

}  // namespace

void Parse::add(Fact fact, int from, int to) {
  set_sentence(fact.left, number);
  set_sentence(fact.right, number);
  fact.sentence = number;
  fact.from = tokens[from].from;
  fact.to = tokens[std::min(to, tokens.size()) - 1].to;
  facts.facts.push_back(std::move(fact));
}

void read_formulas(Parse& parse) {
  const Tokens& tokens = parse.tokens;
  // Such a sentence speaks of one value that a name may have, as in "if t = 1".
  const bool supposes =
      tokens.has(Cue::condition) || tokens.has(Cue::ends) || tokens.has(Cue::means);
  for (int at = 0; at < tokens.size();) {
    if (read_columns(parse, at)) continue;
    TermReader reader(tokens, at);
    std::optional<std::vector<Fact>> chain = reader.chain();
    if (!chain) {
      ++at;
      continue;
    }
    for (Fact& fact : *chain) {
      if (!supposes || fact.kind != Fact::Kind::compare ||
          fact.relation != format::Condition::Relation::equal || !fact.right.is_constant())
        parse.add(std::move(fact), at, reader.at);
    }
    parse.use(at, reader.at);
    at = reader.at;
  }
}

void read_sentence(std::u32string text, Section section, const Names& names, Facts& facts) {
  constexpr std::size_t longest = 1000;
  const int number = static_cast<int>(facts.sentences.size());
  Remark& remark =
      facts.sentences.emplace_back(Remark{std::move(text), section, section >= Section::story});
  if (remark.text.size() > longest) return;
  Parse parse{tokens_of(remark.text, names), section, number, facts};
  const Tokens& tokens = parse.tokens;
  const std::size_t before = facts.facts.size();
  if (section == Section::output) {
    remark.understood = !tokens.has(Cue::guarantee);
    return;
  }
  if (!tokens.has(Cue::example) || tokens.has(Cue::first_line)) {
    add_descriptions(tokens, facts);
    read_formulas(parse);
    if (section == Section::input) read_mentions(parse);
    read_predicates(parse);
  }
  constexpr std::size_t most_facts = 64;
  if (facts.facts.size() > before + most_facts) {
    facts.facts.resize(before);
    return;
  }
  const bool has_facts =
      std::any_of(facts.facts.begin() + static_cast<std::ptrdiff_t>(before), facts.facts.end(),
                  [](const Fact& fact) { return !fact.weak || fact.property == Cue::tree; });
  remark.understood = is_understood(parse, has_facts);
  remark.nouns = description_of(tokens, 0, tokens.size()).nouns;
  for (int at = 0; at < tokens.size(); ++at) {
    remark.cues.insert(tokens[at].cue);
    if (!tokens[at].is(Kind::name)) continue;
    remark.names.push_back(tokens[at].text);
    const Token& next = tokens[at + 1];
    if (next.is("×") || next.text == "x" || next.text == "X")
      facts.products.emplace(tokens[at].text, tokens[at + 2].text);
    if (const std::string& name = tokens[at].text; name.size() == 3 && name[1] == 'x')
      facts.products.emplace(name.substr(0, 1), name.substr(2));
  }
  facts.has_square = facts.has_square || has_noun_of(&PhraseTable::Nouns::square, remark.nouns);
  if (section == Section::story) return;
  facts.has_queries = facts.has_queries || has_noun_of(&PhraseTable::Nouns::query, remark.nouns);
  facts.has_tests = facts.has_tests || tokens.has(Cue::tests);
  facts.has_end = facts.has_end || tokens.has(Cue::ends);
  facts.may_repeat = facts.may_repeat || (!has_facts && tokens.has(Cue::permits) &&
                                          (tokens.has(Cue::same) || tokens.has(Cue::multi_edge)));
}

}  // namespace myosu::statement
