import sys

n = int(input())
assert 1 <= n <= 3000
for _ in range(n):
    price, count = map(int, input().split())
    assert 1 <= price <= 1000 and 1 <= count <= 1000
assert not sys.stdin.read().strip()
