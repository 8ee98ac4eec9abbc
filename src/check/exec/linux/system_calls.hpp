// The system calls that a supervisor is asked about. The filter and the listener share this table.
#pragma once

#include <array>
#include <cstdint>

namespace myosu::check {

struct WatchedCall {
  enum class Kind : std::uint8_t {
    // Landlock decides these. They are watched only to name the path that it refuses.
    open,
    execute,
    create,
    remove,
    rename,
    make_special,
    truncate,  ///< which Landlock decides from its third version
    // The supervisor decides these.
    attributes,
    socket,
    connect,
    signal,
    forbidden,  ///< it fails in any case, and is watched so that the report can say why
  };
  static constexpr int none = -1;

  const char* name;
  Kind kind;
  /// The places of its arguments. A path is taken from the folder that is open as `folder`, and an
  /// open's flags follow it.
  int path = none;
  int folder = none;
};

inline constexpr auto watched_calls = [] {
  using enum WatchedCall::Kind;
  constexpr int none = WatchedCall::none;
  return std::to_array<WatchedCall>({
      {"open", open, 0},
      {"openat", open, 1, 0},
      {"execve", execute, 0},
      {"creat", create, 0},
      {"mkdir", create, 0},
      {"mkdirat", create, 1, 0},
      {"link", create, 1},
      {"linkat", create, 3, 2},
      {"unlink", remove, 0},
      {"unlinkat", remove, 1, 0},
      {"rmdir", remove, 0},
      {"rename", rename, 0},
      {"renameat", rename, 1, 0},
      {"renameat2", rename, 1, 0},
      {"symlink", make_special, 1},
      {"symlinkat", make_special, 2, 1},
      {"mknod", make_special, 0},
      {"mknodat", make_special, 1, 0},
      {"truncate", truncate, 0},
      {"chmod", attributes, 0},
      {"fchmod", attributes, none, 0},
      {"fchmodat", attributes, 1, 0},
      {"chown", attributes, 0},
      {"lchown", attributes, 0},
      {"fchown", attributes, none, 0},
      {"fchownat", attributes, 1, 0},
      {"utime", attributes, 0},
      {"utimes", attributes, 0},
      {"futimesat", attributes, 1, 0},
      {"utimensat", attributes, 1, 0},
      {"socket", socket},
      {"connect", connect},
      {"bind", connect},
      {"listen", connect},
      {"shmget", forbidden},
      {"semget", forbidden},
      {"msgget", forbidden},
      {"mq_open", forbidden},
      {"ptrace", forbidden},
      {"kill", signal},
      {"tkill", signal},
      {"tgkill", signal},
      {"rt_sigqueueinfo", signal},
      {"rt_tgsigqueueinfo", signal},
  });
}();

}  // namespace myosu::check
