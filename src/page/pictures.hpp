// The grids, graphs and trees in a counterexample, as data for the page to draw.
#pragma once

#include "check/report/report.hpp"
#include "page/json.hpp"

namespace myosu::page {

/// Only those that are small enough to see. `format_file` is empty unless the user gave one.
void write_pictures(const check::Report& report, const std::string& format_file, JsonWriter& out);

}  // namespace myosu::page
