// Changes to a source's text.
#pragma once

#include <tuple>

#include "check/syntax/tree.hpp"

namespace myosu::syntax {

inline std::string concat(std::initializer_list<std::string_view> pieces) {
  std::string whole;
  for (const std::string_view piece : pieces) whole += piece;
  return whole;
}

/// Text to put round nodes. What is put round an outer node stays outside.
class Insertions {
 public:
  /// Of two wraps of one node, the earlier is the outer.
  void wrap(Node node, std::string before, std::string after) {
    const auto nth = static_cast<std::ptrdiff_t>(all_.size());
    const auto size = static_cast<std::ptrdiff_t>(node.to() - node.from());
    all_.push_back({{node.from(), 2, -size, nth}, node.from(), std::move(before)});
    all_.push_back({{node.to(), 0, size, -nth}, node.to(), std::move(after)});
  }
  /// New text goes after the wraps that end at its place, and before those that start there.
  void replace(std::size_t from, std::size_t to, std::string text) {
    all_.push_back({{from, to > from ? 3 : 1, 0, std::ssize(all_)}, to, std::move(text)});
  }
  [[nodiscard]] std::size_t size() const { return all_.size(); }

  /// The piece of `text` between those offsets, which has all the places.
  [[nodiscard]] std::string applied_to(std::string_view text, std::size_t from = 0,
                                       std::size_t to = SIZE_MAX);

 private:
  struct Piece {
    std::tuple<std::size_t, int, std::ptrdiff_t, std::ptrdiff_t> order;
    std::size_t to = 0;
    std::string text;
  };
  std::vector<Piece> all_;
};

}  // namespace myosu::syntax
