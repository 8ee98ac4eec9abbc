// The sandbox of macOS, through sandbox-exec(1).
#include "check/exec/foreground.hpp"
#include "check/exec/posix/sandbox.hpp"

namespace myosu::check {
namespace {

// Later rules outrank earlier ones. A program makes no links, since `check` would follow them.
constexpr std::string_view first_rules = R"((version 1)
(deny default)
(allow process-fork process-exec sysctl-read file-read-metadata ipc-posix-sem)
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo")
  (global-name "com.apple.bsd.dirhelper"))
(allow file-read-data (literal "/"))
(allow file-read-data file-write-data (subpath "/dev/fd"))
)";
constexpr std::string_view last_rules = R"((deny file-write-create (vnode-type SYMLINK))
(deny file-link)
)";

class Seatbelt final : public Sandbox {
 public:
  explicit Seatbelt(Path program) : program_(std::move(program)) {}

  [[nodiscard]] Barred barred() const override { return Barred::everything(); }

  // Paths are parameters, so that no name can be read as a rule.
  [[nodiscard]] Strings command_for(const Launch& launch) const override {
    Strings words{program_};
    std::string profile(first_rules);
    const auto add = [&](const char* rule, const char* filter, const std::vector<Path>& paths) {
      for (const Path& path : paths) {
        const std::string name = "P" + std::to_string(words.size());
        append(words, {"-D", name + "=" + path.string()});
        profile.append("(").append(rule).append(" (").append(filter);
        profile.append(" (param \"").append(name).append("\")))\n");
      }
    };
    const Access& access = launch.access;
    add("allow file-read* file-map-executable", "subpath",
        access.reads_all ? std::vector<Path>{"/"} : access.readable);
    add("allow file-read-data", "literal", access.listable);
    add("allow file-read* file-map-executable file-write*", "subpath", access.writable);
    add("deny file-write-unlink", "literal", access.writable);
    append(words, {"-p", profile.append(last_rules)});
    append(words, launch.words);
    return words;
  }

 private:
  Path program_;
};

}  // namespace

// It fails inside another sandbox, and Apple may remove it.
std::unique_ptr<Sandbox> seatbelt_sandbox(const Path& sandbox_exec) {
  auto seatbelt = std::make_unique<Seatbelt>(sandbox_exec);
  const Launch trial{.words = {"/usr/bin/true"}, .access = system_access()};
  if (run_in_foreground(seatbelt->command_for(trial), {})) return seatbelt;
  return std::make_unique<Sandbox>();
}

}  // namespace myosu::check
