// All that `check` knows of a problem. A built-in game and a user's own parts both provide it.
#pragma once

#include "check/crew.hpp"
#include "check/harness.hpp"
#include "check/values.hpp"
#include "render/scene.hpp"

namespace myosu::check {

/// The same kind of input at a fraction, up to 1, of its size.
using Family = std::function<std::string(double)>;

struct Drawn {
  Case test;
  Family family;  ///< optional; otherwise the problem's `scaled` serves
};

/// A run of cases. It ends with its cases, or when the share `until` of the budget is spent.
struct Stage {
  std::size_t count = 0;
  double until = 1;
  std::function<Drawn(std::size_t, Worker&)> draw;
  bool small = true;  ///< cheap enough to run in hundreds
};

/// Simpler inputs, boldest first, each made only when needed. They may turn out illegal or empty.
using Steps = std::vector<std::function<std::string()>>;

/// A model of one wrong idea.
struct Mistake {
  /// What a model returns where the program would crash.
  static constexpr std::string_view crash = "<crash>";

  Phrase idea;
  Phrase flaw;
  /// Its output, or nothing where the input is too big for it.
  std::function<std::optional<std::string>(const std::string&)> output;
};

/// Functions that take a Worker are called from several threads at once.
class Problem {
 public:
  virtual ~Problem() = default;

  RunLimits limits;
  Comparison comparison;
  std::optional<std::size_t> arity;  ///< set if programs define `solution()`
  bool stale_state_fails = false;    ///< or is only a warning
  bool validates = true;
  std::vector<Mistake> mistakes;

  virtual std::vector<Stage> stages(std::uint64_t seed) = 0;
  /// An input from the user. Throws Error if it is illegal.
  virtual Case adopt(const std::string& text, Worker& worker) = 0;
  /// An input made by shrinking, with its answer, if it is legal.
  virtual std::optional<Case> admit(const std::string& input, Worker& worker) = 0;
  virtual bool accepts(const Case& test, const std::string& actual, Worker& /*worker*/) {
    return comparison.same(test.expected, actual);
  }
  /// A result of `solution()`, given as JSON, in the form that `expected` has.
  [[nodiscard]] virtual std::string result_text(std::string json) const { return json; }

  /// Called once with the failing case, before the functions below.
  virtual void study(const Case& /*failing*/, Crew& /*crew*/) {}
  [[nodiscard]] virtual std::size_t size(const std::string& input) const = 0;
  /// So small that even an exponential program would end.
  [[nodiscard]] virtual bool is_tiny(const std::string& input) const { return size(input) <= 16; }
  /// Ranks inputs of one size: less is easier to read.
  [[nodiscard]] virtual std::size_t clutter(const std::string& input) const { return input.size(); }
  [[nodiscard]] virtual Steps simpler(const std::string& input) const = 0;
  [[nodiscard]] virtual std::string scaled(const std::string& input, double fraction) const = 0;
  /// The `index`th guess at a small failing input, where stepping down from `best` has stuck.
  [[nodiscard]] virtual std::string guess(const std::string& best, std::size_t index) const = 0;

  [[nodiscard]] virtual std::optional<render::Story> explain(const std::string& /*input*/) const {
    return {};
  }
};

/// Calls `take(from, to)` for halves of 0 to `count`, then quarters and so on, down to single items
/// or to a few hundred pieces.
void for_each_chunk(std::size_t count, const auto& take) {
  for (std::size_t size = std::max<std::size_t>(count / 2, 1); size > 0 && count / size <= 512;
       size /= 2) {
    for (std::size_t to = count; to > 0; to -= std::min(to, size))
      take(to - std::min(to, size), to);
  }
}

}  // namespace myosu::check
