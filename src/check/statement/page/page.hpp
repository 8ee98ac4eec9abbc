// A problem's page, cut into its parts.
#pragma once

#include <optional>

#include "check/input/text.hpp"

namespace myosu::statement {

struct Sample {
  std::string input;
  std::string output;
  bool unsure = false;  ///< the page does not show where its input or its output ends
};

struct Page {
  std::string judge;  ///< empty for an unknown site
  std::optional<double> seconds;
  std::optional<std::int64_t> memory_mib;
  std::optional<double> tolerance;
  bool any_answer = false;
  bool interactive = false;

  std::string story, input, limits, output;
  std::vector<Sample> samples;
  /// Samples whose output follows their input with nothing between, as Kattis's are copied.
  check::Strings joined_samples;
  bool shortened_samples = false;  ///< there were some that end in dots
  bool calls = false;              ///< the samples are arguments of a function
  check::Strings arguments;        ///< their names

  [[nodiscard]] bool has_statement() const {
    return !check::is_blank(input) || !check::is_blank(limits) || !samples.empty() ||
           !joined_samples.empty();
  }
};

/// `text` is copied text or HTML, in UTF-8.
Page split_page(std::string_view text);

/// The steps of that.
void add_sample(const std::vector<std::string_view>& input,
                const std::vector<std::string_view>& output, bool closed, Page& page);
void add_table_samples(const std::vector<std::string_view>& lines, Page& page);
void add_labelled_sample(const std::vector<std::string_view>& lines, Page& page);
void add_judges_rules(std::string_view text, Page& page);

std::string_view trimmed(std::string_view line);
std::string lower_case(std::string_view text);

}  // namespace myosu::statement
