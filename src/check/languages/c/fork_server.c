// Linked into every C and C++ program, as a translation unit of its own. Where the environment asks
// for it, the program stops before its own initialisers and forks a child for each run. It avoids
// read() and write(), which learners use as names of their own.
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

__attribute__((constructor(101))) static void serve(int argc, char** argv) {
  static char line[kLineBytes];
  if (getenv("MYOSU_FORK_SERVER") == NULL) return;
  unsetenv("MYOSU_FORK_SERVER");
  snprintf(line, sizeof line, "ready\n");
  for (;;) {
    reply(line);
    const struct iovec part = {line, sizeof line - 1};
    const ssize_t size = readv(kRequests, &part, 1);
    if (size <= 0) _exit(0);
    line[size] = '\0';
    const pid_t child = fork();
    if (child == 0) break;
    int status = 0;
    struct rusage used;
    // A process that the run left behind could write into the next one.
    if (child < 0 || wait4(child, &status, 0, &used) < 0 || waitpid(-1, NULL, WNOHANG) >= 0)
      _exit(1);
    snprintf(line, sizeof line, "%d %ld\n",
             WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), used.ru_maxrss / kKib);
  }
  replace_last_arguments(line, argc, argv);
}
