#include "cli/commands.hpp"
#include "cli/terminal.hpp"

namespace myosu::cli {

int solve(const Game& game, const Options& options) {
  if (options.batch) return solve_batch(game, options);
  if (options.json) {
    const auto position = read_position(game, options);
    Budget budget(options.limits);
    const api::Reply reply = api::solve(game, *position, budget);
    if (reply.gave_up) throw GaveUp(*reply.gave_up);
    print(reply.json);
    print("\n");
  } else if (game.stream != nullptr) {
    Scanner in(open_input(options.file));
    game.stream(in, options.limits, print);
  } else {
    print(read_position(game, options)->judge_output(options.limits));
  }
  return answered;
}

}  // namespace myosu::cli
