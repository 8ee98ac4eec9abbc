// Runs one program under limits, through a small launcher process.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace myosu::check {

using Words = std::vector<std::string>;
using Path = std::filesystem::path;

struct RunLimits {
  double seconds = 2;
  std::int64_t memory_mib = 512;
  std::int64_t output_mib = 64;
};

struct Usage {
  enum class End : std::uint8_t { exited, signalled, time, memory, output, processes, cancelled };
  End end = End::exited;
  int code = 0;  ///< the exit code or the signal
  double seconds = 0;
  std::int64_t memory_kib = 0;
  bool stack_full = false;  ///< the main stack had taken most of the memory limit

  [[nodiscard]] bool clean() const { return end == End::exited && code == 0; }
};

/// A child's peak memory includes what its parent held when it forked, so programs are started by
/// a process that is forked early and stays small. It also adopts and kills whatever they leave
/// behind, even if this process is killed.
class Launcher {
 public:
  /// Call before starting threads. Programs run in `home`/work, on the files in, out and err there.
  explicit Launcher(const Path& home);
  Launcher(const Launcher&) = delete;
  Launcher& operator=(const Launcher&) = delete;
  ~Launcher();

  /// `words` starts with the program's path. `cancelled` is asked now and then.
  Usage run(const Words& words, const RunLimits& limits,
            const std::function<bool()>& cancelled) const;

 private:
  int socket_ = -1;
  pid_t pid_ = -1;
};

/// What comes before a request's words. With no bytes, it cancels the run in progress.
struct RequestHeader {
  RunLimits limits;
  std::size_t bytes = 0;
};
bool receive(int socket, void* data, std::size_t size);
/// The launcher's side.
[[noreturn]] void supervise(int socket, const Path& home);

}  // namespace myosu::check
