// The arguments of `solution()`, or the calls of a design, to and from Data.
#include <utf8.h>

#include <span>

#include "check/input/binary_tree.hpp"
#include "check/spec/model/input.hpp"
#include "messages/format.hpp"

namespace myosu::format {
namespace {

using check::BinaryTree;
using check::Value;

// The items of a constructor, and of each method after its name.
std::span<const Item> parameters_of(const Format& format) {
  const std::vector<Item>& items = format.scopes[0].items;
  return std::span(items).first(items.size() - (format.design.empty() ? 0 : 1));
}
const Variable& calls_of(const Format& format) {
  return format.variables[format.scopes[0].items.back().variable];
}
const Item& methods_of(const Format& format) {
  return format.scopes[calls_of(format).inner].items[0];
}

Value tree_in(const Format& format, const Scope& scope, const Data& slot) {
  const bool complete = scope.tree == Scope::Tree::complete;
  std::vector<BinaryTree::Node> nodes;
  nodes.reserve(slot.number);
  for (std::size_t at = 0; at < slot.items.size(); at += scope.variables.size())
    nodes.push_back({spelling_of(format.variables[scope.variables[0]], slot.items[at]),
                     complete ? 0 : slot.items[at + 1].number});
  return (complete ? BinaryTree::complete : BinaryTree::arranged)(std::move(nodes)).as_list();
}

Value value_in(const Format& format, int id, const Data* row) {
  const Variable& variable = format.variables[id];
  const Data& slot = row[variable.slot];
  if (variable.kind != Variable::Kind::rows) {
    const bool bare = variable.kind == Variable::Kind::number || variable.boolean;
    return {.kind = bare ? Value::Kind::word : Value::Kind::string,
            .text = spelling_of(variable, slot)};
  }
  const Scope& scope = format.scopes[variable.inner];
  if (scope.tree != Scope::Tree::no) return tree_in(format, scope, slot);
  Value list{Value::Kind::list};
  list.items.reserve(slot.number);
  for (std::size_t at = 0; at < slot.items.size(); at += scope.variables.size()) {
    if (scope.spelt) {
      list.items.push_back({.kind = Value::Kind::string,
                            .text = print_row(format, variable.inner, &slot.items[at])});
      continue;
    }
    Value& owner = scope.tuple ? list.items.emplace_back(Value{Value::Kind::list}) : list;
    for (const Item& item : scope.items)
      owner.items.push_back(value_in(format, item.variable, &slot.items[at]));
  }
  return scope.single ? list.items.at(0) : list;
}

Value values_in(const Format& format, std::span<const Item> items, const Data* row) {
  Value values{Value::Kind::list};
  for (const Item& item : items) values.items.push_back(value_in(format, item.variable, row));
  return values;
}

class CallReader {
 public:
  explicit CallReader(const Format& format) : format_(format), rows_(format.scopes.size()) {}

  bool row(int scope, std::span<const Item> items, std::span<const Value> values, Data* slots) {
    rows_[scope] = slots;
    for (const int id : format_.scopes[scope].variables) {
      const Variable& variable = format_.variables[id];
      if (variable.hidden && present(format_, variable, slots))
        slots[variable.slot].number = static_cast<std::int64_t>(variable.bounds.low);
    }
    for (std::size_t i = 0; i < items.size() && items.size() == values.size(); ++i) {
      const Variable& variable = format_.variables[items[i].variable];
      if (!value(items[i].variable, values[i], slots[variable.slot])) return false;
    }
    return items.size() == values.size();
  }

  bool design(const std::vector<check::MethodCall>& calls, Data* slots) {
    if (calls.empty() || calls[0].name != format_.design ||
        !row(0, parameters_of(format_), calls[0].arguments->items, slots))
      return false;
    const int id = calls_of(format_).inner;
    const Item& methods = methods_of(format_);
    Data* own = start_rows(format_.scopes[id], calls.size() - 1, slots[calls_of(format_).slot]);
    for (const auto& [name, arguments] : std::span(calls).subspan(1)) {
      const auto method = std::ranges::find(
          methods.alternatives, name, [](auto& items) { return std::string_view(items[0].text); });
      if (method == methods.alternatives.end()) return false;
      own[format_.variables[methods.variable].slot].number = method - methods.alternatives.begin();
      if (!row(id, std::span(*method).subspan(1), arguments->items, own)) return false;
      own += format_.scopes[id].variables.size();
    }
    return true;
  }

