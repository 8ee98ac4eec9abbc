// Picks single values, each variable by its habit.
#pragma once

#include "check/spec/generate/style.hpp"
#include "check/spec/model/cursor.hpp"
#include "core/random.hpp"

namespace myosu::format {

/// The values of a variable within an interval, by their ranks.
class Domain {
 public:
  Domain(const Variable& variable, Interval allowed);

  [[nodiscard]] Wide size() const { return size_; }
  [[nodiscard]] std::int64_t at(Wide rank) const {
    return options_ != nullptr ? options_[rank] : static_cast<std::int64_t>(first_ + rank * step_);
  }
  [[nodiscard]] Wide clamped(Wide rank) const { return Interval{0, size_ - 1}.nearest(rank); }
  /// Of that value, or of the next above it.
  [[nodiscard]] Wide rank_of(Wide value) const;
  /// The rank that is `steps` away from `rank`, going up and down in turn.
  [[nodiscard]] Wide around(Wide rank, Wide steps) const;

 private:
  const std::int64_t* options_ = nullptr;
  Wide first_ = 0;
  int step_ = 1;
  Wide size_ = 0;
};

/// From 0 to `count` - 1, for a count of up to 2^64.
inline Wide draw_below(Random& random, Wide count) {
  __extension__ using Unsigned = unsigned __int128;
  return static_cast<Wide>(Unsigned{random.next()} * static_cast<Unsigned>(count) >> 64);
}

/// Whether each row of some block has this size of its own, and one row may take all the room, as a
/// test case can. The words of a list are no test cases, unless their lengths have a total.
bool sizes_a_test(const Format& format, const Variable& variable);

class Picker {
 public:
  Picker(const Cursor& cursor, const Style& style, Random& random);

  /// A rank in `domain`, which is not empty. `retries` widens the choice after failures.
  Wide value(int id, const Domain& domain, int retries);
  Wide size(int id, const Domain& domain, int retries);
  /// A rank close to `rank`, or one by habit.
  Wide changed(int id, const Domain& domain, Wide rank);
  void note(std::int64_t value);
  /// Before each start of a scope's rows.
  void restart(int scope);
  /// Whether it counts rows that have sizes of their own, as test cases do.
  [[nodiscard]] bool counts_tests(int id) const { return states_[id].counts_tests; }

 private:
  struct State {
    Distribution distribution{};
    std::array<std::uint64_t, 3> favourites{};  // as fractions of a domain
    Wide last = 0;
    bool needs_room = false;
    bool counts_tests = false;
  };

  void draw_habit(int id);
  Wide by_habit(int id, const Domain& domain, Interval window);
  Wide special(const Domain& domain, Interval window);
  [[nodiscard]] bool on_corridor(int scope) const;

  const Cursor& cursor_;
  const Format& format_;
  const Style& style_;
  Random& random_;
  std::vector<State> states_;
  std::array<std::int64_t, 8> recent_{};
  std::size_t noted_ = 0;
};

}  // namespace myosu::format
