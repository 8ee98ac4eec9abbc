// The fault: the total needs more than 32 bits, but only near the limits.
#include <stdio.h>

int main(void) {
  int n, price, count;
  int total = 0;
  scanf("%d", &n);
  while (n--) {
    scanf("%d %d", &price, &count);
    total += price * count;
  }
  printf("%lld\n", (long long)total);
}
