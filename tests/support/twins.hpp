#pragma once

#include <string>
#include <string_view>

/// What the judge expects for an input of a game, by the game's naive twin.
std::string twin_output(std::string_view game, const std::string& input);
