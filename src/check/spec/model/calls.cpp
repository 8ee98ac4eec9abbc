// The arguments of `solution()`, to and from Data.
#include <utf8.h>

#include <span>

#include "check/input/values.hpp"
#include "check/spec/model/input.hpp"
#include "messages/format.hpp"

namespace myosu::format {
namespace {

using check::Value;

Value value_in(const Format& format, int id, const Data* row) {
  const Variable& variable = format.variables[id];
  const Data& slot = row[variable.slot];
  if (variable.kind != Variable::Kind::rows) {
    const bool bare = variable.kind == Variable::Kind::number || variable.boolean;
    return {.kind = bare ? Value::Kind::word : Value::Kind::string,
            .text = spelling_of(variable, slot)};
  }
  const Scope& scope = format.scopes[variable.inner];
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

class CallReader {
 public:
  explicit CallReader(const Format& format) : format_(format), rows_(format.scopes.size()) {}

  bool row(int scope, std::span<const Value> values, Data* slots) {
    const std::vector<Item>& items = format_.scopes[scope].items;
    rows_[scope] = slots;
    for (const int id : format_.scopes[scope].variables) {
      const Variable& variable = format_.variables[id];
      if (variable.hidden)
        slots[variable.slot].number = static_cast<std::int64_t>(variable.bounds.low);
    }
    for (std::size_t i = 0; i < items.size() && items.size() == values.size(); ++i) {
      const Variable& variable = format_.variables[items[i].variable];
      if (!value(items[i].variable, values[i], slots[variable.slot])) return false;
    }
    return items.size() == values.size();
  }

 private:
  bool value(int id, const Value& value, Data& slot) {
    const Variable& variable = format_.variables[id];
    if (variable.kind == Variable::Kind::rows) {
      if (format_.scopes[variable.inner].single)
        return list(variable.inner, {.items = {value}}, slot);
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

  bool list(int id, const Value& value, Data& slot) {
    const Scope& scope = format_.scopes[id];
    slot.number = std::ssize(value.items);
    slot.items.resize(value.items.size() * scope.variables.size());
    set_length(scope, slot.number);
    for (std::size_t i = 0; i < value.items.size(); ++i) {
      const Value& item = value.items[i];
      Data* slots = &slot.items[i * scope.variables.size()];
      if (scope.spelt ? item.kind != Value::Kind::string || !read_row(format_, id, item.text, slots)
                      : !row(id, scope.tuple ? std::span(item.items) : std::span(&item, 1), slots))
        return false;
    }
    return true;
  }

  const Format& format_;
  std::vector<Data*> rows_;
};

}  // namespace

std::variant<Data, Sentence> read_call(const Format& format, std::string_view text) {
  Data input{1, std::vector<Data>(format.scopes[0].variables.size())};
  try {
    const Value arguments = check::parse_arguments(text, format.scopes[0].items.size());
    if (CallReader(format).row(0, arguments.items, input.items.data())) return input;
  } catch (const Error& error) {
    return to_sentence(error);
  }
  return Sentence(text::wrong_arguments);
}

std::string print_call(const Format& format, const Data& input) {
  Value arguments{Value::Kind::tuple};
  for (const Item& item : format.scopes[0].items)
    arguments.items.push_back(value_in(format, item.variable, input.items.data()));
  return check::show_arguments(arguments);
}

}  // namespace myosu::format
