// The place in a source that takes the time or the memory.
#pragma once

#include <cstdint>
#include <optional>

namespace myosu::check {

enum class Resource : std::uint8_t { time, endless_time, memory };

/// A call that costs far more than it seems to, and has a quicker stand-in.
enum class Trap : std::uint8_t {
  search_in_list,
  front_of_list,
  linked_list,
  sort_in_loop,
  passed_by_value,
  flush,
  print_in_loop,
  slow_input,
  string_growth,
  strlen_in_loop,
  whole_list,
};

struct HotSpot {
  enum class Kind : std::uint8_t { line, loop, recursion, endless_loop, stuck, allocation };
  Kind kind{};
  int line = 0;
  double share = 0;        ///< of all that was measured. 0 if the run was stopped in that line
  std::int64_t count = 0;  ///< how often it ran
  std::int64_t mib = 0;
  std::optional<Trap> trap;
  double degree = 0;  ///< of the polynomial that the time grows as, if that is known
};

}  // namespace myosu::check
