// A wider type for a variable, and for all that its value flows into.
#include "check/edits/mutations/mutations.hpp"

namespace myosu::edits {
namespace {

using Kind = Edit::Kind;

class Widener {
 public:
  /// `narrow` are the words of the type.
  Widener(Mutator& mutator, std::string_view narrow) : mutator_(mutator), narrow_(narrow) {}

  void widen(const Variable& seed) {
    constexpr std::size_t most_changes = 12;
    if (words_in(seed.type()).empty()) return;
    reach(&seed);
    while (!open_.empty() && wide_.size() < most_changes) {
      const Node source = open_.back();
      open_.pop_back();
      follow(source);
    }
    std::vector<Change> changes;
    std::set<Node> done;
    for (const Variable* variable : wide_) {
      if (done.insert(variable->declaration).second) declare(variable->declaration, changes);
    }
    for (const Change& change : others_) {
      if (std::ranges::count(changes, change) == 0) changes.push_back(change);
    }
    if (changes.size() <= most_changes) mutator_.add(Kind::wider_type, std::move(changes));
  }

 private:
  [[nodiscard]] std::string wider(std::string_view word) const {
    return word == "float"     ? "double"
           : word == "Integer" ? "Long"
           : mutator_.c_like() ? "long long"
                               : "long";
  }

  [[nodiscard]] std::vector<Change> words_in(Node node) const {
    const std::vector<syntax::Token>& tokens = mutator_.tree.tokens();
    const char* text = mutator_.tree.text.data();
    const auto offset_of = [&](const syntax::Token& token) {
      return static_cast<std::size_t>(token.text.data() - text);
    };
    std::vector<Change> changes;
    for (auto token = std::ranges::lower_bound(tokens, node.from(), {}, offset_of);
         token != tokens.end() && offset_of(*token) < node.to(); ++token) {
      if (*token == "long") return {};
      if (syntax::among(token->text, narrow_) && (token + 1 == tokens.end() || token[1] != "."))
        changes.push_back(mutator_.replacing(
            node, offset_of(*token), offset_of(*token) + token->text.size(), wider(token->text)));
    }
    return changes;
  }

  void reach(const Variable* variable) {
    if (variable == nullptr || words_in(variable->type()).empty() ||
        std::ranges::count(wide_, variable) > 0)
      return;
    wide_.push_back(variable);
    std::ranges::copy(variable->uses, std::back_inserter(open_));
    retype(variable->initial());
    for (const Node use : variable->uses) {
      if (use.field() == "left" && use.parent().is(Role::assignment))
        retype(use.parent().child("right"));
    }
  }

  // As in `new int[n]`, `vector<int>(n)`, `(int) x` and `in.nextInt()`.
  void retype(Node value) {
    if (value.is(Role::creation) || value.is("cast_expression argument_list"))
      std::ranges::copy(words_in(value), std::back_inserter(others_));
    if (calls(value, "nextInt") && receiver_of(value))
      others_.push_back(mutator_.replacing(callee_of(value), "nextLong"));
    if (calls(value, "parseInt") && receiver_of(value))
      others_.push_back(
          mutator_.replacing(value, value.from(), callee_of(value).to(), "Long.parseLong"));
  }

  // The arguments of C++'s `min` and `max` must have one type.
  void match(Node call) {
    for (const Node argument : arguments_of(call)) {
      reach(mutator_.variables.named(root_of(argument)));
      if (argument.is(Role::number) && mutator_.in(Dialect::cpp) && narrow_ != "float")
        others_.push_back(mutator_.replacing(argument, argument.str() + "LL"));
    }
  }

  void follow(Node value) {
    for (Node parent = value.parent();; value = parent, parent = value.parent()) {
      if (calls(call_taking(value), "min max abs")) {
        parent = call_taking(value);
        match(parent);
      } else if (!(parent.is(Role::subscript) && base_of(parent) == value) &&
                 !parent.is(Role::brackets) && !applies(parent, "+ - * / % &") &&
                 !syntax::among(value.field(), "consequence alternative")) {
        break;
      }
    }
    const Node parent = value.parent();
    if (parent.is(Role::assignment) && value.field() == "right")
      reach(mutator_.variables.named(root_of(parent.child("left"))));
    if (value.field() == "value") reach(mutator_.variables.named(parent.part(0)));
    if (parent.is("return_statement")) widen_result(value.around({Role::function, Role::lambda}));
    if (const Node call = call_taking(value))
      pass(call, std::ranges::count_if(arguments_of(call), [&](Node one) { return one < value; }));
  }

