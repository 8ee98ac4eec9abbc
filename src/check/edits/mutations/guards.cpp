// A check that should come before an access: of an index, of an empty list, or of a visited place.
#include "check/edits/mutations/mutations.hpp"

namespace myosu::edits {
namespace {

using Kind = Edit::Kind;

class Guards {
 public:
  explicit Guards(Mutator& mutator) : mutator_(mutator) {
    constexpr std::size_t most_limits = 2;
    for (const Node loop : mutator.all(Role::loop)) {
      const Node limit = condition_of(loop).part(1);
      if (limit.is(Role::name) && limits_.size() < most_limits) limits_.insert(limit.str());
    }
  }

  /// A plain index needs a guard only where the program already tests something.
  [[nodiscard]] std::set<std::string> of(Node code, bool is_condition) const {
    std::set<std::string> guards;
    for (const Node subscript : code.all(Role::subscript))
      add_for_index(subscript, is_condition, guards);
    for (const Node call : code.all(Role::call)) {
      const Nodes arguments = arguments_of(call);
      if (calls(call, "top front back pop popleft peek poll pop_back pop_front") &&
          receiver_of(call))
        guards.insert(not_empty(receiver_of(call)));
      if (calls(call, "max min heappop") && arguments.size() == 1 && arguments[0].is(Role::name))
        guards.insert(not_empty(arguments[0]));
    }
    for (const Node division : code.all(Role::binary)) {
      if (applies(division, "/ // %") && division.part(1).is(Role::name))
        guards.insert(division.part(1).str() + " != 0");
    }
    return guards;
  }

 private:
  [[nodiscard]] std::string not_empty(Node list) const {
    if (mutator_.python()) return list.str();
    return mutator_.in(Dialect::javascript)
               ? list.str() + ".length > 0"
               : "!" + list.str() + (mutator_.c_like() ? ".empty()" : ".isEmpty()");
  }

  void add_for_index(Node subscript, bool is_condition, std::set<std::string>& guards) const {
    const Node list = base_of(subscript);
    const Node index = index_of(subscript);
    const std::string length =
        mutator_.python() ? "len(" + list.str() + ")" : list.str() + ".length";
    if (const auto place = integer_in(index)) {
      if (!mutator_.tree.grammar.typed && (place == 0 || place == -1))
        guards.insert(not_empty(list));
      if (!mutator_.c_like() && place > 0) guards.insert(length + " > " + index.str());
      return;
    }
    const bool plain = is_condition && index.is(Role::name);
    if (applies(index, "-") && index.is(Role::binary))
      guards.insert(index.part(0).str() + " >= " + index.part(1).str());
    if (plain) guards.insert(index.str() + " >= 0");
    if (!plain && !applies(index, "+ *")) return;
    for (const std::string& limit : mutator_.c_like() ? limits_ : std::set{length}) {
      guards.insert(index.str() + " < " + limit);
      if (mutator_.c_like()) guards.insert(index.str() + " <= " + limit);
    }
  }

  Mutator& mutator_;
  std::set<std::string> limits_;  // that loops run up to
};

// The places that a branch marks should not be marked yet.
void add_for_marks(const Mutator& mutator, Node branch, std::set<std::string>& guards) {
  for (const Node statement : statements_of(mutator.tree, body_of(branch))) {
    const Node mark = statement.part(0);
    if (!applies(mark, "=") || !mark.child("left").is(Role::subscript)) continue;
    const std::string place = mark.child("left").str();
    guards.insert(mark.child("right").is(Role::boolean) ? (mutator.python() ? "not " : "!") + place
                                                        : place + " == 0");
  }
}

}  // namespace

void mutate_guards(Mutator& mutator) {
  const Guards guards(mutator);
  for (const Role role : {Role::branch, Role::loop}) {
    for (const Node heading : mutator.all(role)) {
      const Node condition = condition_of(heading);
      std::set<std::string> wanted = guards.of(condition, true);
      const std::string own =
          applies(condition, "|| or") ? Mutator::tight(condition) : condition.str();
      const std::string also = mutator.python() ? " and " : " && ";
      for (const std::string& guard : wanted)
        mutator.replace(Kind::guard, condition, concat({guard, also, own}));
      // These come last, since the condition may be what keeps their indices in range.
      wanted.clear();
      if (role == Role::branch) add_for_marks(mutator, heading, wanted);
      for (const std::string& guard : wanted)
        mutator.replace(Kind::guard, condition, concat({own, also, guard}));
    }
  }
  for (const Node subscript : mutator.all(Role::subscript)) {
    if (is_target(subscript) || subscript.parent().is(Role::subscript) ||
        applies(subscript.parent(), "< <= > >= == !="))
      continue;
    for (const std::string& guard : guards.of(subscript, false)) {
      const std::string chosen = mutator.python() ? subscript.str() + " if " + guard + " else 0"
                                                  : guard + " ? " + subscript.str() + " : 0";
      const bool whole =
          syntax::among(subscript.field(), "right value") && !subscript.parent().is(Role::binary);
      mutator.replace(Kind::guard, subscript, whole ? chosen : "(" + chosen + ")");
    }
  }
  for (const Node simple : mutator.statements) {
    if (!simple.is(Role::simple) || (mutator.python() && !mutator.starts_line(simple))) continue;
    for (const std::string& guard : guards.of(simple, false)) {
      const std::string guarded =
          (mutator.python() ? "if " + guard + ": " : "if (" + guard + ") ") + simple.str();
      mutator.replace(Kind::guard, simple,
                      is_bare(mutator.tree, simple) ? "{ " + guarded + " }" : guarded);
    }
  }
}

}  // namespace myosu::edits
