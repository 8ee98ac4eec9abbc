#include "games/shisen/turns.hpp"

#include "games/shisen/beam.hpp"
#include "games/shisen/ordering.hpp"

namespace myosu::shisen {
namespace {

// Narrow beams find most wins. Then one sweep tries for a loss, and wide beams for the other wins.
class Widths {
 public:
  // After a beam that came close to a win, the first wide beam goes before the sweep.
  std::size_t next(bool came_close) {
    constexpr std::size_t widest_narrow = 1 << 16;
    constexpr std::size_t first_wide = 1 << 18;
    constexpr std::size_t widest = 1 << 21;
    if (!swept_ && width_ >= (came_close ? first_wide : widest_narrow)) {
      swept_ = true;
      return BeamSearch::no_width;
    }
    return width_ = std::min(width_ * (width_ < first_wide ? 4 : 2), widest);
  }

 private:
  std::size_t width_ = 1 << 8;
  bool swept_ = false;
};

}  // namespace

std::optional<std::vector<Pair>> find_win_by_turns(const Layout& start, Budget& budget) {
  constexpr int memory_parts = 16;  // the depth-first search gets one
  constexpr std::uint64_t least_nodes = 100'000;
  constexpr std::uint64_t beam_nodes_a_node = 64;
  const std::uint64_t& nodes = budget.progress().nodes;
  OrderSearch orders(start, budget, DeadParts::Effort::sparing, memory_parts);
  std::unique_ptr<BeamSearch> beam;
  std::uint64_t beam_nodes = 0;
  int round = 0;
  for (Widths widths;;) {
    for (const auto end = nodes + least_nodes + beam_nodes / beam_nodes_a_node; nodes < end;) {
      if (const auto won = orders.attempt(round++))
        return *won ? std::optional(orders.line()) : std::nullopt;
    }
    if (!beam) {
      // Half a part is left for buffers and scores.
      const std::size_t part = budget.table_bytes(DeadEnds::default_mib) / memory_parts;
      beam = std::make_unique<BeamSearch>(start, budget, part * (memory_parts - 1) - part / 2);
    }
    const std::uint64_t before = nodes;
    const bool came_close = 2 * beam->depth() >= start.tiles() * 3 / 4;
    if (const auto won = beam->run(widths.next(came_close)))
      return *won ? std::optional(beam->line()) : std::nullopt;
    beam_nodes = nodes - before;
  }
}

}  // namespace myosu::shisen
