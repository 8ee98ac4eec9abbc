// Notices when files are saved. It goes by their names, so an editor may also replace them.
#pragma once

#include <functional>
#include <vector>

#include "check/exec/files.hpp"

namespace myosu::cli {

class FileWatcher {
 public:
  explicit FileWatcher(std::vector<Path> files) : files_(std::move(files)), seen_(stamps()) {}

  /// Since the last `wait`. Any thread may ask.
  [[nodiscard]] bool came() const { return stamps() != seen_; }
  /// Until a save has come and is finished. False if `stop` came first.
  bool wait(const std::function<bool()>& stop);

 private:
  using Stamp = std::optional<std::pair<std::filesystem::file_time_type, std::uintmax_t>>;
  [[nodiscard]] std::vector<Stamp> stamps() const;

  std::vector<Path> files_;
  std::vector<Stamp> seen_;
};

}  // namespace myosu::cli
