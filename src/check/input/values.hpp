// The values that `solution()` takes and returns: numbers of any size, strings, booleans, lists
// and null. They are read as JSON, a statement or Python writes them, and written as JSON.
#pragma once

#include <string_view>

#include "check/input/node.hpp"

namespace myosu::check {

using Value = structure::Node;

inline bool is_null(const Value& value) {
  return value.kind == Value::Kind::word && value.text == "null";
}

/// Values between commas or white space, each with or without `name =`, as a tuple. Round brackets
/// around all of them are dropped, unless `arity` is 1. Throws Error with the place of a fault.
Value parse_arguments(std::string_view text, std::optional<std::size_t> arity = {});
std::optional<Value> parse_value(std::string_view text);
/// One spelling for each value, whichever language printed it.
std::string show_value(const Value& value);
/// A line of values between commas.
std::string show_arguments(const Value& arguments);

}  // namespace myosu::check
