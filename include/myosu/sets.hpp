// Disjoint sets: merge sets and ask whether two elements share one.
// Every function throws Error on invalid input.
#pragma once

#include <iosfwd>
#include <myosu/common.hpp>
#include <string_view>

namespace myosu::sets {

inline constexpr int max_element = 200'000'000;

struct Operation {
  bool query = false;  ///< false merges the sets of `a` and `b`
  int a = 0;
  int b = 0;
};

struct Script {
  int n = 0;  ///< the elements are 0 to n
  std::vector<Operation> operations;
};

/// Reads the judge's text or a JSON object.
Script parse(std::string_view text);

/// One answer for each query. Takes 4 bytes an element and nearly constant time an operation.
std::vector<bool> solve(const Script& script, const Limits& limits = {});
/// Turns the judge's input into the judge's output without storing the operations.
/// The answers before a bad line are written before Error is thrown.
void solve(std::istream& in, std::ostream& out, const Limits& limits = {});
Explanation explain(const Script& script, Language language, const Limits& limits = {});
/// About half of the queries are answered YES.
Script generate(int n, int operations, std::uint64_t seed);

}  // namespace myosu::sets
