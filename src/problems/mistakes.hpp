// Small models of the wrong ideas that learners have about each game.
#pragma once

#include "check/problem.hpp"

namespace myosu::problems {

std::vector<check::Mistake> coin_mistakes();
std::vector<check::Mistake> sets_mistakes();
std::vector<check::Mistake> platforms_mistakes();
std::vector<check::Mistake> shisen_mistakes();

}  // namespace myosu::problems
