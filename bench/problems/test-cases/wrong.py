# The fault: the lowest value stays from one test case to the next.
low = 1000
for _ in range(int(input())):
    input()
    a = list(map(int, input().split()))
    for x in a:
        low = min(low, x)
    print(max(a) - low)
