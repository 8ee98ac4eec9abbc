// C cannot deduce types, so they come from the signature. As at the judges, a list is followed by
// one length for each of its dimensions. At LeetCode the second is an array, with the length of
// each row, and a function that returns a list gives its lengths through its last parameters.
#include <fmt/format.h>

#include "check/languages/c/glue.hpp"
#include "check/languages/calls.hpp"

namespace myosu::check {
namespace {

struct CType {
  enum class Item : std::uint8_t { number, letter, text, linked_list, tree };
  std::string base;
  int depth = 0;  // of lists
  Item item{};

  [[nodiscard]] std::string at(int lists) const {
    return base + " " + std::string(lists + (item >= Item::text ? 1 : 0), '*');
  }
  [[nodiscard]] std::string links() const {
    return (item == Item::tree ? "MYOSU_TREE(" : "MYOSU_LIST(") + base + ")";
  }
};

// `lists` is the number of dimensions that have lengths, if that is known. A `char*` with one is no
// string.
CType c_type(const syntax::Type& declared, int lists = 0) {
  using enum CType::Item;
  const CType::Item item = contains(declared.base, "ListNode")   ? linked_list
                           : contains(declared.base, "TreeNode") ? tree
                           : declared.base != "char"             ? number
                           : declared.depth > lists              ? text
                                                                 : letter;
  return {declared.base, declared.depth - (item >= text ? 1 : 0), item};
}

// C expressions for the length of a list, and for that of its row `myosu_i0`.
using Lengths = std::array<std::string, 2>;

// Statements that read into `target`. The lengths go to `name`_n[0], [1] and so on, and those of
// the rows to `name`_rows.
std::string c_reader(const CType& type, int level, const std::string& target,
                     const std::string& name) {
  using enum CType::Item;
  if (level == type.depth) {
    return target + (type.item == number   ? " = MYOSU_GET(" + target + ");"
                     : type.item == letter ? " = *myosu_text();"
                     : type.item == text   ? " = myosu_text();"
                                           : fmt::format(" = myosu_nodes(0, sizeof({}), {});",
                                                         type.base, type.links()));
  }
  const std::string index = fmt::format("myosu_i{}", level);
  const std::string length = fmt::format("{}_n[{}]", name, level);
  const std::string rows =
      level == 1 ? fmt::format("{}_rows[myosu_i0] = {};", name, length)
      : level == 0 && type.depth > 1
          ? fmt::format("{}_rows = myosu_allocate({} * sizeof(int));", name, length)
          : "";
  return fmt::format(
      "{0} = myosu_integer(); {1} {2} = myosu_allocate({0} * sizeof *{2}); "
      "for (long {3} = 0; {3} < {0}; ++{3}) {{ {4} }}",
      length, rows, target, index, c_reader(type, level + 1, target + "[" + index + "]", name));
}

std::string c_writer(const CType& type, int level, const std::string& value,
                     const Lengths& lengths) {
  using enum CType::Item;
  if (level == type.depth) {
    return type.item == number   ? "MYOSU_PUT(" + value + ");"
           : type.item == letter ? "myosu_put_letter(" + value + ");"
           : type.item == text   ? "myosu_put_text(" + value + ");"
                                 : fmt::format("myosu_put_nodes({}, {});", value, type.links());
  }
  const std::string index = fmt::format("myosu_i{}", level);
  return fmt::format(
      R"(myosu_put("["); for (long {0} = 0; {0} < {1}; ++{0}) {{ myosu_put({0} ? "," : ""); {2} }} )"
      R"(myosu_put("]");)",
      index, lengths.at(std::min(level, 1)),
      c_writer(type, level + 1, value + "[" + index + "]", lengths));
}

// The statements of one call.
class CCall {
 public:
  // `object`: its first parameter is the object of a design.
  CCall(const Function& function, std::size_t arity, bool object) : function_(function) {
    if (object) pass("myosu_object");
    for (std::size_t left = arity; left > 0 && has(0); --left) read_argument(left);
    for (; !function.is_solution() && has(0) && outputs_ < 2; ++outputs_)
      pass(outputs_ == 0 ? "(void*)&myosu_size" : "(void*)&myosu_sizes");
  }

