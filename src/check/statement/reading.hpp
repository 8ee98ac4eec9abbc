// The format that a statement describes. docs/statement.md tells how it is read.
#pragma once

#include <myosu/common.hpp>

#include "check/spec/model/format.hpp"
#include "check/statement/page/page.hpp"

namespace myosu::statement {

struct Reading {
  struct Line {
    std::string notation;
    std::string words;  ///< of the statement
  };
  check::Strings layout;
  std::vector<Line> stated;
  check::Strings
      guessed;  ///< from the samples, where the statement is silent or was not understood
  check::Strings unread;
  format::Format format;
  double score = 0;  ///< how well the statement and the samples agree on it

  /// As a format file, with the statement's words as comments.
  [[nodiscard]] std::string file(Language language) const;
};

/// The likeliest few, the best first. All of `samples` fit each. Empty if their layout is not
/// found. `keywords` are the words that the reference spells out, and `known` is what the programs
/// show of the signature.
std::vector<Reading> readings_of(const Page& page, const check::Strings& samples,
                                 const check::Strings& keywords = {},
                                 const check::Signature* known = nullptr);
/// With other conditions in place of some, whose `words` are then empty. Throws Error if no input
/// keeps them, or a sample does not.
Reading mended(Reading reading, const std::map<std::string, std::string>& changes,
               const check::Strings& samples);
/// The sentences about the input, for a page that has no reading.
check::Strings input_sentences(const Page& page);

/// Turns its joined samples into samples, at the place that fits the statement best.
void split_joined_samples(Page& page);

}  // namespace myosu::statement
