n, k = map(int, input().split())
a = sorted(map(int, input().split()))
answer, low, high = 0, 0, n - 1
while low < high:
    if a[low] + a[high] < k:  # fix: < to <=
        answer += high - low
        low += 1
    else:
        high -= 1
print(answer)
