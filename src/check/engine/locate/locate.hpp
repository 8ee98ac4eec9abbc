// Says where in the source a fault is, and looks for an edit that removes it.
#pragma once

#include "check/engine/check.hpp"

namespace myosu::check {

/// Adds the suspects to a result that has a fault, and a fix if the settings ask for one. It starts
/// no step once `out_of_time`.
void locate_fault(const Context& context, const Subject& subject, LocalFileRunner& program,
                  const Settings& settings, const Deadline& out_of_time, Result& result);

}  // namespace myosu::check
