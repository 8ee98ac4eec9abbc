// The traits that each new row must keep: no repeats, and the kinds of graph.
#pragma once

#include <span>

#include "check/spec/model/cursor.hpp"

namespace myosu::format {

/// Follows one trait through the rows of its range.
class RowRule {
 public:
  /// The cursor stands before the range's rows.
  RowRule(const Trait& trait, const Cursor& cursor);

  /// Of the current row, which may be on a line of `either` that the trait is not about.
  [[nodiscard]] bool admits(const Cursor& cursor);
  void add(const Cursor& cursor);
  /// Whether a row with these values would repeat one. `values` has one for each of its variables.
  [[nodiscard]] bool repeats(std::span<const std::int64_t> values) const;
  /// Whether the next edge must join two parts of the graph.
  [[nodiscard]] bool must_join() const { return parts_ > 1 && parts_ > rows_left_; }
  [[nodiscard]] bool joined(std::int64_t a, std::int64_t b);
  [[nodiscard]] std::int64_t rows_expected() const { return rows_expected_; }
  [[nodiscard]] bool complete() const { return parts_ <= 1; }
  [[nodiscard]] Interval vertices() const { return {first_, first_ + std::ssize(leaders_) - 1}; }

  const Trait& trait;

 private:
  [[nodiscard]] bool applies(const Cursor& cursor) const;
  [[nodiscard]] std::uint64_t key_of(const Cursor& cursor) const;
  [[nodiscard]] std::uint64_t key_of(std::span<const std::int64_t> values) const;
  [[nodiscard]] std::size_t place_of(std::uint64_t key) const;
  int leader(std::int64_t vertex);

  std::vector<std::uint64_t> keys_;  // open addressing; 0 is free
  std::size_t keys_used_ = 0;
  std::int64_t rows_expected_ = 0;
  std::int64_t rows_left_ = 0;
  std::vector<int> leaders_;
  std::int64_t first_ = 0;
  std::int64_t parts_ = 0;
};

bool is_row_rule(const Trait& trait);
/// Strings compare letter by letter, and several variables one after another.
bool comes_before(const Format& format, const Trait& trait, const Data* row, const Data* other);
/// The rows of an `acyclic` trait that must be turned round so that no cycle is left.
std::vector<Data*> edges_back(const Format& format, const Trait& trait, Data& rows);

}  // namespace myosu::format
