// A report as the page shows it.
#pragma once

#include "check/report/report.hpp"

namespace myosu::page {

struct Setting {
  bool browsers_compiler = false;  ///< has built the program, and not one like a judge's
  std::string format_file;         ///< empty unless the user gave one
};

std::string page_report(const check::Report& report, const Setting& setting);

}  // namespace myosu::page
