// Scripts that complete the command line in a shell.
#pragma once

#include <string>
#include <vector>

namespace myosu::cli {

/// Words stand between spaces.
struct Completions {
  struct Option {
    std::string name;  ///< without its dashes
    std::string about;
    bool takes_value = false;
    std::string words;  ///< its values, if they are few
  };

  std::string name;
  std::string about;
  std::vector<Option> options;
  std::string words;  ///< that may stand as its arguments, besides files
  std::vector<Completions> commands;
};

/// For bash, zsh or fish.
std::string completion_script(const std::string& shell, const Completions& root);

}  // namespace myosu::cli
