#include "cli/file_watcher.hpp"

#include <algorithm>
#include <thread>

namespace myosu::cli {

std::vector<FileWatcher::Stamp> FileWatcher::stamps() const {
  std::vector<Stamp> all;
  for (const Path& file : files_) {
    std::error_code missing;
    const auto stamp = std::pair(last_write_time(file, missing), file_size(file, missing));
    all.push_back(missing ? Stamp() : stamp);
  }
  return all;
}

// An editor may empty a file or move it away first, so it must be there and have stayed the same.
bool FileWatcher::wait(const std::function<bool()>& stop) {
  constexpr std::chrono::milliseconds interval(50);
  bool changed = false;
  for (std::vector<Stamp> before = seen_; !stop(); std::this_thread::sleep_for(interval)) {
    std::vector<Stamp> now = stamps();
    changed = changed || now != seen_;
    if (changed && now == before && std::ranges::count(now, Stamp()) == 0) {
      seen_ = std::move(now);
      return true;
    }
    before = std::move(now);
  }
  return false;
}

}  // namespace myosu::cli
