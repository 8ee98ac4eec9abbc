# The fault: equal neighbours count as rising.
n = int(input())
a = list(map(int, input().split()))
best = run = 1
for i in range(1, n):
    run = run + 1 if a[i] >= a[i - 1] else 1
    best = max(best, run)
print(best)
