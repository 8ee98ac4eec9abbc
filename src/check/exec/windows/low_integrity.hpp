// A process of low integrity can write only where a label allows it. It can still read, use the
// network and end other processes. The functions throw std::system_error.
#pragma once

#include <vector>

#include "check/exec/files.hpp"
#include "check/exec/windows/win32.hpp"

namespace myosu::check {

/// This process's own token, lowered.
win32::Handle low_integrity_token();
/// Tries it in `folder`, since Wine and some file systems ignore the labels.
bool stops_writes(HANDLE token, const Path& folder);
/// A named pipe for one client, which may be of low integrity. Its operations overlap.
win32::Handle low_integrity_pipe(std::string_view name);

/// Lets processes of low integrity write in these folders, for as long as it lives.
class LowIntegrityFolders {
 public:
  explicit LowIntegrityFolders(std::vector<Path> folders);
  LowIntegrityFolders(const LowIntegrityFolders&) = delete;
  LowIntegrityFolders& operator=(const LowIntegrityFolders&) = delete;
  ~LowIntegrityFolders();

 private:
  std::vector<Path> folders_;
};

}  // namespace myosu::check
