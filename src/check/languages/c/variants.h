// Stands before a source that holds variants, or whose lines are traced.
#include <stdio.h>

static int myosu_edit = -1;
static long long myosu_steps;

static void myosu_start(void) {
  FILE* file = fopen("myosu_variant", "r");
  if (file == NULL || fscanf(file, "%d %lld", &myosu_edit, &myosu_steps) != 2) __builtin_trap();
}

static int myosu_chosen(void) {
  if (myosu_edit < 0) myosu_start();
  return myosu_edit;
}

static int myosu_step(int first, int last) {
  if (myosu_edit < 0) myosu_start();
  if (--myosu_steps < 0) {
    fputs("@myosu 0\n", stderr);
    __builtin_trap();
  }
  return first <= myosu_edit && myosu_edit <= last;
}

static void myosu_ran(int line) {
  static char seen[1 << 18];
  if (!seen[line]) fprintf(stderr, "@myosu %d\n", line);
  seen[line] = 1;
  myosu_step(0, 0);
}
