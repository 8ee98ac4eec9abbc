# The largest sum of a non-empty run of neighbours, as an accepted program might have it.
n = int(input())
a = list(map(int, input().split()))
for i in range(1, n):
    a[i] += max(a[i - 1], 0)
print(max(a))
