#include "check/exec/linux/landlock.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "check/exec/descriptor.hpp"

namespace myosu::check {
namespace {

// The kernel's interface, of which the headers of the machine that builds this may know too little.
constexpr long create_ruleset_call = 444;
constexpr long add_rule_call = 445;
constexpr long restrict_self_call = 446;
constexpr int ask_for_version = 1;
constexpr int path_beneath_rule = 1;

struct Ruleset {
  std::uint64_t files;
  std::uint64_t network;
  std::uint64_t scopes;
};
struct [[gnu::packed]] PathBeneath {
  std::uint64_t rights;
  std::int32_t descriptor;
};

namespace right {
constexpr std::uint64_t execute = 1 << 0;
constexpr std::uint64_t write_file = 1 << 1;
constexpr std::uint64_t read_file = 1 << 2;
constexpr std::uint64_t read_dir = 1 << 3;
constexpr std::uint64_t remove_dir = 1 << 4;
constexpr std::uint64_t remove_file = 1 << 5;
constexpr std::uint64_t make_dir = 1 << 7;
constexpr std::uint64_t make_file = 1 << 8;
constexpr std::uint64_t refer = 1 << 13;
constexpr std::uint64_t truncate = 1 << 14;
constexpr std::uint64_t all_of_first_abi = refer - 1;

constexpr std::uint64_t of_a_file = execute | write_file | read_file | truncate;
constexpr std::uint64_t to_read = execute | read_file | read_dir;
// No links, pipes or devices: `check` is not confined, and uses the same folders.
constexpr std::uint64_t to_write =
    to_read | write_file | remove_dir | remove_file | make_dir | make_file | refer | truncate;
}  // namespace right

constexpr std::uint64_t bind_and_connect = 3;
constexpr std::uint64_t abstract_sockets_and_signals = 3;

// A rule that cannot be added only leaves the program with less.
void allow(int ruleset, int file, std::uint64_t rights) {
  struct stat status{};
  if (fstat(file, &status) != 0) return;
  const PathBeneath rule{S_ISDIR(status.st_mode) ? rights : rights & right::of_a_file, file};
  if (rule.rights != 0) syscall(add_rule_call, ruleset, path_beneath_rule, &rule, 0);
}

}  // namespace

int landlock_abi() {
  return static_cast<int>(std::max(syscall(create_ruleset_call, nullptr, 0, ask_for_version), 0L));
}

void enter_landlock(int abi, const Access& access) {
  Ruleset handled{right::all_of_first_abi, abi >= landlock_tcp ? bind_and_connect : 0,
                  abi >= landlock_signals ? abstract_sockets_and_signals : 0};
  if (abi >= landlock_rename) handled.files |= right::refer;
  if (abi >= landlock_truncate) handled.files |= right::truncate;
  if (access.reads_all) handled.files &= ~right::to_read;
  const Descriptor ruleset(
      checked(static_cast<int>(syscall(create_ruleset_call, &handled, sizeof handled, 0))));
  for (const auto& [paths, rights] : {std::pair(&access.readable, right::to_read),
                                      {&access.listable, right::read_dir},
                                      {&access.writable, right::to_write}}) {
    for (const Path& path : *paths)
      allow(ruleset.get(), Descriptor(open(path.c_str(), O_PATH)).get(), rights & handled.files);
  }
  allow(ruleset.get(), STDIN_FILENO, right::read_file & handled.files);
  checked(static_cast<int>(syscall(restrict_self_call, ruleset.get(), 0)));
}

}  // namespace myosu::check
