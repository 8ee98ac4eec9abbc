n = int(input())
numbers = list(map(int, input().split()))

best = run = numbers[0]
for x in numbers[1:]:
    run = x if x < -50 else max(run + x, x)
    best = max(best, run)
print(best)
