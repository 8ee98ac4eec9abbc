// Calls that have a near twin, or that do something else than people expect.
#include "check/edits/mutations/mutations.hpp"

namespace myosu::edits {
namespace {

using Kind = Edit::Kind;

struct Twins {
  std::string_view name, others;
};

constexpr Twins twins[] = {{"min", "max"},
                           {"max", "min"},
                           {"min_element", "max_element"},
                           {"max_element", "min_element"},
                           {"includes", "startsWith"},
                           {"startsWith", "includes endsWith"},
                           {"startswith", "endswith"},
                           {"floorKey", "lowerKey ceilingKey"},
                           {"ceilingKey", "higherKey floorKey"},
                           {"lowerKey", "floorKey"},
                           {"higherKey", "ceilingKey"},
                           {"putIfAbsent", "put"},
                           {"floor", "ceil round"},
                           {"ceil", "floor round"},
                           {"round", "floor ceil"},
                           {"any", "all"},
                           {"all", "any"},
                           {"some", "every"},
                           {"every", "some"},
                           {"bisect_left", "bisect_right"},
                           {"bisect_right", "bisect_left"},
                           {"lower_bound", "upper_bound"},
                           {"upper_bound", "lower_bound"},
                           {"popleft", "pop"},
                           {"shift", "pop"},
                           {"appendleft", "append"},
                           {"front", "back"},
                           {"back", "front"},
                           {"pop_front", "pop_back"},
                           {"pop_back", "pop_front"},
                           {"push_front", "push_back"},
                           {"pollFirst", "pollLast"},
                           {"pollLast", "pollFirst"},
                           {"peekFirst", "peekLast"},
                           {"peekLast", "peekFirst"},
                           {"find", "rfind"},
                           {"indexOf", "lastIndexOf"},
                           {"permutations", "combinations"},
                           {"combinations", "permutations"}};

/// `$r` stands for the receiver, `$f` for the function's name, and `$0` and `$1` for the arguments.
struct Misuse {
  Dialect dialect;
  std::string_view names;
  std::size_t arguments;
  std::string_view mended;
};

constexpr Misuse misuses[] = {
    {Dialect::cpp, "erase", 1, "$r.erase($r.find($0))"},
    {Dialect::cpp, "substr", 2, "$r.substr($0, $1 - ($0))"},
    {Dialect::java, "remove", 1, "$r.remove(Integer.valueOf($0))"},
    {Dialect::java, "remove", 1, "$r.remove((int) ($0))"},
    {Dialect::java, "substring", 2, "$r.substring($0, $0 + $1)"},
    {Dialect::java, "nextLine", 0, "$r.next()"},
    {Dialect::java, "charAt", 1, "($r.charAt($0) - '0')"},
    {Dialect::java, "replaceAll", 2, "$r.replace($0, $1)"},
    {Dialect::java, "add offer", 1, "$r.push($0)"},
    {Dialect::java, "push", 1, "$r.add($0)"},
    {Dialect::javascript, "get", 1, "$r.has($0)"},
    {Dialect::javascript, "splice", 1, "$r.splice($0, 1)"},
    {Dialect::javascript, "slice substring", 2, "$r.$f($0, $0 + $1)"},
    {Dialect::javascript, "replace", 2, "$r.replaceAll($0, $1)"},
    {Dialect::javascript, "split", 1, "$r.split($0).map(Number)"},
    {Dialect::javascript, "split", 1, "$r.split($0).map((v) => (isNaN(v) ? v : Number(v)))"},
    {Dialect::javascript, "floor", 1, "Math.trunc($0)"},
    {Dialect::javascript, "max min", 1, "Math.$f(...$0)"},
    {Dialect::javascript, "pop", 0, "$r.shift()"},
    {Dialect::python, "round", 1, "int($0 + 0.5)"},
    {Dialect::python, "remove", 1, "$r.discard($0)"},
    {Dialect::python, "pop", 0, "$r.pop(0)"},
    {Dialect::python, "pop", 0, "$r.popleft()"},
    {Dialect::python, "pop", 1, "$r.pop()"},
    {Dialect::python, "get", 1, "$r.get($0) is not None"},
    {Dialect::python, "split", 0, "list(map(int, $r.split()))"},
    {Dialect::python, "split", 1, "$r.split()"},
    {Dialect::python, "strip rstrip", 0, "$r.rstrip('\\n')"},
    {Dialect::python, "join", 1, "$r.join(map(str, $0))"},
    {Dialect::python, "set", 1, "list($0)"},
    {Dialect::python, "list", 1, "sorted($0)"},
    {Dialect::python, "sorted len", 1, "$f(set($0))"},
    {Dialect::python, "enumerate", 1, "enumerate($0, 1)"},
    {Dialect::python, "min max", 1, "$f($0, default=0)"}};

std::string filled(std::string_view pattern, Node call) {
  std::string text;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] != '$') {
      text += pattern[at];
      continue;
    }
    const char part = pattern[++at];
    text += (part == 'r'   ? receiver_of(call)
             : part == 'f' ? callee_of(call)
                           : arguments_of(call)[part - '0'])
                .text();
  }
  return text;
}

