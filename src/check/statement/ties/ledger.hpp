// The conditions so far. One joins them only if the samples keep it.
#pragma once

#include "check/statement/ties/binder.hpp"
#include "check/statement/ties/conditions.hpp"

namespace myosu::statement {

class Ledger {
 public:
  Ledger(Layout& layout, const Facts& facts, Binder& binder);

  /// Whether they hold together with the earlier ones. The caller then adds them to `found`.
  bool accept(const std::vector<format::Claim>& claims);
  /// The same for a constant bound, which it adds itself. By the kind of the field, it may be on a
  /// value, a length or the digits of a grid.
  bool bound(int variable, Number number, bool upper, format::Condition::Relation relation,
             const Fact& fact);

  Conditions found;

 private:
  [[nodiscard]] bool shows_only_digits(int text) const;
  bool bound_digits(int variable, Wide value, bool upper, const Fact& fact);

  Layout& layout_;
  const Facts& facts_;
  Binder& binder_;
  format::Format format_;  // with all that has been accepted, and not settled
};

}  // namespace myosu::statement
