#include <stdio.h>

int main(void) {
  long long total = 0;
  long long number = 0;
  while (scanf("%lld", &number) == 1) total += number;
  printf("%lld\n", total);
  return 0;
}
