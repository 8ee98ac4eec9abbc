// All that the engine knows of a problem: where cases come from, what judges an output, and the
// model of its input. Functions that take a Worker are called from several threads at once.
#pragma once

#include <memory>

#include "check/engine/runner.hpp"
#include "check/input/comparison.hpp"
#include "check/input/input_model.hpp"
#include "check/input/signature.hpp"

namespace myosu::check {

struct Drawn {
  /// Why there is no case to run.
  enum class Dropped : std::uint8_t { no, repeat, refused };

  Case test;
  Family family;  ///< optional; otherwise the model's first axis serves
  Dropped dropped = Dropped::no;
};

enum class Origin : std::uint8_t {
  supplied,
  traps,
  tiny,
  random,
  worst,
  generated,
  guessed,
  grown,
  remembered
};

/// A run of cases. It ends with its cases, or when the share `until` of the budget is spent.
struct Stage {
  /// As `until`: every case runs, whatever the budget.
  static constexpr double whole = forever;

  Origin origin = Origin::supplied;
  std::size_t count = 0;
  double until = 1;
  std::function<Drawn(std::size_t, const Worker&)> draw;
  bool small = true;  ///< cheap enough to run in hundreds
  /// If it is set, it runs first, outside the budget, and gives the count. It is to cut short what
  /// it learns at the deadline.
  std::function<std::size_t(Scheduler&, const Deadline&)> prepare;
};

/// How much of what a format allows the cases have covered.
struct Reach {
  bool every_input = false;
  bool largest_missing = false;
  Strings bounds_missing;  ///< such as "N = 1"
  std::string assumed;     ///< that format, as a file
};

/// Each of these throws HelperError if a helper is broken.
class CaseSource {
 public:
  virtual ~CaseSource() = default;

  /// The supplied cases come first.
  virtual std::vector<Stage> stages(std::uint64_t seed) = 0;
  /// An input from the user, with its answer. Throws Error if it is illegal.
  virtual Case parse_case(const std::string& text, const Worker& worker) = 0;
  /// An input made by shrinking, with its answer, if it is legal.
  virtual std::optional<Case> try_make_case(const std::string& input, const Worker& worker) = 0;
  /// The same without the answer.
  virtual bool is_legal(const std::string& input, const Worker& worker) {
    return try_make_case(input, worker).has_value();
  }
  /// The tests that are too costly for every case, for one that the program fails.
  virtual bool trusts(const Case& /*test*/, const Worker& /*worker*/) { return true; }
  /// Of the cases that the stages have given so far.
  [[nodiscard]] virtual Reach reach() const { return {}; }
  /// Of the cases that `try_make_case` gives.
  [[nodiscard]] virtual Provenance provenance_of_edits() const { return Provenance::legal; }
  /// For a failing input that has no model of its own. Null if the problem's model serves. It makes
  /// no examples to learn from once `stop`.
  virtual std::shared_ptr<const InputModel> model_for(const std::string& /*input*/,
                                                      Scheduler& /*scheduler*/,
                                                      const Deadline& /*stop*/) {
    return nullptr;
  }
};

/// Takes the place of the comparison where several answers are right.
using Checker = std::function<bool(const Case&, const std::string& actual, const Worker&)>;

/// A model of one wrong idea.
struct Mistake {
  /// What a model returns where the program would crash.
  static constexpr std::string_view crash = "<crash>";

  Phrase idea;
  Phrase flaw;
  /// Its output, or nothing where the input is too big for it.
  std::function<std::optional<std::string>(const std::string&)> output;
};

/// What judges an output.
struct OutputRules {
  Comparison comparison;
  Checker checker;
  /// A `solution()` that returns one word is answered without quotes.
  bool bare_word = false;
  bool stale_state_fails = false;  ///< or is only a warning
  bool spacing_may_count = true;

  [[nodiscard]] bool accepts(const Case& test, const std::string& actual,
                             const Worker& worker) const;
};

/// How far a wrong answer can show.
enum class Answers : std::uint8_t {
  compared,
  only_supplied,  ///< there is no reference
  several,        ///< there is no checker, so only what all right answers share is compared
};

struct Problem {
  std::shared_ptr<CaseSource> cases;
  OutputRules output;
  std::shared_ptr<const InputModel> model;

  RunLimits limits;
  std::optional<Signature> signature;  ///< unless programs read standard input
  bool has_input = true;
  Answers answers{};
  std::vector<Mistake> mistakes;
};

}  // namespace myosu::check
