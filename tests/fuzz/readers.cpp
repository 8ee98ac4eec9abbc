// Gives the same bytes to every reader, whole and in pieces. Each must accept or throw Error, do
// the same both ways, and read back what it writes.
#include <algorithm>
#include <cstdlib>

#include "api/api.hpp"

namespace {

using namespace myosu;

std::string outcome(const Game& game, const RuleFlags& flags, Scanner& in, bool explain) {
  try {
    const auto position = game.read(in, flags);
    if (explain) to_text(position->explain({.seconds = 0.02, .memory_mib = 1}), {});
    return json_object([&](JsonWriter& out) { position->write(out); });
  } catch (const GaveUp&) {
    return {};
  } catch (const Error& error) {
    return error.what();
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  for (const Game* game : api::all_games()) {
    for (const RuleFlags& flags : {RuleFlags{}, RuleFlags{.rules = "classic"}}) {
      if (flags.rules && !game->has_rule_flags) continue;
      Scanner whole(text);
      Scanner pieces([rest = text](char* buffer, std::size_t /*room*/) mutable {
        const std::size_t count = rest.copy(buffer, 3);
        rest.remove_prefix(count);
        return count;
      });
      const std::string result = outcome(*game, flags, whole, false);
      if (outcome(*game, flags, pieces, false) != result) std::abort();
      if (!result.starts_with('{')) continue;
      Scanner again(result);
      // Sets can claim a gigabyte, which the sanitizer would touch.
      const std::string second =
          outcome(*game, flags, again, game->name != "sets" || result.find(',') < 11);
      if (!second.empty() && second != result) std::abort();
    }
  }
  return 0;
}
