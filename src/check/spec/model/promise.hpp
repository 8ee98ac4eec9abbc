// Promises are what a statement says of a whole grid, string or list, such as "S can reach E". They
// are tested on a finished input, and the builder repairs an input to keep them.
#pragma once

#include "check/spec/model/cursor.hpp"

namespace myosu::format {

/// The cells of a list, a string or a grid, where a cursor stands. A list is a grid of one row.
class Grid {
 public:
  using Place = std::array<std::int64_t, 2>;  ///< the row and the column, from 0

  Grid(const Cursor& cursor, const Promise& promise);

  [[nodiscard]] std::int64_t rows() const { return flat_ ? 1 : top_.number; }
  [[nodiscard]] std::int64_t columns(std::int64_t row) const { return list(row).number; }
  /// Null outside the grid.
  [[nodiscard]] Data* at(Place place) const;
  [[nodiscard]] std::vector<Place> places() const;
  [[nodiscard]] bool on_border(Place place) const;
  /// All that hold the spot's value, or else the one that its coordinates name.
  [[nodiscard]] std::vector<Place> places_of(const Spot& spot) const;
  [[nodiscard]] static std::array<Place, 4> neighbours(Place place);

  const Variable& cell;

 private:
  [[nodiscard]] Data& list(std::int64_t row) const;

  const Cursor& cursor_;
  const Scope& inner_;
  bool flat_;
  Data& top_;
};

/// Calls `visit`, until it returns false, with the cursor on each row that the promise is about.
bool for_each_place(const Format& format, Data& input, const Promise& promise,
                    const std::function<bool(Cursor&)>& visit);
bool is_kept(const Cursor& cursor, const Promise& promise);

/// The slots of a variable at or below the cursor's row of `scope`.
std::vector<Data*> slots_below(const Cursor& cursor, int scope, int variable);
/// The bracket that closes this one, or 0 if it opens nothing.
std::int64_t closing_bracket(std::int64_t letter);
bool is_closing_bracket(std::int64_t letter);
/// Of a date's variables: the year if there is one, the month and the day.
std::int64_t days_in_month(const Cursor& cursor, const std::vector<int>& date);

/// The fewest letters that must change for each rest of `text` to match each rest of `pattern`.
class PatternCosts {
 public:
  static constexpr int never = INT32_MAX / 2;

  PatternCosts(const std::vector<PatternPart>& pattern, const Data& text);
  [[nodiscard]] int at(std::size_t letter, std::size_t part) const {
    return costs_[letter * width_ + part];
  }

 private:
  std::size_t width_;
  std::vector<int> costs_;
};

}  // namespace myosu::format
