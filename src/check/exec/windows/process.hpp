// A program in a job object of its own, which ends all that it starts, even if `check` is killed.
#pragma once

#include <array>

#include "check/exec/files.hpp"
#include "check/exec/windows/win32.hpp"
#include "check/input/text.hpp"

namespace myosu::check {

/// Quoted as the C runtime will split it.
std::wstring command_line(const Strings& words);
/// Of two settings with one name, the first counts.
std::wstring environment_block(const Strings& settings);

class Process {
 public:
  struct Start {
    Strings words;
    Strings environment;
    Path folder;
    std::array<HANDLE, 3> streams{};
    HANDLE token = nullptr;  ///< null for this process's own
  };
  struct Use {
    std::size_t processes = 0;
    std::int64_t memory_kib = 0;
    double cpu_seconds = 0;  ///< Wine always says 0
  };

  /// A job of so many processes has run away.
  static constexpr std::size_t most_in_job = 200;

  /// Throws std::system_error.
  explicit Process(const Start& start);

  [[nodiscard]] bool ends_within(DWORD milliseconds) const;
  [[nodiscard]] Use use() const;
  /// Returns the program's exit code, once it and all its descendants are gone.
  DWORD end();

 private:
  win32::Handle job_;
  win32::Handle process_;
};

}  // namespace myosu::check
