// What is kept of one output of a program.
#pragma once

#include "check/engine/runner.hpp"

namespace myosu::check {

struct Capture {
  static constexpr std::size_t glimpse = 8192;

  void add(std::string_view more) {
    constexpr std::string_view gap = "\n…\n";
    text.append(more);
    bytes += more.size();
    if (only_ends && text.size() > 2 * glimpse + gap.size())
      text.replace(glimpse, text.size() - 2 * glimpse, gap);
  }
  /// Of a run that was stopped, only the start.
  std::string take(Ending ending) {
    return only_ends || ending == Ending::exited ? std::move(text) : text.substr(0, glimpse);
  }

  bool only_ends = false;  ///< a glimpse of each, as for standard error
  std::string text;
  std::size_t bytes = 0;
};

}  // namespace myosu::check
