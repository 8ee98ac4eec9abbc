// The list of games.
#pragma once

#include <string>
#include <vector>

namespace myosu {

struct GameInfo {
  std::string name;
  std::vector<std::string> aliases;
  std::string title;
};

std::vector<GameInfo> games();

}  // namespace myosu
