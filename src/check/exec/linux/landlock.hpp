// Landlock limits the files that a process and its descendants may use. See landlock(7).
#pragma once

#include "check/exec/sandbox.hpp"

namespace myosu::check {

/// The first version of the kernel's interface that has each feature.
enum LandlockAbi : std::uint8_t {
  landlock_files = 1,
  landlock_rename = 2,
  landlock_truncate = 3,
  landlock_tcp = 4,
  landlock_signals = 6,
};

/// 0 if the kernel has no Landlock, or a container forbids it.
int landlock_abi();
/// Needs `no_new_privs`. Standard input stays readable by its name. Throws std::system_error.
void enter_landlock(int abi, const Access& access);

}  // namespace myosu::check
