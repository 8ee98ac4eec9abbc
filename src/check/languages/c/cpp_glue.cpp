// The compiler deduces the types of the parameters from the function's address, and the templates
// of glue.inc read and show values of those types.
#include <fmt/format.h>

#include "check/languages/c/glue.hpp"
#include "check/languages/calls.hpp"

namespace myosu::check {
namespace {

// Such as ", Myosu0, Myosu1".
std::string type_names(std::size_t count, std::string_view before = "") {
  std::string names;
  for (std::size_t i = 0; i < count; ++i) names += fmt::format(", {}Myosu{}", before, i);
  return names;
}

struct CppCall {
  std::string address;
  std::string callee;
  std::size_t declared = 0;  // parameters, of which the last may have default values
  std::size_t passed = 0;
  std::string_view shower;

  // The number of its parameters picks the right function among overloads.
  [[nodiscard]] std::string definitions(std::size_t id) const {
    const std::string parameters = type_names(declared).erase(0, 2);
    std::string text;
    for (const auto& [owner, pointer, qualifier] :
         {std::tuple("", "*", ""),
          {", class MyosuOwner", "MyosuOwner::*", ""},
          {", class MyosuOwner", "MyosuOwner::*", "const"}}) {
      text += fmt::format(
          "template <class MyosuType{}{}> MyosuCaller<{}<MyosuType>{}> myosu_caller{}(MyosuType "
          "({})({}) {});\n",
          owner, type_names(declared, "class "), shower, type_names(passed), id, pointer,
          parameters, qualifier);
    }
    return text + fmt::format(
                      "template <class MyosuType> struct MyosuCall{} {{ template <class... "
                      "MyosuRead> MyosuType operator()(MyosuRead&... myosu_read) const {{ return "
                      "static_cast<MyosuType>({}(myosu_read...)); }} }};\n",
                      id, callee);
  }

  [[nodiscard]] std::string statement(std::size_t id) const {
    return fmt::format(
        "{{ using MyosuThis = decltype(myosu_caller{0}({1})); "
        "MyosuThis::myosu_go(MyosuCall{0}<MyosuThis::MyosuResult>()); return; }}\n",
        id, address);
  }
};

CppCall call_of(const Function& function, const Method& method, const std::string& object,
                std::string_view shower) {
  const std::size_t passed = method.parameters.size();
  const bool has_defaults =
      function.least_arguments <= passed && passed < function.parameters.size();
  return {"&" + function.owner + "::" + function.name, object + function.name,
          has_defaults ? function.parameters.size() : passed, passed, shower};
}

// A constructor has no address, so a function with its parameters stands for it.
std::string design_glue(const Function& constructor, const Signature& design) {
  std::string parameters;
  for (const syntax::Type& parameter : constructor.parameters)
    parameters.append(parameters.empty() ? "" : ", ").append(parameter.declaration);
  std::string definitions = fmt::format("static {}* myosu_object;\nvoid myosu_constructor({});\n",
                                        constructor.owner, parameters);
  std::string body;
  for (std::size_t id = design.methods.size(); id-- > 0;) {
    CppCall call = call_of(id > 0 ? constructor.members.at(id - 1) : constructor,
                           design.methods[id], "myosu_object->", "MyosuShowResult");
    if (id > 0) {
      body += fmt::format("if (myosu_calls(\"{}\")) ", design.methods[id].name);
    } else {
      call.address = "&myosu_constructor";
      call.callee = "myosu_object = new " + constructor.owner;
    }
    definitions += call.definitions(id);
    body += call.statement(id);
  }
  return definitions + "void myosu_call(void) {\n" + body + "}\n";
}

}  // namespace

// Each call of a method gets a new object.
std::string cpp_glue(const BuildOptions& options) {
  const Signature& signature = options.target.signature.value();
  const Function& entry = options.entry.value();
  if (signature.is_design()) return design_glue(entry, signature);
  const CppCall call = call_of(
      entry, signature.entry(), entry.owner.empty() ? "::" : "(new " + entry.owner + "())->",
      shown_by(options) == Shown::both ? "MyosuShowBoth" : "MyosuShowAnswer");
  return call.definitions(0) + "void myosu_call(void) " + call.statement(0);
}

}  // namespace myosu::check
