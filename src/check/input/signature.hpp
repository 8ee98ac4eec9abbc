// What a judge calls, for a problem whose programs read no input.
#pragma once

#include "check/input/text.hpp"
#include "check/input/values.hpp"

namespace myosu::check {

/// What a value stands for. LeetCode writes linked lists and trees as lists.
struct Shape {
  enum class Kind : std::uint8_t {
    unknown,
    nothing,  ///< `void` or `None`
    boolean,
    integer,
    real,
    other,
    linked_list,
    tree,
    tree_node,  ///< one node of a tree that came before, given by its value
  };
  Kind kind{};
  int depth = 0;          ///< of the lists around it
  bool complete = false;  ///< a tree whose levels fill up from the left

  [[nodiscard]] bool has_nodes() const {
    return kind == Kind::linked_list || kind == Kind::tree || kind == Kind::tree_node;
  }
  [[nodiscard]] bool is_tree() const { return kind == Kind::tree && depth == 0; }
  bool operator==(const Shape&) const = default;
};

struct Method {
  std::string name = "solution";
  std::vector<Shape> parameters;
  Strings names;  ///< of the parameters, as far as they are known
  Shape result;

  [[nodiscard]] std::string name_of(std::size_t parameter) const {
    return parameter < names.size() ? names[parameter] : "";
  }
  bool operator==(const Method&) const = default;
};

struct Signature {
  enum class Form : std::uint8_t {
    solution,  ///< as at Programmers
    method,    ///< of LeetCode's `class Solution`
    design,    ///< a class. A case is a list of its methods, and a list of their arguments
  };
  Form form{};
  /// The function, or a design's constructor and then its methods.
  std::vector<Method> methods{1};
  /// The answer is the returned length, and that many values of the first argument.
  bool prefix = false;

  static Signature of_solution(std::size_t arity) {
    return {.methods = {{.parameters = std::vector<Shape>(arity)}}};
  }
  [[nodiscard]] const Method& entry() const { return methods[0]; }
  [[nodiscard]] bool is_design() const { return form == Form::design; }
  /// How many values a case has.
  [[nodiscard]] std::size_t arity() const { return is_design() ? 2 : entry().parameters.size(); }
  /// Null if there is none.
  [[nodiscard]] const Method* method(std::string_view name) const;
  /// Throws Error unless `text` is a case of it.
  [[nodiscard]] Value arguments_in(std::string_view text) const;
  bool operator==(const Signature&) const = default;
};

/// One call in a case of a design. The first makes the object.
struct MethodCall {
  std::string_view name;
  const Value* arguments = nullptr;
};
/// Empty unless the arguments are a list of names and an equally long list of lists.
std::vector<MethodCall> calls_in(const Value& arguments);
/// The constructor and the methods that these cases call. Nothing unless all are cases of a design.
std::optional<Signature> design_shown_by(const Strings& cases);

/// Gives shapes to parameters that have none, by their names and the values in one case. `trees`
/// and `lists` say whether the problem has such nodes at all.
void guess_nodes(Method& method, const Value& arguments, bool trees, bool lists);

/// An answer as a page shows it, without its label and its explanation. "2, nums = [1,2,_]" becomes
/// `[2, [1, 2]]`, and sets `prefix`.
std::string plain_answer(std::string_view text, bool* prefix = nullptr);

}  // namespace myosu::check
