// Changes to an input's rows. They need not leave it legal: it becomes the builder's model.
#pragma once

#include "check/spec/model/format.hpp"
#include "core/random.hpp"

namespace myosu::format {

std::size_t count_cells(const Data& data);

/// The variables whose value says how many rows one or more scopes have.
std::vector<int> counters_of(const Format& format);
/// Drops the rows `from` to `to` of all that a counter counts, in the row that holds `slot`. Values
/// that point into those rows move with them, if they are to.
void drop_rows(const Format& format, int counter, Data* slot, std::int64_t from, std::int64_t to,
               bool move_indices = true);
/// Numbers the vertices that are in use from the lowest up, and counts no others.
void renumber(const Format& format, int counter, Data* slot);
/// Drops, repeats or swaps some rows. False if there are none.
bool reshape_at_random(const Format& format, Data& input, Random& random);

}  // namespace myosu::format
