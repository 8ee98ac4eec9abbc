// A place in an input that is being read or made, and what expressions can come to from there.
#pragma once

#include <functional>

#include "check/spec/model/format.hpp"

namespace myosu::format {

/// Variables before `known` have their values in the current rows. The others are intervals, which
/// conditions narrow.
class Cursor {
 public:
  /// `input` may be null while no variable is known.
  Cursor(const Format& format, Data* input);

  [[nodiscard]] Data& at(int variable) const {
    const Variable& wanted = format.variables[variable];
    return rows_[wanted.scope][wanted.slot];
  }
  [[nodiscard]] bool present(int variable) const {
    const Variable& wanted = format.variables[variable];
    return format::present(format, wanted, rows_[wanted.scope]);
  }
  [[nodiscard]] std::int64_t index(int scope) const { return indices_[scope]; }
  [[nodiscard]] std::int64_t rows(int scope) const {
    return scope == 0 ? 1 : at(format.scopes[scope].owner).number;
  }
  [[nodiscard]] Data* row(int scope) const { return rows_[scope]; }
  void enter(int scope, std::int64_t index);
  /// For a row that lies in no input yet.
  void point_at(int scope, Data* row) { rows_[scope] = row; }
  /// Enters each row of `scope` below the current one of `outer`, until `visit` returns false.
  bool each_row(int outer, int scope, const std::function<bool()>& visit);

  /// To call before a scope's rows, and after each of them.
  void start_rows(int scope);
  void add_to_totals(int scope);

  [[nodiscard]] Interval range(const Expression& expression) const;
  /// Narrows `open` to where the condition can hold: for `target` alone, unless that is `none`.
  void narrow(const Condition& condition, int target);
  /// What the conditions leave for a total that is not settled yet.
  Interval allowed_total(int total);
  /// False only if it cannot hold, whatever the open variables turn out to be.
  [[nodiscard]] bool may_hold(const Condition& condition) const;

  /// Calls `visit`, until it returns false, wherever the condition applies as seen from `variable`:
  /// once, or for each row of a list that came earlier.
  bool wherever(const Condition& condition, int variable, const auto& visit) {
    const int from = format.variables[variable].scope;
    int finished = condition.scope;
    while (finished != from && finished != 0 && format.scopes[finished].last >= known)
      finished = format.scopes[finished].parent;
    const auto if_present = [&] { return !applies(condition) || visit(); };
    return finished == from || !format.within(finished, from)
               ? if_present()
               : each_row(from, finished, if_present);
  }

  const Format& format;
  int known = 0;
  std::vector<Interval> open;
  std::vector<Wide> totals;
  /// Takes the terms of a sum that are still to come for equal to the current one.
  bool even_shares = false;
  int open_in_all_rows = none;  // a variable whose `open` holds for the rows to come as well

 private:
  [[nodiscard]] bool applies(const Condition& condition) const;
  [[nodiscard]] Interval range_of_total(int id) const;
  [[nodiscard]] Interval any_term(const Total& total) const;
  [[nodiscard]] Wide terms_to_come(const Total& total) const;
  void narrow(const Expression& expression, Interval allowed);
  void narrow_total(int id, Interval allowed);

  std::vector<Data*> rows_;
  std::vector<std::int64_t> indices_;
  bool has_choices_ = false;
  int target_ = none;
  int asked_total_ = none;
  Interval asked_allowed_;
  mutable int all_open_from_ = INT32_MAX;
};

}  // namespace myosu::format
