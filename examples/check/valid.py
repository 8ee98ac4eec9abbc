n = int(input())
a = list(map(int, input().split()))
assert 1 <= n <= 10**5 and len(a) == n and all(abs(x) <= 100 for x in a)
