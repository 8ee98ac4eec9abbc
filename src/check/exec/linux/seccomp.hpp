// A seccomp filter bars what Landlock does not: sockets, modes and times of files, and on older
// kernels truncation and signals. A system call that it does not list fails with ENOSYS.
#pragma once

#include <linux/filter.h>

#include <cstdint>
#include <vector>

#include "check/exec/descriptor.hpp"

namespace myosu::check {

class SeccompFilter {
 public:
  /// What the supervisor is asked about, of check/exec/linux/system_calls.hpp.
  enum class Listening : std::uint8_t { none, decisions, paths_too };

  /// Throws std::system_error.
  SeccompFilter(int landlock_abi, Listening listening);

  /// Needs `no_new_privs`. Returns the listener, if there is one. Throws std::system_error.
  [[nodiscard]] Descriptor enter() const;

 private:
  std::vector<sock_filter> program_;
  Listening listening_;
};

}  // namespace myosu::check
