#include "check/input/text.hpp"
#include "cli/commands.hpp"
#include "cli/output_files.hpp"
#include "messages/cli.hpp"

namespace myosu::cli {

int explain(const Game& game, const Options& options) {
  // With `--svg board.txt` the user has most likely left out the picture's name.
  if (options.svg && has_content(*options.svg) && !check::contains(read_file(*options.svg), "<svg"))
    fail(say(msg::not_a_picture, printable(*options.svg)));
  const render::Story story = read_position(game, options)->explain(options.limits);
  if (options.svg)
    OutputFiles(options.language).save_named(*options.svg, to_svg(story, options.language));
  print(options.json ? api::explain(game, story, options.language).json + "\n"
                     : to_text(story, output_style(options.language)));
  return answered;
}

}  // namespace myosu::cli
