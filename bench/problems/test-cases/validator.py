import sys

t = int(input())
total = 0
for _ in range(t):
    n = int(input())
    a = list(map(int, input().split()))
    assert 2 <= n == len(a) and all(1 <= x <= 1000 for x in a)
    total += n
assert 1 <= t <= 1000 and total <= 100_000
assert not sys.stdin.read().strip()
