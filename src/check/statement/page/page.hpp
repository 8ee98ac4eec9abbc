// A problem's page, cut into its parts.
#pragma once

#include <map>
#include <optional>
#include <set>

#include "check/engine/local_file.hpp"
#include "check/input/shared_parts.hpp"
#include "check/input/signature.hpp"

namespace myosu::statement {

using check::lower_case;
using check::trimmed;

struct Sample {
  std::string input;
  std::string output;
  bool unsure = false;  ///< the page does not show where its input or its output ends
};

struct Page {
  std::string judge;              ///< empty for an unknown site
  std::optional<double> seconds;  ///< the longest, if languages have their own
  std::map<std::string, double> seconds_by_language;
  std::optional<std::int64_t> memory_mib;
  std::optional<double> tolerance;
  bool any_answer = false;
  bool any_order = false;
  bool any_case = false;
  bool interactive = false;
  bool is_query = false;  ///< in SQL, pandas or a shell
  check::LocalFiles files;

  std::string story, input, limits, output;
  std::string explanations;  ///< of the examples of a function
  std::vector<Sample> samples;
  /// Samples whose output follows their input with nothing between, as Kattis's are copied.
  check::Strings joined_samples;
  bool shortened_samples = false;  ///< there were some that end in dots
  bool calls = false;              ///< the samples are arguments of a function
  check::Strings arguments;        ///< their names
  /// The words that stand before a bracket, as in the code that LeetCode shows beside a problem.
  std::set<std::string> function_names;

  [[nodiscard]] bool has_statement() const {
    return !check::is_blank(input) || !check::is_blank(limits) || !samples.empty() ||
           !joined_samples.empty();
  }
};

/// `text` is copied text or HTML, in UTF-8.
Page split_page(std::string_view text);

/// For a page of calls, which has these samples. What is `known` from the programs outranks it.
/// Throws Error if the first sample is no list of arguments.
check::Signature signature_on(const Page& page, const check::Strings& samples,
                              const check::Signature* known);
/// For a page that accepts any answer, as far as the samples' `answers` bear it out.
check::SharedParts shared_parts_of(const Page& page, const check::Strings& answers);

/// The steps of `split_page`.
void add_sample(const std::vector<std::string_view>& input,
                const std::vector<std::string_view>& output, bool closed, Page& page);
void add_table_samples(const std::vector<std::string_view>& lines, Page& page);
void add_labelled_sample(const std::vector<std::string_view>& lines, Page& page);
void add_judges_rules(std::string_view text, Page& page);
void add_answer_rules(Page& page);

}  // namespace myosu::statement
