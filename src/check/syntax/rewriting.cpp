#include "check/syntax/rewriting.hpp"

namespace myosu::syntax {

std::string Insertions::applied_to(std::string_view text, std::size_t from, std::size_t to) {
  std::ranges::sort(all_, {}, &Piece::order);
  std::string changed;
  for (const Piece& piece : all_) {
    const std::size_t at = std::max(std::get<0>(piece.order), from);
    changed.append(text.substr(from, at - from)).append(piece.text);
    from = std::max(piece.to, at);
  }
  return changed.append(text.substr(from, to - std::min(from, to)));
}

}  // namespace myosu::syntax