  void widen_result(Node function) {
    const std::vector<Change> words = words_in(function.child("type"));
    if (words.empty() || name_of(function).reads("main") ||
        std::ranges::count(others_, words[0]) > 0)
      return;
    others_.push_back(words[0]);
    std::ranges::copy_if(mutator_.all(Role::call), std::back_inserter(open_),
                         [&](Node call) { return calls(call, name_of(function).text()); });
  }

  // `scanf("%d")` would fill only half of a wider variable, and may seem to work.
  void pass(Node call, std::size_t nth) {
    if (mutator_.c_like() && calls(call, "scanf printf"))
      return widen_conversion(arguments_of(call)[0], nth, calls(call, "scanf"));
    for (const Node function : mutator_.all(Role::function)) {
      const Nodes parameters = parameters_of(function);
      if (!calls(call, name_of(function).text()) || nth >= parameters.size()) continue;
      for (const Node name : parameters[nth].all(Role::name)) reach(mutator_.variables.named(name));
    }
  }

  void widen_conversion(Node format, std::size_t nth, bool reads) {
    const std::string_view text = format.text();
    for (std::size_t at = 0; (at = text.find('%', at)) != text.npos; ++at) {
      at = text.find_first_not_of("-+ 0123456789.", at + 1);
      if (at == text.npos) return;
      if (text[at] == '%' || --nth > 0) continue;
      const char* added = text[at] == 'd' || text[at] == 'i' ? "ll"
                          : text[at] == 'f' && reads         ? "l"
                                                             : "";
      others_.push_back(mutator_.replacing(format, format.from() + at, format.from() + at + 1,
                                           added + std::string(1, text[at])));
      return;
    }
  }

  // `int n, sum;` becomes `int n; long long sum;`.
  void declare(Node declaration, std::vector<Change>& changes) const {
    Nodes declarators = declaration.parts();
    std::erase_if(declarators, [](Node part) { return part.field() != "declarator"; });
    const auto is_wide = [&](Node declarator) {
      return std::ranges::count(wide_, declarator, &Variable::declarator) > 0;
    };
    const std::vector<Change> words = words_in(declaration.child("type"));
    const bool can_split = declarators.size() > 1 && !declaration.parent().is(Role::loop);
    if (!can_split || is_wide(declarators[0]))
      std::ranges::copy(words, std::back_inserter(changes));
    for (std::size_t i = 1; can_split && i < declarators.size(); ++i) {
      if (is_wide(declarators[i]) == is_wide(declarators[i - 1])) continue;
      std::string type = mutator_.tree.text.substr(
          declaration.from(), declaration.child("type").to() - declaration.from());
      for (auto word = words.rbegin(); word != words.rend() && is_wide(declarators[i]); ++word)
        type.replace(word->from - declaration.from(), word->to - word->from, word->replacement);
      changes.push_back(mutator_.replacing(declaration, declarators[i - 1].to(),
                                           declarators[i].from(), "; " + type + " "));
    }
  }

  Mutator& mutator_;
  std::string_view narrow_;
  std::vector<const Variable*> wide_;
  Nodes open_;  // the uses that are still to be followed
  std::vector<Change> others_;
};

// It gathers a sum or a product, is multiplied, or is read.
bool may_overflow(const Variable& variable) {
  const auto grows = [](Node value) {
    return std::ranges::any_of(value.all(Role::binary),
                               [](Node node) { return applies(node, "+ * <<"); });
  };
  return !variable.declaration.parent().is(Role::loop) &&
         (grows(variable.initial()) || std::ranges::any_of(variable.uses, [&](Node use) {
            while (use.parent().is(Role::subscript) && base_of(use.parent()) == use)
              use = use.parent();
            const Node parent = use.parent();
            return applies(parent, "* >> &") ||
                   (is_target(use) &&
                    (applies(parent, "+= -= *= ++") || grows(parent.child("right"))));
          }));
}

}  // namespace

void mutate_types(Mutator& mutator) {
  if (!mutator.tree.grammar.typed) return;
  for (const Variable& variable : mutator.variables.all()) {
    if (may_overflow(variable)) Widener(mutator, "int short Integer").widen(variable);
    Widener(mutator, "float").widen(variable);
    if (const Node name = variable.type().child("name"); name.reads("set"))
      mutator.replace(Kind::wider_type, name, "multiset");
  }
}

}  // namespace myosu::edits