 private:
  bool value(int id, const Value& value, Data& slot) {
    const Variable& variable = format_.variables[id];
    if (variable.kind == Variable::Kind::rows) {
      const Scope& scope = format_.scopes[variable.inner];
      if (scope.single) return list(variable.inner, {.items = {value}}, slot);
      if (scope.tree != Scope::Tree::no) return tree(scope, value, slot);
      return value.kind == Value::Kind::list && list(variable.inner, value, slot);
    }
    const bool bare = variable.kind == Variable::Kind::number || variable.boolean;
    if (value.kind != (bare ? Value::Kind::word : Value::Kind::string)) return false;
    if (variable.kind == Variable::Kind::word) {
      slot.number = std::ranges::find(variable.words, value.text) - variable.words.begin();
      return slot.number < std::ssize(variable.words);
    }
    if (variable.kind == Variable::Kind::text) {
      for (const char32_t letter : utf8::utf8to32(value.text)) slot.items.push_back({letter});
      slot.number = std::ssize(slot.items);
      set_length(format_.scopes[variable.inner], slot.number);
      return true;
    }
    const auto number = number_spelt(variable, value.text);
    slot.number = number.value_or(0);
    return number.has_value();
  }

  void set_length(const Scope& scope, std::int64_t size) {
    if (!scope.count || scope.count->op != Expression::Op::variable) return;
    const Variable& length = format_.variables[scope.count->id];
    if (length.hidden) rows_[length.scope][length.slot].number = size;
  }

  Data* start_rows(const Scope& scope, std::size_t count, Data& slot) {
    slot.number = static_cast<std::int64_t>(count);
    slot.items.resize(count * scope.variables.size());
    set_length(scope, slot.number);
    return slot.items.data();
  }

  bool list(int id, const Value& value, Data& slot) {
    const Scope& scope = format_.scopes[id];
    Data* slots = start_rows(scope, value.items.size(), slot);
    for (const Value& item : value.items) {
      if (scope.spelt ? item.kind != Value::Kind::string || !read_row(format_, id, item.text, slots)
                      : !row(id, scope.items,
                             scope.tuple ? std::span(item.items) : std::span(&item, 1), slots))
        return false;
      slots += scope.variables.size();
    }
    return true;
  }

  bool tree(const Scope& scope, const Value& list, Data& slot) {
    const std::optional<BinaryTree> tree = BinaryTree::of(list);
    const bool complete = scope.tree == Scope::Tree::complete;
    if (!tree || (complete && tree->as_list().items.size() > tree->nodes.size())) return false;
    Data* slots = start_rows(scope, tree->nodes.size(), slot);
    for (const int at : tree->in_order()) {
      if (!value(scope.variables[0], {.text = tree->nodes[at].value}, slots[0])) return false;
      if (!complete) slots[1].number = tree->nodes[at].depth;
      slots += scope.variables.size();
    }
    return true;
  }

  const Format& format_;
  std::vector<Data*> rows_;
};

check::Method method_of(const Format& format, std::string name, std::span<const Item> items) {
  check::Method method{std::move(name)};
  for (const Item& item : items) {
    const int inner = format.variables[item.variable].inner;
    const bool is_tree = inner != none && format.scopes[inner].tree != Scope::Tree::no;
    method.parameters.push_back({is_tree ? check::Shape::Kind::tree : check::Shape::Kind::unknown});
  }
  return method;
}

}  // namespace

std::variant<Data, Sentence> read_call(const Format& format, std::string_view text) {
  Data input{1, std::vector<Data>(format.scopes[0].variables.size())};
  const std::vector<Item>& items = format.scopes[0].items;
  try {
    const Value arguments = check::parse_arguments(text, format.design.empty() ? items.size() : 2);
    CallReader reader(format);
    if (format.design.empty() ? reader.row(0, items, arguments.items, input.items.data())
                              : reader.design(check::calls_in(arguments), input.items.data()))
      return input;
  } catch (const Error& error) {
    return to_sentence(error);
  }
  return Sentence(text::wrong_arguments);
}

std::string print_call(const Format& format, const Data& input) {
  Value arguments = values_in(format, parameters_of(format), input.items.data());
  if (!format.design.empty()) {
    Value names{Value::Kind::list, false, "", {{Value::Kind::string, false, format.design}}};
    Value lists{Value::Kind::list, false, "", {std::move(arguments)}};
    const Item& methods = methods_of(format);
    const std::vector<Data>& rows = input.items[calls_of(format).slot].items;
    const std::size_t width = format.scopes[calls_of(format).inner].variables.size();
    for (std::size_t at = 0; at < rows.size(); at += width) {
      const std::span<const Item> method =
          methods.alternatives[rows[at + format.variables[methods.variable].slot].number];
      names.items.push_back({Value::Kind::string, false, method[0].text});
      lists.items.push_back(values_in(format, method.subspan(1), &rows[at]));
    }
    arguments = {};
    arguments.items.push_back(std::move(names));
    arguments.items.push_back(std::move(lists));
  }
  arguments.kind = Value::Kind::tuple;
  return check::show_arguments(arguments);
}

std::optional<check::Signature> signature_of(const Format& format) {
  if (!format.arguments) return {};
  if (format.design.empty())
    return check::Signature{.methods = {method_of(format, "solution", parameters_of(format))}};
  check::Signature design{check::Signature::Form::design,
                          {method_of(format, format.design, parameters_of(format))}};
  for (const std::span<const Item> method : methods_of(format).alternatives)
    design.methods.push_back(method_of(format, method[0].text, method.subspan(1)));
  return design;
}

}  // namespace myosu::format
