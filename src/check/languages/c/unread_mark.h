// Stands before a source that is to say whether it has left input unread.
#include <stdio.h>

// A variable that was never set then gives another answer than in the plain build.
#pragma GCC optimize("trivial-auto-var-init=pattern")

static char myosu_letter;

static void myosu_mark_unread(int unread) {
  if (unread) fputs("\n@myosu 0\n", stderr);
}

__attribute__((destructor)) static void myosu_end_of_stdin(void) {
  myosu_mark_unread(scanf(" %c", &myosu_letter) == 1);
}
