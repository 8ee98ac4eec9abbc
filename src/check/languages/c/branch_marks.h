// Stands before a source whose branches are marked.
#include <stdio.h>

static int myosu_branch(int branch, int taken) {
  static unsigned char counts[1000];
  const int way = 2 * branch + taken;
  if (counts[way] < 4 && ++counts[way] != 3) fprintf(stderr, "@myosu %d\n", 5 * way + counts[way]);
  return taken;
}
