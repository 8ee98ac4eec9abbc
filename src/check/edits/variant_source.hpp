// Rewrites a source so that one build holds many edits of it (mutant schemata). The program reads
// the number of its variant and its most steps from a file.
#pragma once

#include <map>

#include "check/edits/statements.hpp"
#include "check/engine/locate/edit.hpp"

namespace myosu::edits {

using check::Edit;

inline constexpr std::string_view variant_file = "myosu_variant";
/// The mark of a run that has used up its steps. Any other is the number of a line.
inline constexpr int out_of_steps = 0;

/// How many bytes of code it adds to a shared build. Nothing if it needs a build of its own.
std::optional<std::size_t> shared_size(const Tree& tree, const Edit& edit);

struct VariantSource {
  std::string text;
  /// The edits that an error on each line of it speaks against, by their indices.
  std::multimap<int, std::size_t> edits_by_line;
};

VariantSource with_variants(const Tree& tree, const std::vector<Edit>& edits);
/// A build that tells which lines run, but for those in `left_out`. It keeps its line numbers.
std::string with_traced_lines(const Tree& tree, const std::set<int>& left_out);

std::string with_edit(const Tree& tree, const Edit& edit);

}  // namespace myosu::edits