// `g[u].append(v)` needs `g[v].append(u)` too.
void add_reverse_edge(Mutator& mutator, Node call) {
  const Node list = receiver_of(call);
  const Node from =
      calls(list, "get") && !arguments_of(list).empty() ? arguments_of(list)[0] : index_of(list);
  const Node statement = call.parent();
  if (!from.is(Role::name) || !is_statement(mutator.tree, statement)) return;
  for (const Node to : call.child("arguments").all(Role::name)) {
    std::string reversed = statement.str();
    reversed.replace(to.from() - statement.from(), to.text().size(), from.text());
    reversed.replace(from.from() - statement.from(), from.text().size(), to.text());
    mutator.add(Kind::statement, {mutator.after(statement, reversed)});
  }
}

// These leave their receiver as it is, and a recursive call's answer is needed too.
void keep_result(Mutator& mutator, Node call) {
  const Node changed = calls(call, "sorted") ? call.child("arguments").part(0) : receiver_of(call);
  if (changed.is(Role::name) &&
      calls(call,
            "sorted replace replaceAll trim strip rstrip lower upper toLowerCase toUpperCase "
            "substring substr slice concat filter"))
    mutator.replace(Kind::statement, call, changed.str() + " = " + call.str());
  const Node function = call.around({Role::function});
  if (calls(call, name_of(function).text()) && !function.child("type").reads("void"))
    mutator.replace(Kind::statement, call, "return " + call.str());
}

// Python's heap is a plain list, which keeps its order only through the heap's own functions.
void keep_heap(Mutator& mutator, Node pop) {
  const Variable* heap = mutator.variables.named(pop.child("arguments").part(0));
  if (heap == nullptr) return;
  const std::string module = receiver_of(pop) ? receiver_of(pop).str() + "." : "";
  for (const Node use : heap->uses) {
    if (const Node call = use.parent().parent(); calls(call, "append") && receiver_of(call) == use)
      mutator.replace(Kind::operation, call,
                      concat({module, "heappush(", use.text(), ", ",
                              call.child("arguments").part(0).text(), ")"}));
  }
  if (!heap->initial() || heap->initial().reads("[]")) return;
  mutator.add(Kind::order, {mutator.after(statement_of(mutator.tree, heap->name),
                                          module + "heapify(" + heap->name.str() + ")")});
}

// Java's maps give null for a key that they lack.
void add_default(Mutator& mutator, Node get) {
  const Variable* map = mutator.variables.named(receiver_of(get));
  const std::string_view declared = map != nullptr ? map->declaration.text() : "";
  if (!check::contains(declared, "Map<")) return;
  mutator.replace(
      Kind::guard, get,
      filled(check::contains(declared, "List<") ? "$r.getOrDefault($0, new java.util.ArrayList<>())"
                                                : "$r.getOrDefault($0, 0)",
             get));
}

