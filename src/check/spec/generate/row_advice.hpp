// Values for the next row that give a graph its shape, or get past a rule that chance would not.
#pragma once

#include "check/spec/generate/picker.hpp"
#include "check/spec/model/row_rules.hpp"

namespace myosu::format {

using Hints = std::vector<std::optional<std::int64_t>>;  ///< by variable

/// For one run of a scope's rows.
class EdgeAdvice {
 public:
  EdgeAdvice(std::array<int, 2> ends, GraphShape shape, Interval vertices, Random& random);
  /// The first rows span all vertices.
  void advise(std::int64_t row, bool swapped, Hints& hints);
  [[nodiscard]] bool followed(const Cursor& cursor) const;

 private:
  std::array<int, 2> ends_;
  GraphShape shape_;
  std::vector<std::int64_t> labels_;
  std::optional<std::array<std::int64_t, 2>> advised_;
  Random& random_;
};

/// A rule, and the ways out when a row breaks it.
class AdvisedRule : public RowRule {
 public:
  using RowRule::RowRule;

  /// `allowed` has an interval for each of the trait's variables. It leaves `hints` alone where a
  /// random row is likely to do.
  void advise(const Format& format, std::span<const Interval> allowed, bool swapped, Random& random,
              Hints& hints);

 private:
  void list_spares(const std::vector<Domain>& domains, Random& random);

  bool listed_ = false;
  std::vector<std::uint32_t> spares_;  // rows not tried yet, as mixed-radix numbers
  std::vector<std::int64_t> values_;
  std::int64_t next_vertex_ = 1;
};

}  // namespace myosu::format
