// The variables of a source, and where each is used.
#pragma once

#include <deque>
#include <map>

#include "check/edits/statements.hpp"

namespace myosu::edits {

struct Variable {
  Node name;         ///< where it is declared, or first assigned
  Node declarator;   ///< that name with its stars, brackets and first value
  Node declaration;  ///< which may declare others too
  Node scope;
  Nodes uses;
  int dimensions = 0;      ///< the most subscripts that it is used with
  bool is_object = false;  ///< it has members, or is called or iterated over

  [[nodiscard]] bool is_plain() const { return dimensions == 0 && !is_object; }
  [[nodiscard]] bool is_parameter() const;
  [[nodiscard]] bool is_constant() const;
  [[nodiscard]] Node type() const { return declaration.child("type"); }
  /// Its first value, if it is given one there.
  [[nodiscard]] Node initial() const;
};

class Variables {
 public:
  explicit Variables(const Tree& tree);

  /// The one that a name stands for, if any.
  [[nodiscard]] const Variable* named(Node name) const;
  /// Others of its kind that could stand there, those used closest to it first.
  [[nodiscard]] std::vector<const Variable*> rivals_of(Node name) const;
  [[nodiscard]] const std::deque<Variable>& all() const { return all_; }

 private:
  void declare(Node name);
  [[nodiscard]] const Variable* visible(std::string_view name, Node place) const;

  const Tree& tree_;
  std::deque<Variable> all_;
  std::multimap<std::string_view, Variable*> by_name_;
  std::map<Node, const Variable*> by_node_;
};

/// The names of the fields of each type. Where types are not declared, all fields make one list.
std::vector<check::Strings> fields_by_type(const Tree& tree, const Variables& variables);

/// Whether it, or the element or member that it starts, gets a value there.
bool is_target(Node node);

/// Where a method's call on it would stand. Java has no node between the two.
Node call_above(Node use);

/// The calls that put something into a container.
inline constexpr std::string_view adders =
    "push_back emplace_back emplace push insert append add put merge offer set addLast heappush";

/// Whether it is assigned or added to there. Reading the input does not count.
bool is_changed(Node use);

}  // namespace myosu::edits
