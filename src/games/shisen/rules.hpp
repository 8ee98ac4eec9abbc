#pragma once

#include <map>
#include <myosu/shisen.hpp>

#include "core/budget.hpp"
#include "core/grid.hpp"

namespace myosu::shisen {

inline constexpr int most_bends = 10'000;

constexpr SizeLimit size_limit(const Rules& rules) {
  return rules.classic ? SizeLimit{60, 60 * 60} : SizeLimit{100, 100 * 100};
}
inline bool is_tile(std::string_view cell) { return cell != "." && cell != "*"; }

/// Which tiles match. A group counts as one face, which goes by its first name.
class Matcher {
 public:
  /// It points into `rules`.
  explicit Matcher(const Rules& rules);

  [[nodiscard]] std::string_view face_of(std::string_view name) const;
  /// For a group, all its names.
  [[nodiscard]] Sentence label_of(std::string_view face) const;

 private:
  std::map<std::string_view, const std::vector<std::string>*> groups_;
};

/// The cells of each face, in reading order.
std::map<std::string_view, std::vector<Cell>> tiles_by_face(const Board& board);
/// Of the tiles with these names, at the start and the end of `path`.
Move move_of(const std::string& first, const std::string& second, std::vector<Cell> path);
inline std::string names_of(const Move& move) {
  return move.other_face.empty() ? move.face : move.face + "/" + move.other_face;
}

struct Fault {
  int index = 0;  ///< of the cell
  Sentence cause;
};
/// The first thing wrong with the cells of a board of the right shape.
std::optional<Fault> find_fault(const Board& board);
void validate_name(const std::string& name);
void validate(const Rules& rules);
void validate(const Board& board);
/// Appends the removable pairs. After GaveUp, `found` holds those that were listed in time.
void list_moves(const Board& board, Budget& budget, std::vector<Move>& found);

}  // namespace myosu::shisen
