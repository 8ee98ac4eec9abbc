#include <stdio.h>

int main(void) {
  int total = 0;
  for (int number = 0; scanf("%d", &number) == 1;) total += number;
  printf("%d\n", total);
  return 0;
}
