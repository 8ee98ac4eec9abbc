n = int(input())
near = [set() for _ in range(n + 1)]
for _ in range(n - 1):
    u, v = map(int, input().split())
    near[u].add(v)
    near[v].add(u)
level, height = [(1, 0)], -1
while level:
    level = [(v, u) for u, parent in level for v in near[u] if v != parent]
    height += 1
print(height)
