// Shrinking steps for an input that nobody described.
#pragma once

#include "check/problem.hpp"
#include "core/random.hpp"
#include "structure/grammar.hpp"
#include "structure/habits.hpp"

namespace myosu::structure {

class Reducer {
 public:
  /// The last sample is the failing input. Unless a validator will judge the steps, they keep to
  /// the samples' habits.
  Reducer(const std::vector<std::string>& samples, bool arguments, bool validated);
  Reducer(const Reducer&) = delete;
  Reducer& operator=(const Reducer&) = delete;

  [[nodiscard]] check::Steps simpler(const std::string& input) const;
  [[nodiscard]] std::string scaled(const std::string& input, double fraction) const;
  /// A random relative of `best` or of a sample, with fewer tokens than `best`.
  [[nodiscard]] std::string guess(const std::string& best, std::size_t index) const;

 private:
  using Edit = std::function<bool(Node&)>;

  [[nodiscard]] std::optional<Node> parse(const std::string& input) const;
  [[nodiscard]] std::vector<Node> parse_all(const std::vector<std::string>& inputs) const;
  [[nodiscard]] std::string finish(Node& root) const;
  [[nodiscard]] bool indexed(int dimension) const;
  [[nodiscard]] bool free_value(const Shape& shape) const;
  void add_cuts(Node& root, std::vector<Edit>& edits) const;
  void add_numbers(int shape, const Nodes& nodes, std::vector<Edit>& edits) const;
  void add_words(int shape, const Nodes& nodes, std::vector<Edit>& edits) const;
  void cut_at_random(Node& root, Random& random) const;
  void redraw_values(Node& root, Random& random) const;

  bool validated_;
  std::optional<Grammar> grammar_;  // none for arguments
  std::vector<Node> samples_;
  Schema schema_;
  std::optional<Habits> habits_;
};

}  // namespace myosu::structure
