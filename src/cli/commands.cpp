#include "cli/commands.hpp"

#include "cli/terminal.hpp"
#include "messages/cli.hpp"

namespace myosu::cli {

int run_on_game(int (*command)(const Game&, const Options&), Options options) {
  const Game& game = api::game_named(options.game);
  api::check_flags(game, options.rules);
  const StatusLine status;
  if (StatusLine::visible() && !options.batch) {
    options.limits.on_progress = [&](const Progress& progress) {
      const std::string millions = decimal(static_cast<double>(progress.nodes) / 1e6, 1);
      if (progress.seconds >= 0.3) {
        StatusLine::show(say(msg::searching, decimal(progress.seconds, 1), millions,
                             api::proved_so_far(progress))
                             .in(options.language));
      }
      return true;
    };
  }
  try {
    return command(game, options);
  } catch (const GaveUp& reason) {
    if (options.json) print(api::unanswered(game, reason).json + "\n");
    const Sentence proved = api::proved_so_far(reason.progress());
    print_error(
        proved.empty() ? to_sentence(reason) : say(msg::gave_up_with, to_sentence(reason), proved),
        options.language);
    return gave_up;
  }
}

std::unique_ptr<Position> read_position(const Game& game, const Options& options) {
  Scanner in(open_input(options.file));
  return game.read(in, options.rules);
}

}  // namespace myosu::cli
