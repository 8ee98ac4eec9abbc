# The fault: a long path goes past Python's limit on recursion.
def height(u, parent):
    best = 0
    for v in near[u]:
        if v != parent:
            best = max(best, height(v, u) + 1)
    return best


n = int(input())
near = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v = map(int, input().split())
    near[u].append(v)
    near[v].append(u)
print(height(1, 0))
