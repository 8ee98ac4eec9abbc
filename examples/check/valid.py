n = int(input())
a = list(map(int, input().split()))
assert 1 <= n == len(a) and all(abs(x) <= 100 for x in a)
