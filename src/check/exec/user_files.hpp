// Saves files in the user's own folders, as `--out` and `--svg` do, and never loses one.
#pragma once

#include <vector>

#include "check/exec/files.hpp"

namespace myosu {

/// Its functions throw Error.
class UserFiles {
 public:
  /// A different file of that name is first renamed to NAME.~1~, or to the next free number. So is
  /// a link, which is not followed.
  void save(const Path& path, std::string_view content);
  /// The same for a file that the user has named, which may be a link, a pipe or a device.
  void save_named(const Path& path, std::string_view content);
  /// Renames it in the same way, if it exists.
  void set_aside(const Path& path);

  /// What was renamed. Empty if nothing was.
  [[nodiscard]] Sentence note() const;

 private:
  std::vector<Sentence> backups_;
};

}  // namespace myosu
