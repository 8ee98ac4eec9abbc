// Calling `solution()`: the files in harness/, and the forms in which arguments reach them.
#pragma once

#include "check/source.hpp"

namespace myosu::check {

/// A file of harness/, which the build embeds.
std::string_view harness_file(std::string_view name);

/// What follows a C or C++ source so that the runtime can call it with `arity` arguments.
std::string glue_for(const Source& source, std::size_t arity);

struct Case {
  std::string input;
  std::string expected;
};

/// The calls file. Python and JavaScript get a JSON list a line. The typed languages get, for each
/// call, the number of arguments, the rows and columns of the expected result (a C array does not
/// know its own), and then values: a list or a string is its length followed by its content.
std::string encode_calls(const std::vector<Case>& calls, Tongue tongue);

}  // namespace myosu::check
