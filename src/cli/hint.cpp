#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "messages/cli.hpp"

namespace myosu::cli {

int hint(const Game& game, const Options& options) {
  const auto [json, hints] = api::hint(game, *read_position(game, options), options.limits);
  const Sentence text = hints.lines.empty() && hints.all_listed ? msg::no_move_left
                                                                : join(hints.lines, "\n", SIZE_MAX);
  print((options.json ? json : text.in(options.language)) + "\n");
  if (hints.complete) return answered;
  print_error(hints.all_listed ? msg::some_undecided : msg::some_unlisted, options.language);
  return gave_up;
}

}  // namespace myosu::cli
