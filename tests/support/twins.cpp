#include "support/twins.hpp"

#include "naive/naive.hpp"

std::string twin_output(std::string_view game, const std::string& input) {
  using namespace myosu;
  if (game == "coin") return std::to_string(naive::coin(coin::parse(input))) + "\n";
  if (game == "platforms") return std::to_string(naive::platforms(platforms::parse(input))) + "\n";
  if (game == "shisen") return naive::shisen(shisen::parse(input)) + "\n";
  std::string output;
  for (const bool together : naive::sets(sets::parse(input))) output += together ? "YES\n" : "NO\n";
  return output;
}
