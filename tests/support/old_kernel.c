// Preloaded into myosu, it answers as an older kernel or a strict container would. OLD_KERNEL is
// the highest version of Landlock, and then "listener", "filter" or "none" for what seccomp can do.
// With "childless" too, /proc lists no children.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>

enum { kCreateRuleset = 444, kAskForVersion = 1, kSetFilter = 1, kNewListener = 8, kArguments = 6 };

static long fail_with(int error) {
  errno = error;
  return -1;
}

int access(const char* name, int type) {
  int (*real)(const char*, int) = (int (*)(const char*, int))dlsym(RTLD_NEXT, "access");
  const char* kernel = getenv("OLD_KERNEL");
  if (kernel != NULL && strstr(kernel, "childless") != NULL && strstr(name, "/children") != NULL)
    return (int)fail_with(ENOENT);
  return real(name, type);
}

long syscall(long number, ...) {
  long (*real)(long, ...) = (long (*)(long, ...))dlsym(RTLD_NEXT, "syscall");
  long a[kArguments];
  va_list list;
  va_start(list, number);
  for (int i = 0; i < kArguments; ++i) a[i] = va_arg(list, long);
  va_end(list);
  const char* kernel = getenv("OLD_KERNEL");
  const long abi = strtol(kernel, NULL, 10);
  if (number == kCreateRuleset && abi == 0) return fail_with(ENOSYS);
  if (number == SYS_seccomp && strstr(kernel, "none") != NULL) return fail_with(EPERM);
  if (number == SYS_seccomp && (int)a[0] == kSetFilter && (a[1] & kNewListener) != 0 &&
      strstr(kernel, "listener") == NULL)
    return fail_with(EBUSY);
  const long result = real(number, a[0], a[1], a[2], a[3], a[4], a[5]);
  return number == kCreateRuleset && (int)a[2] == kAskForVersion && result > abi ? abi : result;
}
