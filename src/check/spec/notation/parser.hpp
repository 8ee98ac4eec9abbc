// Reads a format file. docs/format.md describes the notation.
#pragma once

#include "check/spec/model/format.hpp"
#include "messages/sentence.hpp"

namespace myosu::format {

/// Throws Error with the line of a mistake, and what might mend it.
Format parse_format(std::string_view name, std::string_view text);
/// The same without `settle_bounds`, so that more can be added.
Format parse_unsettled(std::string_view name, std::string_view text);

/// For a file that a user has written. Throws Error for a bound that seems to have lost its
/// exponent, and returns notes on those that may have.
std::vector<Sentence> lost_exponents(const Format& format);

}  // namespace myosu::format
