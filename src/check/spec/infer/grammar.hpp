// Which lines of a contest input belong together, inferred from samples.
//
// An input is a row of parts. A part is one line, or as many lines as an earlier number says. The
// parts from some point on may repeat as test cases, a counted number of times or to the end.
#pragma once

#include <set>

#include "check/input/node.hpp"

namespace myosu::structure {

struct StatedLayout;

struct Grammar {
  /// Token `position` of the one-line part `part`, times `factor`, plus `offset`. With a factor of
  /// 0 it is a constant.
  struct Count {
    enum class Join : std::uint8_t { none, plus, times };
    int part = 0;
    int position = 0;
    int offset = 0;
    int factor = 1;
    Join join{};  ///< the token first takes in the later token `other` of its line
    int other = 0;

    bool operator==(const Count&) const = default;
  };
  struct Part {
    enum class Lines : std::uint8_t { one, counted, rest };
    Lines lines = Lines::one;
    Count count;
    /// How many tokens of each line stand for themselves. Any others form a list.
    std::size_t fixed = SIZE_MAX;
  };

  std::vector<Part> parts;
  std::optional<std::size_t> first_repeated;
  std::optional<Count> repeats;
  bool closing_line = false;  ///< the last line is a constant, such as "0 0"

  /// The simplest few that fit all samples. At worst that is "any lines". One last line such as "0
  /// 0" is enough to suspect a closing line.
  static std::vector<Grammar> readings(const std::vector<std::string>& samples, std::size_t most,
                                       const StatedLayout* stated = nullptr);
  [[nodiscard]] std::optional<Node> parse(const std::string& text) const;
};

/// What a statement adds to the usual grammars.
struct StatedLayout {
  std::vector<Grammar::Count> counts;  ///< of lines, such as 3N or M + K, tried on every token
  bool closing_line = false;
  std::set<std::string> words;  ///< that the limits of a function spell out
};

/// Such as "0 0", "-1" and "#".
bool looks_closing(std::string_view line);

}  // namespace myosu::structure
