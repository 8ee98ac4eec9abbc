// The files through which a harness gets its calls and gives its results. Results go to a file, so
// that prints inside `solution()` do no harm, as at the judge.
#pragma once

#include "check/languages/language.hpp"

namespace myosu::check {

inline constexpr const char* calls_file = "../calls";
inline constexpr const char* results_file = "myosu_results";

/// In the typed form each call is the number of arguments, the rows and columns of the expected
/// result (a C array does not know its own), and then the values. A list or a string is its length
/// followed by its content.
std::string encode_calls(std::span<const Case> calls, CallForm form);
/// A JSON value a line, each in its one spelling. A line that was cut short is left out.
Strings decode_results(std::string_view file);

}  // namespace myosu::check
