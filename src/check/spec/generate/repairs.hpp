// What is put right after all rows of a scope are made: order, cycles, symmetry and counts.
#pragma once

#include "check/spec/model/cursor.hpp"
#include "core/random.hpp"

namespace myosu::format {

/// The cursor stands just after those rows. What cannot be repaired is left for the final check.
void repair_rows(Cursor& cursor, int scope, Random& random);

}  // namespace myosu::format
