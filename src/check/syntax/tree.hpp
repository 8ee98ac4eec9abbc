// A source as a syntax tree. It is one flat list, so that no walk over it needs recursion.
#pragma once

#include <algorithm>
#include <optional>

#include "check/input/text.hpp"
#include "check/syntax/grammar.hpp"

namespace myosu::syntax {

class Tree;
class Node;
using Nodes = std::vector<Node>;

/// Points into a Tree. Where there is no such node, a function gives the empty one, which has no
/// text and no relatives.
class Node {
 public:
  Node() = default;
  Node(const Tree* tree, int index)
      : tree_(index < 0 ? nullptr : tree), index_(std::max(index, -1)) {}

  explicit operator bool() const { return tree_ != nullptr; }
  bool operator==(const Node& other) const { return index_ == other.index_; }
  /// In the order of the text, and a parent before its children.
  auto operator<=>(const Node& other) const { return index_ <=> other.index_; }

  [[nodiscard]] Role role() const;
  [[nodiscard]] std::string_view type() const { return parsed().type; }
  [[nodiscard]] std::string_view field() const { return parsed().field; }
  [[nodiscard]] std::string_view text() const;
  [[nodiscard]] std::string str() const { return std::string(text()); }
  [[nodiscard]] std::size_t from() const { return parsed().from; }
  [[nodiscard]] std::size_t to() const { return parsed().to; }
  [[nodiscard]] int line() const;
  [[nodiscard]] int last_line() const;
  [[nodiscard]] bool is(Role wanted) const { return role() == wanted; }
  /// These three take lists as `among` does.
  [[nodiscard]] bool is(std::string_view types) const { return among(type(), types); }
  [[nodiscard]] bool reads(std::string_view texts) const { return among(text(), texts); }
  [[nodiscard]] bool stands_in(std::string_view places) const;
  /// Whether the parser met an error anywhere in it.
  [[nodiscard]] bool is_broken() const;
  /// It holds itself too.
  [[nodiscard]] bool holds(Node other) const {
    return index_ <= other.index_ && other.index_ < end();
  }

  [[nodiscard]] Node parent() const { return {tree_, parsed().parent}; }
  [[nodiscard]] Node child(std::string_view field) const;
  /// The children that are no keywords, signs or comments.
  [[nodiscard]] Nodes parts() const;
  /// A negative number counts from the end.
  [[nodiscard]] Node part(int nth) const;
  /// The other children, without the comments.
  [[nodiscard]] Nodes signs() const;
  /// The nearest above it that has one of these roles.
  [[nodiscard]] Node around(std::initializer_list<Role> roles) const;
  /// All in it that have this role, itself too.
  [[nodiscard]] Nodes all(Role wanted) const;

 private:
  friend class Tree;
  [[nodiscard]] const ParsedNode& parsed() const;
  [[nodiscard]] int end() const;
  [[nodiscard]] Nodes children(bool named) const;

  const Tree* tree_ = nullptr;
  int index_ = -1;
};

/// A leaf, or a whole literal.
struct Token {
  Role role{};  ///< `string`, `number`, `comment`, `name` for any word, or else `other`
  std::string_view text;

  bool operator==(std::string_view other) const { return text == other; }
};

class Tree {
 public:
  /// Any text gives a tree. Throws Error only if parsing takes too long.
  Tree(Dialect dialect, std::string text);
  Tree(const Tree&) = delete;
  Tree& operator=(const Tree&) = delete;

  [[nodiscard]] Node root() const { return {this, 0}; }
  [[nodiscard]] Nodes all(Role role) const { return root().all(role); }
  [[nodiscard]] int line_at(std::size_t offset) const;
  [[nodiscard]] std::size_t line_start(int line) const { return line_starts_.at(line - 1); }
  /// Without its line ending.
  [[nodiscard]] std::string_view line_text(int line) const;
  [[nodiscard]] int last_line() const { return static_cast<int>(line_starts_.size()); }
  /// In the order of the text. The bodies of macros, which the tree leaves whole, are among them.
  [[nodiscard]] const std::vector<Token>& tokens() const { return tokens_; }
  [[nodiscard]] const std::vector<std::string_view>& comments() const { return comments_; }

  const Dialect dialect;
  const Grammar& grammar;
  const std::string text;

 private:
  friend class Node;
  struct Entry {
    ParsedNode parsed;
    Role role{};
    int end = 0;  ///< the index after its last descendant
    bool broken = false;
  };

  void read(const std::string& ascii);
  bool disguise_loop_macros(std::string& ascii) const;
  void add_tokens(const Tree& from, std::size_t skipped, std::string_view part);

  std::vector<Entry> nodes_;
  std::vector<std::size_t> line_starts_{0};
  std::vector<Token> tokens_;
  std::vector<std::string_view> comments_;
};

}  // namespace myosu::syntax
