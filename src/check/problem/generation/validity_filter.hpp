// Signals that a guessed input is illegal, nearly all of them in how the reference behaves.
#pragma once

#include <set>

#include "check/problem/generation/instrumentation.hpp"
#include "check/problem/helpers/oracle.hpp"

namespace myosu::problems {

class ValidityFilter {
 public:
  /// A signal that also fires on a sample is ignored, since the samples are legal.
  ValidityFilter(Oracle& oracle, const Instrumentation& instrumentation,
                 const check::Strings& samples, const check::Worker& worker);

  /// For a case with the reference's answer. Called from several threads at once.
  [[nodiscard]] bool passes(const check::Case& test, const check::Worker& worker) const {
    return (signals(test, telling_, worker) & telling_) == 0;
  }
  [[nodiscard]] bool passes(const std::string& input, const check::Worker& worker) const;

 private:
  enum Signal : std::uint16_t {
    no_output = 1,
    no_number = 2,  ///< nan or inf
    undefined = 4,  ///< a sanitizer trips, or another build gives another answer
    unread = 8,
    last_line_unneeded = 16,  ///< it does not crash without that, so it may never read it
    reads_on = 32,            ///< more input would change the answer
    sentinel = 64,            ///< a number that stands for infinity: its search found nothing
    negative = 128,           ///< a negative answer, where the input has no minus sign
    odd_marks = 256,          ///< sentences with their punctuation where no sample has it
  };
  /// It may stop at the first of `wanted`, unless that is all of them.
  [[nodiscard]] unsigned signals(const check::Case& test, unsigned wanted,
                                 const check::Worker& worker) const;

  Oracle& oracle_;
  std::shared_ptr<const Helper> careful_;
  check::Strings infinities_;
  bool means_minus_one_;  // as its word for "none"
  std::set<std::string> mark_pairs_;
  unsigned telling_ = ~0U;
};

using Legality = std::function<bool(const std::string&, const check::Worker&)>;

/// The draft whose cases are most often legal, also when they stray from the samples.
format::Draft likeliest(const std::vector<format::Draft>& drafts, const Legality& legal,
                        check::Scheduler& scheduler, const check::Deadline& late);
/// The same, as an index. The first stands unless another does far better.
std::size_t likeliest(const std::vector<statement::Reading>& readings, const Legality& legal,
                      check::Scheduler& scheduler, const check::Deadline& late);

}  // namespace myosu::problems
