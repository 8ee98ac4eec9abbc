#include "cli/commands.hpp"
#include "cli/terminal.hpp"

namespace myosu::cli {

int games(const Options& options) {
  std::string table;
  for (const Game* game : api::all_games()) {
    std::string line(game->name);
    line.resize(11, ' ');
    line += game->number;
    line.resize(18, ' ');
    table += line + Sentence(game->title).in(options.language) + "\n";
  }
  print(options.json ? api::list_games(options.language) + "\n" : table);
  return answered;
}

}  // namespace myosu::cli
