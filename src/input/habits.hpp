// Stands in for a validator: an input may show no trait that no sample shows.
#pragma once

#include <set>

#include "input/schema.hpp"

namespace myosu::structure {

class Habits {
 public:
  Habits(const Schema& schema, std::vector<Node>& samples);
  /// Whether every value and length is in the samples' range, and no trait is new.
  [[nodiscard]] bool allow(Node& root) const;

  enum class Kind : std::uint8_t {
    parity,
    order,
    rise,
    repeat,
    same_edge,
    cycle,
    disconnected,
    looks_ahead,
    letter_count
  };
  /// A kind, the shape that shows it, and two details.
  using Trait = std::tuple<Kind, int, std::int64_t, std::int64_t>;

 private:
  const Schema& schema_;
  std::set<Trait> seen_;
};

}  // namespace myosu::structure
