// The variables of a source, and where each can be used.
#pragma once

#include "check/edits/statements.hpp"

namespace myosu::edits {

struct Variable {
  std::string_view name;
  std::size_t at = 0;  ///< where it is declared, or first assigned
  Span type;           ///< empty in a language with none
  Span scope;
  Span initial;        ///< its first value, if it is given one there
  bool plain = false;  ///< a number or the like, and no list or object
  bool parameter = false;
};

class Variables {
 public:
  Variables(const Code& code, const Structure& structure);

  /// The one that a token names, if any.
  [[nodiscard]] const Variable* named_at(std::size_t index) const;
  /// Others of its kind that could stand there, those used closest to it first.
  [[nodiscard]] std::vector<std::string_view> rivals_at(std::size_t index) const;
  [[nodiscard]] const std::vector<Variable>& all() const { return all_; }

 private:
  void find_declared();
  void find_assigned();
  [[nodiscard]] Span scope_around(std::size_t index) const;
  [[nodiscard]] const Variable* find(std::string_view name, std::size_t index) const;

  const Code& code_;
  const Structure& structure_;
  std::vector<Variable> all_;
};

}  // namespace myosu::edits
