// What `check` knows of the shape of a problem's input: how big one is, and how to make it smaller.
#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace myosu::check {

/// Simpler inputs, boldest first, each made only when needed. They may turn out illegal or empty.
using Steps = std::vector<std::function<std::string()>>;

/// One way to simplify an input. Where a pass is defined, its comment states what it keeps true.
struct Pass {
  std::string_view name;
  std::function<Steps(const std::string&)> steps;
};

/// The same kind of input at a fraction, up to 1, of its size. Empty where there is none.
using Family = std::function<std::string(double)>;

/// One measure that the running time may depend on, and inputs that have less of it.
struct Axis {
  std::function<std::size_t(const std::string&)> size;
  Family family;
};

/// The const functions are called from several threads at once.
class InputModel {
 public:
  virtual ~InputModel() = default;

  [[nodiscard]] virtual std::size_t size(const std::string& input) const = 0;
  /// Ranks inputs of one size: less is easier to read.
  [[nodiscard]] virtual std::size_t clutter(const std::string& input) const { return input.size(); }
  /// So small that even an exponential program would end.
  [[nodiscard]] virtual bool is_tiny(const std::string& input) const {
    constexpr std::size_t tiny_size = 16;
    return size(input) <= tiny_size;
  }
  /// False for an input that may be illegal, where no validator could tell.
  [[nodiscard]] virtual bool allows(const std::string& /*input*/) const { return true; }

  /// The passes that remove the most come first.
  [[nodiscard]] virtual std::vector<Pass> passes() const = 0;
  /// The first axis is `size`.
  [[nodiscard]] virtual std::vector<Axis> axes(const std::string& input) const = 0;
  /// The `index`th guess at a small failing input, where the passes are stuck at `best`.
  [[nodiscard]] virtual std::string guess(const std::string& best, std::size_t index) const = 0;

  /// If it is a guess: what its inputs keep to, as a format file would say it.
  [[nodiscard]] virtual std::string assumed() const { return {}; }

  static constexpr std::ptrdiff_t most_tests = 8;
  /// If the input may be a few test cases in a row, each as an input of its own.
  [[nodiscard]] virtual std::vector<std::string> tests_in(const std::string& /*input*/) const {
    return {};
  }
};

/// Calls `take(from, to)` for halves of 0 to `count`, then quarters and so on, down to single items
/// or to a few hundred pieces.
void for_each_chunk(std::size_t count, const auto& take) {
  constexpr std::size_t most_pieces = 512;
  for (std::size_t size = std::max<std::size_t>(count / 2, 1);
       size > 0 && count / size <= most_pieces; size /= 2) {
    for (std::size_t to = count; to > 0; to -= std::min(to, size))
      take(to - std::min(to, size), to);
  }
}

}  // namespace myosu::check
