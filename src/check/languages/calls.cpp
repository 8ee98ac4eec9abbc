#include "check/languages/calls.hpp"

#include "check/input/values.hpp"

namespace myosu::check {
namespace {

void encode_typed(const Value& value, std::string& out) {
  if (value.kind == Value::Kind::string) {
    out.append(std::to_string(value.text.size())).append(" ").append(value.text);
  } else if (value.leaf()) {
    out.append(value.text == "true" ? "1" : value.text == "false" ? "0" : value.text).append(" ");
  } else {
    out.append(std::to_string(value.items.size())).append(" ");
    for (const Value& item : value.items) encode_typed(item, out);
  }
}

}  // namespace

std::string encode_calls(std::span<const Case> calls, CallForm form) {
  std::string out;
  for (const Case& call : calls) {
    const Value arguments = parse_arguments(call.input);
    if (form == CallForm::json) {
      out.append("[").append(show_value(arguments)).append("]\n");
      continue;
    }
    const Value result = parse_value(call.expected).value_or(Value{});
    const std::size_t columns = result.items.empty() ? 0 : result.items[0].items.size();
    for (const std::size_t number : {arguments.items.size(), result.items.size(), columns})
      out.append(std::to_string(number)).append(" ");
    for (const Value& argument : arguments.items) encode_typed(argument, out);
  }
  return out;
}

Strings decode_results(std::string_view file) {
  Strings results;
  for (const std::string_view line : lines_of(file.substr(0, file.rfind('\n') + 1))) {
    const auto value = parse_value(line);
    results.push_back(value ? show_value(*value) : std::string(line));
  }
  return results;
}

}  // namespace myosu::check
