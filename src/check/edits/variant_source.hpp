// Rewrites a source so that one build holds many edits of it, or tells which lines run. The program
// reads the number of its variant and its most steps from a file.
#pragma once

#include <map>

#include "check/edits/mutations.hpp"

namespace myosu::edits {

inline constexpr std::string_view variant_file = "myosu_variant";
/// The mark of a run that has used up its steps. Any other is the number of a line.
inline constexpr int out_of_steps = 0;

/// Otherwise it needs a build of its own.
bool can_share_build(const Code& code, const Structure& structure, const Edit& edit);

struct VariantSource {
  std::string text;
  /// The edits that an error on each line of it speaks against, by their indices.
  std::multimap<int, std::size_t> edits_by_line;
};

VariantSource with_variants(const Code& code, const Structure& structure,
                            const std::vector<Edit>& edits);
std::string with_traced_lines(const Code& code, const Structure& structure);

}  // namespace myosu::edits
