// What POSIX leaves to each system. linux.cpp provides it, and portable.cpp for macOS and the rest.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

#include "check/exec/descriptor.hpp"
#include "check/exec/files.hpp"

namespace myosu::os {

/// Orphans among this process's descendants become its children, if the system can do that. This
/// outlasts exec.
void adopt_orphans();
/// Of this process, as far as the system can tell them.
void kill_descendants();
/// Kills what `kill_descendants` could not find, by the folder that its command line names.
void kill_strays(const Path& scratch);
/// Keeps this process and its children on the `index`th core, if `workers` leave no core spare.
void keep_to_core(int index, int workers);
void close_from(int descriptor);

struct ProcessUse {
  pid_t pid = 0;
  std::int64_t resident_kib = 0;
  std::int64_t private_kib = 0;  ///< the part that no file backs
  std::int64_t stack_kib = 0;    ///< of the main thread, or 0 if it is not known
  double cpu_seconds = 0;
  bool busy = false;  ///< some thread is running, or waits only for a core or the disk
};
/// This process's only child and all that it has started: at most about `most` of them.
std::vector<ProcessUse> family_of(pid_t child, std::size_t most);
/// How often that is worth its cost.
double seconds_between_looks();

/// A file with no name.
Descriptor unnamed_file();
bool forbids_exec(const char* folder);

}  // namespace myosu::os
