#include <glob.h>

#include <algorithm>
#include <span>

#include "check/exec/posix/sandbox.hpp"

namespace myosu::check {
namespace {

// Programs, libraries and runtimes' settings. All of /etc, /opt or /usr would be too much, since
// people keep secrets and projects there. Landlock itself hides the memory, the environment and the
// open files of other processes in /proc.
constexpr std::string_view readable_patterns =
    "/bin /sbin /lib* /usr/bin /usr/sbin /usr/lib* /usr/include /usr/share /usr/*-linux-* "
    "/usr/local/bin /usr/local/lib* /usr/local/include /usr/local/share "
    "/nix/store /gnu/store /snap /home/linuxbrew/.linuxbrew "
    "/etc/ld.so.* /etc/ld-musl-* /etc/localtime /etc/timezone /etc/locale.alias /etc/*-release "
    "/etc/debian_version /etc/clang* /etc/dotnet /etc/java* /etc/mono /etc/pypy* /etc/python* "
    "/etc/ssl/openssl.cnf /etc/pki/tls/openssl.* /etc/crypto-policies "
    "/dev/zero /dev/random /dev/urandom /proc /sys/devices/system /sys/fs/cgroup /sys/kernel/mm "
    // macOS
    "/System/Library /System/Volumes/Preboot/Cryptexes /Library/Apple /Library/Developer "
    "/Library/Frameworks /Library/Java /Applications/Xcode*.app /private/var/db/dyld "
    "/private/var/db/timezone /private/var/select /opt/homebrew/Cellar /opt/homebrew/lib "
    "/usr/local/Cellar /opt/*/etc/openssl*/openssl.cnf /usr/local/etc/openssl*/openssl.cnf";

void add_real_paths(std::vector<Path>& paths, const std::vector<Path>& more) {
  for (const Path& path : more) {
    const Path real = real_path(path);
    const auto covers = [&](const Path& folder) { return lies_in(real, folder); };
    if (!real.empty() && std::ranges::none_of(paths, covers)) paths.push_back(real);
  }
}

}  // namespace

Access system_access() {
  Access named{.writable = {"/dev/null"}};
  for (const std::string_view pattern : tokens_of(readable_patterns)) {
    glob_t found{};
    glob(std::string(pattern).c_str(), 0, nullptr, &found);
    for (const char* path : std::span(found.gl_pathv, found.gl_pathc))
      named.readable.emplace_back(path);
    globfree(&found);
  }
  Access access;
  add_access(access, named);
  return access;
}

void add_access(Access& access, const Access& more) {
  add_real_paths(access.readable, more.readable);
  add_real_paths(access.listable, more.listable);
  add_real_paths(access.writable, more.writable);
  access.reads_all = access.reads_all || more.reads_all;
}

}  // namespace myosu::check
