#include "check/languages/calls.hpp"

#include <utility>

#include "check/languages/shapes.hpp"

namespace myosu::check {
namespace {

using Kind = Shape::Kind;

// A case of a function is one call.
std::vector<MethodCall> calls_of(const Value& arguments, const Signature& signature) {
  return signature.is_design() ? calls_in(arguments)
                               : std::vector<MethodCall>{{signature.entry().name, &arguments}};
}

// An input that shrinking has made may not fit the signature. The harness then says so.
Shape shape_at(const Signature& signature, const MethodCall& call, std::size_t nth) {
  const Method* method = signature.method(call.name);
  return method != nullptr && nth < method->parameters.size() ? method->parameters[nth] : Shape();
}

void put_count(std::size_t count, std::string& out) {
  out.append(std::to_string(count)).push_back(' ');
}

void encode_typed(const Value& value, std::string& out) {
  if (value.kind == Value::Kind::string) {
    put_count(value.text.size(), out);
    out.append(value.text);
  } else if (value.leaf()) {
    out.append(value.text == "true" ? "1" : value.text == "false" ? "0" : value.text).append(" ");
  } else {
    put_count(value.items.size(), out);
    for (const Value& item : value.items) encode_typed(item, out);
  }
}

void encode_typed_case(const Case& test, const Signature& signature, Shown shown,
                       std::string& out) {
  const Value result = parse_value(test.expected).value_or(Value{});
  const bool has_rows = !result.items.empty() && !result.items[0].leaf();
  put_count(static_cast<std::size_t>(shown), out);
  put_count(result.items.size(), out);
  put_count(has_rows ? result.items.size() : 0, out);
  for (std::size_t i = 0; has_rows && i < result.items.size(); ++i)
    put_count(result.items[i].items.size(), out);
  const Value arguments = parse_arguments(test.input);
  const std::vector<MethodCall> calls = calls_of(arguments, signature);
  put_count(calls.size(), out);
  for (const MethodCall& call : calls) {
    encode_typed({.kind = Value::Kind::string, .text = std::string(call.name)}, out);
    put_count(call.arguments->items.size(), out);
    for (std::size_t i = 0; i < call.arguments->items.size(); ++i) {
      if (shape_at(signature, call, i).kind == Kind::tree_node) out.append("-1 ");
      encode_typed(call.arguments->items[i], out);
    }
  }
}

void encode_json(const Value& value, Shape shape, std::string& out) {
  if (!shape.has_nodes()) {
    out.append(show_value(value));
  } else if (shape.depth-- > 0) {
    out += '[';
    for (const Value& item : value.items)
      encode_json(item, shape, out.append(&item == value.items.data() ? "" : ","));
    out += ']';
  } else {
    out.append(shape.kind == Kind::linked_list ? "{\"list\":"
               : shape.kind == Kind::tree      ? "{\"tree\":"
                                               : "{\"node\":");
    out.append(show_value(value)).append("}");
  }
}

void encode_json_case(const Case& test, const Signature& signature, Shown shown, std::string& out) {
  constexpr std::array shown_names{"\"result\"", "\"argument\"", "\"both\""};
  const Value arguments = parse_arguments(test.input);
  const bool design = signature.is_design();
  out.append(design ? "{\"methods\":" : "{\"show\":")
      .append(design ? show_value(arguments.items.at(0))
                     : shown_names.at(static_cast<std::size_t>(shown)))
      .append(design ? ",\"arguments\":[" : ",\"arguments\":");
  const char* comma = "";
  for (const MethodCall& call : calls_of(arguments, signature)) {
    out.append(std::exchange(comma, ",")).append("[");
    for (std::size_t i = 0; i < call.arguments->items.size(); ++i)
      encode_json(call.arguments->items[i], shape_at(signature, call, i),
                  out.append(i > 0 ? "," : ""));
    out += ']';
  }
  out.append(design ? "]}\n" : "}\n");
}

// LeetCode shows a result by the type that the problem declares.
void convert(Value& value, Shape shape) {
  if (shape.kind == Kind::nothing) {
    value = {.text = "null"};
  } else if (shape.depth-- > 0) {
    for (Value& item : value.items) convert(item, shape);
  } else if (shape.kind == Kind::tree_node && !value.items.empty()) {
    value = Value(value.items[0]);
  } else if (shape.has_nodes() && shape.kind != Kind::tree_node && is_null(value)) {
    value = {Value::Kind::list};
  } else if (shape.kind == Kind::boolean && (is_null(value) || value.integer())) {
    value = {.text = value.value() != 0 ? "true" : "false"};
  } else if (shape.kind == Kind::integer && value.kind == Value::Kind::word) {
    value.text = value.text == "true" ? "1" : value.text == "false" ? "0" : value.text;
  }
}

void convert_answer(Value& answer, const Case& test, const Signature& signature, Shown shown) {
  const Method& entry = signature.entry();
  if (signature.is_design()) {
    const Value arguments = parse_arguments(test.input);
    const std::vector<MethodCall> calls = calls_in(arguments);
    for (std::size_t i = 0; i < std::min(calls.size(), answer.items.size()); ++i) {
      if (const Method* method = signature.method(calls[i].name))
        convert(answer.items[i], method->result);
    }
  } else if (shown == Shown::both && answer.items.size() == 2) {
    std::vector<Value>& values = answer.items[1].items;
    values.resize(std::clamp<std::int64_t>(answer.items[0].value(), 0, std::ssize(values)));
  } else if (shown == Shown::first_argument && !entry.parameters.empty()) {
    convert(answer, entry.parameters[0]);
  } else if (signature.form == Signature::Form::method && entry.result.kind != Kind::nothing) {
    convert(answer, entry.result);
  }
}

}  // namespace

// A brute force may return what the problem wants in place.
Shown shown_by(const BuildOptions& options) {
  const Signature& signature = options.target.signature.value();
  const Function& entry = options.entry.value();
  if (signature.prefix) return Shown::both;
  if (signature.is_design() || entry.is_solution() || signature.arity() == 0) return Shown::result;
  const Kind declared = shape_of(entry.result).kind;
  const bool in_place =
      declared == Kind::nothing ||
      (declared == Kind::unknown && signature.entry().result.kind == Kind::nothing &&
       !(options.helper && entry.returns_value));
  return in_place ? Shown::first_argument : Shown::result;
}

std::string encode_calls(std::span<const Case> calls, const Signature& signature, CallForm form,
                         Shown shown) {
  std::string out;
  for (const Case& test : calls)
    (form == CallForm::json ? encode_json_case : encode_typed_case)(test, signature, shown, out);
  return out;
}

Strings decode_results(std::string_view file, std::span<const Case> calls,
                       const Signature& signature, Shown shown) {
  Strings results;
  for (const std::string_view line : lines_of(file.substr(0, file.rfind('\n') + 1))) {
    if (results.size() == calls.size()) break;
    std::optional<Value> value = parse_value(line == "undefined" ? "null" : line);
    if (value) convert_answer(*value, calls[results.size()], signature, shown);
    // No result keeps its language's word, such as None.
    results.push_back(value && !is_null(*value) ? show_value(*value) : std::string(line));
  }
  return results;
}

}  // namespace myosu::check
