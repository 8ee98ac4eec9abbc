// Runs tree-sitter. native_parser.cpp links it in, and src/browser asks the page for it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace myosu::syntax {

enum class Dialect : std::uint8_t { c, cpp, java, javascript, python };

struct ParsedNode {
  std::string_view type;   ///< as the grammar names it. Both names last as long as the program
  std::string_view field;  ///< what it is to its parent, if the grammar says
  std::uint32_t from = 0, to = 0;
  int parent = -1;
  bool named = false;    ///< or else it is a keyword or a sign
  bool missing = false;  ///< the parser has made it up to get past an error
};

/// Each parent comes before its children. `text` is ASCII. Throws Error if it takes too long.
std::vector<ParsedNode> parse(Dialect dialect, const std::string& text);

}  // namespace myosu::syntax
