// A twin for each solver, written straight from the rules and sharing no code with it.
#pragma once

#include <myosu/coin.hpp>
#include <myosu/platforms.hpp>
#include <myosu/sets.hpp>
#include <myosu/shisen.hpp>

namespace naive {

using myosu::Cell;

/// Recursion with a memo.
int coin(const myosu::coin::Board& board, Cell from = {});
/// A label for each element, rewritten at each merge.
std::vector<bool> sets(const myosu::sets::Script& script);
/// Minimax over every game.
int platforms(const myosu::platforms::Board& board);

/// The judge's answer, or for classic rules "SOLVABLE" or "IMPOSSIBLE", by trying every order.
std::string shisen(const myosu::shisen::Board& board);
std::vector<std::pair<Cell, Cell>> shisen_pairs(const myosu::shisen::Board& board);
myosu::shisen::Board shisen_after(myosu::shisen::Board board, Cell a, Cell b);
bool shisen_legal(const myosu::shisen::Board& board, const myosu::shisen::Move& move);
bool shisen_cleared(const myosu::shisen::Board& board);
/// Whether each move is legal in its turn, and the last one clears the board.
bool shisen_wins(myosu::shisen::Board board, const std::vector<myosu::shisen::Move>& moves);

}  // namespace naive
