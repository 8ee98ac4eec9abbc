// Parts of a Format, as a format file would say them.
#pragma once

#include "check/spec/model/format.hpp"

namespace myosu::format {

/// In the order of Trait::Kind.
inline constexpr std::array trait_names{"distinct",  "permutation",  "sorted", "descending",
                                        "tree",      "connected",    "simple", "acyclic",
                                        "symmetric", "zero diagonal"};

std::string quoted_word(std::string word);
/// `letters` are ascending.
std::string alphabet_notation(const std::u32string& letters);
std::string to_notation(const Format& format, const Expression& expression);
std::string to_notation(const Format& format, const Condition& condition);
std::string to_notation(const Format& format, const Trait& trait);

}  // namespace myosu::format
