// Tokens as a tree: the lines of a sample, or the arguments of `solution()`.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace myosu::structure {

struct Node {
  enum class Kind : std::uint8_t { word, string, tuple, list };  ///< a string is a JSON string
  Kind kind = Kind::word;
  bool line = false;  ///< in text, a line ends after it
  std::string text;
  std::vector<Node> items;

  [[nodiscard]] bool leaf() const { return kind == Kind::word || kind == Kind::string; }
  /// Its value, if it is written as a program would print an integer.
  [[nodiscard]] std::optional<std::int64_t> integer() const;
  [[nodiscard]] std::int64_t value() const { return integer().value_or(0); }
  [[nodiscard]] std::size_t leaves() const;
};

std::string to_lines(const Node& root);

}  // namespace myosu::structure
