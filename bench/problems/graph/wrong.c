// The fault: of two edges between the same vertices, it keeps the later one.
#include <stdio.h>

enum { far = 1000000 };
int cost[101][101];

int main(void) {
  int n, m, u, v, w;
  scanf("%d %d", &n, &m);
  for (u = 1; u <= n; u++)
    for (v = 1; v <= n; v++) cost[u][v] = far;
  while (m--) {
    scanf("%d %d %d", &u, &v, &w);
    cost[u][v] = w;
  }
  for (int k = 1; k <= n; k++)
    for (u = 1; u <= n; u++)
      for (v = 1; v <= n; v++)
        if (cost[u][k] + cost[k][v] < cost[u][v]) cost[u][v] = cost[u][k] + cost[k][v];
  printf("%d\n", cost[1][n] < far ? cost[1][n] : -1);
}
