import sys

n = int(input())
assert 2 <= n <= 5000
part = {v: [v] for v in range(1, n + 1)}
for _ in range(n - 1):
    u, v = map(int, input().split())
    small, large = sorted((part[u], part[v]), key=len)
    assert small is not large
    large += small
    part.update(dict.fromkeys(small, large))
assert not sys.stdin.read().strip()
