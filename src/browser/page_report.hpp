// A report as the page shows it. web/page/check/report.ts has its shape.
#pragma once

#include "check/report/report.hpp"
#include "core/json_writer.hpp"

namespace myosu::check {

/// In both languages, so that the page can change its own.
void write_sentence(std::string_view key, const Sentence& sentence, JsonWriter& out);
/// `compiled`: the program is in C or C++.
std::string page_report(const Report& report, bool compiled);

}  // namespace myosu::check
