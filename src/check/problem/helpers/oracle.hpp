// Says whether an input is legal, and what its answer is.
#pragma once

#include <atomic>
#include <mutex>

#include "check/engine/problem.hpp"
#include "check/problem/helpers/helper.hpp"
#include "check/spec/shrink/text_model.hpp"
#include "check/statement/reading.hpp"

namespace myosu::problems {

/// Any of these may be missing.
struct JudgeTools {
  std::vector<std::shared_ptr<const Helper>> references;  ///< the first one answers
  std::shared_ptr<const Helper> validator;
  std::shared_ptr<const format::Format> format;
  /// Of the statement, the likeliest first. They serve where there is no format file or generator.
  std::vector<statement::Reading> readings;
  std::optional<check::Signature> signature;
  /// Whether an output is as good as a case's answer.
  check::Checker agrees;
  /// The judge has accepted the first reference, so it is no brute force.
  bool reference_is_fast = false;
};

/// Called from several threads at once.
class Oracle : public JudgeTools {
 public:
  explicit Oracle(JudgeTools tools) : JudgeTools(std::move(tools)) {}

  [[nodiscard]] format::InputKind input_kind() const {
    return {signature.has_value(), validator || format};
  }
  /// Null for standard input.
  [[nodiscard]] const check::Signature* called() const { return signature ? &*signature : nullptr; }
  /// The one spelling of an input. Throws Error if it is no argument list where one is due.
  [[nodiscard]] std::string normalized(const std::string& text) const;
  [[nodiscard]] std::optional<Sentence> formats_objection(const std::string& input) const;
  /// What the validator says, if it rejects the input. Blames it if it hangs or crashes.
  [[nodiscard]] std::optional<std::string> objection_to(const std::string& input,
                                                        const check::Worker& worker) const;
  /// For an input that was made here: one that breaks the validator is taken for illegal.
  [[nodiscard]] bool validates(const std::string& input, const check::Worker& worker) const;

  /// The answer is in `out`, and there is one if the outcome is clean.
  [[nodiscard]] check::Outcome ask(const Helper& reference, const std::string& input,
                                   const check::Worker& worker, double seconds) const;
  /// The same of the first reference, whose times are noted.
  check::Outcome ask(const std::string& input, const check::Worker& worker, double seconds);
  /// Blames the reference if it fails. With no reference, the case has no answer.
  check::Case answered(const std::string& input, const check::Worker& worker);
  /// Whether all further references give the case's answer.
  bool undisputed(const check::Case& test, const check::Worker& worker);
  /// Ample for any input no harder than those that the reference has answered.
  double patience();

 private:
  [[nodiscard]] bool is_yes(const check::Outcome& validated) const;

  mutable std::atomic<bool> exits_zero_ = false;  // the validator has, so it is not one of Kattis's
  std::mutex mutex_;
  double slowest_ = 0;
};

}  // namespace myosu::problems
