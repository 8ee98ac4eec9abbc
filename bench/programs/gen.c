#include <stdio.h>
#include <stdlib.h>

int main(int argc, char** argv) {
  unsigned long long state = strtoull(argv[argc - 1], NULL, 10);
  for (int i = 0; i < 8; ++i) {
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    printf("%llu%c", (state >> 33) % 1000000 + 1, i < 7 ? ' ' : '\n');
  }
  return 0;
}
