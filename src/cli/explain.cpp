#include "cli/commands.hpp"
#include "cli/terminal.hpp"

namespace myosu::cli {

int explain(const Game& game, const Options& options) {
  const render::Story story = read_position(game, options)->explain(options.limits);
  if (options.svg) write_file(*options.svg, to_svg(story, options.language));
  print(options.json ? api::explain(game, story, options.language).json + "\n"
                     : to_text(story, output_style(options.language)));
  return answered;
}

}  // namespace myosu::cli
