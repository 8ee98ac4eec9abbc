// The structure that some example inputs share, and the way from text to a tree and back.
#pragma once

#include "input/grammar.hpp"
#include "input/habits.hpp"

namespace myosu::structure {

class Layout {
 public:
  /// `arguments`: the inputs are those of `solution()`. Unless they are `validated`, their habits
  /// stand in for the validator.
  Layout(const std::vector<std::string>& examples, bool arguments, bool validated);
  Layout(const Layout&) = delete;
  Layout& operator=(const Layout&) = delete;

  [[nodiscard]] const Schema& schema() const { return schema_; }
  [[nodiscard]] const std::vector<Node>& examples() const { return examples_; }
  [[nodiscard]] bool validated() const { return !habits_; }
  [[nodiscard]] bool has_lines() const { return grammar_.has_value(); }

  [[nodiscard]] std::optional<Node> parse(const std::string& input) const;
  /// With every count made to agree with what it counts. Empty if that cannot be done.
  [[nodiscard]] std::string print(Node& root) const;
  [[nodiscard]] bool keeps_habits(Node& root) const { return !habits_ || habits_->allow(root); }

  /// Whether some numbers point into the dimension.
  [[nodiscard]] bool indexed(int dimension) const;
  /// Whether its value can change while the rest of the input stays as it is.
  [[nodiscard]] bool free_value(const Shape& shape) const;

 private:
  [[nodiscard]] std::vector<Node> parse_all(const std::vector<std::string>& inputs) const;

  std::optional<Grammar> grammar_;  // none for arguments
  std::vector<Node> examples_;
  Schema schema_;
  std::optional<Habits> habits_;
};

/// Words from a short list, such as commands, are only ever swapped whole.
bool is_keyword(const Shape& shape);

}  // namespace myosu::structure
