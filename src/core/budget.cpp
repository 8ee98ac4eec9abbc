#include "core/budget.hpp"

#include <algorithm>
#include <limits>

#include "messages/input.hpp"

namespace myosu {

std::size_t Budget::table_bytes(std::size_t default_mib) const {
  constexpr std::size_t most_mib = std::numeric_limits<std::size_t>::max() >> 21;
  return (std::min(limits_.memory_mib.value_or(default_mib), most_mib) << 20) / sharers_;
}

void Budget::check_time() {
  if (!limits_.seconds && !limits_.on_progress) return;
  progress_.seconds = clock_.seconds();
  bool go_on = !limits_.seconds || progress_.seconds < *limits_.seconds;
  if (go_on && limits_.on_progress && progress_.seconds >= next_report_) {
    next_report_ = progress_.seconds + 0.1;
    go_on = limits_.on_progress(progress_);
  }
  if (!go_on) throw GaveUp(to_error(say(msg::gave_up, decimal(progress_.seconds, 2))), progress_);
}

}  // namespace myosu