  [[nodiscard]] std::string making_object() const {
    return body_ + "myosu_object = " + call() + R"(; myosu_put("null");)";
  }

  [[nodiscard]] std::string showing(Shown shown, bool in_design) const {
    if (function_.result.base == "void" && function_.result.depth == 0)
      return body_ + call() + "; " + (in_design ? R"(myosu_put("null");)" : first_argument_);
    const std::string result =
        c_writer(c_type(function_.result, outputs_), 0, "myosu_result",
                 outputs_ > 0 ? Lengths{"myosu_size", "myosu_sizes[myosu_i0]"}
                              : Lengths{"myosu_rows()", "myosu_columns(myosu_i0)"});
    return fmt::format(
        "int myosu_size = 0; int* myosu_sizes = 0; {} __auto_type myosu_result = {}; {}", body_,
        call(),
        shown == Shown::both ? R"(myosu_put("[");)" + result + R"(myosu_put(",");)" +
                                   first_argument_ + R"(myosu_put("]");)"
                             : result);
  }

 private:
  [[nodiscard]] bool has(std::size_t ahead) const {
    return next_ + ahead < function_.parameters.size();
  }
  [[nodiscard]] const syntax::Type& parameter(std::size_t ahead) const {
    return function_.parameters[next_ + ahead];
  }
  [[nodiscard]] std::string call() const { return function_.name + "(" + arguments_ + ")"; }

  void pass(const std::string& argument) {
    arguments_.append(next_++ == 0 ? "" : ", ").append(argument);
  }

  // Only the names tell `char* s, int k` from `char* s, int sSize`.
  [[nodiscard]] int lengths_named() const {
    if (function_.is_solution() || !has(1) || parameter(1).name != parameter(0).name + "Size")
      return 0;
    return has(2) && parameter(2).name == parameter(0).name + "ColSize" ? 2 : 1;
  }

  // `left` counts this one too.
  void read_argument(std::size_t left) {
    const CType type = c_type(parameter(0), lengths_named());
    const std::string name = fmt::format("myosu_a{}", next_);
    body_ += fmt::format("{0} {1}; long {1}_n[8] = {{0}}; int* {1}_rows = 0; {2}\n",
                         type.at(type.depth), name, c_reader(type, 0, name, name));
    if (first_argument_.empty())
      first_argument_ = c_writer(type, 0, name, {name + "_n[0]", name + "_rows[myosu_i0]"});
    pass(fmt::format("({}){}", type.depth > 0 ? "void*" : type.at(0), name));
    for (int level = 0; level < type.depth && has(left - 1); ++level)
      pass(parameter(0).depth > 0 ? "(void*)" + name + "_rows"
                                  : fmt::format("{}_n[{}]", name, level));
  }

  const Function& function_;
  std::size_t next_ = 0;  // among the parameters
  int outputs_ = 0;
  std::string body_;
  std::string arguments_;
  std::string first_argument_;  // the statements that show it
};

}  // namespace

bool returns_c_array(const Function& entry) {
  return entry.is_solution() && c_type(entry.result).depth > 0;
}

std::string c_glue(const BuildOptions& options) {
  const Signature& signature = options.target.signature.value();
  const Function& entry = options.entry.value();
  const CCall first(entry, signature.entry().parameters.size(), false);
  std::string body =
      signature.is_design() ? first.making_object() : first.showing(shown_by(options), false);
  for (std::size_t i = 0; i < entry.members.size(); ++i) {
    const Method& method = signature.methods.at(i + 1);
    body = fmt::format(
        "if (myosu_calls(\"{}\")) {{ {} return; }}\n{}", method.name,
        CCall(entry.members[i], method.parameters.size(), true).showing(Shown::result, true), body);
  }
  return "static void* myosu_object;\nvoid myosu_call(void) {\n" + body + "\n}\n";
}

}  // namespace myosu::check
