import sys

n = int(input())
a = list(map(int, input().split()))
assert 1 <= n == len(a) <= 100_000 and all(1 <= x <= 1000 for x in a)
assert not sys.stdin.read().strip()
