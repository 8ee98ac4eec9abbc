#include "check/harness.hpp"

#include <algorithm>
#include <iterator>
#include <regex>
#include <sstream>

#include "check/values.hpp"
#include "messages/check.hpp"

namespace myosu::check {
namespace {

struct CType {
  std::string base;
  int depth = 0;  // of lists
  bool text = false;

  [[nodiscard]] std::string at(int lists) const {
    return base + std::string(lists + (text ? 1 : 0), '*');
  }
};

CType c_type(const std::string& declaration, bool named) {
  CType type{.depth = static_cast<int>(
                 std::ranges::count_if(declaration, [](char c) { return c == '*' || c == '['; }))};
  std::istringstream stream(std::regex_replace(
      declaration, std::regex(R"(\[[^\]]*\]|\*|\b(const|static|inline|extern)\b)"), " "));
  Words words{std::istream_iterator<std::string>(stream), {}};
  if (named && !words.empty()) words.pop_back();
  for (const std::string& word : words) type.base.append(word).append(" ");
  type.text = type.base == "char " && type.depth > 0;
  type.depth -= type.text ? 1 : 0;
  return type;
}

// Statements that read into `target`. The lengths go to `sizes`[0], [1] and so on.
std::string c_reader(const CType& type, int level, const std::string& target,
                     const std::string& sizes) {
  if (level == type.depth) {
    return target + (type.text              ? " = myosu_text();"
                     : type.base == "char " ? " = *myosu_text();"
                                            : " = myosu_number();");
  }
  const std::string index = "myosu_i" + std::to_string(level);
  const std::string size = sizes + "[" + std::to_string(level) + "]";
  return size + " = myosu_number(); " + target + " = myosu_allocate(" + size + " * sizeof *" +
         target + "); for (long " + index + " = 0; " + index + " < " + size + "; ++" + index +
         ") { " + c_reader(type, level + 1, target + "[" + index + "]", sizes) + " }";
}

std::string c_writer(const CType& type, int level, const std::string& value) {
  if (level == type.depth) {
    if (type.text) return "myosu_put_text(" + value + ");";
    if (type.base == "bool " || type.base == "_Bool ")
      return "myosu_put(" + value + R"( ? "true" : "false");)";
    return "myosu_put_number(" + value + ");";
  }
  const std::string index = "myosu_i" + std::to_string(level);
  return R"(myosu_put("["); for (long )" + index + " = 0; " + index +
         (level == 0 ? " < myosu_rows; ++" : " < myosu_cols; ++") + index + ") { myosu_put(" +
         index + R"( ? "," : ""); )" + c_writer(type, level + 1, value + "[" + index + "]") +
         R"( } myosu_put("]");)";
}

// C cannot deduce types, so they come from the signature. As at the judge, a list is followed by
// one length for each of its dimensions.
std::string c_call(const Source::Signature& signature, std::size_t arity) {
  Words parameters;
  std::istringstream stream(signature.parameters);
  for (std::string parameter; std::getline(stream, parameter, ',');)
    parameters.push_back(parameter);
  std::string body;
  std::string arguments;
  for (std::size_t i = 0, read = 0; i < parameters.size() && read < arity; ++i, ++read) {
    const CType type = c_type(parameters[i], true);
    const std::string name = "myosu_a" + std::to_string(i);
    const std::string sizes = "myosu_n" + std::to_string(i);
    body.append(type.at(type.depth))
        .append(" ")
        .append(name)
        .append("; long ")
        .append(sizes)
        .append("[8] = {0}; ");
    body.append(c_reader(type, 0, name, sizes)).append("\n");
    arguments.append(arguments.empty() ? "(" : ", (")
        .append(type.depth > 0 ? "void*" : type.at(0))
        .append(")")
        .append(name);
    for (int level = 0; level < type.depth && parameters.size() - i > arity - read; ++level, ++i) {
      arguments.append(", ").append(sizes).append("[").append(std::to_string(level)).append("]");
    }
  }
  return "void myosu_call(long myosu_count, long myosu_rows, long myosu_cols) {\n" + body +
         "__auto_type myosu_result = solution(" + arguments + ");\n" +
         c_writer(c_type(signature.result, false), 0, "myosu_result") + "\n}\n";
}

void encode(const Json& value, std::string& out) {
  if (value.is<Json::List>()) {
    out.append(std::to_string(value.list().size())).append(" ");
    for (const Json& item : value.list()) encode(item, out);
  } else if (value.is<std::string>()) {
    out.append(std::to_string(value.text().size())).append(" ").append(value.text());
  } else {
    out.append(value.is<bool>() ? std::to_string(value.boolean() ? 1 : 0) : show_value(value))
        .append(" ");
  }
}

}  // namespace

std::string glue_for(const Source& source, std::size_t arity) {
  std::string names;
  std::string parameters;
  for (std::size_t i = 0; i < arity; ++i) {
    names.append("class Myosu").append(std::to_string(i)).append(", ");
    parameters.append(i > 0 ? ", Myosu" : "Myosu").append(std::to_string(i));
  }
  return "\n#line 1 \"harness\"\n#define MYOSU_TYPE_NAMES " + names +
         "\n#define MYOSU_PARAMETERS " + parameters + "\n" + std::string(harness_file("glue.inc")) +
         (source.toolchain->tongue == Tongue::c ? c_call(*source.solution(), arity) : "");
}

std::string encode_calls(const std::vector<Case>& calls, Tongue tongue) {
  std::string out;
  for (const Case& call : calls) {
    const Json arguments = parse_arguments(call.input);
    if (tongue == Tongue::python || tongue == Tongue::javascript) {
      out.append(show_value(arguments)).append("\n");
      continue;
    }
    const auto length = [](const Json& value) {
      return value.is<Json::List>() ? value.list().size() : 0;
    };
    const Json result = tongue == Tongue::c ? parse_value(call.expected).value_or(Json{}) : Json{};
    for (const std::size_t number :
         {length(arguments), length(result), length(result) > 0 ? length(result.list()[0]) : 0}) {
      out.append(std::to_string(number)).append(" ");
    }
    for (const Json& argument : arguments.list()) encode(argument, out);
  }
  return out;
}

}  // namespace myosu::check
