#include "games/shisen/turns.hpp"

#include "games/shisen/beam.hpp"
#include "games/shisen/ordering.hpp"

namespace myosu::shisen {
namespace {

// Narrow beams find most wins. Then one sweep tries for a loss, and wide beams for the other wins.
std::size_t width_of(std::size_t turn) {
  static constexpr std::array<std::size_t, 9> widths{
      1 << 10, 1 << 12, 1 << 14, 1 << 16, BeamSearch::no_width, 1 << 18, 1 << 19, 1 << 20, 1 << 21};
  return widths[std::min(turn, widths.size() - 1)];
}

}  // namespace

std::optional<std::vector<Pair>> find_win_by_turns(const Layout& start, Budget& budget) {
  constexpr int memory_parts = 16;  // the depth-first search gets one
  constexpr std::uint64_t least_nodes = 100'000;
  constexpr std::uint64_t beam_nodes_a_node = 32;
  const std::uint64_t& nodes = budget.progress().nodes;
  OrderSearch orders(start, budget, DeadParts::Effort::sparing, memory_parts);
  std::unique_ptr<BeamSearch> beam;
  std::uint64_t beam_nodes = 0;
  int round = 0;
  for (std::size_t turn = 0;; ++turn) {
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
    if (const auto won = beam->run(width_of(turn)))
      return *won ? std::optional(beam->line()) : std::nullopt;
    beam_nodes = nodes - before;
  }
}

}  // namespace myosu::shisen
