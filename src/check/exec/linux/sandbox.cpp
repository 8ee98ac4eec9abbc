// Landlock and seccomp together, as far as this kernel has them.
#include "check/exec/posix/sandbox.hpp"

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstring>

#include "check/exec/linux/landlock.hpp"
#include "check/exec/linux/listener.hpp"
#include "check/exec/linux/seccomp.hpp"

namespace myosu::check {
namespace {

using Listening = SeccompFilter::Listening;

// Root keeps only its right to ignore the modes of files, which Landlock outranks.
void drop_privileges() {
  checked(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0));
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, 2> held{};
  if (syscall(SYS_capget, &header, held.data()) != 0 || held[0].permitted == 0) return;
  const std::uint32_t kept = held[0].permitted & (1U << CAP_DAC_OVERRIDE);
  held = {{{kept, kept, 0}, {}}};
  checked(static_cast<int>(syscall(SYS_capset, &header, held.data())));
}

// A container may forbid any step, even by killing the caller, so a child tries it first.
bool succeeds(const std::function<void()>& step) {
  const pid_t child = checked(fork());
  if (child == 0) {
    try {
      drop_privileges();
      step();
      _exit(0);
    } catch (const std::system_error&) {
      _exit(1);
    }
  }
  int status = 1;
  return waitpid(child, &status, 0) == child && status == 0;
}

// Earlier kernels have listeners, but cannot let a call go on.
bool can_continue_calls() {
  utsname system{};
  return uname(&system) == 0 && strverscmp(system.release, "5.5") >= 0;
}

std::optional<SeccompFilter> working_filter(int abi, Listening listening) try {
  SeccompFilter filter(abi, listening);
  if (succeeds([&] { std::ignore = filter.enter(); })) return filter;
  return {};
} catch (const std::system_error&) {
  return {};  // libseccomp knows that the kernel lacks something
}

class LinuxSandbox final : public Sandbox {
 public:
  // A process can have only one listener, and WSL may have taken it.
  LinuxSandbox() {
    if (succeeds([] { enter_landlock(landlock_abi(), {}); })) abi_ = landlock_abi();
    if (can_continue_calls()) cold_ = working_filter(abi_, Listening::paths_too);
    listens_ = cold_.has_value();
    if (!listens_) cold_ = working_filter(abi_, Listening::none);
    // A warm run only finds candidates, so nobody needs the names of the paths that it is refused.
    warm_ = listens_ ? SeccompFilter(abi_, Listening::decisions) : cold_;
  }

  [[nodiscard]] Barred barred() const override {
    return {.write = abi_ > 0 && cold_,
            .read = abi_ > 0,
            .network = cold_.has_value(),
            .signals = listens_ || abi_ >= landlock_signals};
  }

  [[nodiscard]] Descriptor enter(const Launch& launch) const override {
    if (abi_ > 0 || cold_) drop_privileges();
    if (abi_ > 0) enter_landlock(abi_, launch.access);
    const std::optional<SeccompFilter>& filter = launch.serves ? warm_ : cold_;
    return filter ? filter->enter() : Descriptor();
  }

  [[nodiscard]] std::optional<Refusal> answer(int listener, const Launch& launch) const override {
    return answer_call(listener, launch.access);
  }

 private:
  int abi_ = 0;
  bool listens_ = false;
  std::optional<SeccompFilter> cold_;
  std::optional<SeccompFilter> warm_;
};

}  // namespace

std::unique_ptr<Sandbox> linux_sandbox() { return std::make_unique<LinuxSandbox>(); }

}  // namespace myosu::check
