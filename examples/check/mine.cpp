// Has a bug for `myosu check` to find.
#include <algorithm>
#include <cstdio>

int main() {
  int n, x, run = 0, best = -100;
  std::scanf("%d", &n);
  while (n-- && std::scanf("%d", &x) == 1) {
    run = x < -50 ? x : std::max(run + x, x);
    best = std::max(best, run);
  }
  std::printf("%d\n", best);
}
