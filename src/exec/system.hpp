// What POSIX leaves to each operating system. linux.cpp provides it.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

#include "exec/descriptor.hpp"

namespace myosu::os {

/// Orphans among this process's descendants become its children. This outlasts exec.
void adopt_orphans();
/// At most about `most` of them.
std::vector<pid_t> descendants(std::size_t most);
/// Keeps this process and its children on the `index`th core, if `workers` leave no core spare.
void keep_to_core(int index, int workers);
void close_from(int descriptor);

struct MemoryUse {
  std::int64_t resident_kib = 0;
  std::int64_t private_kib = 0;  ///< the part that no file backs
  std::int64_t stack_kib = 0;    ///< of the main thread
};
MemoryUse memory_use(pid_t pid);
double cpu_seconds(pid_t pid);
/// Whether some thread is running, or waits only for a core or the disk.
bool is_busy(pid_t pid);

/// A file with no name that takes no disk.
Descriptor memory_file();
/// For fewer switches between its two ends. Does nothing to other files.
void widen_pipe(int descriptor);
bool forbids_exec(const char* folder);

}  // namespace myosu::os
