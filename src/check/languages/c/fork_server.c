// Linked into every C and C++ program, as a translation unit of its own. Where the environment asks
// for it, the program stops before its own initialisers and forks a child for each run. It avoids
// read() and write(), which learners use as names of their own.
#ifndef _GNU_SOURCE
#define _GNU_SOURCE  // NOLINT(bugprone-reserved-identifier)
#endif
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
enum { kKib = 1024 };  // in the units of ru_maxrss
#else
enum { kKib = 1 };
#endif
enum { kRequests = 3, kReplies = 4, kMostWords = 8, kLineBytes = 256 };

static void reply(char* line) {
  const struct iovec part = {line, strlen(line)};
  if (writev(kReplies, &part, 1) < 0) _exit(1);
}

static void replace_last_arguments(char* line, int argc, char** argv) {
  char* words[kMostWords];
  int count = 0;
  for (; *line != '\n' && *line != '\0' && count < kMostWords; ++count) {
    words[count] = line;
    line += strcspn(line, " \n");
    *line++ = '\0';
  }
  for (int i = 0; i < count; ++i) argv[argc - count + i] = words[i];
}

// It exits if there are no more.
static void read_request(char* line) {
  const struct iovec part = {line, kLineBytes - 1};
  const ssize_t size = readv(kRequests, &part, 1);
  if (size <= 0) _exit(1);
  line[size] = '\0';
}

struct Ending {
  int status;  // the exit code, or minus the signal
  long kib;
};

// A process that the run left behind could write into the next one.
static struct Ending await_end(pid_t child) {
  int status = 0;
  struct rusage used;
  if (child < 0 || wait4(child, &status, 0, &used) < 0 || waitpid(-1, NULL, WNOHANG) >= 0) _exit(1);
  const struct Ending ending = {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status),
                                used.ru_maxrss / kKib};
  return ending;
}

static void tell_end(struct Ending ending) {
  char line[64];
  snprintf(line, sizeof line, "%d %ld\n", ending.status, ending.kib);
  reply(line);
}

#if defined(__linux__) && defined(__GLIBC__) && defined(__LP64__)
#include <sys/prctl.h>
#include <ucontext.h>

#include "snapshot.h"

// Most of a small run goes to copying and freeing the page tables. So the children of a static
// program borrow the memory of one process, which puts it back after each.
struct Lender {
  char stack[1 << 16];
  ucontext_t own;
  ucontext_t start;   // where a run goes on
  const void* frame;  // and where it then is in its stack
  char line[kLineBytes];
};
static struct Lender* lender;
enum { kCannotLend = 2 };

// A run may have overwritten any global, so this trusts only its own stack until it has put them
// back. It cannot take back what a run has mapped, and so makes way for a new process in time.
static void lend_memory(void) {
  enum { kMostRuns = 500, kMostKib = 1 << 14 };
  struct Lender* const own = lender;
  struct Snapshot snapshot;
  if (!take_snapshot(&snapshot, own->frame)) _exit(kCannotLend);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  prctl(PR_SET_DUMPABLE, 0);  // before Linux 5.16, a crash would otherwise end this process too
  for (volatile int runs = 0; runs < kMostRuns; runs = runs + 1) {
    read_request(own->line);
    // NOLINTBEGIN(bugprone-unsafe-functions, clang-analyzer-*)
    const pid_t child = vfork();
    if (child == 0) setcontext(&own->start);
    // NOLINTEND(bugprone-unsafe-functions, clang-analyzer-*)
    restore_snapshot(&snapshot);
    const struct Ending ending = await_end(child);
    tell_end(ending);
    if (ending.kib > kMostKib) break;
  }
  _exit(0);
}

// Returns in each run, with its request. Returns null if the memory cannot be lent.
static char* run_in_lent_memory(void) {
  if (getauxval(AT_BASE) != 0) return NULL;  // it has shared libraries
  lender = (struct Lender*)new_memory(sizeof *lender);
  while (lender != NULL) {
    const pid_t child = fork();
    if (child == 0) {
      getcontext(&lender->own);
      lender->own.uc_stack.ss_sp = lender->stack;
      lender->own.uc_stack.ss_size = sizeof lender->stack;
      lender->frame = __builtin_frame_address(0);
      makecontext(&lender->own, lend_memory, 0);
      swapcontext(&lender->start, &lender->own);
      return lender->line;
    }
    const int status = await_end(child).status;
    if (status == kCannotLend) break;
    if (status != 0) _exit(1);
  }
  return NULL;
}
#else
static char* run_in_lent_memory(void) { return NULL; }
#endif

// Returns in each run, with its request.
static char* run_in_fork(void) {
  static char line[kLineBytes];
  for (;;) {
    read_request(line);
    const pid_t child = fork();
    if (child == 0) return line;
    tell_end(await_end(child));
  }
}

__attribute__((constructor(101))) static void serve(int argc, char** argv) {
  char ready[] = "ready\n";
  if (getenv("MYOSU_FORK_SERVER") == NULL) return;
  unsetenv("MYOSU_FORK_SERVER");
  reply(ready);
  char* const line = run_in_lent_memory();
  replace_last_arguments(line != NULL ? line : run_in_fork(), argc, argv);
}
