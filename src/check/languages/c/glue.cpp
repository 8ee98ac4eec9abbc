#include "check/languages/c/glue.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "check/languages/build.hpp"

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

CType c_type(const syntax::Type& declared) {
  const bool text = declared.base == "char" && declared.depth > 0;
  return {declared.base + " ", declared.depth - (text ? 1 : 0), text};
}

// Statements that read into `target`. The lengths go to `sizes`[0], [1] and so on.
std::string c_reader(const CType& type, int level, const std::string& target,
                     const std::string& sizes) {
  if (level == type.depth) {
    if (type.text) return target + " = myosu_text();";
    return target + (type.base == "char " ? " = *myosu_text();" : " = MYOSU_GET(" + target + ");");
  }
  const std::string index = fmt::format("myosu_i{}", level);
  return fmt::format(
      "{0}[{1}] = myosu_integer(); {2} = myosu_allocate({0}[{1}] * sizeof *{2}); "
      "for (long {3} = 0; {3} < {0}[{1}]; ++{3}) {{ {4} }}",
      sizes, level, target, index, c_reader(type, level + 1, target + "[" + index + "]", sizes));
}

std::string c_writer(const CType& type, int level, const std::string& value) {
  if (level == type.depth) return (type.text ? "myosu_put_text(" : "MYOSU_PUT(") + value + ");";
  const std::string index = fmt::format("myosu_i{}", level);
  return fmt::format(
      R"(myosu_put("["); for (long {0} = 0; {0} < {1}; ++{0}) {{ myosu_put({0} ? "," : ""); {2} }} )"
      R"(myosu_put("]");)",
      index, level == 0 ? "myosu_rows" : "myosu_cols",
      c_writer(type, level + 1, value + "[" + index + "]"));
}

std::string after_source(const std::string& definitions) {
  return "\n#line 1 \"harness\"\n" + definitions + std::string(embedded_file("c/glue.inc"));
}

}  // namespace

bool returns_c_array(const Function& entry) { return c_type(entry.result).depth > 0; }

// C cannot deduce types, so they come from the signature. As at the judge, a list is followed by
// one length for each of its dimensions.
std::string c_glue(const Function& entry, std::size_t arity) {
  const std::vector<syntax::Type>& parameters = entry.parameters;
  std::string body;
  Strings arguments;
  for (std::size_t i = 0, read = 0; i < parameters.size() && read < arity; ++i, ++read) {
    const CType type = c_type(parameters[i]);
    const std::string name = fmt::format("myosu_a{}", i);
    const std::string sizes = fmt::format("myosu_n{}", i);
    body += fmt::format("{} {}; long {}[8] = {{0}}; {}\n", type.at(type.depth), name, sizes,
                        c_reader(type, 0, name, sizes));
    arguments.push_back(fmt::format("({}){}", type.depth > 0 ? "void*" : type.at(0), name));
    for (int level = 0; level < type.depth && parameters.size() - i > arity - read; ++level, ++i)
      arguments.push_back(fmt::format("{}[{}]", sizes, level));
  }
  std::string call;
  for (const std::string& argument : arguments)
    call.append(call.empty() ? "" : ", ").append(argument);
  return after_source("") +
         fmt::format(
             "void myosu_call(long myosu_count, long myosu_rows, long myosu_cols) {{\n{}"
             "__auto_type myosu_result = {}({});\n{}\n}}\n",
             body, entry.name, call, c_writer(c_type(entry.result), 0, "myosu_result"));
}

std::string cpp_glue(const Function& entry, std::size_t arity) {
  std::string names;
  std::string parameters;
  for (std::size_t i = 0; i < arity; ++i) {
    names += fmt::format("class Myosu{}, ", i);
    parameters += fmt::format("{}Myosu{}", i > 0 ? ", " : "", i);
  }
  return after_source(fmt::format(
      "#define MYOSU_TYPE_NAMES {}\n#define MYOSU_PARAMETERS {}\n#define MYOSU_ENTRY &{}::{}\n",
      names, parameters, entry.owner, entry.name));
}

}  // namespace myosu::check
