#include "check/input/signature.hpp"

#include <algorithm>

#include "check/input/binary_tree.hpp"
#include "core/numbers.hpp"
#include "messages/calls.hpp"
#include "messages/input.hpp"

namespace myosu::check {
namespace {

bool is_method_name(const Value& value) {
  return value.kind == Value::Kind::string && !value.text.empty() &&
         std::isdigit(static_cast<unsigned char>(value.text[0])) == 0 &&
         std::ranges::all_of(value.text,
                             [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; });
}

bool has_null(const Value& value) {
  return is_null(value) || std::ranges::any_of(value.items, has_null);
}

// `tree` is the last that came before it.
bool fits_shape(const Value& value, Shape shape, const Value*& tree) {
  const auto is_number = [](const Value& item) { return item.integer().has_value(); };
  if (!shape.has_nodes()) return true;
  if (shape.kind == Shape::Kind::tree_node)
    return is_number(value) && tree != nullptr &&
           std::ranges::count(tree->items, value.text, &Value::text) > 0;
  if (value.kind != Value::Kind::list) return false;
  if (shape.depth-- > 0)
    return std::ranges::all_of(value.items,
                               [&](const Value& item) { return fits_shape(item, shape, tree); });
  if (shape.kind == Shape::Kind::linked_list) return std::ranges::all_of(value.items, is_number);
  tree = &value;
  return BinaryTree::of(value).has_value();
}

void require_arguments(const Method& method, const Value& arguments) {
  if (arguments.items.size() != method.parameters.size())
    fail(say(msg::argument_count, method.parameters.size(), printable(method.name),
             arguments.items.size()));
  const Value* tree = nullptr;
  for (std::size_t i = 0; i < arguments.items.size(); ++i) {
    if (!fits_shape(arguments.items[i], method.parameters[i], tree))
      fail(say(text::not_nodes, i + 1, printable(method.name)));
    if (!method.parameters[i].has_nodes() && has_null(arguments.items[i]))
      fail(say(text::stray_null, i + 1, printable(method.name)));
  }
}

// As in "2, nums = [1,2,_]" and "Return 2, and the array should begin with: [1,2]".
std::optional<Value> length_and_prefix(std::string_view answer) {
  const std::size_t open = answer.find('[');
  const std::string_view front = answer.substr(0, open);
  const std::size_t digit = front.find_first_of("0123456789");
  if (open == answer.npos || digit == front.npos || answer.starts_with('"')) return {};
  const std::string_view length =
      front.substr(digit, front.find_first_not_of("0123456789", digit) - digit);
  std::string listed(answer.substr(open, answer.rfind(']') + 1 - open));
  if (const std::size_t blank = listed.find('_'); blank != listed.npos && !contains(listed, "\""))
    listed.replace(blank, listed.npos, "]");
  std::optional<Value> list = parse_value(listed);
  if (!list || list->items.size() != parse_number<std::size_t>(length)) return {};
  return Value{.kind = Value::Kind::list, .items = {{.text = std::string(length)}, *list}};
}

}  // namespace

const Method* Signature::method(std::string_view name) const {
  const auto found = std::ranges::find(methods, name, &Method::name);
  return found == methods.end() ? nullptr : &*found;
}

Value Signature::arguments_in(std::string_view text) const {
  Value arguments = parse_arguments(text, arity());
  if (!is_design()) {
    require_arguments(entry(), arguments);
    return arguments;
  }
  const std::vector<MethodCall> calls = calls_in(arguments);
  if (calls.empty() || calls[0].name != entry().name)
    fail(say(text::not_calls, printable(entry().name)));
  for (const MethodCall& call : calls) {
    const Method* called = method(call.name);
    if (called == nullptr || (called == &entry()) != (&call == calls.data()))
      fail(say(text::unknown_method, printable(call.name), printable(entry().name)));
    require_arguments(*called, *call.arguments);
  }
  return arguments;
}

std::vector<MethodCall> calls_in(const Value& arguments) {
  if (arguments.items.size() != 2) return {};
  const std::vector<Value>& names = arguments.items[0].items;
  const std::vector<Value>& lists = arguments.items[1].items;
  std::vector<MethodCall> calls;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (names.size() != lists.size() || !is_method_name(names[i]) ||
        lists[i].kind != Value::Kind::list)
      return {};
    calls.push_back({names[i].text, &lists[i]});
  }
  return calls;
}

std::optional<Signature> design_shown_by(const Strings& cases) try {
  Signature design{.form = Signature::Form::design, .methods = {}};
  for (const std::string& text : cases) {
    const Value arguments = parse_arguments(text);
    const std::vector<MethodCall> calls = calls_in(arguments);
    if (calls.empty() || std::isupper(static_cast<unsigned char>(calls[0].name[0])) == 0 ||
        (!design.methods.empty() && calls[0].name != design.entry().name))
      return {};
    for (const auto& [name, values] : calls) {
      if (design.method(name) == nullptr)
        design.methods.push_back({std::string(name), std::vector<Shape>(values->items.size())});
    }
  }
  return design.methods.empty() ? std::nullopt : std::optional(design);
} catch (const Error&) {
  return {};
}

void guess_nodes(Method& method, const Value& arguments, bool trees, bool lists) {
  using enum Shape::Kind;
  bool after_tree = false;
  for (std::size_t i = 0; i < std::min(method.parameters.size(), arguments.items.size()); ++i) {
    Shape& shape = method.parameters[i];
    const Value& value = arguments.items[i];
    std::string name = lower_case(method.name_of(i));
    name.erase(name.find_last_not_of("0123456789") + 1);
    const auto is_named = [&](std::string_view names) { return contains(names, " " + name + " "); };
    if (shape.kind == unknown && BinaryTree::of(value) &&
        (has_null(value) || (trees && is_named(" root subroot tree t p q ")))) {
      shape.kind = tree;
    } else if (shape.kind == unknown && lists && !value.leaf() &&
               is_named(" head heada headb list lists l ")) {
      shape = {linked_list, name == "lists" ? 1 : 0};
    }
    if (value.leaf() && after_tree &&
        (shape.is_tree() || (shape.kind == unknown && is_named(" p q "))))
      shape.kind = tree_node;
    after_tree = after_tree || shape.is_tree();
  }
}

std::string plain_answer(std::string_view text, bool* prefix) {
  constexpr std::string_view label = "Output";
  std::string_view answer = text.substr(0, text.find("\nExplanation"));
  take_white_space(answer);
  if (answer.starts_with(label) && answer.find_first_of(":\n") == label.size())
    answer.remove_prefix(label.size() + 1);
  take_white_space(answer);
  const std::optional<Value> both = parse_value(answer) ? std::nullopt : length_and_prefix(answer);
  if (prefix != nullptr) *prefix = both.has_value();
  return both ? show_value(*both) + "\n" : plain_lines(answer);
}

}  // namespace myosu::check
