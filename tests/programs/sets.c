#include <stdio.h>

int parent[1000001];

int find(int x) { return parent[x] == x ? x : (parent[x] = find(parent[x])); }

int main() {
  int n, m, kind, a, b;
  scanf("%d %d", &n, &m);
  for (int i = 0; i <= n; i++) parent[i] = i;
  while (m--) {
    scanf("%d %d %d", &kind, &a, &b);
    int x = find(a), y = find(b);
    if (kind == 1) puts(x == y ? "yes" : "no");
    if (kind == 0 && x != y) parent[y] = x;
  }
}
