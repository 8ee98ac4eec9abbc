// Measures what each line costs. A mark before each statement reads the clock, and gives the time
// since the last mark to that one's line. So a library call counts for the line that makes it.
//
// The program reads two numbers from the variant file: 1 for memory or else 0, and how many
// microseconds or kibibytes lie between its reports. It ends after the fifth. On standard error,
// each is a line "@myosu-costs LINE COUNT COST ... ." with a dot at its end. A line's first two
// runs are also marks.
#pragma once

#include <map>
#include <set>

#include "check/edits/statements.hpp"
#include "check/engine/locate/hot_spot.hpp"

namespace myosu::edits {

/// It keeps its line numbers, and has no marks on the lines of `left_out`. C and C++ also need
/// c/profile.c.
std::string with_profile(const Tree& tree, const std::set<int>& left_out);

struct Cost {
  std::int64_t count = 0;
  double amount = 0;  ///< in nanoseconds or kibibytes
};
/// By line. Line 0 is marks with nothing between them, which shows what a mark itself costs.
using Costs = std::map<int, Cost>;

struct Profile {
  std::vector<Costs> reports;  ///< each counts from the start
  int last_new_line = 0;       ///< if it was stopped after a line's first mark
};
/// `stopped`: the run did not come to its own end.
Profile profile_in(std::string_view standard_error, bool stopped);

std::optional<check::HotSpot> hot_spot_of(const Tree& tree, const Profile& profile,
                                          check::Resource resource);
/// For a line of which each run takes long.
std::optional<check::Trap> trap_on(const Tree& tree, int line);

}  // namespace myosu::edits
