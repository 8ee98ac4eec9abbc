// The library calls that learners take for cheap.
#include "check/edits/profile.hpp"
#include "check/edits/variables.hpp"

namespace myosu::edits {
namespace {

using check::Trap;

struct TrapCall {
  Trap trap{};
  std::string_view names;
  /// If it is not empty, the first argument must be this or end in it.
  std::string_view first_argument;
};

constexpr TrapCall trap_calls[] = {
    {Trap::sort_in_loop, "sort sorted stable_sort qsort"},
    {Trap::front_of_list, "pop insert remove add splice", "0"},
    {Trap::front_of_list, "erase insert", "begin()"},
    {Trap::front_of_list, "shift unshift"},
    {Trap::search_in_list, "index indexOf lastIndexOf includes contains count find remove"},
    {Trap::strlen_in_loop, "strlen strcat"},
    {Trap::whole_list,
     "sum min max accumulate max_element min_element memset fill slice concat deepcopy copy "
     "reverse"},
    {Trap::flush, "flush fflush"},
    {Trap::print_in_loop, "print println log"},
    {Trap::slow_input, "input nextInt nextLong next nextLine"}};

bool is_string(const Variable* variable) {
  return variable != nullptr && (variable->type().reads("String string std::string") ||
                                 variable->initial().is(Role::string));
}

// A container that a function of the source takes with no `&`.
bool copies_argument(const Tree& tree, Node call) {
  const auto is_copied = [](Node parameter) {
    const Node type = parameter.child("type");
    return parameter.child("declarator").is(Role::name) &&
           (check::contains(type.text(), "<") || type.text().ends_with("string")) &&
           !check::contains(type.text(), "pair<");
  };
  return std::ranges::any_of(tree.all(Role::function), [&](Node function) {
    return calls(call, name_of(function).text()) &&
           std::ranges::any_of(parameters_of(function), is_copied);
  });
}

}  // namespace

std::optional<Trap> trap_on(const Tree& tree, int line) {
  const Variables variables(tree);
  const auto on_line = [&](Role role) {
    Nodes all = tree.all(role);
    std::erase_if(all, [&](Node node) { return node.line() != line; });
    return all;
  };
  const Nodes own_calls = on_line(Role::call);
  for (const Node call : own_calls) {
    const Variable* list = variables.named(receiver_of(call));
    if (calls(call, "get set") && list != nullptr &&
        check::contains(list->declaration.text(), "LinkedList"))
      return Trap::linked_list;
    if (tree.dialect == Dialect::cpp && copies_argument(tree, call)) return Trap::passed_by_value;
  }
  for (const Node node : on_line(Role::binary)) {
    const Variable* searched = variables.named(node.part(1));
    const std::string_view first = searched != nullptr ? searched->initial().text() : "";
    if (operator_of(node).text().ends_with("in") && !first.starts_with("set") &&
        !first.starts_with('{') && !check::contains(first, "dict"))
      return Trap::search_in_list;
    if (node.part(1).text().ends_with("endl")) return Trap::flush;
  }
  for (const auto& [trap, names, first_argument] : trap_calls) {
    const auto matches = [&, names = names, first = first_argument](Node call) {
      const Nodes arguments = arguments_of(call);
      const Variable* receiver = variables.named(receiver_of(call));
      const std::string_view type = receiver != nullptr ? receiver->declaration.text() : "";
      const bool is_quick =
          std::ranges::any_of(std::array{"Set", "Map", "set<", "map<"},
                              [&](const char* word) { return check::contains(type, word); }) ||
          (calls(call, "min max") && arguments.size() > 1);
      return calls(call, names) && !is_quick &&
             (first.empty() ||
              (!arguments.empty() &&
               (first == "0" ? arguments[0].reads("0") : arguments[0].text().ends_with(first))));
    };
    if (std::ranges::any_of(own_calls, matches)) return trap;
  }
  // C++ appends in place with `+=`.
  for (const Node node : on_line(Role::assignment)) {
    const bool copies =
        applies(node.child("right"), "+") || (applies(node, "+=") && tree.dialect != Dialect::cpp);
    if (copies && is_string(variables.named(node.child("left")))) return Trap::string_growth;
  }
  return {};
}

}  // namespace myosu::edits