void mutate_call(Mutator& mutator, Node call) {
  const Node callee = callee_of(call);
  const Nodes arguments = arguments_of(call);
  const Node only = arguments.size() == 1 ? arguments[0] : Node();
  if (const auto* found = std::ranges::find(twins, callee.text(), &Twins::name);
      found != std::end(twins)) {
    for (const std::string_view other : check::tokens_of(found->others))
      mutator.replace(Kind::operation, callee, std::string(other));
  }
  for (const Misuse& misuse : misuses) {
    if (mutator.in(misuse.dialect) && callee.reads(misuse.names) &&
        arguments.size() == misuse.arguments &&
        (receiver_of(call) || !check::contains(misuse.mended, "$r")))
      mutator.replace(Kind::operation, call, filled(misuse.mended, call));
  }
  if (callee.reads("append push push_back emplace_back add") && !arguments.empty())
    add_reverse_edge(mutator, call);
  if (call.parent().is(Role::simple)) keep_result(mutator, call);
  if (callee.reads("abs") && only) mutator.replace(Kind::operation, call, Mutator::tight(only));
  if (callee.reads("erase") && applies(only, "*") && only.is(Role::unary))
    mutator.replace(Kind::operation, only, only.part(0).str());
  if (mutator.in(Dialect::java) && callee.reads("get") && only) add_default(mutator, call);
  if (only.reads("parseInt")) mutator.replace(Kind::operation, only, "Number");
  // A size has no sign in C++.
  if (mutator.c_like() && callee.reads("size length strlen") && applies(call.parent(), "-"))
    mutator.replace(Kind::wider_type, call, "(int)" + call.str());
  if (!mutator.python()) return;
  if (callee.reads("heappop")) keep_heap(mutator, call);
  if (callee.reads("input readline") && !receiver_of(call.parent().parent()) && !call_taking(call))
    mutator.replace(Kind::text, call, call.str() + ".rstrip()");
  if (callee.reads("print") && mutator.variables.named(root_of(only)) != nullptr)
    mutator.replace(Kind::text, only, "*" + only.str());
}

// JavaScript's sets and maps tell two equal arrays apart.
void join_keys(Mutator& mutator) {
  std::vector<Change> keys;
  for (const Node array : mutator.all(Role::collection)) {
    const Node call = call_taking(array);
    const Change joined = mutator.replacing(array, array.str() + ".join()");
    if (calls(call, "add has get set delete") && arguments_of(call)[0] == array)
      keys.push_back(joined);
    if (array.stands_in("arrow_function.body return_statement."))
      mutator.add(Kind::wider_type, {joined});
  }
  mutator.add(Kind::wider_type, keys);
}

// A disjoint set's `find` is a function of one value that looks it up, again and again.
void add_finds(Mutator& mutator, Node find) {
  const Nodes parameters = parameters_of(find);
  const Nodes lookups = find.all(Role::subscript);
  const auto compared = [](Node lookup) {
    const Node test = lookup.parent();
    return applies(test, "== != === !==") && (test.part(0).text() == index_of(lookup).text() ||
                                              test.part(1).text() == index_of(lookup).text());
  };
  const auto root_test = std::ranges::find_if(lookups, compared);
  if (parameters.size() != 1 || root_test == lookups.end() || !name_of(find)) return;
  const auto found = [&](Node value) { return name_of(find).str() + "(" + value.str() + ")"; };
  std::map<Node, std::vector<Change>> by_statement;
  for (const Node lookup : mutator.all(Role::subscript)) {
    if (find.holds(lookup) || base_of(lookup).text() != base_of(*root_test).text()) continue;
    std::vector<Change>& changes = by_statement[statement_of(mutator.tree, lookup)];
    changes.push_back(
        mutator.replacing(is_target(lookup) ? index_of(lookup) : lookup, found(index_of(lookup))));
    mutator.add(Kind::operation, {changes.back()});
    if (const Node value = lookup.parent().child("right");
        is_target(lookup) && value.is(Role::name))
      changes.push_back(mutator.replacing(value, found(value)));
  }
  for (const auto& [statement, changes] : by_statement) mutator.add(Kind::operation, changes);
}

}  // namespace

void mutate_calls(Mutator& mutator) {
  for (const Node call : mutator.all(Role::call)) mutate_call(mutator, call);
  if (mutator.in(Dialect::javascript)) join_keys(mutator);
  for (const Role role : {Role::function, Role::lambda}) {
    for (const Node function : mutator.all(role)) add_finds(mutator, function);
  }
}

}  // namespace myosu::edits
