// The files through which a harness gets its calls and gives its results. Results go to a file, so
// that prints inside `solution()` do no harm, as at the judge.
#pragma once

#include "check/languages/build.hpp"

namespace myosu::check {

inline constexpr const char* calls_file = "../calls";
inline constexpr const char* results_file = "myosu_results";

/// What a harness writes after a call.
enum class Shown : std::uint8_t { result, first_argument, both };
/// For a program that is called.
Shown shown_by(const BuildOptions& options);

/// In the JSON form each line is `{"show", "arguments"}`, or `{"methods", "arguments"}` for a
/// design. Nodes are `{"list": [...]}`, `{"tree": [...]}` or `{"node": VALUE}`.
///
/// In the typed form each case starts with `shown` and the shape of the expected result, since a C
/// array does not know its own: its length, how many rows it has, and the length of each. Then come
/// the number of calls and, for each, its name and its arguments. A list or a string is its length
/// followed by its content, and one node of a tree is -1 and its value.
std::string encode_calls(std::span<const Case> calls, const Signature& signature, CallForm form,
                         Shown shown);
/// A JSON value a line, each as the judge would show it. A line that was cut short is left out.
Strings decode_results(std::string_view file, std::span<const Case> calls,
                       const Signature& signature, Shown shown);

}  // namespace myosu::check
