// What all games share: cells, errors, search limits and explanations.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace myosu {

/// A place on a board, counted from 0 at the top left.
struct Cell {
  int row = 0;
  int col = 0;
  friend auto operator<=>(const Cell&, const Cell&) = default;
};

struct Size {
  int rows = 0;
  int cols = 0;
};

enum class Language : std::uint8_t { english, korean };
enum class Player : std::uint8_t { a, b };

/// Bad input, an illegal move, or a request that cannot be met. `what()` is in English.
class Error : public std::runtime_error {
 public:
  Error(const std::string& english, const std::string& korean)
      : std::runtime_error(english), korean_(korean) {}
  [[nodiscard]] const char* message(Language language) const noexcept {
    return language == Language::korean ? korean_.what() : what();
  }

 private:
  std::runtime_error korean_;  // not a string: copying an exception must not throw
};

/// How far a search has come. The optional members are set once they are proved.
struct Progress {
  std::uint64_t nodes = 0;
  double seconds = 0;
  std::optional<Player> winner;
  std::optional<int> min_length;
  std::optional<int> max_length;
  std::optional<int> level;  ///< of a pack, from 1: the one that is being dealt
};

/// Thrown in place of a guess, at the time limit or when `on_progress` asks to stop.
class GaveUp : public Error {
 public:
  GaveUp(const Error& reason, const Progress& progress) : Error(reason), progress_(progress) {}
  [[nodiscard]] const Progress& progress() const noexcept { return progress_; }

 private:
  Progress progress_;
};

struct Limits {
  std::optional<double> seconds;
  /// The most that the search's tables may take. A full table costs time, never exactness.
  std::optional<std::size_t> memory_mib;
  /// Results do not depend on it.
  int threads = 1;
  /// Called on the caller's thread about ten times a second. Return false to give up.
  std::function<bool(const Progress&)> on_progress;
};

struct Explanation {
  struct Step {
    std::string caption;
    std::string svg;
  };
  std::vector<Step> steps;
  std::string text;  ///< all of it, for a terminal of 80 columns
  std::string svg;   ///< all of it, as one picture
};

}  // namespace myosu
