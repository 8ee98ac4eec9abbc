n = int(input())
a = list(map(int, input().split()))
answer = run = 1
for i in range(1, n):
    run = run + 1 if a[i] >= a[i - 1] else 1  # fix: >= to >
    answer = max(answer, run)
print(answer)
