import sys

n, m = map(int, input().split())
assert 2 <= n <= 100 and 1 <= m <= 1000
for _ in range(m):
    u, v, w = map(int, input().split())
    assert 1 <= u <= n and 1 <= v <= n and u != v and 1 <= w <= 100
assert not sys.stdin.read().strip()
