import sys

sys.setrecursionlimit(10**6)
n, m = map(int, sys.stdin.readline().split())
parent = list(range(n + 1))


def find(x):
    if parent[x] != x:
        parent[x] = find(parent[x])
    return parent[x]


for line in sys.stdin:
    kind, a, b = map(int, line.split())
    if kind:
        print("YES" if find(a) == find(b) else "NO")
    else:
        parent[find(b)] = find(a)
