#include <stdio.h>

int main(void) {
  int n, price, count;
  long long total = 0;
  scanf("%d", &n);
  while (n--) {
    scanf("%d %d", &price, &count);
    total += price * count;
  }
  printf("%lld\n", (long long)total);
}
