// A saved page as the text that it shows.
#pragma once

#include <string>
#include <string_view>

namespace myosu::statement {

/// Between two cells of a table that hold a sample's input and output.
inline constexpr std::string_view cell_break = "\t";

bool is_html(std::string_view text);
/// Exponents and subscripts come out as in TeX, and tabs part the cells of a row. The time is
/// linear, however the tags nest.
std::string text_of_html(std::string_view html);

}  // namespace myosu::statement
